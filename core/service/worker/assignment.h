#pragma once

#include "core/queue/messages.h"

#include <QElapsedTimer>

#include <stop_token>

namespace cw {

/// One offer in a worker's hands, from its claim until the run has the reply.
struct Assignment
{
    enum class Phase : std::uint8_t {
        Claiming,
        Calling,
        Dropped, ///< The call is ending, and nobody wants its reply.
        Delivering,
    };

    Offer offer;
    std::string receipt; ///< For the work queue. It holds only on the connection that brought it.
    Phase phase = Phase::Claiming;
    std::stop_source stop;
    std::string text;
    ByteOffset received = 0; ///< How much of the text the run has.
    std::optional<Reply> reply;

    bool awaitsDirective = false;
    int unansweredReports = 0;
    QElapsedTimer sinceReport;
    QElapsedTimer sinceDirective;

    bool takesSlot() const { return phase != Phase::Delivering; }
    bool isDueToReport() const;

    /// A message of at most that size. A reply that will not fit becomes a fault that keeps its usage.
    std::string report(const WorkerIdentity &worker, std::int64_t claim, std::size_t largestMessage) const;
};

} // namespace cw
