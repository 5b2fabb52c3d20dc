#pragma once

#include "core/formats/markup/markup_tree.h"

namespace cw {

/// What a `sym` shows. Empty for a sign of a symbol font that is not known here.
std::string textOfSymbol(Node symbol);

/// The tick or the choice of an old form field, by its `ffData`.
std::string valueOfFormField(Node data);

} // namespace cw
