#include "core/document/file_type.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/csv.h"
#include "core/document/lines.h"
#include "core/document/markdown_syntax.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <array>
#include <utility>

namespace cw {
namespace {

using namespace std::string_view_literals;

constexpr auto endingsOfFormats = std::to_array<std::pair<DocumentFormat, std::string_view>>({
    {DocumentFormat::Pdf, " pdf "},
    {DocumentFormat::Docx, " docx docm dotx "},
    {DocumentFormat::Odt, " odt ott "},
    {DocumentFormat::Epub, " epub "},
    {DocumentFormat::Html, " html htm xhtml "},
    {DocumentFormat::Markdown, " md markdown mdown mkd mdx qmd rmd "},
    {DocumentFormat::PlainText, " txt text rst adoc org tex log "},
    {DocumentFormat::Srt, " srt "},
    {DocumentFormat::Vtt, " vtt "},
    {DocumentFormat::Csv, " csv tsv "},
    {DocumentFormat::JsonData, " json jsonl ndjson geojson ipynb "},
    {DocumentFormat::Xml, " xml xsd xsl xslt xliff xlf rss atom "},
    {DocumentFormat::SourceCode,
     " c cc cpp cxx h hh hpp hxx cs java kt scala swift go rs zig py pyi rb php pl lua r jl js jsx mjs cjs "
     "ts tsx dart qml sh bash zsh ps1 sql hs ml ex exs erl clj css scss cmake proto yaml yml toml ini "},
});

/// The formats whose first lines leave no doubt.
std::optional<DocumentFormat> formatByOpening(std::string_view text)
{
    // Compiling the expressions takes longer than reading most files.
    const std::string_view content = trimmed(text);
    if (!content.starts_with('<') && !content.starts_with("WEBVTT")
        && leadingRun(content, isAsciiDigit).empty())
        return std::nullopt;
    static const QRegularExpression vtt(uR"(\AWEBVTT(\s|\z))"_s);
    static const QRegularExpression srt(uR"(\A\d+\s+\d+:\d\d:\d\d[,.]\d+ *--> *\d+:\d\d)"_s);
    static const QRegularExpression html(
        uR"(\A(?>\s|<\?.*?>|<!--.*?-->)*+<(!doctype\s+html|html|meta)[\s>])"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QString opening = toQString(content.substr(0, 4096));
    if (vtt.match(opening).hasMatch())
        return DocumentFormat::Vtt;
    if (srt.match(opening).hasMatch())
        return DocumentFormat::Srt;
    return html.match(opening).hasMatch() ? std::optional(DocumentFormat::Html) : std::nullopt;
}

bool isHtmlFragment(std::string_view text)
{
    static const QRegularExpression block(uR"(\A<(head|body|div|p|h[1-6]|ul|ol|table|main)[\s>])"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return block.match(toQString(text.substr(0, 16))).hasMatch();
}

bool opensLikeJson(std::string_view text)
{
    const std::string_view brackets =
        leadingRun(text, [](char byte) { return byte == '[' || byte == '{' || isAsciiSpace(byte); });
    const std::string_view rest = text.substr(brackets.size());
    return !brackets.empty() && rest.starts_with('"') && rest.find("\":") != std::string_view::npos;
}

bool opensLikeXml(std::string_view text)
{
    return text.starts_with("<?xml") || equalsIgnoringCase(text.substr(0, 9), "<!doctype")
           || (text.size() > 1 && text[0] == '<' && isAsciiLetter(text[1]) && text.ends_with('>')
               && text.find("</") != std::string_view::npos);
}

bool looksLikeCode(std::string_view line)
{
    static constexpr auto openings = std::to_array<std::string_view>(
        {"#include ", "#define ", "#endif", "//", "/*", "def ", "import ", "return ", "self."});
    return line.ends_with('{') || line.ends_with('}') || line.ends_with(");") || line.ends_with("};")
           || line.ends_with("):")
           || (line.ends_with(';') && line.find_first_of("=_") != std::string_view::npos)
           || std::ranges::any_of(openings,
                                  [line](std::string_view opening) { return line.starts_with(opening); });
}

/// Stories use a row of tildes between scenes, but with a blank line below it.
bool opensCode(std::string_view line, const LineReader &below)
{
    const std::string_view fence = markdown::openingFence(line);
    return !fence.empty() && fence.size() <= 4 && !below.peek().blank();
}

DocumentFormat formatByContent(std::string_view text, LineEnd lineEnd)
{
    constexpr std::size_t sampleSize = 32768;
    if (opensLikeJson(trimmed(text).substr(0, sampleSize)))
        return DocumentFormat::JsonData;
    if (opensLikeXml(trimmed(text)))
        return isHtmlFragment(trimmed(text)) ? DocumentFormat::Html : DocumentFormat::Xml;

    int lines = 0;
    int codeLines = 0;
    int headings = 0;
    int fencesAndTables = 0;
    bool wasBlank = true;
    for (LineReader reader(text.substr(0, sampleSize), lineEnd); !reader.atEnd();) {
        const std::string_view line = reader.next().content.of(text);
        const bool followsBlank = std::exchange(wasBlank, line.empty());
        if (line.empty())
            continue;
        ++lines;
        codeLines += looksLikeCode(line) ? 1 : 0;
        headings += line.starts_with("##") && markdown::atxHeading(line) ? 1 : 0;
        fencesAndTables += (followsBlank && opensCode(line, reader))
                                   || (line.starts_with('|') && markdown::isTableRule(line))
                               ? 1
                               : 0;
    }
    const bool isCode = codeLines >= 3 && codeLines * 4 >= lines;
    if (fencesAndTables > 0 || (headings > 0 && !isCode))
        return DocumentFormat::Markdown;
    if (isCode || text.starts_with("#!/"))
        return DocumentFormat::SourceCode;
    return looksLikeCsv(text) ? DocumentFormat::Csv : DocumentFormat::PlainText;
}

bool holds(std::string_view bytes, std::string_view part)
{
    return bytes.find(part) != std::string_view::npos;
}

std::string_view lastBytesOf(std::string_view bytes, std::size_t count)
{
    return bytes.substr(bytes.size() - std::min(bytes.size(), count));
}

QString spreadsheetRefusal()
{
    return Tr::tr("“%1” is a spreadsheet, which cannot be read; save it as CSV.");
}

QString presentationRefusal()
{
    return Tr::tr("“%1” is a presentation, which cannot be read; save it as PDF.");
}

QString refusalOfZip(std::string_view bytes)
{
    const std::string_view opening = bytes.substr(0, 128);
    const std::string_view directory = lastBytesOf(bytes, 65536);
    if (holds(directory, "word/document"))
        return {};
    if (holds(opening, "opendocument.spreadsheet") || holds(directory, "xl/workbook."))
        return spreadsheetRefusal();
    if (holds(opening, "opendocument.presentation") || holds(directory, "ppt/presentation."))
        return presentationRefusal();
    return {};
}

/// The container of Office files until 2007, and of the encrypted ones since. It names its parts in UTF-16.
QString refusalOfCompoundFile(std::string_view bytes)
{
    const auto hasPart = [bytes](std::string_view name) {
        std::string wide;
        for (const char letter : name)
            wide += {letter, '\0'};
        return holds(bytes, wide);
    };
    if (hasPart("EncryptedPackage"))
        return Tr::tr(
            "“%1” is an encrypted Office document, which cannot be read; save a copy without the password.");
    if (hasPart("WordDocument"))
        return Tr::tr(
            "“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.");
    if (hasPart("PowerPoint Document"))
        return presentationRefusal();
    if (hasPart("Workbook"))
        return spreadsheetRefusal();
    return Tr::tr(
        "“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.");
}

/// A message with a place for the file's name, or nothing.
QString refusalOf(std::string_view bytes)
{
    const auto startsWithAny = [bytes](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(
            signatures, [bytes](std::string_view signature) { return bytes.starts_with(signature); });
    };
    const auto hasAt = [bytes](std::size_t offset, std::string_view signature) {
        return bytes.substr(std::min(offset, bytes.size())).starts_with(signature);
    };
    if (bytes.starts_with("PK\3\4"))
        return refusalOfZip(bytes);
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        return refusalOfCompoundFile(bytes);
    if (bytes.starts_with("{\\rtf"))
        return Tr::tr("“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.");
    if (hasAt(60, "BOOKMOBI"))
        return Tr::tr("“%1” is a Kindle book, which cannot be read; convert it to EPUB.");
    if (startsWithAny({"AT&TFORM", "%!PS-Adobe"}))
        return Tr::tr("“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.");
    if (startsWithAny({"PK\5\6", "\x1F\x8B", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "Rar!\x1A"})
        || (hasAt(0, "BZh") && hasAt(4, "1AY&SY")) || hasAt(257, "ustar\0"sv) || hasAt(257, "ustar  \0"sv))
        return Tr::tr("“%1” is an archive, which cannot be read; unpack it and choose the files in it.");
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv})
        || (hasAt(0, "RIFF") && hasAt(8, "WEBP")) || hasAt(4, "ftypheic") || hasAt(4, "ftypavif"))
        return Tr::tr("“%1” is a picture, which cannot be read; if it shows a page, save it as PDF.");
    if (startsWithAny({"ID3\3", "ID3\4", "OggS\0"sv, "fLaC\0"sv, "\x1A\x45\xDF\xA3"})
        || (hasAt(0, "RIFF") && hasAt(8, "WAVE")) || (hasAt(0, "\0"sv) && hasAt(4, "ftyp")))
        return Tr::tr("“%1” is sound or video, which cannot be read; choose its transcript or subtitles.");
    return {};
}

/// The standard lets a few other bytes come first, but a text may also just speak of the signature.
bool isPdf(std::string_view bytes)
{
    return bytes.starts_with("%PDF-")
           || (holds(bytes.substr(0, 1024), "%PDF-") && holds(lastBytesOf(bytes, 64), "startxref"));
}

} // namespace

