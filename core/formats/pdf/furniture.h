#pragma once

// Running headers and footers, page numbers, and stamps in the margin.

#include "core/formats/pdf/page.h"

namespace cw::pdf {

/// Sets Line::isFurniture. Returns the number that is printed on each page, or an empty string.
std::vector<QString> markFurniture(std::vector<Page> &pages);

} // namespace cw::pdf
