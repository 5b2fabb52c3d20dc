#pragma once

// Strict conversion between UTF-8 and any encoding that ICU knows by name.

#include <optional>
#include <string>
#include <string_view>

namespace cw {

inline constexpr std::string_view utf8Name = "UTF-8";

bool isKnownEncoding(std::string_view name);
bool isSameEncoding(std::string_view name, std::string_view other);
bool isValidUtf8(std::string_view bytes);

struct Converted
{
    std::string bytes;
    bool isWhole = false; ///< If not, the bytes are those before the first fault.
};

Converted toUtf8(std::string_view bytes, std::string_view encoding);

/// Nothing unless the encoding holds every character.
std::optional<std::string> fromUtf8(std::string_view text, std::string_view encoding);

} // namespace cw
