#pragma once

#include "core/base/units.h"
#include "core/tokenizer/piece_encoder.h"
#include "core/tokenizer/pre_tokenizer.h"
#include "core/tokenizer/vector_pre_tokenizer.h"

#include <memory>
#include <mutex>

namespace cw::bpe {

/// Where the pieces and the tokens of a text end.
struct TextEnds
{
    explicit TextEnds(std::size_t textSize)
        : pieces(textSize)
        , tokens(textSize)
    {}

    EndSet pieces;
    EndSet tokens;
};

/// A vocabulary and a grammar, run over texts. Large texts are spread over all cores. Safe on any thread.
class Encoding
{
public:
    /// The loan of an encoder, with what it remembers of earlier texts, to one thread.
    class Lease
    {
    public:
        explicit Lease(const Encoding &encoding);
        ~Lease();
        Q_DISABLE_COPY_MOVE(Lease)

        PieceEncoder &encoder() const { return *m_encoder; }
        std::size_t countPiece(std::string_view piece) const;

        /// Counts a part of the text that starts and ends with a piece.
        std::size_t count(std::string_view text, ByteRange part) const;

    private:
        const Encoding &m_encoding;
        std::unique_ptr<PieceEncoder> m_encoder;
    };

    /// The processor must have the path.
    Encoding(Vocabulary vocabulary, Grammar grammar, CodePath path = fastestCodePath());

    const PreTokenizer &preTokenizer() const { return m_preTokenizer; }

    std::size_t count(std::string_view text) const;

    /// Incomplete if it was stopped.
    TextEnds findEnds(std::string_view text, const std::stop_token &stop = {}) const;

private:
    /// They count from the start of the part, which starts and ends with a piece.
    TextEnds endsIn(std::string_view text, ByteRange part, PieceEncoder &encoder,
                    const std::stop_token &stop) const;
    std::vector<ByteRange> independentParts(std::string_view text) const;

    Vocabulary m_vocabulary;
    PreTokenizer m_preTokenizer;
    VectorCutter m_vectorCutter;

    // Not thread_local: hundreds of workers count, but few at the same moment, and an encoder is large.
    mutable std::mutex m_idleMutex;
    mutable std::vector<std::unique_ptr<PieceEncoder>> m_idleEncoders;
};

} // namespace cw::bpe
