#pragma once

#include "core/base/hardware.h"

#include <QtGlobal>

#include <cstddef>
#include <vector>

namespace cw {

/// The alignment is that of a cache line or of a huge page.
void *allocateTable(std::size_t bytes, std::size_t alignment);
void freeTable(void *memory, std::size_t alignment);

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
        return static_cast<T *>(allocateTable(count * sizeof(T), alignmentFor(count)));
    }
    void deallocate(T *table, std::size_t count) { freeTable(table, alignmentFor(count)); }

    bool operator==(const TableAllocator &) const = default;

private:
    static std::size_t alignmentFor(std::size_t count)
    {
        return count * sizeof(T) >= LeastHugeBytes ? hugePageSize : cacheLineSize;
    }
};

/// From the given size on, its memory is rounded up to whole huge pages.
template<typename T, std::size_t LeastHugeBytes = hugePageSize / 4>
using Table = std::vector<T, TableAllocator<T, LeastHugeBytes>>;

/// Whole huge pages of zeros. Those that the system has just cleared are not cleared again.
class ZeroedPages
{
public:
    explicit ZeroedPages(std::size_t bytes);
    ~ZeroedPages();
    Q_DISABLE_COPY_MOVE(ZeroedPages)

    void *data() const { return m_aligned; }

private:
    std::size_t m_size; ///< With a spare page, so that the rest can be aligned.
    void *m_memory;
    void *m_aligned;
};

} // namespace cw
