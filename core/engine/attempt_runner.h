#pragma once

#include "core/base/exchange.h"
#include "core/monitoring/run_event.h"
#include "core/plan/step.h"

#include <functional>
#include <stop_token>

namespace cw {

struct Call
{
    Stage stage = Stage::Chunk;
    Request request;
    bool stopsRepetition = true;
    int attempt = 0;
    std::stop_token stop; ///< Ends this call alone. Only the local pool heeds it.
};

/// Carries out single requests. Calls return at once, and handlers run later on the caller's thread.
class AttemptRunner
{
public:
    using TextHandler = std::function<void(const QByteArray &delta)>;
    using ReplyHandler = std::function<void(Reply reply)>;

    /// What only a runner with a queue has to tell.
    struct Observer
    {
        std::function<void(int attempt, const QString &worker)> onTaken;
        std::function<void(QueueChanged news)> onQueueChanged;
    };

    virtual ~AttemptRunner() = default;

    /// Comes before the first call.
    virtual void setObserver(const Observer & /*observer*/) {}

    /// The reply's handler runs exactly once, and last.
    virtual void start(Call call, TextHandler onText, ReplyHandler onReply) = 0;

    /// While it holds, a call that would wait in a queue ends as cancelled instead.
    virtual void setHolding(bool /*isHolding*/) {}

    /// Every call, under way or yet to come, ends soon with what has arrived.
    virtual void cancelAll() = 0;
};

} // namespace cw
