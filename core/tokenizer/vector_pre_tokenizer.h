#pragma once

#include "core/tokenizer/code_path.h"
#include "core/tokenizer/end_set.h"
#include "core/tokenizer/grammar.h"

namespace cw::bpe {

/// Cuts the text into pieces from the offset on, 64 bytes at a time, until it has passed the pause or meets
/// something that it leaves to the PreTokenizer. Returns how far it came. That may be within a word, but only
/// where the rest of the word would be a piece too.
using VectorCutter = std::size_t (*)(std::string_view text, std::size_t offset, std::size_t pause,
                                     Grammar grammar, EndSet &ends);

/// Null for the portable path.
VectorCutter vectorCutter(CodePath path);

} // namespace cw::bpe
