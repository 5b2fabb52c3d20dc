#include "core/formats/markup/serializer.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/text/lines.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace cw {

Serializer::Serializer(const Source &source, std::string encoding)
    : m_source(source)
    , m_encoding(std::move(encoding))
{
    const std::string_view text = source.text;
    if (const std::size_t at = text.find_first_of("\r\n"); at != std::string_view::npos && text[at] == '\r')
        m_lineEnd = text.substr(at, 3).find('\n') == std::string_view::npos ? "\r" : "\r\n";
}

std::string withAllReplaced(std::string_view text, std::string_view part, std::string_view replacement)
{
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string Serializer::words(std::string_view text, std::string_view /*openingTag*/)
{
    return withAllReplaced(escaped(text), "\n",
                           m_source.dialect == MarkupDialect::Html ? "<br/>" : m_lineEnd);
}

std::string Serializer::attributeValue(std::string_view text, bool isInQuotes)
{
    const std::string value =
        withAllReplaced(withAllReplaced(escaped(withSpacesCollapsed(text)), "\"", "&quot;"), "'", "&#39;");
    return isInQuotes ? value : '"' + value + '"';
}

std::string Serializer::tidied(std::string markup) const
{
    return markup;
}

std::string Serializer::nameInTag(std::string_view opening) const
{
    return std::string(leadingRun(opening.substr(opening.empty() ? 0 : 1), [](char byte) {
        return !isAsciiSpace(byte) && byte != '>' && byte != '/';
    }));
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
