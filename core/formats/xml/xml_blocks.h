#pragma once

#include "core/formats/block_builder.h"

namespace cw {

void findXmlBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

} // namespace cw
