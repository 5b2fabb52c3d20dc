#pragma once

#include "core/formats/block_builder.h"

namespace cw {

/// Goes by indentation and blank lines, and so needs to know no language.
void findSourceBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

} // namespace cw
