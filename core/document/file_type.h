#pragma once

#include "core/base/result.h"
#include "core/document/document.h"

namespace cw {

enum class FileKind : std::uint8_t {
    Text, ///< Or nothing that has a signature.
    Pdf,
    Package, ///< A ZIP archive, as DOCX, ODT and EPUB are.
};

constexpr bool isBinaryFormat(DocumentFormat format)
{
    return format == DocumentFormat::Pdf || format == DocumentFormat::Docx || format == DocumentFormat::Odt
           || format == DocumentFormat::Epub;
}

/// Goes by the bytes alone. A known format that cannot be read is refused, with what to do instead.
Result<FileKind> fileKindOf(const QString &name, std::string_view bytes);

/// The format of a text file. Goes by the ending of the name, and by the text where that says more.
DocumentFormat formatOf(const QString &name, std::string_view text, LineEnd lineEnd);

/// Whether XML has elements inside running text, as an article or a book has and data has not.
bool isProseXml(std::string_view text);

std::optional<DocumentFormat> formatByEnding(const QString &name);

/// The endings, without their dots, of all files that can be read.
QStringList readableEndings();

/// For people to read, such as "Word document".
QString formatLabel(DocumentFormat format);

} // namespace cw
