#pragma once

#include "core/formats/catalogue/catalogue_pass.h"

namespace cw {

/// As ASCII where the file is, so that the encoding which it declares stays true.
Escape xmlEscapeFor(const MarkupTree &tree);

/// The content of an element. Elements within it that hold words become pairs, and all others objects.
/// `decode` turns its character data into text.
Phrase messageIn(Node element, const std::function<std::string(std::string)> &decode = {});

/// The line end and the white space before it, if it starts its line.
std::string indentationOf(Node element);

/// Whether the text's first element has that name.
bool hasRootNamed(std::string_view text, std::string_view name);

} // namespace cw
