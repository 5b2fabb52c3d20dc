#pragma once

// Boundaries of graphemes and words, from ICU. `known` is a grapheme boundary at or before the offset, and
// nothing before it is read. Safe on any thread.

#include "core/base/units.h"

namespace cw {

/// The start of the grapheme that holds the offset.
ByteOffset graphemeStart(std::string_view text, ByteOffset known, ByteOffset offset);

/// The first boundary at or after the offset, or `bound` if there is none before that.
ByteOffset graphemeEnd(std::string_view text, ByteOffset known, ByteOffset offset, ByteOffset bound);

/// Whether the character at the offset is of a script that puts no spaces between words.
bool isUnspacedScript(std::string_view text, ByteOffset offset);

/// The start of the word that holds the offset, going by ICU's dictionaries. Reads only the text near it.
ByteOffset dictionaryWordStart(std::string_view text, ByteOffset offset);

} // namespace cw
