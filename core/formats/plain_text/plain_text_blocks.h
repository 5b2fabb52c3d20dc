#pragma once

#include "core/formats/block_builder.h"

namespace cw {

void findPlainTextBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

/// The sentences of all paragraphs, each without the white space round it. Safe on any thread.
std::vector<ByteRange> splitSentences(std::string_view text);

} // namespace cw
