#pragma once

#include "core/formats/markup/source.h"

#include <QtGlobal>

#include <unordered_map>

namespace cw {

/// Writes words and tags as XML or HTML. A format that spells them otherwise has one of its own.
class Serializer
{
public:
    /// What the encoding cannot hold is written as a character reference, where the dialect has those.
    Serializer(const Source &source, std::string encoding);
    virtual ~Serializer() = default;
    Q_DISABLE_COPY_MOVE(Serializer)

    /// Words that stay words, for the inside of the element that this tag opens.
    virtual std::string words(std::string_view text, std::string_view openingTag);

    std::string attributeValue(std::string_view text, bool isInQuotes);
    std::string closing(std::string_view opening) const;

    /// An opening for a second time, without the ids that may occur only once.
    virtual std::string repeated(std::string_view opening) const;

    /// Of a translated passage, where the format has a limit to its lines.
    virtual std::string wrapped(std::string markup) const { return markup; }

    /// Mends what only shows once old and new words stand together.
    virtual std::string tidied(std::string markup) const;

    const Source &source() const { return m_source; }
    virtual std::string nameInTag(std::string_view opening) const;

protected:
    std::string_view lineEnd() const { return m_lineEnd; }
    std::string escaped(std::string_view text);

private:
    bool canHold(char32_t codePoint);

    const Source &m_source;
    std::string m_encoding;
    std::string_view m_lineEnd = "\n";
    std::unordered_map<char32_t, bool> m_holds;
};

std::string withAllReplaced(std::string_view text, std::string_view part, std::string_view replacement);

/// Valid UTF-8 with line feeds for line ends, and without the characters that XML forbids.
std::string withoutIllegalCharacters(std::string_view text);

} // namespace cw
