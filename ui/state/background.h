#pragma once

#include "core/base/async.h"

#include <QtConcurrentRun>

#include <stop_token>

namespace cw::ui {

/// Not the global pool, which the tokenizer needs free for the work that these jobs hand it.
QThreadPool *backgroundPool();

/// Does the work on another thread, then gives its result to the handler on this one, if the context lives.
template<typename Work, typename Handler>
void inBackground(QObject *context, Work work, Handler handler)
{
    whenReady(QtConcurrent::run(backgroundPool(), std::move(work)), context, std::move(handler));
}

/// Background work of which only the latest counts. Starting anew, cancelling or destroying it stops the work
/// and drops its result.
class LatestJob
{
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    bool isRunning() const { return m_isRunning; }

    void cancel()
    {
        m_stop.request_stop();
        m_isRunning = false;
    }

    /// The work takes a std::stop_token.
    template<typename Work, typename Handler>
    void start(QObject *context, Work work, Handler handler)
    {
        cancel();
        m_stop = {};
        m_isRunning = true;
        const std::stop_token stop = m_stop.get_token();
        inBackground(
            context, [work = std::move(work), stop]() mutable { return work(stop); },
            [this, handler = std::move(handler), stop](auto &&result) mutable {
                if (stop.stop_requested())
                    return;
                m_isRunning = false;
                handler(std::forward<decltype(result)>(result));
            });
    }

private:
    std::stop_source m_stop;
    bool m_isRunning = false;
};

} // namespace cw::ui
