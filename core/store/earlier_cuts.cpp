#include "core/store/earlier_cuts.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/store/database.h"

#include <QtEndian>

#include <unordered_map>

namespace cw {
namespace {

/// A chunk is looked for by its first bytes. A shorter one is cut anew.
constexpr std::size_t edgeSize = 16;
constexpr std::uint64_t hashBase = 0x9E37'79B9'7F4A'7C15;

/// Stored as these six numbers, little-endian.
struct ChunkFingerprint
{
    std::uint64_t begin = 0;
    std::uint64_t size = 0;
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    std::uint64_t whole = 0;
    std::uint64_t endsAt = 0;

    EarlierChunk at(ByteOffset offset) const
    {
        return {{offset, offset + size}, static_cast<CutKind>(endsAt)};
    }
};

/// A polynomial, so that it can roll. A chance match would only pin a cut: answers are filed under SHA-256.
std::uint64_t rollingHash(std::string_view bytes)
{
    std::uint64_t hash = 0;
    for (const char byte : bytes)
        hash = hash * hashBase + static_cast<unsigned char>(byte);
    return hash;
}

std::uint64_t tailHash(std::string_view bytes)
{
    return rollingHash(bytes.substr(bytes.size() - std::min(edgeSize, bytes.size())));
}

std::vector<ChunkFingerprint> fingerprintsIn(std::string_view description)
{
    std::vector<ChunkFingerprint> fingerprints(description.size() / sizeof(ChunkFingerprint));
    if (fingerprints.empty())
        return fingerprints; // Their data is null, which memcpy does not take.
    qFromLittleEndian<quint64>(
        description.data(),
        static_cast<qsizetype>(fingerprints.size() * sizeof(ChunkFingerprint) / sizeof(quint64)),
        fingerprints.data());
    return fingerprints;
}

class FingerprintFinder
{
public:
    explicit FingerprintFinder(const std::vector<std::string> &descriptions)
    {
        for (const std::string &description : descriptions) {
            const auto fingerprints = fingerprintsIn(description);
            for (const ChunkFingerprint &known : fingerprints) {
                if (known.size < edgeSize || fingerprints.size() == 1)
                    continue;
                m_byHead[known.head].push_back(known);
                m_mayBeHead[filterSlot(known.head)] = true;
            }
        }
    }

    EarlierChunks findAll(std::string_view text)
    {
        m_text = text;
        m_effortLeft = 16 * std::ssize(text) + (1 << 26);
        EarlierChunks found;
        for (auto next = findFrom(0); next; next = findFrom(next->owned.end))
            found.push_back(*next);
        return found;
    }

private:
    static constexpr int filterBits = 22;
    static std::size_t filterSlot(std::uint64_t hash) { return hash * hashBase >> (64 - filterBits); }

    std::optional<EarlierChunk> findFrom(ByteOffset offset)
    {
        std::uint64_t leavingWeight = 1;
        for (std::size_t power = 0; power < edgeSize; ++power)
            leavingWeight *= hashBase;
        std::uint64_t head = rollingHash(m_text.substr(offset, edgeSize));
        for (; offset + edgeSize <= m_text.size() && m_effortLeft > 0 && !m_byHead.empty(); ++offset) {
            if (m_mayBeHead[filterSlot(head)]) {
                if (const auto match = matchAt(offset, head))
                    return match;
            }
            if (offset + edgeSize < m_text.size()) {
                head = head * hashBase + static_cast<unsigned char>(m_text[offset + edgeSize])
                       - leavingWeight * static_cast<unsigned char>(m_text[offset]);
            }
        }
        return std::nullopt;
    }

    std::optional<EarlierChunk> matchAt(ByteOffset offset, std::uint64_t head)
    {
        const auto candidates = m_byHead.find(head);
        if (candidates == m_byHead.end())
            return std::nullopt;
        for (const ChunkFingerprint &known : candidates->second) {
            const bool endedItsText = known.at(offset).endsAt == CutKind::EndOfText;
            const std::string_view slice = m_text.substr(offset, known.size);
            // Where a text ended says nothing about a good cut, unless it ended a line.
            const bool endsWell =
                !endedItsText || offset + slice.size() == m_text.size() || slice.ends_with('\n');
            --m_effortLeft;
            if (slice.size() != known.size || !endsWell || tailHash(slice) != known.tail)
                continue;
            if (rollingHash(slice) == known.whole)
                return known.at(offset);
            m_effortLeft -= std::ssize(slice);
        }
        return std::nullopt;
    }

    std::string_view m_text;
    std::int64_t m_effortLeft =
        0; ///< Bounds the search in text that repeats itself, where near misses abound.
    std::unordered_map<std::uint64_t, std::vector<ChunkFingerprint>> m_byHead;
    std::vector<bool> m_mayBeHead = std::vector<bool>(std::size_t{1} << filterBits);
};

/// The newest first.
std::vector<std::string> recentDescriptions(Database &database, const QByteArray &key)
{
    std::vector<std::string> descriptions;
    database.forEachRow(
        u"SELECT pieces FROM documents WHERE rowid IN (SELECT max(rowid) FROM documents "
        "WHERE cutting_key = ? GROUP BY text_key ORDER BY 1 DESC LIMIT 2000) ORDER BY rowid DESC"_s,
        {key}, [&](const Database::Row &row) { descriptions.push_back(database.decode(row[0])); });
    return descriptions;
}

} // namespace

std::string describeChunks(const JobDocument &entry)
{
    std::vector<quint64> numbers;
    for (const Chunk &chunk : entry.chunks) {
        const std::string_view text = chunk.owned().of(entry.document->text);
        numbers.insert(numbers.end(),
                       {chunk.ownedBegin, text.size(), rollingHash(text.substr(0, edgeSize)), tailHash(text),
                        rollingHash(text), static_cast<quint64>(chunk.endsAt)});
    }
    std::string description(numbers.size() * sizeof(quint64), '\0');
    if (!numbers.empty())
        qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), description.data());
    return description;
}

std::vector<EarlierChunks> findEarlierChunks(Database &database,
                                             const std::vector<std::shared_ptr<const Document>> &documents,
                                             const std::string &cuttingKey)
{
    const QByteArray key = database.codec().blind(sha256(cuttingKey));
    std::optional<FingerprintFinder> finder;
    std::vector<EarlierChunks> found;
    for (const auto &document : documents) {
        const QVariant sameText = database.value(
            u"SELECT pieces FROM documents WHERE cutting_key = ? AND text_key = ? ORDER BY rowid DESC LIMIT 1"_s,
            {key, database.codec().blind(documentId(*document).toLatin1())});
        EarlierChunks &chunks = found.emplace_back();
        for (const ChunkFingerprint &known : fingerprintsIn(database.decode(sameText)))
            chunks.push_back(known.at(known.begin));
        if (sameText.isValid())
            continue;
        if (!finder)
            finder.emplace(recentDescriptions(database, key));
        chunks = finder->findAll(document->text);
    }
    return found;
}

} // namespace cw
