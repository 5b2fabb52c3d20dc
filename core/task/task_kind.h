#pragma once

#include "core/base/names.h"

#include <array>
#include <cstdint>

namespace cw {

enum class TaskKind : std::uint8_t { Rewrite, Map, Summarize, Ask, Extract, Write };

inline constexpr auto taskKindNames = std::to_array<Named<TaskKind>>({
    {TaskKind::Rewrite, "rewrite"},
    {TaskKind::Map, "map"},
    {TaskKind::Summarize, "summarize"},
    {TaskKind::Ask, "ask"},
    {TaskKind::Extract, "extract"},
    {TaskKind::Write, "write"},
});

/// Whether the chunks give notes, which a tree of merges makes into one text.
constexpr bool mergesNotes(TaskKind kind)
{
    return kind == TaskKind::Summarize || kind == TaskKind::Ask;
}

} // namespace cw
