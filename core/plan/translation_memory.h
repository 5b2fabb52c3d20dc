#pragma once

#include "core/config/settings.h"
#include "core/plan/tmx.h"

#include <unordered_map>

namespace cw {

struct MemoryMatch
{
    const MemoryEntry *entry = nullptr;
    double likeness = 0; ///< The share of their words that the two sources have in common, in order.
};

/// Approved translations into one language. Immutable, and safe on any thread. Its texts have tags.
class TranslationMemory
{
public:
    explicit TranslationMemory(std::vector<MemoryEntry> entries);

    /// Null if they name no file. The last few are kept while their files stay the same.
    static Result<std::shared_ptr<const TranslationMemory>> fromSettings(const Settings &settings);

    std::size_t size() const { return m_entries.size(); }
    const QByteArray &digest() const { return m_digest; }

    /// Of the whole text, or else put together from those of all its sentences. Among several, it takes one
    /// that followed the end of the text before, or else the last.
    std::optional<std::string> exactMatch(std::string_view text, std::string_view before) const;

    /// The best for the whole text, or else the best for each of its sentences that has one.
    std::vector<MemoryMatch> nearMatches(std::string_view text) const;

private:
    const MemoryEntry *entryFor(std::string_view text, std::string_view before) const;
    std::optional<MemoryMatch> nearestTo(std::string_view text) const;

    std::vector<MemoryEntry> m_entries;
    QByteArray m_digest;
    std::unordered_map<std::size_t, std::vector<std::uint32_t>> m_bySource; ///< By its hash.
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> m_byWord;
};

QStringList memoryFilesIn(const Settings &settings);

} // namespace cw
