#include "core/tokenizer/bulk_encoder.h"

#include "core/tokenizer/merging.h"

namespace cw::bpe {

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
    // The first piece may have begun anywhere, but a list of ends does not reach far.
    const std::size_t lead = std::min(m_nextWord * EndSet::wordBits - m_reached, PieceCache::maxSize);
    const std::size_t origin = m_nextWord * EndSet::wordBits - lead;
    const EndList list(m_ends.words().subspan(m_nextWord, words), static_cast<EndList::Offset>(lead));
    m_nextWord += words;
    if (list.ends().empty())
        return;

    std::span<const EndList::Offset> borders = list.borders();
    if (m_reached < origin) {
        m_waiting.tooLong.push_back(ByteRange{m_reached, origin + borders[1]}.of(m_text));
        borders = list.ends();
    }
    m_reached = origin + borders.back();
    while (borders.size() > 1 && origin + borders.last(2)[0] + PieceCache::paddedSize > m_text.size()) {
        takeAlone(ByteRange{origin + borders.last(2)[0], origin + borders.back()}.of(m_text));
        borders = borders.first(borders.size() - 1);
    }
    m_cache.findAll({m_text.data(), origin, borders}, m_ends, m_waiting);
    for (const std::string_view piece : m_waiting.tooLong)
        m_ends.insert(offsetOf(piece), m_encoder.encodeLong(piece, m_stop));
    m_waiting.tooLong.clear();
    if (constexpr std::size_t enoughToOverlap = 128;
        m_waiting.fresh.size() >= enoughToOverlap || m_waiting.repeated.size() >= batchBytes)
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

void BulkEncoder::takeAlone(std::string_view piece)
{
    m_ends.insert(offsetOf(piece), m_encoder.encode(piece));
}

void BulkEncoder::encodeWaiting()
{
    const Vocabulary &vocabulary = m_encoder.vocabulary();
    std::vector<std::string_view> &fresh = m_waiting.fresh;
    if (vocabulary.wholePieces() != WholePieces::Merged) {
        const std::vector<TokenId> ids = vocabulary.tokens().findAll(fresh);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            if (const std::string_view piece = fresh[i]; ids[i] != idLimit)
                m_cache.put(piece, bitAt(piece.size() - 1));
            else
                fresh[kept++] = piece;
        }
        fresh.resize(kept);
    }
    std::vector<EndMask> merged(fresh.size());
    mergeByTurns(vocabulary, fresh, merged);
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        m_cache.put(fresh[i], merged[i]);
        m_ends.insert(offsetOf(fresh[i]), merged[i]);
    }
    for (const std::string_view piece : m_waiting.repeated)
        takeAlone(piece);
    fresh.clear();
    m_waiting.repeated.clear();
}

} // namespace cw::bpe
