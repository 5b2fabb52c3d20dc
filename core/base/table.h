#pragma once

#include "core/base/hardware.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace cw {

void *allocateHugePages(std::size_t bytes);
void freeHugePages(void *memory);

/// Puts a large table on huge pages where the system has them. One of those is mapped in the time of some
/// fifty small ones, and look-ups in no order do not each miss the processor's cache of addresses.
template<typename T, std::size_t LeastHugeBytes>
struct TableAllocator
{
    using value_type = T;

    template<typename Other>
    struct rebind // NOLINT(readability-identifier-naming): the standard's name.
    {
        using other = TableAllocator<Other, LeastHugeBytes>;
    };

    TableAllocator() = default;

    template<typename Other>
    explicit TableAllocator(const TableAllocator<Other, LeastHugeBytes> & /*other*/)
    {}

    T *allocate(std::size_t count)
    {
        return isHuge(count) ? static_cast<T *>(allocateHugePages(count * sizeof(T)))
                             : std::allocator<T>().allocate(count);
    }

    void deallocate(T *table, std::size_t count)
    {
        if (isHuge(count))
            freeHugePages(table);
        else
            std::allocator<T>().deallocate(table, count);
    }

    bool operator==(const TableAllocator &) const = default;

private:
    static bool isHuge(std::size_t count) { return count * sizeof(T) >= LeastHugeBytes; }
};

/// From the given size on, its memory is rounded up to whole huge pages.
template<typename T, std::size_t LeastHugeBytes = hugePageSize / 4>
using Table = std::vector<T, TableAllocator<T, LeastHugeBytes>>;

} // namespace cw
