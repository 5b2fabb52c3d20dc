#pragma once

#include "core/formats/catalogue/catalogue_pass.h"

namespace cw {

/// A string that may have ICU's "{count, plural, …}" or "{gender, select, …}" in it. Each case goes to the
/// model as a whole sentence. The spelling is not escaped.
std::optional<std::string> addIcuMessage(std::string_view text, const MessagePlace &place,
                                         CataloguePass &catalogue);

} // namespace cw
