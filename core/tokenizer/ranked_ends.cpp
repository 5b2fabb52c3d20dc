#include "core/tokenizer/ranked_ends.h"

namespace cw::bpe {

namespace {

constexpr std::size_t blockWords = 4;

} // namespace

RankedEnds::RankedEnds(EndSet ends)
    : m_ends(std::move(ends))
{
    const auto words = m_ends.words();
    m_totals.reserve(words.size() / blockWords + 2);
    std::size_t total = 0;
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (word % blockWords == 0)
            m_totals.push_back(total);
        total += std::popcount(words[word]);
    }
    m_totals.push_back(total);
}

std::size_t RankedEnds::countUpTo(std::size_t offset) const
{
    const auto words = m_ends.words();
    const std::size_t last = offset / EndSet::wordBits;
    std::size_t count = m_totals[last / blockWords];
    for (std::size_t word = last - last % blockWords; word < last; ++word)
        count += std::popcount(words[word]);
    return count + std::popcount(words[last] & bitsBelow(offset % EndSet::wordBits));
}

std::size_t RankedEnds::nth(std::size_t number) const
{
    const auto words = m_ends.words();
    const std::size_t block = std::ranges::lower_bound(m_totals, number) - m_totals.begin() - 1;
    std::size_t word = block * blockWords;
    auto remaining = static_cast<int>(number - m_totals[block]);
    for (; std::popcount(words[word]) < remaining; ++word)
        remaining -= std::popcount(words[word]);
    EndMask ends = words[word];
    for (; remaining > 1; --remaining)
        ends &= ends - 1;
    return word * EndSet::wordBits + std::countr_zero(ends) + 1;
}

} // namespace cw::bpe
