#pragma once

#include <cstdint>
#include <optional>

namespace cw {

/// The most bytes that this process has had resident, where the system tells.
std::optional<std::int64_t> peakMemoryBytes();

} // namespace cw
