#pragma once

#include "core/base/units.h"

#include <random>
#include <string>

namespace cw::test {

enum class Alphabet : std::uint8_t { Ascii, Unicode, MostlyNotAscii };

/// Fragments that sit on the borders between a pre-tokenizer's rules, some of them repeated into long runs.
std::string trickyText(std::mt19937 &random, std::size_t minSize, Alphabet alphabet);

/// Common Chinese characters with no punctuation, which make one piece.
std::string unpunctuatedChinese(std::mt19937 &random, std::size_t minSize);

/// Starts and ends between code points, and may be empty.
ByteRange randomSlice(std::mt19937 &random, std::string_view text, std::size_t maxSize);

} // namespace cw::test
