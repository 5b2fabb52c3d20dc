#pragma once

#include "core/chunking/chunker.h"
#include "core/store/journal.h"

#include <QFuture>

namespace cw {

/// The sessions in one folder. Any thread may call it; the work is done in order on a thread of its own.
/// Open it with openStore(), and take each result with whenReady().
class Store
{
public:
    QString folder() const;

    /// Newest first.
    QFuture<Result<std::vector<SessionSummary>>> sessions();

    QFuture<Result<HeldSession>> create(std::shared_ptr<const Job> job, SessionPurpose purpose);

    /// Fails if the session is held already, by this process or another.
    QFuture<Result<HeldSession>> hold(const QString &id);

    /// A copy to look at, even while the session runs elsewhere.
    QFuture<Result<SessionState>> read(const QString &id);

    QFuture<Result<Transcript>> transcript(const QString &id, int attempt);
    QFuture<Result<>> rename(const QString &id, const QString &title);

    /// Takes its sources, answers and ledger with it. Fails if the session is held.
    QFuture<Result<>> remove(const QString &id);

    /// The chunks of earlier sessions that are found unchanged in the text, for CutConstraints::pinnedChunks.
    QFuture<Result<std::vector<ByteRange>>> earlierChunks(std::shared_ptr<const Document> document,
                                                          const std::string &cuttingKey);
};

} // namespace cw
