#pragma once

#include <cstddef>
#include <vector>

namespace cw::bpe {

void *allocateTable(std::size_t bytes);
void freeTable(void *table, std::size_t bytes);

/// Puts a large table on huge pages where the system has them. Its entries are read in no order, so on small
/// pages nearly every look-up would also miss the processor's cache of addresses.
template<typename T>
struct TableAllocator
{
    using value_type = T;

    TableAllocator() = default;

    template<typename Other>
    explicit TableAllocator(const TableAllocator<Other> & /*other*/)
    {}

    T *allocate(std::size_t count) { return static_cast<T *>(allocateTable(count * sizeof(T))); }
    void deallocate(T *table, std::size_t count) { freeTable(table, count * sizeof(T)); }
    bool operator==(const TableAllocator &) const = default;
};

template<typename T>
using Table = std::vector<T, TableAllocator<T>>;

} // namespace cw::bpe
