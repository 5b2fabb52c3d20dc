#include "core/tokenizer/table_allocator.h"

#include "core/base/hardware.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cw::bpe {

namespace {

constexpr std::size_t hugePageSize = 2U << 20U;

std::size_t tableAlignment(std::size_t bytes)
{
    return bytes >= hugePageSize / 4 ? hugePageSize : cacheLineSize;
}

} // namespace

void *allocateTable(std::size_t bytes)
{
    const std::size_t alignment = tableAlignment(bytes);
    const std::size_t size = (bytes + alignment - 1) / alignment * alignment;
    void *table = ::operator new(size, std::align_val_t{alignment});
#ifdef __linux__
    if (alignment == hugePageSize)
        madvise(table, size, MADV_HUGEPAGE); // Only advice: a refusal costs nothing but speed.
#endif
    return table;
}

void freeTable(void *table, std::size_t bytes)
{
    ::operator delete(table, std::align_val_t{tableAlignment(bytes)});
}

} // namespace cw::bpe
