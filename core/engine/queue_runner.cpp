#include "core/engine/queue_runner.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"

#include <ranges>
#include <set>

namespace cw {
namespace {

constexpr Millis roundLength(1000);

/// After this many, the roster is taken to be whole.
constexpr int roundsToMeetWorkers = 3;

/// A worker that is started together with the run gets this long to appear.
constexpr int roundsToWaitForFirstWorker = 5;

/// An offer that an idle worker has not taken for this long is no longer in the queue.
constexpr int roundsUntilOfferedAgain = 7;

} // namespace

namespace {

std::map<Stage, std::string> queueNamesOf(const Recipe &recipe)
{
    std::map<Stage, std::string> names;
    for (const auto &[stage, name] : stageNames)
        names[stage] = queueNameOf(recipe.modelFor(stage));
    return names;
}

/// One after another, until one fails.
void openQueues(WorkQueue &queue, std::set<std::string> names,
                const std::function<void(const Result<> &)> &conclude)
{
    const std::string name = names.extract(names.begin()).value();
    queue.open(name, [&queue, names, conclude](const Result<> &opened) {
        if (opened && !names.empty())
            openQueues(queue, names, conclude);
        else
            conclude(opened);
    });
}

} // namespace

QueueRunner::QueueRunner(BrokerOptions options, const Recipe &recipe)
    : m_queueNames(queueNamesOf(recipe))
    , m_roundsUntilLost(static_cast<int>(Millis(recipe.settings.get(keys::workerLostAfterMs)) / roundLength))
    , m_patience(recipe.settings.get(keys::breakerGiveUpMs))
    , m_mostAtOnce(recipe.settings.get(keys::maxParallel))
    , m_roster(m_roundsUntilLost)
    , m_broker(std::move(options), {},
               {[this] { openQueue(); }, std::bind_front(&QueueRunner::noteOutage, this),
                std::bind_front(&QueueRunner::receive, this)})
    , m_queue(m_broker)
{
    QObject::connect(&m_ticker, &QTimer::timeout, &m_ticker, [this] { tick(); });
    m_ticker.start(roundLength);
}

QueueRunner::~QueueRunner()
{
    m_broker.publish({runEndedSubject, encode(RunNotice{m_broker.id()})});
    m_queue.withdrawOffers();
}

void QueueRunner::start(Call call, TextHandler onText, ReplyHandler onReply)
{
    m_calls[call.attempt] = {
        m_queueNames.at(call.stage),
        encode(Offer{m_broker.id(), call.attempt, std::move(call.request), call.stopsRepetition}),
        std::move(onText), std::move(onReply)};
    if (m_ending || m_isHolding)
        turnAway();
    else if (m_isOpen)
        sendOffer(call.attempt);
}

void QueueRunner::setHolding(bool isHolding)
{
    m_isHolding = isHolding;
    if (isHolding)
        turnAway();
}

void QueueRunner::cancelAll()
{
    m_ending = Fault{FaultKind::Cancelled, Tr::tr("The request was cancelled.")};
    while (!m_calls.empty())
        breakOff(m_calls.begin()->first, *m_ending);
}

void QueueRunner::openQueue()
{
    if (std::exchange(m_isOpening, true))
        return;
    const auto conclude = [this](const Result<> &opened) {
        m_isOpening = false;
        if (opened)
            noteOpened();
        else if (m_broker.isConnected())
            noteOutage(opened.error());
    };
    const auto names = std::views::values(m_queueNames);
    openQueues(m_queue, {names.begin(), names.end()}, conclude);
}

void QueueRunner::noteOpened()
{
    m_isOpen = true;
    m_wasEverOpen = true;
    m_rounds = 0;
    // A run that was paused through the outage has not heard that we gave up.
    if (m_ending && m_ending->kind == FaultKind::NoQueue)
        m_ending.reset();
    if (m_state == QueueState::NoBroker)
        changeState(QueueState::Flowing, Tr::tr("The broker is back."));
    tick();
    // The workers need time to come back too.
    for (auto &[attempt, remote] : m_calls)
        remote.quietRounds = 0;
    for (const int attempt : attemptsWhere([](const RemoteCall &remote) { return !remote.grant; }))
        sendOffer(attempt);
}

void QueueRunner::noteOutage(const Error &error)
{
    m_isOpen = false;
    if (!m_wasEverOpen || error.kind == ErrorKind::Input)
        giveUp(error.message);
    else if (m_state != QueueState::NoBroker)
        changeState(QueueState::NoBroker, Tr::tr("%1 The run waits for it.").arg(error.message));
    else if (Millis(m_stateAge.elapsed()) >= m_patience)
        giveUp(Tr::tr("The broker has been away for %1: %2").arg(formatDuration(m_patience), error.message));
}

void QueueRunner::sendOffer(int attempt)
{
    RemoteCall &remote = m_calls.at(attempt);
    remote.quietRounds = 0;
    if (remote.offer.size() <= m_broker.largestMessage()) {
        m_queue.offer(remote.model, remote.offer, [this](const Error &error) { giveUp(error.message); });
        return;
    }
    breakOff(attempt, {FaultKind::BadRequest,
                       Tr::tr("The request is larger than the broker’s limit of %1 bytes a message; raise "
                              "max_payload there, or lower chunking.size.")
                           .arg(formatNumber(static_cast<std::int64_t>(m_broker.largestMessage())))});
}

void QueueRunner::receive(const BrokerMessage &message)
{
    if (message.replyTo.empty()) {
        if (auto presence = decodePresence(message.data))
            m_roster.notePresence(*std::move(presence));
    } else if (auto report = decodeReport(message.data)) {
        m_broker.publish({message.replyTo, encode(takeReport(*std::move(report)))});
    }
}

Directive QueueRunner::takeReport(WorkerReport report)
{
    const auto found = m_calls.find(report.attempt);
    if (found == m_calls.end())
        return {};
    RemoteCall &remote = found->second;
    if (!remote.grant) {
        remote.grant = Grant{report.worker, report.claim};
        remote.grant->age.start();
        remote.offer = {};
        m_observer.onTaken(report.attempt, report.worker.name);
    }
    Grant &grant = *remote.grant;
    if (grant.worker.id != report.worker.id || grant.claim != report.claim)
        return {};
    if (report.reply)
        return takeReply(report.attempt, *std::move(report.reply));

    remote.quietRounds = 0;
    if (report.offset == grant.text.size() && !report.text.empty()) {
        grant.text += report.text;
        remote.onText(toByteArray(report.text));
    }
    return {.goesOn = true, .received = grant.text.size()};
}

Directive QueueRunner::takeReply(int attempt, Reply reply)
{
    const RemoteCall &remote = m_calls.at(attempt);
    const WorkerIdentity &worker = remote.grant->worker;
    m_roster.noteReply(worker.id, reply);
    // With no better worker in sight, the fault is the provider's, and the scheduler knows what to do.
    const bool isOwn =
        mayBeWorkersOwn(reply)
        && (m_rounds < roundsToMeetWorkers || m_roster.hasBetterWorker(remote.model, worker.id));
    if (reply.fault) {
        reply.fault->message = Tr::tr("On the worker “%1”: %2").arg(worker.name, reply.fault->message);
        reply.fault->isOneWorkers = isOwn;
    }
    finish(attempt, std::move(reply));
    return {.mustRest = isOwn};
}

void QueueRunner::tick()
{
    constexpr Millis echoTimeout(30'000);
    if (m_broker.isConnected() && !m_isOpen && !m_ending)
        openQueue();
    if (!m_isOpen || std::exchange(m_isInRound, true))
        return;
    m_broker.publish({rollCallSubject, encode(RunNotice{m_broker.id()}), Broker::mailboxOf(m_broker.id())});
    m_broker.echo(echoTimeout, [this](const BrokerResponse &response) {
        m_isInRound = false;
        if (response.kind == BrokerResponse::Kind::Answer)
            endRound();
    });
}

void QueueRunner::endRound()
{
    ++m_rounds;
    m_roster.endRound();
    for (auto &[attempt, remote] : m_calls)
        remote.quietRounds =
            remote.grant || m_roster.hasIdleWorker(remote.model) ? remote.quietRounds + 1 : 0;

    const auto isLost = [this](const RemoteCall &remote) {
        return remote.grant && remote.quietRounds > m_roundsUntilLost;
    };
    for (const int attempt : attemptsWhere(isLost)) {
        breakOff(attempt, {.kind = FaultKind::WorkerLost,
                           .message = Tr::tr("The worker “%1” gave no sign of life for %2.")
                                          .arg(m_calls.at(attempt).grant->worker.name,
                                               formatDuration(roundLength * m_roundsUntilLost)),
                           .isOneWorkers = true});
    }
    // A second copy does no harm, as only one claim is granted.
    const auto isMislaid = [](const RemoteCall &remote) {
        return !remote.grant && remote.quietRounds >= roundsUntilOfferedAgain;
    };
    for (const int attempt : attemptsWhere(isMislaid))
        sendOffer(attempt);
    watchForWorkers();
}

void QueueRunner::watchForWorkers()
{
    const std::int64_t capacity = m_roster.capacityFor(m_queueNames.at(Stage::Chunk));
    if (capacity > m_mostAtOnce && std::ssize(m_calls) == m_mostAtOnce && m_state == QueueState::Flowing
        && !std::exchange(m_hasToldOfCapacity, true)) {
        changeState(
            m_state,
            Tr::tr("The workers can take %1 requests at once, but execution.max_parallel_chunks is %2 here.")
                .arg(formatNumber(capacity), formatNumber(m_mostAtOnce)));
    }
    const auto unserved = attemptsWhere([this](const RemoteCall &remote) {
        return !remote.grant && m_roster.capacityFor(remote.model) == 0;
    });
    if (unserved.empty() && m_state == QueueState::NoWorker && capacity > 0)
        changeState(QueueState::Flowing, Tr::tr("A worker is back."));
    if (unserved.empty() || m_rounds <= roundsToWaitForFirstWorker)
        return;

    const std::string model = m_calls.at(unserved.front()).model;
    const QString absence = m_roster.explainAbsence(model, m_broker.address());
    const bool isWaiting = m_state == QueueState::NoWorker;
    if (!m_roster.hasEverServed(model) || (isWaiting && Millis(m_stateAge.elapsed()) >= m_patience))
        giveUp(absence);
    else if (!isWaiting)
        changeState(QueueState::NoWorker, Tr::tr("%1 The run waits for it.").arg(absence));
}

void QueueRunner::changeState(QueueState state, const QString &message)
{
    m_state = state;
    m_stateAge.start();
    m_observer.onQueueChanged({state, message});
}

void QueueRunner::giveUp(const QString &reason)
{
    if (!m_ending)
        m_ending = Fault{FaultKind::NoQueue, reason};
    // Answers that can still arrive are paid for, and worth waiting for.
    for (const int attempt :
         attemptsWhere([this](const RemoteCall &remote) { return !remote.grant || !m_isOpen; }))
        breakOff(attempt, *m_ending);
}

void QueueRunner::turnAway()
{
    for (const int attempt : attemptsWhere([](const RemoteCall &remote) { return !remote.grant; }))
        breakOff(attempt,
                 m_ending.value_or(Fault{FaultKind::Cancelled, Tr::tr("The request was not sent.")}));
}

void QueueRunner::breakOff(int attempt, Fault fault)
{
    Reply reply{.fault = std::move(fault)};
    if (auto &grant = m_calls.at(attempt).grant) {
        reply.text = std::move(grant->text);
        reply.mayBeBilled = true;
        reply.latency = Millis(grant->age.elapsed());
    }
    finish(attempt, std::move(reply));
}

void QueueRunner::finish(int attempt, Reply reply)
{
    auto handOver = [handler = std::move(m_calls.extract(attempt).mapped().onReply),
                     reply = std::move(reply)]() mutable { handler(std::move(reply)); };
    QMetaObject::invokeMethod(&m_ticker, std::move(handOver), Qt::QueuedConnection);
}

std::vector<int> QueueRunner::attemptsWhere(const std::function<bool(const RemoteCall &)> &matches) const
{
    std::vector<int> attempts;
    for (const auto &[attempt, remote] : m_calls) {
        if (matches(remote))
            attempts.push_back(attempt);
    }
    return attempts;
}

} // namespace cw
