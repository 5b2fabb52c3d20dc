#include "core/formats/format_registry.h"

#include "core/base/text.h"
#include "core/document/extraction.h"
#include "core/formats/android/android_format.h"
#include "core/formats/csv/csv_format.h"
#include "core/formats/docx/docx_format.h"
#include "core/formats/epub/epub_format.h"
#include "core/formats/gettext/gettext_format.h"
#include "core/formats/html/html_format.h"
#include "core/formats/image/image_format.h"
#include "core/formats/json/json_format.h"
#include "core/formats/linguist/linguist_format.h"
#include "core/formats/mail/mail_format.h"
#include "core/formats/markdown/markdown_format.h"
#include "core/formats/odt/odt_format.h"
#include "core/formats/pdf/pdf_format.h"
#include "core/formats/plain_text/plain_text_format.h"
#include "core/formats/pptx/pptx_format.h"
#include "core/formats/source_code/source_code_format.h"
#include "core/formats/substation/substation_format.h"
#include "core/formats/subtitles/subtitles_format.h"
#include "core/formats/xliff/xliff_format.h"
#include "core/formats/xlsx/xlsx_format.h"
#include "core/formats/xml/xml_format.h"
#include "core/formats/yaml/yaml_format.h"

#include <QFileInfo>

namespace cw {

FormatRegistry::FormatRegistry()
{
    add(makePlainTextFormat());
    add(makePdfFormat());
    add(makeEpubFormat());
    add(makeOdtFormat());
    add(makeDocxFormat());
    add(makePptxFormat());
    add(makeXlsxFormat());
    add(makeImageFormat());
    add(makeMailFormat());
    add(makeVttFormat());
    add(makeSrtFormat());
    add(makeJsonFormat());
    add(makeHtmlFormat());
    add(makeXmlFormat());
    add(makeMarkdownFormat());
    add(makeSourceCodeFormat());
    add(makeCsvFormat());
    add(makeYamlFormat());
    add(makeSubstationFormat());
    add(makeXliffFormat());
    add(makeLinguistFormat());
    add(makeAndroidFormat());
    add(makeGettextFormat());
}

FormatRegistry &FormatRegistry::instance()
{
    static FormatRegistry registry;
    return registry;
}

void FormatRegistry::add(std::unique_ptr<const Format> format)
{
    Q_ASSERT(!named(format->traits().name));
    m_formats.push_back(std::move(format));
}

const Format *FormatRegistry::named(std::string_view name) const
{
    return first([name](const Format &format) { return format.traits().name == name; });
}

const Format *FormatRegistry::byEnding(const QString &fileName) const
{
    const QString ending = QFileInfo(fileName).suffix().toLower();
    return first([&ending](const Format &format) { return format.endings().contains(ending); });
}

const Format *FormatRegistry::ofBinaryFile(const FileSample &file) const
{
    return first(
        [&file](const Format &format) { return format.traits().isBinary && format.hasSignature(file); });
}

const Format &FormatRegistry::ofTextFile(const QString &fileName, std::string_view text,
                                         LineEnd lineEnd) const
{
    const Format *const byName = byEnding(fileName);
    const auto hasSigned = [text](const Format &format) {
        return !format.traits().isBinary && format.hasSignature({text});
    };
    const Format *const signer = first(hasSigned);
    // Two formats may share an ending, as TypeScript and Qt's translations do.
    if (signer
        && (!byName || !byName->canQuoteOthers()
            || signer->endings().contains(QFileInfo(fileName).suffix().toLower())))
        return *signer;
    if (byName && byName->canQuoteOthers())
        return *byName;
    if (byName && !byName->traits().isBinary && !fileName.endsWith(".txt"_L1, Qt::CaseInsensitive))
        return *byName;

    const Format *likeliest = named(plainTextFormat.name);
    Likeness best = Likeness::None;
    for (const auto &format : m_formats) {
        if (const Likeness likeness = format->likeness(text, lineEnd); likeness > best) {
            best = likeness;
            likeliest = format.get();
        }
    }
    return *likeliest;
}

QStringList FormatRegistry::endings() const
{
    QStringList all;
    for (const auto &format : m_formats)
        all += format->endings();
    all.removeDuplicates();
    return all;
}

const Format *FormatRegistry::first(const std::function<bool(const Format &)> &matches) const
{
    const auto found =
        std::ranges::find_if(m_formats, [&matches](const auto &format) { return matches(*format); });
    return found == m_formats.end() ? nullptr : found->get();
}

const Format &formatOf(const Document &document)
{
    return *FormatRegistry::instance().named(document.format.name);
}

const std::vector<TextUnit> &unitsOf(const Document &document)
{
    return document.extraction
               ? document.extraction->units
               : document.ownUnits.get([&] { return formatOf(document).findUnits(document); });
}

} // namespace cw
