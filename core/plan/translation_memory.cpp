#include "core/plan/translation_memory.h"

#include "core/align/alignment.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/marking/styled_text.h"
#include "core/text/text_measures.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <map>
#include <mutex>

namespace cw {
namespace {

/// A source is the same however its lines are wrapped.
QByteArray onOneLine(std::string_view text)
{
    return toByteArray(text).simplified();
}

std::vector<std::uint64_t> wordHashesOf(std::string_view tagged)
{
    constexpr std::size_t mostWords = 400;
    std::vector<std::uint64_t> hashes;
    std::ranges::transform(wordsOf(plainText(styledText(tagged))), std::back_inserter(hashes), &Word::hash);
    hashes.resize(std::min(hashes.size(), mostWords));
    return hashes;
}

double likenessInOrder(std::span<const std::uint64_t> one, std::span<const std::uint64_t> other)
{
    std::vector<int> common(other.size() + 1);
    for (const std::uint64_t word : one) {
        int diagonal = 0;
        for (std::size_t index = 0; index < other.size(); ++index)
            diagonal = std::exchange(common[index + 1], word == other[index]
                                                            ? diagonal + 1
                                                            : std::max(common[index], common[index + 1]));
    }
    return 2.0 * common.back() / static_cast<double>(one.size() + other.size());
}

/// Chinese and Japanese have no space after their stops.
bool endsInWideStop(std::string_view sentence)
{
    const char16_t last = toQString(tailOf(sentence, 4)).back().unicode();
    return (last >= 0x3000 && last <= 0x303F) || (last >= 0xFF00 && last <= 0xFFEF);
}

Result<std::shared_ptr<const TranslationMemory>> loadMemory(const QStringList &paths, const QString &language)
{
    constexpr qint64 largestFile = qint64{1} << 30;
    std::vector<MemoryEntry> all;
    for (const QString &path : paths) {
        auto entries = readFile(path, largestFile).and_then([&](const std::string &bytes) {
            return readTmx(path, bytes, language);
        });
        if (!entries)
            return failure(entries);
        std::ranges::move(*entries, std::back_inserter(all));
    }
    return std::make_shared<const TranslationMemory>(std::move(all));
}

} // namespace

TranslationMemory::TranslationMemory(std::vector<MemoryEntry> entries)
    : m_entries(std::move(entries))
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (std::uint32_t index = 0; index < m_entries.size(); ++index) {
        const MemoryEntry &entry = m_entries[index];
        hash.addData(QByteArrayView(entry.source + '\0' + entry.translation + '\0'));
        m_bySource[qHash(onOneLine(entry.source))].push_back(index);
        for (const std::uint64_t word : wordHashesOf(entry.source)) {
            if (std::vector<std::uint32_t> &places = m_byWord[word]; places.empty() || places.back() != index)
                places.push_back(index);
        }
    }
    m_digest = hash.result();
}

QStringList memoryFilesIn(const Settings &settings)
{
    return appliesToTask(keys::memory.name(), settings)
               ? settings.get(keys::memory).split(u'\n', Qt::SkipEmptyParts)
               : QStringList();
}

Result<std::shared_ptr<const TranslationMemory>> TranslationMemory::fromSettings(const Settings &settings)
{
    const QStringList paths = memoryFilesIn(settings);
    const QString language = settings.get(keys::targetLanguage).simplified();
    if (paths.isEmpty())
        return nullptr;
    if (language.isEmpty())
        return failure(
            ErrorKind::Input,
            Tr::tr("A memory needs a target language; give one with --language or task.target_language."));
    QString key = language;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        key += u"\n%1 %2 "_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
               + file.absoluteFilePath();
    }

    // The window makes a recipe for every move of a slider.
    using Shared = std::shared_ptr<const TranslationMemory>;
    static std::mutex mutex;
    static QCache<QString, Shared> recent(4);
    if (const std::scoped_lock lock(mutex); const Shared *known = recent.object(key))
        return *known;
    return loadMemory(paths, language).map([&key](Shared &&memory) {
        const std::scoped_lock lock(mutex);
        recent.insert(key, new Shared(memory));
        return std::move(memory);
    });
}

