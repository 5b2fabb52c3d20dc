#pragma once

#include "core/base/byte_source.h"

#include <algorithm>
#include <string_view>

namespace cw::test {

/// Gives the bytes, which must outlive it, no more than so many at a time.
inline ByteSource sourceOf(std::string_view bytes, std::size_t most)
{
    return [bytes, most](std::span<char> room) mutable {
        const std::size_t size = bytes.copy(room.data(), std::min(most, room.size()));
        bytes.remove_prefix(size);
        return size;
    };
}

} // namespace cw::test
