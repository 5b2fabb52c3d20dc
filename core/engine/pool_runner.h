#pragma once

#include "core/engine/answerers.h"
#include "core/engine/attempt_runner.h"

#include <QThreadPool>
#include <QTimer>

#include <list>

namespace cw {

/// Streams each reply on a worker of its own pool.
class PoolRunner final : public AttemptRunner
{
public:
    PoolRunner(Models models, int workers);
    ~PoolRunner() override;
    Q_DISABLE_COPY_MOVE(PoolRunner)

    void start(Call call, TextHandler onText, ReplyHandler onReply) override;
    void cancelAll() override;

private:
    struct Stream;

    void handOverText();

    Models m_models;
    std::stop_source m_stop;
    std::list<Stream> m_streams;
    QTimer m_textTimer; ///< Text is handed over in batches, so that 64 streams do not flood the event loop.
    QThreadPool m_pool;
};

} // namespace cw
