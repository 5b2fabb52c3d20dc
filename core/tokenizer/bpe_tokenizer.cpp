#include "core/tokenizer/bpe_tokenizer.h"

#include "core/tokenizer/exact_index.h"

#include <optional>

namespace cw::bpe {

namespace {

/// A slice has the pieces of the whole text but at its edges, so only those are encoded again.
class PieceIndex final : public ExactIndex
{
public:
    PieceIndex(const Encoding &encoding, std::string_view text, TextEnds ends)
        : ExactIndex(text, std::move(ends.tokens))
        , m_encoding(encoding)
        , m_pieceEnds(std::move(ends.pieces))
    {}

    Tokens count(ByteRange range) const override
    {
        const PreTokenizer &preTokenizer = m_encoding.preTokenizer();
        const std::string_view upToEnd = text().substr(0, range.end);
        std::optional<Encoding::Lease> lease; // Many a slice needs none.
        const auto encoder = [&]() -> const Encoding::Lease & {
            return lease ? *lease : lease.emplace(m_encoding);
        };

        std::size_t count = 0;
        ByteRange shared{range.begin, range.end};
        while (!shared.empty() && shared.begin > 0 && !m_pieceEnds.contains(shared.begin)) {
            const ByteRange piece{shared.begin, preTokenizer.pieceEnd(upToEnd, shared.begin)};
            count += encoder().countPiece(piece.of(upToEnd));
            shared.begin = piece.end;
        }

        // A piece is the same in the slice if it starts before the final white space and ends in the slice.
        const std::size_t finalSpace = shared.begin + m_chars.finalSpaceStart(shared.of(upToEnd));
        shared.end = m_pieceEnds.lastUpTo(finalSpace, shared.begin);
        if (shared.end < finalSpace && finalSpace < range.end) {
            if (const std::size_t next = m_pieceEnds.firstAfter(finalSpace); next <= range.end)
                shared.end = next;
        }
        if (shared.end < range.end)
            count += encoder().count(upToEnd, {shared.end, range.end});
        return toTokens(count + tokensEndingIn(shared));
    }

private:
    const Encoding &m_encoding;
    CharClassifier m_chars;
    EndSet m_pieceEnds;
};

} // namespace

BpeTokenizer::BpeTokenizer(QString name, Vocabulary vocabulary, Grammar grammar, CodePath path)
    : m_name(std::move(name))
    , m_encoding(std::move(vocabulary), grammar, path)
{}

Tokens BpeTokenizer::count(std::string_view text) const
{
    return toTokens(m_encoding.count(text));
}

std::vector<ByteOffset> BpeTokenizer::tokenEnds(std::string_view text) const
{
    return m_encoding.findEnds(text).tokens.toVector();
}

std::unique_ptr<TokenIndex> BpeTokenizer::index(std::string_view text, std::stop_token stop) const
{
    TextEnds ends = m_encoding.findEnds(text, stop);
    if (stop.stop_requested())
        return nullptr;
    return std::make_unique<PieceIndex>(m_encoding, text, std::move(ends));
}

} // namespace cw::bpe
