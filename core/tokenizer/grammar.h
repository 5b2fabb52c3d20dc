#pragma once

#include <cstdint>
#include <string_view>

namespace cw::bpe {

/// How a text is cut into pieces before their bytes are merged. Each value stands for a published regular
/// expression; tests/tokenizer holds those and compares.
struct Grammar
{
    enum class Family : std::uint8_t {
        Gpt2,   ///< Runs of letters, digits or symbols, each with the space before it.
        Cl100k, ///< A word takes any one character before it, and symbols take the line ends after them.
        O200k,  ///< Likewise, but a capital starts a word, and a word keeps its contraction.
    };

    Family family = Family::Gpt2;

    /// Each digit is a piece, where otherwise a run of them is (Gpt2) or three are.
    bool singleDigits = false;

    /// White space that ends the text is one piece even if it holds a line end. Always so for Gpt2.
    bool wholeFinalSpace = false;

    /// For Cl100k: combining marks go with letters, where otherwise they go with symbols.
    bool marksAreLetters = false;
};

namespace grammars {

constexpr Grammar r50k{.family = Grammar::Family::Gpt2};
constexpr Grammar smolLm{.family = Grammar::Family::Gpt2, .singleDigits = true};
constexpr Grammar cl100k{.family = Grammar::Family::Cl100k, .wholeFinalSpace = true};
constexpr Grammar llama3{.family = Grammar::Family::Cl100k};
constexpr Grammar qwen2{.family = Grammar::Family::Cl100k, .singleDigits = true};
constexpr Grammar qwen35{.family = Grammar::Family::Cl100k, .singleDigits = true, .marksAreLetters = true};
constexpr Grammar o200k{.family = Grammar::Family::O200k};

} // namespace grammars

/// The size in bytes of the 's, 't, 'm, 'd, 'll, 've or 're that the text starts with, or 0.
constexpr std::size_t contractionSize(std::string_view text, Grammar::Family family)
{
    if (text.size() < 2 || text[0] != '\'')
        return 0;
    const bool ignoresCase = family != Grammar::Family::Gpt2;
    const int fold = ignoresCase ? 0x20 : 0;
    const int first = text[1] | fold;
    if (first == 's' || first == 't' || first == 'm' || first == 'd')
        return 2;
    if (text.size() < 3)
        return 0;
    const int second = text[2] | fold;
    if ((first == 'l' && second == 'l') || ((first == 'v' || first == 'r') && second == 'e'))
        return 3;
    // Unicode folds the long s to s.
    return ignoresCase && text.substr(1, 2) == "\xC5\xBF" ? 3 : 0;
}

} // namespace cw::bpe
