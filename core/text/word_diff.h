#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace cw {

using WordSpan = std::span<const std::string_view>;

/// Views of each word, and of each other character on its own. In a script that has no spaces, each letter is
/// a word.
std::vector<std::string_view> splitIntoWords(std::string_view text);

/// The places of one word in two texts.
struct WordPair
{
    std::ptrdiff_t before = 0;
    std::ptrdiff_t after = 0;
};

/// A longest common subsequence, in order, or none if the texts are more edits apart than that. Time and
/// memory grow with the square of the edits.
std::vector<WordPair> commonWords(WordSpan before, WordSpan after, std::size_t mostEdits);

} // namespace cw
