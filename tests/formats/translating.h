#pragma once

#include "core/base/text.h"
#include "tests/formats/markup/markup_fixtures.h"

#include <functional>

namespace cw::test {

/// Answers one unit, which it is given with its tags.
using UnitModel = std::function<QString(const QString &sent, const QString &note)>;

/// Puts every letter in upper case.
QString shouted(const QString &sent, const QString &note = {});

Document readForTranslation(const QString &name, std::string file, const QStringList &languages = {u"de"_s});

/// What a model is sent, with bars between the units.
QString sentOf(const Document &document);

Replacements answersOf(const Document &document, const UnitModel &model);
std::string translatedFile(const QString &name, std::string file, const QString &language,
                           const UnitModel &model = shouted);

/// Each holds what goes inside the root of its part.
std::string pptxFile(const std::vector<std::string> &slides, const std::vector<ZipEntry> &more = {});
std::string slideShape(std::string_view paragraphs, std::string_view placeholder = {},
                       std::string_view properties = {});
std::string slideParagraph(std::string_view text);
std::string xlsxFile(std::string_view rows, const std::vector<std::string> &sharedStrings,
                     const std::vector<ZipEntry> &more = {});

/// Each relation is its kind, which is its id too, a space and its target.
std::string relationsXml(const QStringList &relations);

std::string withEntries(const std::string &package, const std::vector<ZipEntry> &entries);

} // namespace cw::test
