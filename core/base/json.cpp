#include "core/base/json.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace cw {
namespace {

/// Copying and printing a value recurse, so depth is bounded before one is built.
bool nestsTooDeeply(std::string_view text)
{
    constexpr int maxDepth = 256;
    int depth = 0;
    bool inString = false;
    for (std::size_t index = 0; index < text.size() && depth <= maxDepth; ++index) {
        const char character = text[index];
        if (character == '"')
            inString = !inString;
        else if (inString)
            index += character == '\\' ? 1 : 0;
        else if (character == '[' || character == '{')
            ++depth;
        else if (character == ']' || character == '}')
            --depth;
    }
    return depth > maxDepth;
}

/// From the opening bracket to the one that closes it, or to the end, less any comma before a closing one.
std::string bracketedAt(std::string_view text, std::size_t &index)
{
    std::string copy;
    int depth = 0;
    bool inString = false;
    for (bool isEscaped = false; index < text.size() && (depth > 0 || copy.empty()); ++index) {
        const char character = text[index];
        if (inString) {
            inString = isEscaped || character != '"';
            isEscaped = !isEscaped && character == '\\';
        } else if (character == ']' || character == '}') {
            if (const std::size_t last = copy.find_last_not_of(" \t\r\n"); copy[last] == ',')
                copy.erase(last);
            --depth;
        } else {
            inString = character == '"';
            depth += character == '[' || character == '{' ? 1 : 0;
        }
        copy += character;
    }
    return copy;
}

const Json *childOf(const Json &parent, std::string_view name)
{
    if (parent.is_object()) {
        const auto member = parent.find(name);
        return member == parent.end() ? nullptr : &*member;
    }
    std::size_t index = 0;
    const bool isIndex = std::from_chars(name.data(), name.data() + name.size(), index).ec == std::errc();
    return parent.is_array() && isIndex && index < parent.size() ? &parent[index] : nullptr;
}

} // namespace

Result<Json> parseJson(std::string_view text)
{
    if (nestsTooDeeply(text))
        return failure(ErrorKind::Input, Tr::tr("it is nested too deeply"));
    try {
        return Json::parse(text);
    } catch (const Json::parse_error &error) {
        const std::string_view before = text.substr(0, error.byte > 0 ? error.byte - 1 : 0);
        return failure(
            ErrorKind::Input,
            Tr::tr("there is a syntax error in line %1").arg(std::ranges::count(before, '\n') + 1));
    } catch (const Json::out_of_range &) {
        return failure(ErrorKind::Input, Tr::tr("it holds a number that is too large"));
    }
}

Result<Json> findJson(std::string_view reply)
{
    // The longest is the likeliest: a remark may have brackets too.
    std::string longest;
    for (std::size_t index = reply.find_first_of("[{"); index != std::string_view::npos;
         index = reply.find_first_of("[{", index)) {
        if (std::string candidate = bracketedAt(reply, index); candidate.size() > longest.size())
            longest = std::move(candidate);
    }
    return longest.empty() ? failure(ErrorKind::Input, Tr::tr("it holds no object or array"))
                           : parseJson(longest);
}

std::string toJsonText(const Json &json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string toPrettyJsonText(const Json &json)
{
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

const Json &valueAt(const Json &json, std::string_view path)
{
    static const Json null;
    const Json *value = &json;
    while (value && !path.empty()) {
        const std::string_view name = path.substr(0, path.find('/'));
        value = childOf(*value, name);
        path.remove_prefix(std::min(path.size(), name.size() + 1));
    }
    return value ? *value : null;
}

std::string stringAt(const Json &json, std::string_view path)
{
    const Json &value = valueAt(json, path);
    return value.is_string() ? value.get<std::string>() : std::string();
}

std::optional<std::int64_t> integerAt(const Json &json, std::string_view path)
{
    constexpr double largestExact = 9e15;
    const auto number = numberAt(json, path);
    if (!number || std::abs(*number) > largestExact || std::trunc(*number) != *number)
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<double> numberAt(const Json &json, std::string_view path)
{
    const Json &value = valueAt(json, path);
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

bool isTrueAt(const Json &json, std::string_view path)
{
    const Json &value = valueAt(json, path);
    return value.is_boolean() && value.get<bool>();
}

} // namespace cw
