#include "core/tokenizer/ranked_ends.h"

#include "core/base/hardware.h"

#include <array>

namespace cw::bpe {

namespace {

constexpr std::size_t blockWords = 4;
constexpr std::size_t endsPerSign = 128;

CW_HOT_LOOP std::size_t endsIn(std::span<const EndMask> words)
{
    std::size_t count = 0;
    for (const EndMask word : words)
        count += std::popcount(word);
    return count;
}

/// The place of a set bit, counted from 1, among the words.
CW_HOT_LOOP std::size_t placeOfNth(const EndMask *words, int number)
{
    std::size_t word = 0;
    for (; std::popcount(words[word]) < number; ++word)
        number -= std::popcount(words[word]);
    std::size_t place = 0;
    for (std::size_t width = EndSet::wordBits / 2; width > 0; width /= 2)
        place += std::popcount(words[word] & bitsBelow(place + width)) < number ? width : 0;
    return word * EndSet::wordBits + place;
}

} // namespace

RankedEnds::RankedEnds(EndSet ends)
    : m_ends(std::move(ends))
{
    const auto words = m_ends.words();
    m_totals.reserve(words.size() / blockWords + 2);
    m_totals.push_back(0);
    for (std::size_t word = 0; word < words.size(); word += blockWords) {
        m_totals.push_back(m_totals.back()
                           + endsIn(words.subspan(word, std::min(blockWords, words.size() - word))));
        while (m_signs.size() * endsPerSign < m_totals.back())
            m_signs.push_back(word / blockWords);
    }
}

std::size_t RankedEnds::countUpTo(std::size_t offset) const
{
    const auto words = m_ends.words();
    const std::size_t last = offset / EndSet::wordBits;
    std::array<EndMask, blockWords> counted{};
    const std::size_t first = last - last % blockWords;
    for (std::size_t i = 0; i < blockWords; ++i)
        counted[i] = words[std::min(first + i, last)] & (first + i < last ? ~EndMask{0} : 0);
    counted.back() = words[last] & bitsBelow(offset % EndSet::wordBits);
    return m_totals[last / blockWords] + endsIn(counted);
}

std::size_t RankedEnds::nth(std::size_t number) const
{
    std::size_t block = m_signs[(number - 1) / endsPerSign];
    while (m_totals[block + 1] < number)
        ++block;
    const auto remaining = static_cast<int>(number - m_totals[block]);
    return block * blockWords * EndSet::wordBits + placeOfNth(&m_ends.words()[block * blockWords], remaining)
           + 1;
}

} // namespace cw::bpe
