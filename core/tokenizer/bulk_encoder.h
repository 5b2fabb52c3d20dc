#pragma once

#include "core/base/units.h"
#include "core/tokenizer/piece_encoder.h"

namespace cw::bpe {

/// Encodes the pieces of a long text. The tables are far larger than a processor's near caches, so the time
/// would go in waiting for memory; here every kind of look-up is asked for in batches before it is needed.
class BulkEncoder
{
public:
    /// Both sets count from the start of the part. The second is filled with the ends of the tokens.
    BulkEncoder(PieceEncoder &encoder, std::string_view text, ByteRange part, const EndSet &pieces,
                EndSet &ends, std::stop_token stop);

    /// Takes the pieces that end in the words of the set before that one. Their ends must all be in it.
    void advanceTo(std::size_t word);
    void finish();

private:
    void divide(std::size_t words);
    void takeBatch(std::size_t words);
    void takeAlone(std::string_view piece);
    void encodeWaiting();
    std::size_t offsetOf(std::string_view piece) const
    {
        return static_cast<std::size_t>(piece.data() - m_text.data());
    }

    PieceEncoder &m_encoder;
    PieceCache &m_cache;
    std::string_view m_text; ///< From the start of the part on, past its end.
    std::size_t m_partSize;
    const EndSet &m_pieces;
    EndSet &m_ends;
    std::stop_token m_stop;
    std::size_t m_nextWord = 0;
    std::size_t m_reached = 0; ///< The end of the last piece that was taken.
    PieceCache::Misses m_waiting;
};

} // namespace cw::bpe
