#include "core/base/table.h"

#include <cstdlib>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cw {
namespace {

std::size_t roundedUp(std::size_t bytes, std::size_t step)
{
    return (bytes + step - 1) / step * step;
}

#ifdef __linux__

// Not calloc(), which mostly hands out used memory in small pages and clears it itself.
void *takeZeroed(std::size_t bytes)
{
    void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? nullptr : memory;
}

void giveBack(void *memory, std::size_t bytes)
{
    munmap(memory, bytes);
}

#else

void *takeZeroed(std::size_t bytes)
{
    return std::calloc(bytes, 1);
}

void giveBack(void *memory, std::size_t /*bytes*/)
{
    std::free(memory);
}

#endif

} // namespace

void *allocateTable(std::size_t bytes, std::size_t alignment)
{
    const std::size_t size = roundedUp(bytes, alignment);
    void *memory = ::operator new(size, std::align_val_t{alignment});
    preferHugePages(memory, size);
    return memory;
}

void freeTable(void *memory, std::size_t alignment)
{
    ::operator delete(memory, std::align_val_t{alignment});
}

ZeroedPages::ZeroedPages(std::size_t bytes)
    : m_size(roundedUp(bytes, hugePageSize) + hugePageSize)
    , m_memory(takeZeroed(m_size))
    , m_aligned(m_memory)
{
    if (!m_memory)
        throw std::bad_alloc();
    const std::size_t used = m_size - hugePageSize;
    std::size_t room = m_size;
    std::align(hugePageSize, used, m_aligned, room);
    preferHugePages(m_aligned, used);
    prefault(m_aligned, bytes);
}

ZeroedPages::~ZeroedPages()
{
    giveBack(m_memory, m_size);
}

} // namespace cw
