#include "core/tokenizer/common_characters.h"

#include "core/tokenizer/char_class.h"

namespace cw::bpe {

namespace {

/// The characters of a group share their first byte, and it has all or none of those with some second byte.
struct CharacterGroup
{
    char32_t first;
    char32_t last;
};

constexpr std::array<CharacterGroup, 8> characterGroups{{
    {0x2000, 0x203F}, // Dashes and quotation marks
    {0x2500, 0x257F}, // Box drawing
    {0x3000, 0x303F}, // CJK punctuation
    {0x3040, 0x307F}, // Hiragana
    {0x3080, 0x30BF}, // Hiragana and katakana
    {0x30C0, 0x30FF}, // Katakana
    {0x4E00, 0x4FFF}, // Ideographs
    {0xFF00, 0xFF3F}, // Full-width punctuation
}};

} // namespace

CommonCharacters::CommonCharacters()
{
    const CharClassifier classifier;
    m_caselessThirds.fill(0xFF);
    m_otherThirds.fill(0xFF);
    for (std::size_t number = 0; number < characterGroups.size(); ++number) {
        const auto bit = static_cast<std::uint8_t>(1U << number);
        for (char32_t codePoint = characterGroups[number].first; codePoint <= characterGroups[number].last;
             ++codePoint) {
            constexpr unsigned leadMarker = 0xE0;
            m_firsts[(leadMarker | codePoint >> 12U) % m_firsts.size()] |= bit;
            m_seconds[(codePoint >> 6U) % m_seconds.size()] |= bit;
            if (classifier.of(codePoint) != chars::caseless)
                m_caselessThirds[codePoint % m_caselessThirds.size()] &= ~bit;
            if (classifier.of(codePoint) != chars::other)
                m_otherThirds[codePoint % m_otherThirds.size()] &= ~bit;
        }
    }
}

} // namespace cw::bpe
