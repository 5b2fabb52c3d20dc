#pragma once

// The one stream of events that feeds the store, the window, the terminal, the log and the webhooks.

#include "core/monitoring/attempt.h"
#include "core/results/assembly_quality.h"

#include <variant>

namespace cw {

enum class SessionStatus : std::uint8_t {
    New,
    Running,
    Paused, ///< Nothing new starts. What is under way finishes.
    Stopping,
    Completed,
    Incomplete, ///< Everything was tried, and some steps failed or some sources could not be read.
    Stopped,    ///< By the budget, the key, an outage, or because only some steps were asked for.
    Cancelled,
    Interrupted, ///< Its process died.
    Error,       ///< The store failed.
};

inline constexpr auto sessionStatusNames = std::to_array<Named<SessionStatus>>({
    {SessionStatus::New, "new"},
    {SessionStatus::Running, "running"},
    {SessionStatus::Paused, "paused"},
    {SessionStatus::Stopping, "stopping"},
    {SessionStatus::Completed, "completed"},
    {SessionStatus::Incomplete, "incomplete"},
    {SessionStatus::Stopped, "stopped"},
    {SessionStatus::Cancelled, "cancelled"},
    {SessionStatus::Interrupted, "interrupted"},
    {SessionStatus::Error, "error"},
});

constexpr bool isActive(SessionStatus status)
{
    return status == SessionStatus::Running || status == SessionStatus::Paused
           || status == SessionStatus::Stopping;
}

enum class BreakerState : std::uint8_t { Closed, Open, Probing };

enum class QueueState : std::uint8_t { Flowing, NoBroker, NoWorker };

/// What is holding requests back.
struct Throttle
{
    int requestsLastMinute = 0;
    std::optional<std::int64_t> requestLimit;
    std::optional<TimePoint> waitingUntil; ///< Set while the limiter or the breaker lets nothing start.
    BreakerState breaker = BreakerState::Closed;
    QueueState queue = QueueState::Flowing;
    int batched = 0;        ///< Requests in batches that have not ended.
    int batchedAndDone = 0; ///< Of those, if the provider tells.

    bool operator==(const Throttle &) const = default;
};

struct RunStarted
{
    std::shared_ptr<const Job> job; ///< The session's job from now on.
};

/// The cause of a run that has every answer, and is incomplete all the same.
inline constexpr std::string_view unreadCause = "unread";

/// The cause of a run that has left a batch to be collected later.
inline constexpr std::string_view batchCause = "batch";

struct StatusChanged
{
    SessionStatus status = SessionStatus::Running;
    QString reason;    ///< Why the run ended short, with the next step.
    std::string cause; ///< The same as a name for programs, such as "budget".
};

struct StepChanged
{
    Step step;
    bool isByPerson = false;
};

/// All that people have decided about a document's cells.
struct CellsDecided
{
    int document = 0;
    QByteArray key; ///< Under which a later session finds them.
    std::vector<CellDecision> decisions;
};

/// Follows the changes that those of a person's revisions have made, which are given by their numbers.
struct RevisionsStored
{
    std::vector<int> numbers;
};

/// A note or an outline has changed, so the merges or sections of its document will be planned again.
struct LaterStepsDropped
{
    StepId first; ///< Those after it in its stage go too.
};

/// Sent when it starts and when it ends.
struct AttemptChanged
{
    Attempt attempt;
};

struct TextStreamed
{
    StepId step;
    int attempt = 0;
    QByteArray delta; ///< Whole code points of UTF-8.
};

struct ThrottleChanged
{
    Throttle throttle;
};

/// The breaker has opened, or has closed after an outage.
struct BreakerChanged
{
    BreakerState state = BreakerState::Closed;
    Millis pause{0};
};

/// News of the broker or the workers, in a run that has a queue.
struct QueueChanged
{
    QueueState state = QueueState::Flowing;
    QString message;
};

/// The provider has taken a batch.
struct BatchSent
{
    BatchTicket ticket;
    QString earlierRefusal; ///< Why the one before it was not taken.
};

/// Comes just before the last event of a run that has an answer for everything.
struct Assembled
{
    AssemblyQuality quality;
};

/// Comes after the last status, if some deliveries failed.
struct WebhooksMissed
{
    int deliveries = 0;
};

struct RunEvent
{
    using What = std::variant<RunStarted, StatusChanged, StepChanged, LaterStepsDropped, AttemptChanged,
                              TextStreamed, ThrottleChanged, BreakerChanged, QueueChanged, BatchSent,
                              Assembled, WebhooksMissed, CellsDecided, RevisionsStored>;

    TimePoint time;
    What what;

    template<typename Kind>
    const Kind *as() const
    {
        return std::get_if<Kind>(&what);
    }
};

} // namespace cw
