#pragma once

// Reading JSON that came from outside: nothing here throws, whatever its shape.

#include "core/base/result.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace cw {

using Json = nlohmann::ordered_json;

/// The error says what is wrong and where, as a clause to be put into a sentence.
Result<Json> parseJson(std::string_view text);

/// The object or array that a model's reply holds, among remarks or in a code fence. A comma before a closing
/// bracket is forgiven. The error is that of the likeliest candidate.
Result<Json> findJson(std::string_view reply);

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string toJsonText(const Json &json);

/// Indented, with a final line end.
std::string toPrettyJsonText(const Json &json);

/// The value at a path of member names and array indexes such as "choices/0/delta", or null.
const Json &valueAt(const Json &json, std::string_view path);

/// Empty unless there is a string at the path.
std::string stringAt(const Json &json, std::string_view path);
std::optional<std::int64_t> integerAt(const Json &json, std::string_view path);
std::optional<double> numberAt(const Json &json, std::string_view path);
bool isTrueAt(const Json &json, std::string_view path);

} // namespace cw
