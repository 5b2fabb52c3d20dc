#include "core/tokenizer/table_allocator.h"

#include "core/base/hardware.h"

#include <new>

namespace cw::bpe {

namespace {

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
    preferHugePages(table, size);
    return table;
}

void freeTable(void *table, std::size_t bytes)
{
    ::operator delete(table, std::align_val_t{tableAlignment(bytes)});
}

} // namespace cw::bpe
