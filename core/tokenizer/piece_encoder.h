#pragma once

#include "core/tokenizer/piece_cache.h"
#include "core/tokenizer/vocabulary.h"

#include <stop_token>
#include <unordered_map>

namespace cw::bpe {

/// Finds where the tokens of a piece end, and remembers recent pieces. For one thread at a time.
class PieceEncoder
{
public:
    /// The most bytes of a piece whose ends come as a mask.
    static constexpr std::size_t maxMaskedSize = PieceCache::maxSize;

    explicit PieceEncoder(const Vocabulary &vocabulary);

    const Vocabulary &vocabulary() const { return m_vocabulary; }
    PieceCache &cache() { return m_cache; }

    EndMask encode(std::string_view piece);

    /// For a piece of any size, in linear time. Incomplete if it was stopped.
    EndSet encodeLong(std::string_view piece, const std::stop_token &stop = {});

private:
    EndMask mergedEnds(std::string_view part, EndMask ends) const;
    std::size_t extend(std::string_view piece, std::size_t done, EndSet &ends);
    const EndSet &mergeStretch(std::string_view stretch);

    const Vocabulary &m_vocabulary;
    PieceCache m_cache;
    std::unordered_map<std::string, EndSet> m_stretches;
    std::size_t m_stretchBytes = 0;
};

} // namespace cw::bpe
