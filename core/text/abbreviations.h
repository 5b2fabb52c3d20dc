#pragma once

// The words that decide whether a full stop ends a sentence, in the main languages of Europe.

#include <cstdint>
#include <string_view>

namespace cw {

enum class WordClass : std::uint8_t {
    Ordinary,
    Prefix,        ///< Always has more to come: "Dr", "e.g".
    NumberPrefix,  ///< An abbreviation before a number, and perhaps a word elsewhere: "No", "fig".
    Abbreviation,  ///< May also end a sentence: "etc", "Inc".
    Opener,        ///< Often starts a sentence, and is no name: "The", "However".
    BeforeOrdinal, ///< Shows that the "3." after it means "third": "am", "der".
};

/// Takes the word without its full stop. The case of ASCII letters does not matter.
WordClass classifyWord(std::string_view word);

} // namespace cw
