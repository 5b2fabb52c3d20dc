#include "core/engine/pool_runner.h"

#include "core/base/text.h"
#include "core/plan/notes.h"
#include "core/quality/repetition.h"

#include <mutex>

namespace cw {

struct PoolRunner::Stream
{
    TextHandler onText;
    ReplyHandler onReply;
    std::mutex mutex;
    QByteArray unread; ///< The worker appends to it.

    Reply receive(const Model &model, const Call &call, const std::stop_token &stop)
    {
        const std::string source = joinedNotes(call.request.passages);
        RepetitionGuard guard(source);
        const auto take = [&](std::string_view delta) {
            const bool goesOn = !call.stopsRepetition || guard.accept(delta);
            const std::scoped_lock lock(mutex);
            unread.append(QByteArrayView(delta));
            return goesOn;
        };
        std::stop_source either;
        const auto end = [&either] { either.request_stop(); };
        const std::stop_callback withAll(stop, end);
        const std::stop_callback alone(call.stop, end);
        return model.complete(call.request, take, either.get_token());
    }
};

PoolRunner::PoolRunner(Models models, int workers)
    : m_models(std::move(models))
{
    m_pool.setObjectName("request"_L1);
    m_pool.setMaxThreadCount(workers);
    m_textTimer.setInterval(Millis(60));
    QObject::connect(&m_textTimer, &QTimer::timeout, &m_textTimer, [this] { handOverText(); });
}

PoolRunner::~PoolRunner()
{
    m_stop.request_stop();
    m_pool.waitForDone();
}

void PoolRunner::start(Call call, TextHandler onText, ReplyHandler onReply)
{
    const auto stream = m_streams.emplace(m_streams.end(), std::move(onText), std::move(onReply));
    if (!m_textTimer.isActive())
        m_textTimer.start();

    m_pool.start([this, stream, call = std::move(call), stop = m_stop.get_token()] {
        const Model &model = *m_models.at(call.stage);
        auto finish = [this, stream, reply = stream->receive(model, call, stop)]() mutable {
            const ReplyHandler handler = std::move(stream->onReply);
            m_streams.erase(stream);
            if (m_streams.empty())
                m_textTimer.stop();
            handler(std::move(reply));
        };
        QMetaObject::invokeMethod(&m_textTimer, std::move(finish), Qt::QueuedConnection);
    });
}

void PoolRunner::cancelAll()
{
    m_stop.request_stop();
}

void PoolRunner::handOverText()
{
    for (Stream &stream : m_streams) {
        std::unique_lock lock(stream.mutex);
        const QByteArray delta = std::exchange(stream.unread, {});
        lock.unlock();
        if (!delta.isEmpty())
            stream.onText(delta);
    }
}

} // namespace cw
