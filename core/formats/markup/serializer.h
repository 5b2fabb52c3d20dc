#pragma once

#include "core/formats/markup/source.h"

#include <unordered_map>

namespace cw {

/// Writes words and tags as one source's dialect wants them.
class Serializer
{
public:
    /// What the encoding cannot hold is written as a character reference, where the dialect has those.
    Serializer(const Source &source, std::string encoding);

    /// Words that stay words, for the inside of the element that this tag opens.
    std::string words(std::string_view text, std::string_view openingTag);

    std::string closing(std::string_view opening) const;

    /// An opening for a second time, without the ids that may occur only once.
    std::string repeated(std::string_view opening) const;

    /// Mends what only shows once old and new words stand together.
    std::string tidied(std::string markup) const;

private:
    std::string nameInTag(std::string_view opening) const;
    std::string docxWords(std::string_view text, std::string_view openingTag);
    std::string odtWords(std::string_view text);
    std::string escaped(std::string_view text);
    bool canHold(char32_t codePoint);
    std::string tidiedCue(std::string_view cue) const;
    std::string withSpacesPreserved(std::string markup) const;

    const Source &m_source;
    std::string m_encoding;
    std::string_view m_lineEnd = "\n";
    std::unordered_map<char32_t, bool> m_holds;
};

/// Valid UTF-8 with line feeds for line ends, and without the characters that XML forbids.
std::string withoutIllegalCharacters(std::string_view text);

} // namespace cw
