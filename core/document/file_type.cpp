#include "core/document/file_type.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/lines.h"
#include "core/document/markdown_syntax.h"

#include <QFileInfo>

#include <array>
#include <utility>

namespace cw {
namespace {

std::optional<DocumentFormat> formatByEnding(const QString &name)
{
    using Endings = std::pair<DocumentFormat, std::string_view>;
    static constexpr auto table = std::to_array<Endings>({
        {DocumentFormat::PlainText, " txt text rst adoc org tex log csv tsv srt vtt "},
        {DocumentFormat::Markdown, " md markdown mdown mkd mdx qmd rmd "},
        {DocumentFormat::JsonData, " json jsonl ndjson geojson ipynb "},
        {DocumentFormat::Xml, " xml xsd xsl xslt xliff xlf rss atom html htm xhtml "},
        {DocumentFormat::SourceCode,
         " c cc cpp cxx h hh hpp hxx cs java kt scala swift go rs zig py pyi rb php pl lua r jl js jsx mjs "
         "cjs ts "
         "tsx dart qml sh bash zsh ps1 sql hs ml ex exs erl clj css scss cmake proto yaml yml toml ini "},
    });
    const std::string ending = ' ' + QFileInfo(name).suffix().toLower().toStdString() + ' ';
    for (const auto &[format, endings] : table) {
        if (endings.find(ending) != std::string_view::npos)
            return format;
    }
    return std::nullopt;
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
        return DocumentFormat::Xml;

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
    return isCode || text.starts_with("#!/") ? DocumentFormat::SourceCode : DocumentFormat::PlainText;
}

QString zipKindOf(std::string_view bytes)
{
    const std::string_view opening = bytes.substr(0, 128);
    if (opening.find("application/epub+zip") != std::string_view::npos)
        return Tr::tr("an EPUB book");
    if (opening.find("application/vnd.oasis.opendocument") != std::string_view::npos)
        return Tr::tr("an OpenDocument file");
    const std::string_view directory =
        bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 65536));
    return directory.find("word/document.xml") != std::string_view::npos ? Tr::tr("a Word document (DOCX)")
                                                                         : Tr::tr("a ZIP archive");
}

} // namespace

QString unreadableKindOf(std::string_view bytes)
{
    const auto startsWithAny = [bytes](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(
            signatures, [bytes](std::string_view signature) { return bytes.starts_with(signature); });
    };
    const auto hasAt = [bytes](std::size_t offset, std::string_view signature) {
        return bytes.substr(std::min(offset, bytes.size())).starts_with(signature);
    };
    using namespace std::string_view_literals;
    if (startsWithAny({"%PDF-"}))
        return Tr::tr("a PDF file");
    if (startsWithAny({"PK\3\4", "PK\5\6"}))
        return zipKindOf(bytes);
    if (startsWithAny({"{\\rtf"}))
        return Tr::tr("an RTF document");
    if (startsWithAny({"\xD0\xCF\x11\xE0"}))
        return Tr::tr("an older or encrypted Office document");
    if (startsWithAny({"\x1F\x8B", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "Rar!\x1A"})
        || (hasAt(0, "BZh") && hasAt(4, "1AY&SY")) || hasAt(257, "ustar\0"sv) || hasAt(257, "ustar  \0"sv))
        return Tr::tr("an archive");
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv})
        || (hasAt(0, "RIFF") && hasAt(8, "WEBP")))
        return Tr::tr("a picture");
    return {};
}

DocumentFormat formatOf(const QString &name, std::string_view text, LineEnd lineEnd)
{
    const std::optional<DocumentFormat> named = formatByEnding(name);
    return named && !name.endsWith(".txt"_L1, Qt::CaseInsensitive) ? *named : formatByContent(text, lineEnd);
}

bool hasReadableEnding(const QString &name)
{
    return formatByEnding(name).has_value();
}

} // namespace cw
