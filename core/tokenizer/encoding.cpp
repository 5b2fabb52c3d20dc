#include "core/tokenizer/encoding.h"

#include "core/tokenizer/bulk_encoder.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <atomic>

namespace cw::bpe {

namespace {

/// What one core takes at a time.
constexpr std::size_t partSize = 1U << 19U;

/// Below this, setting up batches would cost more than they save.
constexpr std::size_t leastBulkSize = 96;

/// Chinese and Japanese mark no words, so their pieces are long and seldom come twice.
bool isWorthDividing(std::string_view piece, const Vocabulary &vocabulary)
{
    if (piece.size() < 3 * cjkSize || vocabulary.wholePieces() == WholePieces::Override)
        return false;
    return isCjkLead(piece[piece.size() - cjkSize]);
}

template<typename Work>
void onAllCores(std::vector<ByteRange> parts, Work work)
{
    if (parts.size() > 1 && QThreadPool::globalInstance()->maxThreadCount() > 1)
        QtConcurrent::blockingMap(parts, work);
    else
        std::ranges::for_each(parts, work);
}

} // namespace

Encoding::Encoding(Vocabulary vocabulary, Grammar grammar, CodePath path)
    : m_vocabulary(std::move(vocabulary))
    , m_preTokenizer(grammar)
    , m_vectorCutter(vectorCutter(path))
{}

TextEnds Encoding::endsIn(std::string_view text, ByteRange part, PieceEncoder &encoder,
                          const std::stop_token &stop) const
{
    const std::string_view own = part.of(text);
    TextEnds ends(own.size());
    BulkEncoder bulk(encoder, text, part, ends.pieces, ends.tokens, stop);
    for (std::size_t done = 0; done < own.size() && !stop.stop_requested();
         bulk.advanceTo(done / EndSet::wordBits)) {
        const std::size_t pause = std::min(own.size(), done + batchBytes - 2 * EndSet::wordBits);
        while (done < pause) {
            if (m_vectorCutter)
                done = m_vectorCutter(own, done, pause, m_preTokenizer.grammar(), ends.pieces);
            if (done < pause) {
                done = m_preTokenizer.pieceEnd(text, part.begin + done) - part.begin;
                ends.pieces.insert(done);
            }
        }
    }
    bulk.finish();
    return ends;
}

std::vector<ByteRange> Encoding::independentParts(std::string_view text) const
{
    std::vector<ByteRange> parts;
    for (std::size_t begin = 0; begin < text.size(); begin = parts.back().end)
        parts.push_back({begin, m_preTokenizer.nextSureStart(text, begin + partSize)});
    return parts;
}

std::size_t Encoding::count(std::string_view text) const
{
    if (text.size() <= partSize)
        return Lease(*this).count(text, {0, text.size()});
    std::atomic<std::size_t> total = 0;
    onAllCores(independentParts(text), [&](ByteRange part) { total += Lease(*this).count(text, part); });
    return total;
}

TextEnds Encoding::findEnds(std::string_view text, const std::stop_token &stop) const
{
    TextEnds ends(text.size());
    std::mutex endsMutex;
    onAllCores(independentParts(text), [&](ByteRange part) {
        const TextEnds own = endsIn(text, part, Lease(*this).encoder(), stop);
        const std::scoped_lock lock(endsMutex);
        ends.pieces.insert(part.begin, own.pieces);
        ends.tokens.insert(part.begin, own.tokens);
    });
    return ends;
}

Encoding::Lease::Lease(const Encoding &encoding)
    : m_encoding(encoding)
{
    std::unique_lock lock(encoding.m_idleMutex);
    if (encoding.m_idleEncoders.empty()) {
        lock.unlock();
        m_encoder = std::make_unique<PieceEncoder>(encoding.m_vocabulary);
    } else {
        m_encoder = std::move(encoding.m_idleEncoders.back());
        encoding.m_idleEncoders.pop_back();
    }
}

Encoding::Lease::~Lease()
{
    const std::scoped_lock lock(m_encoding.m_idleMutex);
    m_encoding.m_idleEncoders.push_back(std::move(m_encoder));
}

std::size_t Encoding::Lease::countPiece(std::string_view piece) const
{
    const auto countWhole = [this](std::string_view part) -> std::size_t {
        return part.size() > PieceEncoder::maxMaskedSize ? m_encoder->encodeLong(part).size()
                                                         : std::popcount(m_encoder->encode(part));
    };
    if (!isWorthDividing(piece, m_encoding.m_vocabulary))
        return countWhole(piece);
    EndSet ends(piece.size());
    ends.insert(piece.size());
    m_encoding.m_vocabulary.junctions().addSureEnds(piece, {0, piece.size()}, ends);
    std::size_t count = 0;
    for (ByteRange part; part.end < piece.size(); count += countWhole(part.of(piece)))
        part = {part.end, ends.firstAfter(part.end)};
    return count;
}

std::size_t Encoding::Lease::count(std::string_view text, ByteRange part) const
{
    if (part.size() >= leastBulkSize)
        return m_encoding.endsIn(text, part, *m_encoder, {}).tokens.size();
    std::size_t count = 0;
    for (ByteRange piece{part.begin, part.begin}; piece.end < part.end; count += countPiece(piece.of(text)))
        piece = {piece.end, m_encoding.m_preTokenizer.pieceEnd(text, piece.end)};
    return count;
}

} // namespace cw::bpe
