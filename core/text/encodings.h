#pragma once

// ICU's encodings: their names, its detector, and strict conversion to and from UTF-8.

#include <optional>
#include <string>
#include <string_view>

namespace cw {

inline constexpr std::string_view utf8Name = "UTF-8";

bool isKnownEncoding(std::string_view name);
bool isSameEncoding(std::string_view name, std::string_view other);
bool isValidUtf8(std::string_view bytes);

/// The superset that browsers read under the name, such as windows-1252 for ISO-8859-1, or else the name.
std::string_view webEncodingFor(std::string_view name);

/// Nothing if the detector finds no sign of any encoding.
std::optional<std::string> detectEncoding(std::string_view bytes);

struct Converted
{
    std::string bytes;
    bool isWhole = false; ///< If not, the bytes are those before the first fault.
};

Converted toUtf8(std::string_view bytes, std::string_view encoding);

/// Nothing unless the encoding holds every character.
std::optional<std::string> fromUtf8(std::string_view text, std::string_view encoding);

} // namespace cw
