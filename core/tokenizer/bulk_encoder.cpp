#include "core/tokenizer/bulk_encoder.h"

#include "core/base/byte_block.h"
#include "core/tokenizer/merging.h"

namespace cw::bpe {

namespace {

/// An offset from the start of the first piece of a batch.
using Border = std::uint32_t;

/// Ends are listed this many at a time, needed or not, which spares a branch that could not be predicted.
constexpr std::size_t endsAtOnce = 20;

CW_HOT_LOOP std::size_t listEnds(std::span<const EndMask> words, Border firstOffset, Border *ends)
{
    std::size_t count = 0;
    for (EndMask word : words) {
        Border *next = ends + count;
        count += std::popcount(word);
        do {
#pragma GCC unroll 20
            for (std::size_t i = 0; i < endsAtOnce; ++i, word &= word - 1)
                *next++ = firstOffset + std::countr_zero(word) + 1;
        } while (word != 0);
        firstOffset += EndSet::wordBits;
    }
    return count;
}

/// Lists the pieces that the cache does not know to be one token. No branch and no place to write depends on
/// an entry, so the processor can run ahead and wait for many at once.
CW_HOT_LOOP std::size_t listUnsettled(const PieceCache &cache, const char *text,
                                      std::span<const Border> borders, std::uint16_t *unsettled)
{
    const std::size_t pieces = borders.size() - 1;
    std::array<Border, BulkEncoder::batchBytes> sizes;
    for (std::size_t i = 0; i < pieces; ++i)
        sizes[i] = std::min<Border>(borders[i + 1] - borders[i], PieceCache::leastKeylessSize);

    std::array<std::uint64_t, BulkEncoder::batchBytes> lows;
    std::array<std::uint64_t, BulkEncoder::batchBytes> highs;
    std::array<const PieceCache::Key *, BulkEncoder::batchBytes> entries;
#pragma GCC unroll 2
    for (std::size_t i = 0; i < pieces; ++i) {
        const PieceCache::Key key = PieceCache::paddedKey(text + borders[i], sizes[i]);
        lows[i] = key.low;
        highs[i] = key.high;
        prefetch(entries[i] = &cache.entryFor(key));
    }

    std::array<char, BulkEncoder::batchBytes> differs;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < pieces; ++i)
        differs[i] = ((entries[i]->low ^ lows[i]) | (entries[i]->high ^ highs[i])) != 0 ? 1 : 0;

    std::size_t count = 0;
    for (std::size_t first = 0; first < pieces; first += ByteBlock::size) {
        for (ByteMask rest = ByteBlock({differs.data(), pieces}, first).equalTo(1); rest != 0;
             rest &= rest - 1)
            unsettled[count++] = static_cast<std::uint16_t>(first + std::countr_zero(rest));
    }
    return count;
}

} // namespace

BulkEncoder::BulkEncoder(PieceEncoder &encoder, std::string_view text, ByteRange part, const EndSet &pieces,
                         EndSet &ends, std::stop_token stop)
    : m_encoder(encoder)
    , m_cache(encoder.cache())
    , m_text(text.substr(part.begin))
    , m_partSize(part.size())
    , m_pieces(pieces)
    , m_ends(ends)
    , m_stop(std::move(stop))
{}

/// Starts the next words off with the ends of the pieces, and of the parts of them that can be merged apart.
void BulkEncoder::divide(std::size_t words)
{
    m_ends.insertWords(m_nextWord, m_pieces.words().subspan(m_nextWord, words));
    const Vocabulary &vocabulary = m_encoder.vocabulary();
    const ByteRange batch{m_nextWord * EndSet::wordBits,
                          std::min(m_partSize, (m_nextWord + words) * EndSet::wordBits)};
    if (vocabulary.wholePieces() != WholePieces::Override)
        vocabulary.junctions().addSureEnds(m_text.substr(0, m_partSize), batch, m_ends);
}

CW_HOT_LOOP void BulkEncoder::takeBatch(std::size_t words)
{
    divide(words);
    const std::string_view text = m_text.substr(m_reached);
    std::array<Border, 1 + batchBytes + endsAtOnce> borders;
    borders[0] = 0;
    std::size_t count = listEnds(m_ends.words().subspan(m_nextWord, words),
                                 static_cast<Border>(m_nextWord * EndSet::wordBits - m_reached), &borders[1]);
    m_nextWord += words;
    m_reached += borders[count];
    const auto pieceAt = [&](std::size_t i) {
        return std::string_view(&text[borders[i]], borders[i + 1] - borders[i]);
    };
    for (; count > 0 && borders[count - 1] + PieceCache::paddedSize > text.size(); --count)
        take(pieceAt(count - 1));

    std::array<std::uint16_t, batchBytes> unsettled;
    const std::size_t left =
        listUnsettled(m_cache, text.data(), {borders.data(), count + 1}, unsettled.data());
    for (const std::size_t i : std::span(unsettled).first(left))
        m_cache.prefetchFor(pieceAt(i).substr(0, PieceCache::maxSize));
    for (const std::size_t i : std::span(unsettled).first(left))
        take(pieceAt(i));
    if (constexpr std::size_t enoughToOverlap = 128;
        m_new.size() >= enoughToOverlap || m_repeated.size() >= batchBytes)
        encodeWaiting();
}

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

void BulkEncoder::take(std::string_view piece)
{
    const PieceCache::Key key = keyOf(piece);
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
    if (vocabulary.wholePieces() != WholePieces::Merged) {
        const std::vector<TokenId> ids = vocabulary.tokens().findAll(m_new);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < m_new.size(); ++i) {
            const std::string_view piece = m_new[i];
            if (ids[i] != idLimit)
                m_cache.put(piece, keyOf(piece), bitAt(piece.size() - 1));
            else
                m_new[kept++] = piece;
        }
        m_new.resize(kept);
    }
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
               ? PieceCache::paddedKey(piece.data(), std::min(piece.size(), PieceCache::leastKeylessSize))
               : PieceCache::keyOf(piece);
}

} // namespace cw::bpe
