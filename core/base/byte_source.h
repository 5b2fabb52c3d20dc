#pragma once

#include <functional>
#include <span>

namespace cw {

/// Fills the start of the room and says how much it filled, which is nothing only at the end.
using ByteSource = std::function<std::size_t(std::span<char> room)>;

} // namespace cw
