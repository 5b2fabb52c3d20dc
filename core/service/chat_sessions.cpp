#include "core/service/chat_sessions.h"

#include "core/project/session.h"

#include <QPointer>

#include <future>

namespace cw {

struct ChatSessions::PendingRun
{
    std::promise<Result<SessionState>> outcome;
    QPointer<Session> session; ///< Touched only on the sessions' thread.
};

ChatSessions::ChatSessions(std::shared_ptr<Store> store, QString apiKey, QObject *parent)
    : QObject(parent)
    , m_store(std::move(store))
    , m_apiKey(std::move(apiKey))
{}

Result<SessionState> ChatSessions::run(Job job, const std::function<bool()> &isWanted)
{
    constexpr Millis betweenLooks(50);
    const auto pending = std::make_shared<PendingRun>();
    auto outcome = pending->outcome.get_future();
    auto held = createSession(*m_store, std::make_shared<const Job>(std::move(job)), m_apiKey).takeResult();
    QMetaObject::invokeMethod(
        this, [this, pending, held = std::move(held)]() mutable { begin(pending, std::move(held)); },
        Qt::QueuedConnection);

    for (bool isCancelled = false; outcome.wait_for(betweenLooks) != std::future_status::ready;) {
        if (isCancelled || isWanted())
            continue;
        isCancelled = true;
        const auto cancel = [pending] {
            if (pending->session)
                pending->session->cancel();
        };
        QMetaObject::invokeMethod(this, cancel, Qt::QueuedConnection);
    }
    return outcome.get();
}

void ChatSessions::begin(const std::shared_ptr<PendingRun> &pending, Result<HeldSession> held)
{
    if (!held) {
        pending->outcome.set_value(failure(held));
        return;
    }
    auto *session = new Session(m_store, *std::move(held), this);
    const auto conclude = [pending, session](Result<SessionState> outcome) {
        session->deleteLater();
        pending->outcome.set_value(std::move(outcome));
    };
    pending->session = session;
    connect(session, &Session::runEnded, session, [session, conclude] { conclude(session->state()); });
    if (const auto started = session->run({session->state().job->settings, m_apiKey, {}}); !started)
        conclude(failure(started));
}

} // namespace cw
