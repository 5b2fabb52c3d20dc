#pragma once

#include "core/tokenizer/end_set.h"
#include "core/tokenizer/grammar.h"

namespace cw::bpe {

/// How many bytes must be readable at a window: its own 64, and room to read past the start of its last
/// piece.
constexpr std::size_t windowReach = 80;

/// Cuts the ASCII at the start of a window of 64 bytes into pieces all at once. A piece starts at the window.
/// Gives only the ends that nothing further on can change, which may be none.
using WindowCutter = EndMask (*)(const char *window, Grammar grammar);

/// Null if this processor has no vector path.
WindowCutter vectorWindowCutter();

} // namespace cw::bpe
