#include "core/base/table.h"

#include <new>

namespace cw {

void *allocateHugePages(std::size_t bytes)
{
    const std::size_t size = (bytes + hugePageSize - 1) / hugePageSize * hugePageSize;
    void *memory = ::operator new(size, std::align_val_t{hugePageSize});
    preferHugePages(memory, size);
    return memory;
}

void freeHugePages(void *memory)
{
    ::operator delete(memory, std::align_val_t{hugePageSize});
}

} // namespace cw
