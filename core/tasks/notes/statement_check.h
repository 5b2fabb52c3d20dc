#pragma once

#include "core/plan/job.h"
#include "core/tasks/notes/cited_chunks.h"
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
    std::optional<int> closest;        ///< The chunk whose passage has the most of its words.
};

/// Looks for what bears statements out among some chunks, which must outlive it.
class StatementChecker
{
public:
    /// The words of a text in another language than the document's cannot be compared, so only its quotes and
    /// numbers count.
    StatementChecker(const CitedChunks &chunks, std::string_view text);
    ~StatementChecker();
    Q_DISABLE_COPY_MOVE(StatementChecker)

    /// One that names documents has to rest on one of them.
    Backing check(Statement statement);

private:
    struct IndexedChunk;

    const IndexedChunk &indexOf(int chunk);
    bool hasNamesAndNumbers(const Statement &statement);
    Backing checkWords(const Statement &statement);

    const CitedChunks &m_cited;
    Language m_language;
    bool m_isSameLanguage;
    std::map<int, std::unique_ptr<const IndexedChunk>> m_chunks;
};

} // namespace cw