Result<FileKind> fileKindOf(const QString &name, std::string_view bytes)
{
    if (const QString refusal = refusalOf(bytes); !refusal.isEmpty())
        return failure(ErrorKind::Input, refusal.arg(name));
    if (bytes.starts_with("PK\3\4"))
        return FileKind::Package;
    return isPdf(bytes) ? FileKind::Pdf : FileKind::Text;
}

DocumentFormat formatOf(const QString &name, std::string_view text, LineEnd lineEnd)
{
    const std::optional<DocumentFormat> named = formatByEnding(name);
    // These two can quote any other format from their first line on.
    if (named == DocumentFormat::Markdown || named == DocumentFormat::SourceCode)
        return *named;
    if (const std::optional<DocumentFormat> opened = formatByOpening(text))
        return *opened;
    const bool saysLittle = !named || isBinaryFormat(*named) || name.endsWith(".txt"_L1, Qt::CaseInsensitive);
    return saysLittle ? formatByContent(text, lineEnd) : *named;
}

bool isProseXml(std::string_view text)
{
    constexpr int enough = 3;
    int inRunningText = 0;
    for (ByteOffset end = text.find('>'); end != std::string_view::npos && inRunningText < enough;) {
        const ByteOffset tag = text.find('<', end);
        if (tag == std::string_view::npos)
            break;
        const std::string_view rest = text.substr(tag + 1);
        if (!rest.empty() && isAsciiLetter(rest.front()) && !isBlank(ByteRange{end + 1, tag}.of(text)))
            ++inRunningText;
        const std::string_view closer = rest.starts_with("![CDATA[") ? "]]>"sv : ">"sv;
        end = text.find('>', text.find(rest.starts_with("!--") ? "-->"sv : closer, tag));
    }
    return inRunningText >= enough;
}

