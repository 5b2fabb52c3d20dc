#pragma once

// One pass for each format. None can fail: text that breaks its format's rules only gets coarser blocks.

#include "core/document/block_builder.h"

namespace cw {

void findPlainTextBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

/// Follows CommonMark and GitHub's tables. md4c does not say where a block lies, so it is used for inline
/// spans, and by the tests to check this pass.
void findMarkdownBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

/// Goes by indentation and blank lines, and so needs to know no language.
void findSourceBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

/// One table, with a record for each row. The first is its header, and any title stands before it.
void findCsvBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

/// Also for JSON Lines.
void findJsonBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

void findXmlBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks);

} // namespace cw
