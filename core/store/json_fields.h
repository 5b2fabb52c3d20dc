#pragma once

// The fields of stored records. One that a record lacks gets its default.

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <nlohmann/json.hpp>

namespace cw {

template<typename Number = int>
Number wholeAt(const Json &json, std::string_view path)
{
    return static_cast<Number>(integerAt(json, path).value_or(0));
}

template<typename Table>
auto enumAt(const Table &names, const Json &json, std::string_view path)
{
    return valueIn(names, stringAt(json, path)).value_or(names.front().value);
}

inline QString qStringAt(const Json &json, std::string_view path)
{
    return toQString(stringAt(json, path));
}

/// For durations, tokens and money.
template<typename Amount>
std::optional<Amount> amountAt(const Json &json, std::string_view path)
{
    const auto count = integerAt(json, path);
    return count ? std::optional(Amount(*count)) : std::nullopt;
}

template<typename Amount>
Json amountToJson(const std::optional<Amount> &amount)
{
    return amount ? Json(amount->count()) : Json();
}

template<typename Item, typename Convert>
Json listToJson(const std::vector<Item> &items, Convert convert)
{
    Json list = Json::array();
    for (const Item &item : items)
        list.push_back(convert(item));
    return list;
}

template<typename Convert>
auto listAt(const Json &json, std::string_view path, Convert convert)
{
    std::vector<decltype(convert(json))> items;
    for (const Json &item : valueAt(json, path))
        items.push_back(convert(item));
    return items;
}

template<typename Number = int>
std::vector<Number> wholesAt(const Json &json, std::string_view path)
{
    return listAt(json, path, [](const Json &item) { return wholeAt<Number>(item, {}); });
}

template<typename Value>
Json valueOrNull(const std::optional<Value> &value)
{
    return value ? Json(*value) : Json();
}

inline Json rangeToJson(const std::optional<ByteRange> &range)
{
    return range ? Json::array({range->begin, range->end}) : Json();
}

inline std::optional<ByteRange> rangeAt(const Json &json, std::string_view path)
{
    const Json &range = valueAt(json, path);
    return range.is_array()
               ? std::optional(ByteRange{wholeAt<ByteOffset>(range, "0"), wholeAt<ByteOffset>(range, "1")})
               : std::nullopt;
}

} // namespace cw
