#include "core/tokenizer/piece_encoder.h"

#include "core/tokenizer/merging.h"

namespace cw::bpe {

static_assert(PieceEncoder::maxMaskedSize <= maxScanMergeSize);

PieceEncoder::PieceEncoder(const Vocabulary &vocabulary)
    : m_vocabulary(vocabulary)
{}

EndMask PieceEncoder::encode(std::string_view piece)
{
    EndMask ends = m_cache.find(piece);
    if (ends == 0) {
        ends = m_vocabulary.takesWhole(piece) ? bitAt(piece.size() - 1) : mergeByScan(m_vocabulary, piece);
        m_cache.put(piece, ends);
    }
    return ends;
}

/// Only the merges apply to a part of a piece. Takes the ends that it would have as a piece of its own.
EndMask PieceEncoder::mergedEnds(std::string_view part, EndMask ends) const
{
    const bool mayBeOverridden =
        m_vocabulary.wholePieces() == WholePieces::Override && ends == bitAt(part.size() - 1);
    return mayBeOverridden ? mergeByScan(m_vocabulary, part) : ends;
}

EndSet PieceEncoder::encodeLong(std::string_view piece, const std::stop_token &stop)
{
    EndSet ends(piece.size());
    if (m_vocabulary.takesWhole(piece)) {
        ends.insert(piece.size());
        return ends;
    }
    for (std::size_t done = 0; done < piece.size() && !stop.stop_requested();)
        done = extend(piece, done, ends);
    return ends;
}

/// Turns the encoding of the piece's first bytes into that of some more, and says of how many.
///
/// A row of tokens is the encoding of its bytes exactly if each two neighbours are the encoding of theirs. So
/// a stretch that starts a few tokens back can be merged alone, and joined on if it begins with the same
/// token as before. Stretches are short, and in a long run of one character they come from the caches.
std::size_t PieceEncoder::extend(std::string_view piece, std::size_t done, EndSet &ends)
{
    std::size_t start = done;
    for (std::size_t stepsBack = 2;; stepsBack *= 2) {
        for (std::size_t step = 0; step < stepsBack && start > 0; ++step)
            start = ends.lastUpTo(start - 1);
        const std::size_t overlap = done - start;
        const std::string_view stretch =
            piece.substr(start, overlap <= maxMaskedSize / 2 ? maxMaskedSize : overlap * 3);
        const auto join = [&](std::size_t firstSize, const auto &stretchEnds) {
            if (start > 0 && start + firstSize != ends.firstAfter(start))
                return false;
            ends.eraseAfter(start, done);
            ends.insert(start, stretchEnds);
            return true;
        };

        if (stretch.size() <= maxMaskedSize) {
            if (const EndMask merged = mergedEnds(stretch, encode(stretch));
                join(std::countr_zero(merged) + 1, merged))
                return start + stretch.size();
        } else if (const EndSet &merged = mergeStretch(stretch); join(merged.firstAfter(0), merged)) {
            return start + stretch.size();
        }
    }
}

const EndSet &PieceEncoder::mergeStretch(std::string_view stretch)
{
    constexpr std::size_t maxRememberedBytes = 1U << 20U;
    std::string key(stretch);
    if (const auto known = m_stretches.find(key); known != m_stretches.end())
        return known->second;
    if (m_stretchBytes > maxRememberedBytes) {
        m_stretches.clear();
        m_stretchBytes = 0;
    }
    m_stretchBytes += stretch.size();
    return m_stretches.emplace(std::move(key), mergeByTournament(m_vocabulary, stretch)).first->second;
}

} // namespace cw::bpe
