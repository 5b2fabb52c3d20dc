#pragma once

#include "core/plan/job.h"
#include "core/text/languages.h"

#include <map>
#include <span>

namespace cw {

/// A sentence of a summary or an answer.
struct Statement
{
    std::string_view words;
    std::vector<std::string_view> quotes;
    std::span<const int> chunks; ///< That it cites, or else all that it may rest on.
};

struct Backing
{
    bool isChecked = false; ///< False if it says too little to be judged.
    bool isSupported = true;
    std::map<int, ByteRange> passages; ///< That it rests on, by their chunks.
};

/// Looks for what bears statements out in one document, which must outlive it.
class StatementChecker
{
public:
    /// The words of a text in another language than the document's cannot be compared, so only its quotes and
    /// numbers count.
    StatementChecker(const JobDocument &entry, std::string_view text);
    ~StatementChecker();
    Q_DISABLE_COPY_MOVE(StatementChecker)

    Backing check(const Statement &statement);

private:
    struct IndexedChunk;

    const IndexedChunk &indexOf(int chunk);
    bool hasNamesAndNumbers(const Statement &statement);

    const JobDocument &m_entry;
    Language m_language;
    bool m_isSameLanguage;
    std::map<int, std::unique_ptr<const IndexedChunk>> m_chunks;
};

} // namespace cw
