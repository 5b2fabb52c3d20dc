#pragma once

#include "core/base/units.h"

#include <vector>

namespace cw {

struct WordEdit
{
    ByteRange old;
    std::string_view replacement; ///< A part of the new text.
};

/// What turns the old text into the new, in whole words, in order and apart. Texts that differ in very many
/// places get one edit for all that lies between their common start and end.
std::vector<WordEdit> wordEdits(std::string_view oldText, std::string_view newText);

} // namespace cw
