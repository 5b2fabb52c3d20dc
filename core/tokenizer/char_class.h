#pragma once

#include <cstdint>
#include <string_view>

namespace cw::bpe {

/// A set of the classes of character that pre-tokenizers tell apart. Each code point is in exactly one.
using CharClasses = unsigned;

namespace chars {

constexpr CharClasses upper = 1;    ///< Lu and Lt.
constexpr CharClasses lower = 2;    ///< Ll.
constexpr CharClasses caseless = 4; ///< Lm and Lo.
constexpr CharClasses mark = 8;
constexpr CharClasses number = 16;
constexpr CharClasses blank = 32;   ///< White space other than a line end.
constexpr CharClasses lineEnd = 64; ///< CR and LF.
constexpr CharClasses other = 128;

constexpr CharClasses letter = upper | lower | caseless;
constexpr CharClasses space = blank | lineEnd;
constexpr CharClasses symbol = mark | other;

} // namespace chars

struct Character
{
    CharClasses kind = 0; ///< None at the end of the text.
    unsigned size = 0;    ///< In bytes.

    constexpr bool is(CharClasses classes) const { return (kind & classes) != 0; }
};

/// Classifies UTF-8 by tiktoken's own Unicode tables, which are newer than those of the system's ICU and Qt.
class CharClassifier
{
public:
    CharClassifier();

    /// A malformed byte is a character of the class "other".
    Character at(std::string_view text, std::size_t offset) const
    {
        if (offset >= text.size())
            return {};
        const auto *bytes = reinterpret_cast<const std::uint8_t *>(text.data()) + offset;
        const unsigned lead = bytes[0];
        if (lead < 0x80)
            return {m_classes[lead], 1};

        // Above 0x3F for anything but a continuation byte.
        const auto payload = [&](std::size_t i) {
            return offset + i < text.size() ? bytes[i] ^ 0x80U : 0xFFU;
        };
        const unsigned second = payload(1);
        if (lead >= 0xC2 && lead < 0xE0 && second < 0x40)
            return {m_classes[(lead & 0x1FU) << 6U | second], 2};
        const unsigned third = payload(2);
        if ((lead & 0xF0U) == 0xE0 && (second | third) < 0x40)
            return {ofThreeBytes(&text[offset]), 3};
        const unsigned fourth = payload(3);
        const unsigned codePoint = (lead & 0x0FU) << 18U | second << 12U | third << 6U | fourth;
        if (lead >= 0xF0 && (second | third | fourth) < 0x40 && codePoint < 0x110000)
            return {m_classes[codePoint], 4};
        return {chars::other, 1};
    }

    CharClasses of(char32_t codePoint) const { return m_classes[codePoint]; }

    /// For a character that is known to have three bytes.
    CharClasses ofThreeBytes(const char *character) const
    {
        const auto *bytes = reinterpret_cast<const std::uint8_t *>(character);
        constexpr std::size_t markers = (0xE0U << 12U) + (0x80U << 6U) + 0x80U;
        return m_classes[(std::size_t{bytes[0]} << 12U) + (std::size_t{bytes[1]} << 6U) + bytes[2] - markers];
    }

    /// The end of the run of those classes that starts at the offset.
    std::size_t skip(std::string_view text, std::size_t offset, CharClasses classes) const
    {
        for (Character next = at(text, offset); next.is(classes); next = at(text, offset))
            offset += next.size;
        return offset;
    }

    /// Where the white space that ends the text begins.
    std::size_t finalSpaceStart(std::string_view text) const;

private:
    const std::uint8_t *m_classes;
};

} // namespace cw::bpe