std::optional<DocumentFormat> formatByEnding(const QString &name)
{
    const std::string ending = ' ' + QFileInfo(name).suffix().toLower().toStdString() + ' ';
    for (const auto &[format, endings] : endingsOfFormats) {
        if (holds(endings, ending))
            return format;
    }
    return std::nullopt;
}

QStringList readableEndings()
{
    QStringList all;
    for (const auto &[format, endings] : endingsOfFormats)
        all += toQString(endings).split(u' ', Qt::SkipEmptyParts);
    return all;
}

QString formatLabel(DocumentFormat format)
{
    switch (format) {
    case DocumentFormat::PlainText:
        return Tr::tr("Plain text");
    case DocumentFormat::Markdown:
        return Tr::tr("Markdown");
    case DocumentFormat::JsonData:
        return Tr::tr("JSON");
    case DocumentFormat::Xml:
        return Tr::tr("XML");
    case DocumentFormat::SourceCode:
        return Tr::tr("Source code");
    case DocumentFormat::Csv:
        return Tr::tr("CSV table");
    case DocumentFormat::Srt:
        return Tr::tr("SRT subtitles");
    case DocumentFormat::Vtt:
        return Tr::tr("WebVTT subtitles");
    case DocumentFormat::Html:
        return Tr::tr("Web page");
    case DocumentFormat::Epub:
        return Tr::tr("EPUB book");
    case DocumentFormat::Docx:
        return Tr::tr("Word document");
    case DocumentFormat::Odt:
        return Tr::tr("OpenDocument text");
    case DocumentFormat::Pdf:
        return Tr::tr("PDF");
    }
    Q_UNREACHABLE();
}

} // namespace cw
