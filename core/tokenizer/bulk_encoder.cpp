#include "core/tokenizer/bulk_encoder.h"

#include "core/tokenizer/merging.h"

namespace cw::bpe {

namespace {

/// Ends are listed this many at a time, needed or not, which spares a branch that could not be predicted.
constexpr std::size_t endsAtOnce = 16;

CW_HOT_LOOP std::size_t listEnds(std::span<const EndMask> words, std::size_t firstOffset, std::size_t *ends)
{
    std::size_t count = 0;
    for (EndMask word : words) {
        std::size_t *next = ends + count;
        count += std::popcount(word);
        do {
#pragma GCC unroll 16
            for (std::size_t i = 0; i < endsAtOnce; ++i, word &= word - 1)
                *next++ = firstOffset + std::countr_zero(word) + 1;
        } while (word != 0);
        firstOffset += EndSet::wordBits;
    }
    return count;
}

/// Lists the pieces that the cache does not know to be one token.
CW_HOT_LOOP std::size_t listUnsettled(const PieceCache &cache, const char *text, const std::size_t *borders,
                                      std::span<PieceCache::Key> keys, std::uint32_t *unsettled)
{
    std::array<const PieceCache::Key *, BulkEncoder::batchBytes> entries;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const PieceCache::Key key = PieceCache::paddedKey(text + borders[i], borders[i + 1] - borders[i]);
        keys[i] = key;
        prefetch(entries[i] = &cache.entryFor(key));
    }
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < keys.size(); ++i) {
        unsettled[count] = i;
        count += ((entries[i]->low ^ keys[i].low) | (entries[i]->high ^ keys[i].high)) != 0 ? 1 : 0;
    }
    return count;
}

} // namespace

BulkEncoder::BulkEncoder(PieceEncoder &encoder, std::string_view text, ByteOffset origin, EndSet &ends,
                         std::stop_token stop)
    : m_encoder(encoder)
    , m_cache(encoder.cache())
    , m_text(text.substr(origin))
    , m_ends(ends)
    , m_stop(std::move(stop))
{}

void BulkEncoder::advanceTo(std::size_t word)
{
    while (m_nextWord < word && !m_stop.stop_requested())
        takeBatch(std::min(batchWords, word - m_nextWord));
}

void BulkEncoder::finish()
{
    advanceTo(m_ends.words().size());
    encodeWaiting();
}

void BulkEncoder::takeBatch(std::size_t words)
{
    std::array<std::size_t, 1 + batchBytes + endsAtOnce> borders;
    borders[0] = m_reached;
    std::size_t count =
        listEnds(m_ends.words().subspan(m_nextWord, words), m_nextWord * EndSet::wordBits, &borders[1]);
    m_nextWord += words;
    m_reached = borders[count];
    const auto pieceAt = [&](std::size_t i) {
        return std::string_view(&m_text[borders[i]], borders[i + 1] - borders[i]);
    };
    for (; count > 0 && borders[count - 1] + PieceCache::paddedSize > m_text.size(); --count)
        take(pieceAt(count - 1), PieceCache::keyOf(pieceAt(count - 1)));

    std::array<PieceCache::Key, batchBytes> keys;
    std::array<std::uint32_t, batchBytes> unsettled;
    const std::size_t left =
        listUnsettled(m_cache, m_text.data(), borders.data(), {keys.data(), count}, unsettled.data());
    for (const std::uint32_t i : std::span(unsettled).first(left))
        m_cache.prefetchFor(pieceAt(i).substr(0, PieceCache::maxSize));
    for (const std::uint32_t i : std::span(unsettled).first(left))
        take(pieceAt(i), keys[i]);
    if (constexpr std::size_t enoughToOverlap = 128;
        m_new.size() >= enoughToOverlap || m_repeated.size() >= batchBytes)
        encodeWaiting();
}

void BulkEncoder::take(std::string_view piece, PieceCache::Key key)
{
    if (piece.size() > PieceCache::maxSize)
        m_ends.insert(offsetOf(piece), m_encoder.encodeLong(piece, m_stop));
    else if (const EndMask ends = m_cache.find(piece, key))
        m_ends.insert(offsetOf(piece), ends);
    else
        (m_cache.reserve(piece, key) ? m_new : m_repeated).push_back(piece);
}

void BulkEncoder::encodeWaiting()
{
    const Vocabulary &vocabulary = m_encoder.vocabulary();
    if (vocabulary.wholePieces() != WholePieces::Merged)
        vocabulary.tokens().prefetchFor(m_new);
    std::erase_if(m_new, [&](std::string_view piece) {
        const bool isWhole = vocabulary.takesWhole(piece);
        if (isWhole)
            m_cache.put(piece, keyOf(piece), bitAt(piece.size() - 1));
        return isWhole;
    });
    std::vector<EndMask> merged(m_new.size());
    mergeByTurns(vocabulary, m_new, merged);
    for (std::size_t i = 0; i < m_new.size(); ++i) {
        m_cache.put(m_new[i], keyOf(m_new[i]), merged[i]);
        m_ends.insert(offsetOf(m_new[i]), merged[i]);
    }
    for (const std::string_view piece : m_repeated) {
        const EndMask ends = m_cache.find(piece, keyOf(piece));
        m_ends.insert(offsetOf(piece), ends != 0 ? ends : m_encoder.encode(piece));
    }
    m_new.clear();
    m_repeated.clear();
}

PieceCache::Key BulkEncoder::keyOf(std::string_view piece) const
{
    return offsetOf(piece) + PieceCache::paddedSize <= m_text.size()
               ? PieceCache::paddedKey(piece.data(), piece.size())
               : PieceCache::keyOf(piece);
}

} // namespace cw::bpe
