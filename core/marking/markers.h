#pragma once

// Blocks travel to a model and back under markers: "[1] The first.", a blank line, "[2] The second."

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cw {

struct MarkerMatch
{
    std::size_t size = 0; ///< In bytes. Zero if there is none.
    std::size_t number = 0;
};

/// The marker at the very start of the text.
MarkerMatch markerAt(std::string_view text);

/// Numbers them from 1.
std::string withMarkers(std::span<const std::string> blocks);

struct MarkedBlocks
{
    /// What follows each marker that is there exactly once, with no white space at its edges.
    std::vector<std::optional<std::string>> blocks;
    std::string preamble; ///< What stands before the first marker. All of the text if it has none.
    bool hasMarkers = false;
    bool hasExtraMarkers = false; ///< Beyond the count, as when a block was split and the rest renumbered.
};

MarkedBlocks splitAtMarkers(std::string_view text, std::size_t count);

} // namespace cw
