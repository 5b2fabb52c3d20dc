#pragma once

#include "core/formats/block_builder.h"

namespace cw {

/// Also for JSON Lines.
void findJsonBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

} // namespace cw
