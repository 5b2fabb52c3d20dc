#pragma once

#include "core/formats/pdf/page.h"

namespace cw {
class ExtractionBuilder;
}

namespace cw::pdf {

/// Writes pages that are in reading order. A paragraph that runs on in the next column or on the next page is
/// made whole, and the notes, captions and tables that interrupted it follow it.
void compose(const std::vector<Page> &pages, ExtractionBuilder &builder);

} // namespace cw::pdf
