#include "core/formats/markup/serializer.h"

#include "core/base/text.h"
#include "core/formats/subtitles/subtitle_reader.h"
#include "core/text/lines.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace cw {
namespace {

std::string withAllReplaced(std::string_view text, std::string_view part, std::string_view replacement)
{
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

/// Subtitles have no way to escape a tag or a style code, so an invisible word joiner breaks it up.
std::string withCueMarkupBroken(std::string_view text)
{
    constexpr std::string_view joiner = "\u2060";
    std::string result(text.starts_with('\\') ? joiner : "");
    for (std::size_t at = 0; at < text.size(); ++at) {
        result += text[at];
        const bool isLast = at + 1 == text.size();
        if ((text[at] == '<' && (isLast || isAsciiLetter(text[at + 1]) || text[at + 1] == '/'))
            || (text[at] == '{' && (isLast || text[at + 1] == '\\')))
            result += joiner;
    }
    return result;
}

} // namespace

Serializer::Serializer(const Source &source, std::string encoding)
    : m_source(source)
    , m_encoding(std::move(encoding))
{
    const std::string_view text = source.text;
    if (const std::size_t at = text.find_first_of("\r\n"); at != std::string_view::npos && text[at] == '\r')
        m_lineEnd = text.substr(at, 3).find('\n') == std::string_view::npos ? "\r" : "\r\n";
}

std::string Serializer::words(std::string_view text, std::string_view openingTag)
{
    switch (m_source.dialect) {
    case MarkupDialect::Docx:
        return docxWords(text, openingTag);
    case MarkupDialect::Odt:
        return odtWords(text);
    case MarkupDialect::Html:
        return withAllReplaced(escaped(text), "\n", "<br/>");
    case MarkupDialect::Xml:
        return withAllReplaced(escaped(text), "\n", m_lineEnd);
    case MarkupDialect::Vtt:
        return withAllReplaced(withCueMarkupBroken(escaped(text)), "\n", m_lineEnd);
    case MarkupDialect::Srt:
        break;
    }
    return withAllReplaced(withCueMarkupBroken(text), "\n", m_lineEnd);
}

std::string Serializer::closing(std::string_view opening) const
{
    return opening.empty() ? std::string() : "</" + nameInTag(opening) + '>';
}

std::string Serializer::repeated(std::string_view opening) const
{
    static const QRegularExpression attribute(uR"(\s+([^\s=/>]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?)"_s);
    static const QRegularExpression unique(u"^(?:id|name|xml:id|text:id|\\w+:paraId|\\w+:textId)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression trackedChange(uR"(<((?:\w+:)?rPrChange)\b(?:[^>]*/>|.*?</\1>))"_s,
                                                  QRegularExpression::DotMatchesEverythingOption);
    if (m_source.dialect == MarkupDialect::Srt || m_source.dialect == MarkupDialect::Vtt)
        return std::string(opening);
    const QString original = toQString(opening);
    QString copy;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : attribute.globalMatch(original)) {
        if (match.captured(1).contains(unique)) {
            copy += original.mid(done, match.capturedStart() - done);
            done = match.capturedEnd();
        }
    }
    return copy.append(original.mid(done)).remove(trackedChange).toStdString();
}

std::string Serializer::tidied(std::string markup) const
{
    if (m_source.dialect == MarkupDialect::Srt || m_source.dialect == MarkupDialect::Vtt)
        return tidiedCue(markup);
    return m_source.dialect == MarkupDialect::Docx ? withSpacesPreserved(std::move(markup))
                                                   : std::move(markup);
}

std::string Serializer::nameInTag(std::string_view opening) const
{
    const bool hasClasses = m_source.dialect == MarkupDialect::Vtt;
    return std::string(leadingRun(opening.substr(opening.empty() ? 0 : 1), [&](char byte) {
        return !isAsciiSpace(byte) && byte != '>' && byte != '/' && (byte != '.' || !hasClasses);
    }));
}

