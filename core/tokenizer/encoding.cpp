#include "core/tokenizer/encoding.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <atomic>

namespace cw::bpe {

namespace {

/// What one core takes at a time.
constexpr std::size_t partSize = 1U << 19U;

struct CountingSink
{
    void add(std::size_t /*offset*/, EndMask /*pieces*/, EndMask tokens) { count += std::popcount(tokens); }
    void addLong(ByteRange /*piece*/, const EndSet &tokens) { count += tokens.size(); }

    std::size_t count = 0;
};

struct MarkingSink
{
    void add(std::size_t offset, EndMask pieces, EndMask tokens)
    {
        ends.pieces.insert(offset - origin, pieces);
        ends.tokens.insert(offset - origin, tokens);
    }

    void addLong(ByteRange piece, const EndSet &tokens)
    {
        ends.pieces.insert(piece.end - origin);
        ends.tokens.insert(piece.begin - origin, tokens);
    }

    std::size_t origin;
    TextEnds ends;
};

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
    , m_cutWindow(path == CodePath::Fastest ? vectorWindowCutter() : nullptr)
{}

template<typename Sink>
void Encoding::scan(std::string_view text, ByteRange part, PieceEncoder &encoder, Sink &sink,
                    const std::stop_token &stop) const
{
    const auto startsWithAscii = [](const char *bytes) { return ((bytes[0] | bytes[1]) & 0x80) == 0; };
    for (std::size_t offset = part.begin; offset < part.end && !stop.stop_requested();) {
        const char *here = text.data() + offset;
        const bool hasRoom = offset + windowReach <= part.end;
        if (m_cutWindow && hasRoom && startsWithAscii(here)) {
            if (const EndMask pieces = m_cutWindow(here, m_preTokenizer.grammar())) {
                const auto encode = [&](std::size_t start, std::size_t size) {
                    return encoder.encodePadded(here + start, size);
                };
                sink.add(offset, pieces, encodeEach(pieces, encode));
                offset += std::bit_width(pieces);
                continue;
            }
        }

        const ByteRange piece{offset, m_preTokenizer.pieceEnd(text, offset)};
        if (piece.size() > PieceEncoder::maxMaskedSize) {
            sink.addLong(piece, encoder.encodeLong(piece.of(text), stop));
        } else {
            const bool isPadded = offset + PieceEncoder::paddedSize <= text.size();
            sink.add(offset, bitAt(piece.size() - 1),
                     isPadded ? encoder.encodePadded(here, piece.size()) : encoder.encode(piece.of(text)));
        }
        offset = piece.end;
    }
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
        MarkingSink sink{.origin = part.begin, .ends = TextEnds(part.size())};
        scan(text, part, Lease(*this).encoder(), sink, stop);
        const std::scoped_lock lock(endsMutex);
        ends.pieces.insert(part.begin, sink.ends.pieces);
        ends.tokens.insert(part.begin, sink.ends.tokens);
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
    if (piece.size() > PieceEncoder::maxMaskedSize)
        return m_encoder->encodeLong(piece).size();
    return std::popcount(m_encoder->encode(piece));
}

std::size_t Encoding::Lease::count(std::string_view text, ByteRange part) const
{
    CountingSink sink;
    m_encoding.scan(text, part, *m_encoder, sink, {});
    return sink.count;
}

} // namespace cw::bpe
