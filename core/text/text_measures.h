#pragma once

// Ways to compare an answer with its source that hold in any script, and take no notice of case or layout.

#include "core/base/units.h"

#include <span>
#include <vector>

namespace cw {

/// How much a text says, in about the number of Latin letters that it would take. White space is nothing.
double substanceOf(std::string_view text);

struct Word
{
    std::uint64_t hash = 0;
    std::uint64_t stem =
        0; ///< The hash of its first letters. Zero for a short word, which is likely grammar.
    double substance = 0;
    bool isNumber = false; ///< It starts with a digit, and so is the same in any language.
};

/// Where a script does not mark its words, each character counts as one.
std::vector<Word> wordsOf(std::string_view text);

/// Hashes in ascending order, repeats included.
using HashBag = std::vector<std::uint64_t>;

std::uint64_t hashOfPhrase(std::span<const Word> words);

/// Every run of that many words.
HashBag phrasesOf(std::span<const Word> words, std::size_t length);
HashBag stemsOf(std::span<const Word> words);

/// The share of the first that occurs in the second. Zero if the first is empty.
double shareFound(const HashBag &wanted, const HashBag &among);

/// What is between blank lines, and what is between line ends. Neither has white space at its edges.
std::vector<ByteRange> paragraphsOf(std::string_view text);
std::vector<ByteRange> linesOf(std::string_view text);

/// At most that many bytes, in whole code points.
std::string_view headOf(std::string_view text, std::size_t bytes);
std::string_view tailOf(std::string_view text, std::size_t bytes);

/// Whether it ends in a letter, a digit or a comma, and so perhaps in the middle of a sentence.
bool endsOpen(std::string_view text);

} // namespace cw
