#pragma once

#include "core/formats/pdf/page.h"

namespace cw::pdf {

/// Whether columns of running text were drawn row by row.
bool hasInterleavedColumns(const Page &page);

/// The order of drawing is mostly the author's, and is kept except where the page shows it to be wrong: for
/// columns that were drawn row by row, and for text drawn before what stands above it or to its left.
void putInReadingOrder(Page &page);

} // namespace cw::pdf
