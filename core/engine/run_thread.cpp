#include "core/engine/run_thread.h"

#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/engine/batch_pool.h"
#include "core/engine/queue_runner.h"
#include "core/engine/scheduler.h"
#include "core/monitoring/event_log.h"
#include "core/monitoring/webhooks.h"

#include <QRandomGenerator>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

std::unique_ptr<AttemptRunner> runnerFor(const Answerers &answerers, const Recipe &recipe)
{
    if (const auto *broker = std::get_if<BrokerOptions>(&answerers))
        return std::make_unique<QueueRunner>(*broker, recipe);
    return std::make_unique<PoolRunner>(std::get<Models>(answerers),
                                        static_cast<int>(recipe.settings.get(keys::maxParallel)));
}

std::unique_ptr<BatchRunner> batchRunnerFor(const RunSetup &setup)
{
    const auto *models = std::get_if<Models>(&setup.answerers);
    const bool isNeeded =
        setup.scope.only.empty() && (setup.job->runsInBatches() || setup.state.batched() > 0);
    return models && isNeeded ? std::make_unique<BatchPool>(*models) : nullptr;
}

} // namespace

class RunThread::Private
{
public:
    Private(RunSetup setup, RunThread &owner)
        : m_owner(owner)
        , m_store(std::move(setup.store))
        , m_journal(*m_store, setup.state.id)
        , m_runner(runnerFor(setup.answerers, *setup.job))
        , m_batches(batchRunnerFor(setup))
        , m_log(m_store->folder(), setup.job->settings)
        , m_webhooks(setup.job->settings)
        , m_scheduler(std::move(setup.state), setup.job, setup.scope,
                      {m_clock, m_journal, *m_runner, std::bind_front(&Private::pass, this), m_batches.get()},
                      QRandomGenerator::global()->generate())
    {
        connect(&m_webhooks, &Webhooks::deliveryFailed, &m_webhooks, [this](int receiver, int httpStatus) {
            const auto data = [=] { return Json{{"webhook", receiver}, {"http_status", httpStatus}}; };
            m_log.write(m_clock.now(), {"webhook_failed", LogLevel::Warning, false, data});
            ++m_missedDeliveries;
        });
        connect(&m_webhooks, &Webhooks::drained, &m_webhooks, [this] {
            if (m_missedDeliveries > 0)
                emit m_owner.eventOccurred(
                    {m_clock.now(), WebhooksMissed{std::exchange(m_missedDeliveries, 0)}});
        });
        connect(
            &m_webhooks, &Webhooks::drained, &owner.m_inbox,
            [&owner] {
                owner.m_private.reset();
                owner.m_thread.quit();
            },
            Qt::QueuedConnection);
        m_scheduler.start();
    }

    void setPaused(bool paused) { m_scheduler.setPaused(paused); }
    void revise(const Revisions &revisions) { m_scheduler.revise(revisions); }

    void end(void (Scheduler::*how)())
    {
        m_webhookPatience = Millis(400);
        if (m_isOver)
            m_webhooks.drain(m_webhookPatience);
        else
            std::invoke(how, m_scheduler);
    }

private:
    void pass(const RunEvent &event, const SessionState &state)
    {
        for (const EventRecord &record : recordsOf(event, state)) {
            m_log.write(event.time, record);
            m_webhooks.post(event.time, record);
        }
        emit m_owner.eventOccurred(event);
        if (event.as<StatusChanged>() && !isActive(state.status)) {
            m_isOver = true;
            m_webhooks.drain(m_webhookPatience);
        }
    }

    RunThread &m_owner;
    std::shared_ptr<Store> m_store;
    SystemClock m_clock;
    StoreJournal m_journal;
    std::unique_ptr<AttemptRunner> m_runner;
    std::unique_ptr<BatchRunner> m_batches;
    EventLog m_log;
    Webhooks m_webhooks;
    Scheduler m_scheduler;
    std::optional<Millis>
        m_webhookPatience; ///< Someone who cancels does not want to wait for a slow receiver.
    bool m_isOver = false;
    int m_missedDeliveries = 0;
};

RunThread::RunThread(QObject *parent)
    : QObject(parent)
{
    m_thread.setObjectName("scheduler"_L1);
    m_inbox.moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, this, &RunThread::ended, Qt::DirectConnection);
}

RunThread::~RunThread()
{
    leave();
    m_thread.wait();
}

void RunThread::start(RunSetup setup)
{
    QMetaObject::invokeMethod(
        &m_inbox,
        [this, setup = std::move(setup)]() mutable {
            m_private = std::make_unique<Private>(std::move(setup), *this);
        },
        Qt::QueuedConnection);
    m_thread.start();
}

void RunThread::setPaused(bool paused)
{
    post([paused](Private &run) { run.setPaused(paused); });
}

void RunThread::revise(Revisions revisions)
{
    post([revisions = std::move(revisions)](Private &run) { run.revise(revisions); });
}

void RunThread::cancel()
{
    post([](Private &run) { run.end(&Scheduler::cancel); });
}

void RunThread::leave()
{
    post([](Private &run) { run.end(&Scheduler::leave); });
}

void RunThread::post(std::function<void(Private &)> command)
{
    QMetaObject::invokeMethod(
        &m_inbox,
        [this, command = std::move(command)] {
            if (m_private)
                command(*m_private);
        },
        Qt::QueuedConnection);
}

} // namespace cw
