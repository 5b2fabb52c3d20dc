#pragma once

#include "core/formats/writers/print_pages.h"
#include "core/formats/writers/rich_text.h"

namespace cw {

/// Its columns are the same on every page, under the header. One that is too wide for the page is made
/// smaller.
void printTable(const RichNode &table, double indent, PrintPages &pages);

} // namespace cw
