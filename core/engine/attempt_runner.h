#pragma once

#include "core/base/exchange.h"
#include "core/task/step.h"

#include <functional>

namespace cw {

struct Call
{
    StepKind kind = StepKind::Chunk;
    Request request;
    bool stopsRepetition = true;
};

/// Carries out single requests. Calls return at once, and handlers run later on the caller's thread.
class AttemptRunner
{
public:
    using TextHandler = std::function<void(const QByteArray &piece)>;
    using ReplyHandler = std::function<void(Reply reply)>;

    virtual ~AttemptRunner() = default;

    /// The reply's handler runs exactly once, and last.
    virtual void start(Call call, TextHandler onText, ReplyHandler onReply) = 0;

    /// Every call, under way or yet to come, ends soon with what has arrived.
    virtual void cancelAll() = 0;
};

} // namespace cw