const MemoryEntry *TranslationMemory::entryFor(std::string_view text, std::string_view before) const
{
    const QByteArray source = onOneLine(text);
    const auto found = m_bySource.find(qHash(source));
    const QByteArray neighbour = found == m_bySource.end() ? QByteArray() : onOneLine(before);
    const MemoryEntry *best = nullptr;
    bool isInContext = false;
    for (const std::uint32_t index :
         found == m_bySource.end() ? std::span<const std::uint32_t>() : found->second) {
        const bool follows = index > 0 && neighbour.endsWith(onOneLine(m_entries[index - 1].source));
        if ((follows || !isInContext) && onOneLine(m_entries[index].source) == source) {
            best = &m_entries[index];
            isInContext = follows;
        }
    }
    return best;
}

std::optional<std::string> TranslationMemory::exactMatch(std::string_view text, std::string_view before) const
{
    if (const MemoryEntry *whole = entryFor(text, before))
        return whole->translation;

    // Each sentence numbers its tags from 1, so only one of them can have any.
    std::string joined;
    ByteOffset reached = 0;
    for (const ByteRange sentence : sentencesOf(text)) {
        const MemoryEntry *entry =
            entryFor(sentence.of(text), reached == 0 ? before : text.substr(0, reached));
        if (!entry)
            return std::nullopt;
        joined.append(joined.empty() || endsInWideStop(joined) ? "" : " ").append(entry->translation);
        reached = sentence.end;
    }
    return joined.empty() ? std::nullopt : std::optional(joined);
}

std::optional<MemoryMatch> TranslationMemory::nearestTo(std::string_view text) const
{
    constexpr double leastLikeness = 0.7;
    constexpr std::size_t tellingWords = 12;
    constexpr std::size_t mostPlaces = 200;
    constexpr std::size_t mostCompared = 8;
    const std::vector<std::uint64_t> words = wordHashesOf(text);
    std::multimap<std::size_t, std::span<const std::uint32_t>> byRarity;
    for (const std::uint64_t word : words) {
        if (const auto found = m_byWord.find(word); found != m_byWord.end())
            byRarity.emplace(found->second.size(),
                             std::span(found->second).last(std::min(found->second.size(), mostPlaces)));
    }
    byRarity.erase(
        std::next(byRarity.begin(), static_cast<std::ptrdiff_t>(std::min(byRarity.size(), tellingWords))),
        byRarity.end());
    std::unordered_map<std::uint32_t, int> votes;
    for (const auto &[rarity, places] : byRarity) {
        for (const std::uint32_t index : places)
            ++votes[index];
    }
    std::vector<std::pair<std::uint32_t, int>> candidates(std::min(votes.size(), mostCompared));
    std::ranges::partial_sort_copy(votes, candidates, [](const auto &one, const auto &other) {
        return std::tie(one.second, one.first) > std::tie(other.second, other.first);
    });
    MemoryMatch best;
    for (const auto &[index, count] : candidates) {
        if (const double likeness = likenessInOrder(words, wordHashesOf(m_entries[index].source));
            likeness > best.likeness)
            best = {&m_entries[index], likeness};
    }
    return best.likeness >= leastLikeness ? std::optional(best) : std::nullopt;
}

std::vector<MemoryMatch> TranslationMemory::nearMatches(std::string_view text) const
{
    const std::vector<ByteRange> sentences = sentencesOf(text);
    std::vector<MemoryMatch> matches;
    if (const auto whole = nearestTo(text);
        whole && (sentences.size() == 1 || sentencesOf(whole->entry->source).size() > 1))
        return {*whole};
    for (const ByteRange sentence :
         sentences.size() > 1 ? std::span(sentences) : std::span<const ByteRange>()) {
        if (const auto match = nearestTo(sentence.of(text)))
            matches.push_back(*match);
    }
    return matches;
}

} // namespace cw
