#pragma once

#include "core/formats/block_builder.h"

namespace cw {

void findXmlBlocks(std::string_view text, BlockBuilder &blocks);

} // namespace cw
