#pragma once

#include "core/formats/block_builder.h"

namespace cw {

/// Follows CommonMark and GitHub's tables. md4c does not say where a block lies, so it is used for inline
/// spans, and by the tests to check this pass.
void findMarkdownBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

} // namespace cw