std::string Serializer::docxWords(std::string_view text, std::string_view openingTag)
{
    const std::string &w = m_source.prefix;
    const std::string start = '<' + w + "t xml:space=\"preserve\">";
    const std::string end = "</" + w + "t>";
    std::string markup = withAllReplaced(escaped(text), "\n", end + '<' + w + "br/>" + start);
    markup = withAllReplaced(markup, "\t", end + '<' + w + "tab/>" + start);
    const std::string around = nameInTag(openingTag);
    if (around == w + 't')
        return markup;
    markup = withAllReplaced(start + markup + end, start + end, {});
    return around == w + 'r' ? markup : '<' + w + "r>" + markup + "</" + w + "r>";
}

std::string Serializer::odtWords(std::string_view text)
{
    const std::string markup = withAllReplaced(escaped(text), "  ", " <text:s/>");
    return withAllReplaced(withAllReplaced(markup, "\t", "<text:tab/>"), "\n", "<text:line-break/>");
}

std::string Serializer::escaped(std::string_view text)
{
    std::string markup;
    for (ByteOffset at = 0; at < text.size();) {
        const ByteOffset start = at;
        const char32_t codePoint = nextCodePoint(text, at);
        if (codePoint == '&')
            markup += "&amp;";
        else if (codePoint == '<')
            markup += "&lt;";
        else if (codePoint == '>')
            markup += "&gt;";
        else if (canHold(codePoint))
            markup += ByteRange{start, at}.of(text);
        else
            markup += "&#" + std::to_string(codePoint) + ';';
    }
    return markup;
}

bool Serializer::canHold(char32_t codePoint)
{
    if (codePoint < 0x80 || m_encoding.starts_with("UTF"))
        return true;
    const auto [known, isNew] = m_holds.try_emplace(codePoint);
    if (isNew) {
        const QString character = QStringView(QChar::fromUcs4(codePoint)).toString();
        QStringEncoder encoder(m_encoding.c_str());
        QStringDecoder decoder(m_encoding.c_str());
        known->second = encoder.isValid() && decoder.isValid()
                        && QString(decoder.decode(QByteArray(encoder.encode(character)))) == character;
    }
    return known->second;
}

/// A blank line would end the cue, and an arrow would start another.
std::string Serializer::tidiedCue(std::string_view cue) const
{
    const bool isVtt = m_source.dialect == MarkupDialect::Vtt;
    std::string tidy;
    while (!cue.empty()) {
        std::size_t end = std::min(cue.find_first_of("\r\n"), cue.size());
        const bool isBlankLine = isBlank(cue.substr(0, end));
        end += leadingRun(cue.substr(end), [](char byte) { return byte == '\r' || byte == '\n'; }).size();
        std::string line = withAllReplaced(cue.substr(0, end), "-->", isVtt ? "--&gt;" : "→");
        if (isTimingLine(trimmed(line)))
            line.replace(line.find('>'), 1, isVtt ? "&gt;" : "›");
        if (const std::size_t lineEnd = line.find_first_of("\r\n");
            lineEnd != std::string::npos && line.size() - lineEnd > 1)
            line.erase(lineEnd).append(m_lineEnd);
        tidy += isBlankLine ? "" : line;
        cue.remove_prefix(end);
    }
    return std::string(trimmed(tidy));
}

/// Word drops the spaces at the edges of a text element unless it is told not to.
std::string Serializer::withSpacesPreserved(std::string markup) const
{
    const std::string plain = '<' + m_source.prefix + "t>";
    for (std::size_t at = markup.find(plain); at != std::string::npos; at = markup.find(plain, at + 1)) {
        const std::size_t begin = at + plain.size();
        const std::size_t end = markup.find('<', begin);
        if (end != std::string::npos && end > begin && (markup[begin] == ' ' || markup[end - 1] == ' '))
            markup.insert(begin - 1, " xml:space=\"preserve\"");
    }
    return markup;
}

std::string withoutIllegalCharacters(std::string_view text)
{
    QString legal = toQString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    legal.removeIf([](QChar character) {
        return (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
               || character.unicode() >= 0xFFFE;
    });
    return legal.toStdString();
}

} // namespace cw
