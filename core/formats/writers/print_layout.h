#pragma once

#include "core/formats/writers/print_pages.h"
#include "core/formats/writers/rich_text.h"

namespace cw {

/// Not by way of QTextDocument, which takes time by the square of the length of a paragraph or a table.
void printBlocks(const RichNode &root, PrintPages &pages);

} // namespace cw
