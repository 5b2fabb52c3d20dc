#pragma once

// Which encoding a file without a byte order mark is in.

#include "core/base/units.h"

#include <optional>
#include <string>

namespace cw {

/// "UTF-16LE" or "UTF-16BE", if the bytes read as text that way.
std::optional<std::string> unmarkedUtf16Of(std::string_view bytes);

/// UTF-8, unless the bytes are plain ASCII that names another encoding or shifts to one.
std::string encodingOfValidUtf8(std::string_view bytes);

/// For bytes that are not valid UTF-8, UTF-16 or binary. Damaged UTF-8 counts as UTF-8. Nothing if no reading
/// is believable.
std::optional<std::string> guessEncoding(std::string_view bytes);

/// Where an XML declaration or an HTML meta element names an encoding, or an empty range.
ByteRange encodingDeclarationIn(std::string_view bytes);

} // namespace cw
