#pragma once

#include "core/document/extraction.h"
#include "core/formats/format_registry.h"
#include "core/formats/package/zip.h"
#include "core/formats/reader.h"

namespace cw::test {

/// Each part is named by its kind, such as "styles" or "footnotes", and holds what goes inside its root.
std::string docxFile(std::string_view body, const std::vector<ZipEntry> &parts = {});
std::string docxRun(std::string_view text, std::string_view properties = {});
std::string docxParagraph(std::string_view content, std::string_view properties = {});
std::string docxField(std::string_view code, std::string_view result);

std::string odtFile(std::string_view body, std::string_view automaticStyles = {});

/// The chapters are c1.xhtml and so on. Further entries replace any of the same name.
std::string epubFile(const std::vector<std::string> &bodies, const std::vector<ZipEntry> &more = {});
std::string xhtmlPage(std::string_view body);

/// A file of any format with that body. The body of subtitles is the file.
std::string fileWithBody(DocumentFormat format, const std::string &body);

/// The part of a file of that format that holds its body.
std::string mainPartOf(const std::string &file, DocumentFormat format);
std::string partOf(const std::string &package, const std::string &name);

Result<Document> readFileAs(DocumentFormat format, std::string file, const ReadOptions &options = {});

/// The units, each with its marks as "{0 ", " 1}" and "{2}" by their indexes.
QStringList describeUnits(const Document &document);

/// The content that is written in the same way.
UnitContent contentFrom(const QString &marked);

/// The file with the first units replaced by these. A null string leaves a unit out.
std::string rewritten(const Document &document, const QStringList &units,
                      RewriteLayout layout = RewriteLayout::Replace);

} // namespace cw::test
