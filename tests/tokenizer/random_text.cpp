#include "tests/tokenizer/random_text.h"

#include "core/base/text.h"

#include <array>

namespace cw::test {

using namespace std::string_view_literals;

std::string trickyText(std::mt19937 &random, std::size_t minSize, Alphabet alphabet)
{
    // clang-format off
    static constexpr auto ascii = std::to_array<std::string_view>({
        " ", " ", " ", "  ", "\n", "\n", "\r\n", "\r", "\t", "\v", "\f", "\x1C", "\0"sv, "\x7F",
        "'", "'", "'s", "'S", "'t", "'ll", "'lL", "'Ve", "'re", "'d", "'M", "'l", "s", "e", "l",
        "a", "z", "A", "Z", "the", "The", "HTTP", "camelCase", "tion", "0", "9", "42", "2024",
        ".", "/", "/", "-", "=", "*", "(", "\"", "@", "[", "`", "{", ":", "_", "<|endoftext|>"});
    static constexpr auto others = std::to_array<std::string_view>({
        "é", "É", "ß", "ſ", "'ſ", "\u212A", "ǅ", "ʰ", "я", "Я", "中", "文", "の", "한", "ก", "ا", "𠮷",
        "\u0301", "\u093E", "\u20DD", "٣", "½", "Ⅷ", "𝟘", "\u00A0", "\u0085", "\u2028", "\u3000",
        "\u200B", "\uFEFF", "’", "。", "—", "😀", "👩\u200D🔬", "\U0010FFFF"});
    // clang-format on

    std::string text;
    while (text.size() < minSize) {
        const bool isAscii =
            alphabet == Alphabet::Ascii || (random() % 4 != 0) == (alphabet == Alphabet::Unicode);
        const std::string_view fragment =
            isAscii ? ascii[random() % ascii.size()] : others[random() % others.size()];
        for (auto times = random() % 60 == 0 ? random() % 150 : 1; times > 0; --times)
            text += fragment;
    }
    return text;
}

std::string unpunctuatedChinese(std::mt19937 &random, std::size_t minSize)
{
    constexpr std::string_view common =
        "的一是不了人我在有他这中大来上国个到说们为子和你地出道也时年得就那要下以生会自着去之过家学对可";
    std::string text;
    while (text.size() < minSize)
        text += common.substr(random() % (common.size() / 3) * 3, 3);
    return text;
}

ByteRange randomSlice(std::mt19937 &random, std::string_view text, std::size_t maxSize)
{
    const auto between = [&](ByteOffset offset) {
        return offset >= text.size() ? text.size() : codePointStart(text, offset);
    };
    const ByteOffset begin = between(random() % (text.size() + 1));
    return {begin, between(begin + random() % (maxSize + 1))};
}

} // namespace cw::test
