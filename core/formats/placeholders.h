#pragma once

// What a program reads in a text, and a rewrite must therefore leave as it is.

#include "core/base/units.h"

#include <string_view>
#include <vector>

namespace cw {

/// Those of a template language, in any text: "{{ user.name }}", "{% if x %}" and "${total}".
std::vector<ByteRange> templateTagsIn(std::string_view text);

/// In a program's message there are more: "%1$s", "%n", "{name}", tags, references and addresses.
std::vector<ByteRange> placeholdersIn(std::string_view message);

/// False for what has no letter, and for an id, a code, an address or a path.
bool isWording(std::string_view value);

/// Whether a key or a header such as "id" or "image_url" says that its values are for a program.
bool namesCodes(std::string_view key);

} // namespace cw
