#include "core/base/table.h"

#include <new>

namespace cw {

void *allocateTable(std::size_t bytes, std::size_t alignment)
{
    const std::size_t size = (bytes + alignment - 1) / alignment * alignment;
    void *memory = ::operator new(size, std::align_val_t{alignment});
    preferHugePages(memory, size);
    return memory;
}

void freeTable(void *memory, std::size_t alignment)
{
    ::operator delete(memory, std::align_val_t{alignment});
}

} // namespace cw
