#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace cw {

/// One row of a table that gives an enumerator its stable name in settings, JSON and the store.
template<typename Enum>
struct Named
{
    Enum value;
    std::string_view name;
};

template<typename Table, typename Enum>
constexpr std::string_view nameIn(const Table &table, Enum value)
{
    const auto row = std::ranges::find(table, value, &Named<Enum>::value);
    return row == table.end() ? std::string_view() : row->name;
}

template<typename Table>
constexpr auto valueIn(const Table &table, std::string_view name)
{
    using Row = typename Table::value_type;
    const auto row = std::ranges::find(table, name, &Row::name);
    return row == table.end() ? std::nullopt : std::optional(row->value);
}

} // namespace cw
