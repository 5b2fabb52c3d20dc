#pragma once

#include "core/formats/catalogue/catalogue_pass.h"

namespace cw {

/// Adds the table, with a message for each cell that holds words in a column that is to be rewritten.
Result<> addCsvCells(std::string_view file, CataloguePass &catalogue);

} // namespace cw
