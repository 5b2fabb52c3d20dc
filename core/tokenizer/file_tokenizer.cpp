#include "core/tokenizer/file_tokenizer.h"

#include "core/tokenizer/composition.h"
#include "core/tokenizer/exact_index.h"

namespace cw::bpe {

namespace {

/// For a text of which some bytes are prepared before the encoding sees them. A range that holds none of them
/// is counted by the plain index, and any other afresh.
class PreparedIndex final : public TokenIndex
{
public:
    PreparedIndex(const Tokenizer &tokenizer, std::string_view text, std::unique_ptr<TokenIndex> plain,
                  RankedEnds preparedBytes)
        : m_tokenizer(tokenizer)
        , m_text(text)
        , m_plain(std::move(plain))
        , m_preparedBytes(std::move(preparedBytes))
        , m_total(tokenizer.count(text))
    {}

    Tokens total() const override { return m_total; }

    Tokens count(ByteRange range) const override
    {
        const bool isPlain = m_preparedBytes.countUpTo(range.begin) == m_preparedBytes.countUpTo(range.end);
        return isPlain ? m_plain->count(range) : m_tokenizer.count(range.of(m_text));
    }

    // Positions are those of the plain encoding, stretched to the true total.
    Tokens tokensBefore(ByteOffset offset) const override
    {
        return m_plain->tokensBefore(offset).scaled(m_total.toDouble() / m_plain->total().toDouble());
    }

    ByteOffset offsetAfter(Tokens tokens) const override
    {
        if (tokens >= m_total)
            return m_text.size();
        if (tokens <= Tokens())
            return 0;
        return m_plain->offsetAfter(tokens.scaled(m_plain->total().toDouble() / m_total.toDouble()));
    }

private:
    const Tokenizer &m_tokenizer;
    std::string_view m_text;
    std::unique_ptr<TokenIndex> m_plain;
    RankedEnds m_preparedBytes;
    Tokens m_total;
};

/// Walks through the text, handing on the end of each added token and the range between each two.
template<typename OnToken, typename OnRest>
void splitAtAddedTokens(const AddedTokens &tokens, std::string_view text, OnToken onToken, OnRest onRest)
{
    ByteOffset offset = 0;
    while (const auto token = tokens.next(text, offset)) {
        onRest(ByteRange{offset, token->begin});
        onToken(token->end);
        offset = token->end;
    }
    onRest(ByteRange{offset, text.size()});
}

} // namespace

FileTokenizer::FileTokenizer(QString name, TokenizerFile file)
    : m_plain(std::move(name), std::move(file.vocabulary), file.grammar)
    , m_preparation(std::move(file.preparation))
{}

Tokens FileTokenizer::count(std::string_view text) const
{
    Tally tally;
    addSource(text, tally);
    return toTokens(tally.count);
}

std::vector<ByteOffset> FileTokenizer::tokenEnds(std::string_view text) const
{
    Tally tally{.ends = std::vector<ByteOffset>()};
    addSource(text, tally);
    return *std::move(tally.ends);
}

std::unique_ptr<TokenIndex> FileTokenizer::index(std::string_view text, std::stop_token stop) const
{
    auto plain = m_plain.index(text, stop);
    if (!plain)
        return nullptr;
    RankedEnds preparedBytes(findPreparedBytes(text));
    if (preparedBytes.size() == 0)
        return plain;
    return std::make_unique<PreparedIndex>(*this, text, std::move(plain), std::move(preparedBytes));
}

void FileTokenizer::Tally::add(ByteOffset end)
{
    ++count;
    if (ends)
        ends->push_back(end);
}

void FileTokenizer::addSource(std::string_view text, Tally &tally) const
{
    const auto addRest = [&](ByteRange rest) {
        if (!m_preparation.composes) {
            addComposed(rest.of(text), rest.begin, tally);
            return;
        }
        const ComposedText composed(rest.of(text));
        const std::size_t earlier = tally.count;
        addComposed(composed.text(), 0, tally);
        if (tally.ends) {
            for (ByteOffset &end : std::span(*tally.ends).subspan(earlier))
                end = rest.begin + composed.sourceOffset(end);
        }
    };
    splitAtAddedTokens(m_preparation.addedToSource, text, [&](ByteOffset end) { tally.add(end); }, addRest);
}

void FileTokenizer::addComposed(std::string_view text, ByteOffset origin, Tally &tally) const
{
    splitAtAddedTokens(
        m_preparation.addedToComposed, text, [&](ByteOffset end) { tally.add(origin + end); },
        [&](ByteRange rest) { addPlain(rest.of(text), origin + rest.begin, tally); });
}

void FileTokenizer::addPlain(std::string_view text, ByteOffset origin, Tally &tally) const
{
    if (m_preparation.droppedBytes.find(text, 0) < text.size()) {
        addWithDroppedBytes(text, origin, tally);
    } else if (tally.ends) {
        for (const ByteOffset end : m_plain.tokenEnds(text))
            tally.add(origin + end);
    } else {
        tally.count += m_plain.encoding().count(text);
    }
}

void FileTokenizer::addWithDroppedBytes(std::string_view text, ByteOffset origin, Tally &tally) const
{
    const Encoding::Lease lease(m_plain.encoding());
    const auto isKept = [&](char byte) { return !m_preparation.droppedBytes.contains(byte); };
    std::string kept;
    for (ByteRange piece; piece.end < text.size();) {
        piece = {piece.end, m_plain.encoding().preTokenizer().pieceEnd(text, piece.end)};
        kept.clear();
        std::ranges::copy_if(piece.of(text), std::back_inserter(kept), isKept);
        if (kept.empty())
            continue;
        if (!tally.ends) {
            tally.count += lease.countPiece(kept);
            continue;
        }
        const EndSet ends = lease.encoder().encodeLong(kept);
        std::size_t keptSoFar = 0;
        for (ByteOffset offset = piece.begin; offset < piece.end; ++offset) {
            if (isKept(text[offset]) && ends.contains(++keptSoFar))
                tally.add(origin + offset + 1);
        }
    }
}

/// Marks enough that any slice which the preparation would change holds a marked byte.
EndSet FileTokenizer::findPreparedBytes(std::string_view text) const
{
    EndSet bytes(text.size());
    const auto markEach = [&](auto findFrom) {
        for (ByteOffset offset = findFrom(0); offset < text.size(); offset = findFrom(offset + 1))
            bytes.insert(offset + 1);
    };
    markEach([&](ByteOffset from) { return m_preparation.addedToSource.nextSpelling(text, from); });
    markEach([&](ByteOffset from) { return m_preparation.addedToComposed.nextSpelling(text, from); });
    markEach([&](ByteOffset from) { return m_preparation.droppedBytes.find(text, from); });
    if (m_preparation.composes) {
        forEachRecomposition(text, [&](ByteRange range, std::string_view /*composed*/) {
            for (ByteOffset end = range.begin + 1; end <= range.end; ++end)
                bytes.insert(end);
        });
    }
    return bytes;
}

} // namespace cw::bpe
