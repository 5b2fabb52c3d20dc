#include "ui/state/runner.h"

#include "core/base/async.h"
#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/project/readiness.h"
#include "core/project/session.h"
#include "core/provider/keychain.h"
#include "ui/state/library.h"
#include "ui/state/open_documents.h"
#include "ui/state/settings_model.h"

#include <QSettings>

namespace cw::ui {

namespace {

/// The terms that a reopened run gains. Those for another language are set aside until a run in that one is
/// opened.
QString termsToCarry(const Settings &current, const Settings &stored)
{
    const auto memoryKey = [](const Settings &settings) {
        return "for-"_L1
               + QString::fromLatin1(settings.get(keys::targetLanguage)
                                         .simplified()
                                         .toCaseFolded()
                                         .toUtf8()
                                         .toPercentEncoding());
    };
    const QString glossary = keys::glossary.name();
    QString terms = current.get(keys::glossary);
    const bool isInUse = appliesToTask(glossary, current);
    const bool willBeUsed = appliesToTask(glossary, stored);
    if (isInUse && willBeUsed && memoryKey(current) == memoryKey(stored))
        return terms;
    QSettings memory;
    memory.beginGroup("glossaries");
    if (isInUse && !terms.isEmpty())
        memory.setValue(memoryKey(current), terms);
    const bool isSetAside =
        terms.isEmpty() || std::ranges::any_of(memory.childKeys(), [&](const QString &key) {
            return memory.value(key) == terms;
        });
    return willBeUsed && isSetAside ? memory.value(memoryKey(stored)).toString() : terms;
}

} // namespace

Runner::Runner(SessionPurpose purpose, SettingsModel &settings, OpenDocuments &openDocuments,
               Library &library, ApiKeys &keys, QObject *parent)
    : QObject(parent)
    , m_purpose(purpose)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_library(library)
    , m_keys(keys)
{
    m_updateTimer.setSingleShot(true);
    m_updateTimer.setInterval(Millis(100));
    connect(&m_updateTimer, &QTimer::timeout, this, &Runner::update);
    connect(&openDocuments, &OpenDocuments::changed, this, &Runner::startIfReady);
    connect(&library, &Library::aboutToClose, this, &Runner::close);
}

Runner::~Runner()
{
    if (m_session)
        m_session->disconnect(this);
}

const SessionState *Runner::state() const
{
    return m_session ? &m_session->state() : nullptr;
}

bool Runner::isBusy() const
{
    return m_isStarting || (m_session && m_session->isBusy());
}

bool Runner::matchesOpenDocuments() const
{
    return m_session && m_documentsRevision == m_openDocuments.revision()
           && describeSameWork(state()->job->settings, m_settings.values());
}

void Runner::start(const RunScope &scope)
{
    if (isBusy())
        return;
    m_waitingStart = scope;
    setStarting(true);
    startIfReady();
}

void Runner::startOtherTask(const Settings &settings)
{
    if (isBusy())
        return;
    m_otherTask = settings;
    start();
}

void Runner::startIfReady()
{
    if (!m_waitingStart || m_openDocuments.isBusy() || m_library.isOpening())
        return;
    const RunScope scope = *std::exchange(m_waitingStart, std::nullopt);
    const auto otherTask = std::exchange(m_otherTask, std::nullopt);
    if (!m_library.store() || !m_openDocuments.preview()) {
        setStarting(false);
        if (!m_library.store())
            emit storeMissing();
        return;
    }
    if (!m_openDocuments.problem().isEmpty()) {
        giveUp({ErrorKind::Input, m_openDocuments.problem()});
        return;
    }
    std::shared_ptr<const Job> job = m_openDocuments.preview()->job;
    const auto takeOn = [&job](const Recipe &recipe) {
        job = std::make_shared<const Job>(job->withRecipe(recipe));
    };
    const Result<> made = otherTask ? Recipe::fromSettings(*otherTask).map(takeOn) : Result<>();
    if (const auto runnable = made.and_then([&job] { return checkRunnable(*job); }); !runnable) {
        giveUp(runnable.error());
        return;
    }
    withKey(job->settings, [this, job, scope, revision = m_openDocuments.revision()](const QString &key) {
        whenReady(createSession(*m_library.store(), job, key, m_purpose), this,
                  [this, order = RunOrder{job->settings, key, scope}, revision,
                   thisStart = m_starts](Result<HeldSession> held) {
                      if (thisStart != m_starts)
                          return;
                      if (!held) {
                          giveUp(held.error());
                          return;
                      }
                      m_documentsRevision = revision;
                      const QStringList notices = held->notices;
                      adopt(*std::move(held));
                      send(order);
                      if (!notices.isEmpty())
                          emit noticed(notices.join(u' '));
                  });
    });
}

void Runner::withKey(const Settings &settings, const std::function<void(const QString &)> &then)
{
    const auto model = resolveModel(settings);
    if (!model) {
        giveUp(model.error());
        return;
    }
    if (usesQueue(settings)) {
        then({});
        return;
    }
    whenReady(m_keys.find(*model), this,
              [this, profile = *model, then, thisStart = m_starts](const QString &key) {
                  if (thisStart != m_starts)
                      return;
                  if (key.isEmpty() && profile.needsKey()) {
                      setStarting(false);
                      emit keyMissing(profile.displayName());
                      return;
                  }
                  then(key);
              });
}

Settings Runner::settingsForRun() const
{
    return withWorkOf(state()->job->settings, m_settings.values());
}

void Runner::run(const RunScope &scope, const Settings &settings)
{
    if (!m_session || isBusy())
        return;
    setStarting(true);
    withKey(settings, [this, settings, scope](const QString &key) {
        const RunOrder order{settings, key, scope};
        if (!m_outlineDraft || !scope.only.empty()) {
            send(order);
            return;
        }
        whenReady(m_session->editAnswer({}, *m_outlineDraft), this,
                  [this, order, thisStart = m_starts](const Result<> &stored) {
                      if (!stored)
                          giveUp(stored.error());
                      else if (thisStart == m_starts)
                          send(order);
                  });
    });
}

void Runner::send(const RunOrder &order)
{
    m_scope = order.scope;
    if (const auto running = m_session->run(order); !running) {
        giveUp(running.error());
        return;
    }
    setStarting(false);
    emit started(order.scope);
}

void Runner::togglePause()
{
    if (m_session && state()->status == SessionStatus::Paused)
        m_session->unpause();
    else if (m_session)
        m_session->pause();
}

void Runner::cancel()
{
    ++m_starts;
    m_waitingStart.reset();
    m_otherTask.reset();
    if (m_session)
        m_session->cancel();
    setStarting(false);
}

void Runner::open(const SessionSummary &summary, bool resumes)
{
    if (isBusy() || !m_library.store())
        return;
    close();
    setStarting(true);
    whenReady(m_library.store()->hold(summary.id), this,
              [this, resumes, isTrial = summary.isTrial, thisStart = m_starts](Result<HeldSession> held) {
                  if (thisStart != m_starts)
                      return;
                  if (!held) {
                      giveUp(held.error());
                      return;
                  }
                  const std::shared_ptr<const Job> job = held->state.job;
                  const Settings stored = reopened(job->settings, m_settings.values(),
                                                   termsToCarry(m_settings.values(), job->settings));
                  // The task decides whether the job's sources are documents or a request, so it comes first.
                  m_settings.adopt(stored, tr("settings of an earlier run"));
                  m_openDocuments.replaceWith(*job);
                  m_documentsRevision = isTrial ? -1 : m_openDocuments.revision();
                  m_isStarting = false;
                  adopt(*std::move(held));
                  if (resumes)
                      resume();
              });
}

void Runner::close()
{
    ++m_starts;
    m_waitingStart.reset();
    m_otherTask.reset();
    m_isStarting = false;
    if (m_session) {
        m_session->disconnect(this);
        m_session.reset();
        m_progress = {};
        emit sessionChanged();
    }
    update();
}

void Runner::adopt(HeldSession held)
{
    m_session = std::make_unique<Session>(m_library.store(), std::move(held));
    m_outlineDraft.reset();
    m_assessment.cancel();
    m_quality.reset();
    connect(m_session.get(), &Session::eventOccurred, this, [this](const RunEvent &event) {
        if (const auto *change = event.as<StepChanged>(); change && change->step.id == StepId())
            m_outlineDraft.reset();
        if (event.as<StepChanged>() || event.as<Assembled>()) {
            m_assessment.cancel();
            m_quality = state()->quality;
        }
        emit eventOccurred(event);
        if (event.as<StatusChanged>())
            m_library.refresh();
        if (!m_updateTimer.isActive())
            m_updateTimer.start();
    });
    connect(m_session.get(), &Session::runEnded, this, [this] {
        update();
        m_library.refresh();
        emit ended(m_scope);
    });
    m_progress = progressOf(*state(), wallTime());
    emit sessionChanged();
    update();
    m_library.refresh();
}

void Runner::editAnswer(StepId step, const QString &text)
{
    if (m_session)
        review(m_session->editAnswer(step, text));
}

void Runner::setOutlineDraft(const QString &text)
{
    m_outlineDraft = text;
    emit updated();
}

void Runner::acceptAnswer(StepId step)
{
    if (m_session)
        review(m_session->acceptAnswer(step));
}

void Runner::pickAttempt(int attempt)
{
    if (m_session)
        review(m_session->pickAttempt(attempt));
}

void Runner::pickVersion(StepId step, VersionIndex version)
{
    if (m_session)
        review(m_session->pickVersion(step, version));
}

void Runner::discardDecisions(StepId step)
{
    if (m_session)
        review(m_session->discardDecisions(step));
}

void Runner::review(const QFuture<Result<>> &change)
{
    whenReady(change, this, [this](const Result<> &done) {
        if (!done)
            emit failed(done.error());
        m_library.refresh();
    });
}

void Runner::giveUp(const Error &error)
{
    setStarting(false);
    emit failed(error);
}

void Runner::setStarting(bool isStarting)
{
    m_isStarting = isStarting;
    update();
}

void Runner::update()
{
    if (m_session)
        m_progress = progressOf(*state(), wallTime());
    if (m_session && !isBusy() && !m_quality && !m_assessment.isRunning() && state()->isAnswered()) {
        m_assessment.start(
            this,
            [job = state()->job, plan = state()->plan](const std::stop_token &) {
                return assessQuality(*job, plan);
            },
            [this](const AssemblyQuality &quality) {
                m_quality = quality;
                emit updated();
            });
    }

    // Clocks and the bars of running requests move between events too.
    if (m_session && (state()->status == SessionStatus::Running || m_progress.running > 0))
        m_updateTimer.start();
    emit updated();
}

} // namespace cw::ui
