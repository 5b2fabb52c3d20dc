#pragma once

#include "core/base/names.h"

#include <array>
#include <cstdint>

namespace cw {

enum class TaskKind : std::uint8_t { Rewrite, Map, Summarize };

inline constexpr auto taskKindNames = std::to_array<Named<TaskKind>>({
    {TaskKind::Rewrite, "rewrite"},
    {TaskKind::Map, "map"},
    {TaskKind::Summarize, "summarize"},
});

} // namespace cw
