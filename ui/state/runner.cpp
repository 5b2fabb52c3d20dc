#include "ui/state/runner.h"

#include "core/base/async.h"
#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/plan/target_languages.h"
#include "core/project/follow_up.h"
#include "core/project/readiness.h"
#include "core/project/session.h"
#include "core/provider/keychain.h"
#include "core/provider/server_facts.h"
#include "ui/state/current_project.h"
#include "ui/state/library.h"
#include "ui/state/open_documents.h"
#include "ui/state/settings_model.h"

namespace cw::ui {

Runner::Runner(SessionPurpose purpose, SettingsModel &settings, OpenDocuments &openDocuments,
               Library &library, CurrentProject &project, ApiKeys &keys, QObject *parent)
    : QObject(parent)
    , m_purpose(purpose)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_library(library)
    , m_project(project)
    , m_keys(keys)
{
    connect(&m_quality, &ResultQuality::due, this, &Runner::assess);
    connect(&m_quality, &ResultQuality::changed, this, &Runner::updated);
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

bool Runner::onlyAwaitsBatch() const
{
    return m_session && m_progress.batched > 0
           && std::ranges::all_of(state()->attempts, [](const Attempt &attempt) {
                  return attempt.outcome != Outcome::Running
                         || (attempt.batch && !attempt.batch->ticket.id.empty());
              });
}

bool Runner::matchesOpenDocuments() const
{
    if (!m_session || m_documentsRevision != m_openDocuments.revision()
        || m_languages != targetLanguages(m_settings.values()))
        return false;
    const Settings &own = state()->job->settings;
    return describeSameWork(forLanguage(own, {}),
                            forLanguage(m_settings.values(), own.get(keys::targetLanguage)));
}

void Runner::start(const RunScope &scope)
{
    if (isBusy())
        return;
    m_waitingStart = scope;
    setStarting(true);
    startIfReady();
}

void Runner::startOtherJob(JobChange change)
{
    if (isBusy())
        return;
    m_jobChange = std::move(change);
    start();
}

void Runner::followUp(const QString &question)
{
    if (isBusy() || !m_session || !m_library.store())
        return;
    const auto asking = [plan = state()->plan, settings = settingsForRun(), question](const Job &earlier) {
        return jobForFollowUp(earlier, plan, settings, question);
    };
    std::ignore = m_settings.set(keys::instruction.name(), question);
    m_later = {};
    setStarting(true);
    startChanged(state()->job, asking, {}, m_documentsRevision);
}

void Runner::startIfReady()
{
    if (!m_waitingStart || m_openDocuments.isBusy() || m_library.isOpening())
        return;
    const RunScope scope = *std::exchange(m_waitingStart, std::nullopt);
    JobChange change = std::exchange(m_jobChange, {});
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
    const std::shared_ptr<const Job> job = m_openDocuments.preview()->job;
    const int revision = m_openDocuments.revision();
    m_later = {job, targetLanguages(job->settings), {}, m_project.id()};
    if (change || m_later.languages.size() < 2)
        m_later = {};
    if (change)
        startChanged(job, std::move(change), scope, revision);
    else if (!m_later.job)
        create(job, scope, revision);
    else if (const Result<> runnable = checkRunnable(*job))
        startLanguage(scope, revision);
    else
        giveUp(runnable.error());
}

void Runner::startLanguage(const RunScope &scope, int documentsRevision)
{
    const auto inLanguage = [language = m_later.languages.takeFirst(),
                             spent = m_later.spent](const Job &job) {
        return Recipe::fromSettings(forLanguage(job.settings, language, spent)).map([&job](Recipe &&recipe) {
            return job.withRecipe(std::move(recipe));
        });
    };
    startChanged(m_later.job, inLanguage, scope, documentsRevision);
}

void Runner::startChanged(std::shared_ptr<const Job> job, JobChange change, const RunScope &scope,
                          int documentsRevision)
{
    inBackground(
        this, [job = std::move(job), change = std::move(change)] { return change(*job); },
        [this, scope, documentsRevision, thisStart = m_starts](Result<Job> changed) {
            if (thisStart != m_starts)
                return;
            if (changed)
                create(std::make_shared<const Job>(*std::move(changed)), scope, documentsRevision);
            else
                giveUp(changed.error());
        });
}

void Runner::create(const std::shared_ptr<const Job> &job, const RunScope &scope, int documentsRevision)
{
    if (const Result<> runnable = checkRunnable(*job); !runnable) {
        giveUp(runnable.error());
        return;
    }
    m_isCreating = true;
    update();
    withKey(job->settings, [this, job, scope, documentsRevision](const QString &key) {
        whenReady(createSession(*m_library.store(), job, key, m_purpose,
                                m_later.job ? m_later.project : m_project.id()),
                  this,
                  [this, order = RunOrder{job->settings, key, scope}, documentsRevision,
                   thisStart = m_starts](Result<HeldSession> held) {
                      if (thisStart != m_starts)
                          return;
                      if (!held) {
                          giveUp(held.error());
                          return;
                      }
                      m_documentsRevision = documentsRevision;
                      m_languages = targetLanguages(m_later.job ? m_later.job->settings : order.settings);
                      if (documentsRevision == m_openDocuments.revision())
                          m_project.noteNewRun(held->state);
                      const QStringList notices = held->notices;
                      adopt(*std::move(held));
                      send(order);
                      if (!notices.isEmpty())
                          emit noticed(notices.join(u' '));
                  });
    });
}

void Runner::whenSaved(const std::function<void()> &then)
{
    if (!m_session) {
        then();
        return;
    }
    m_session->whenSaved(this, [this, then, thisStart = m_starts] {
        if (thisStart == m_starts)
            then();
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
        whenSaved([then] { then({}); });
        return;
    }
    whenReady(m_keys.find(*model), this,
              [this, profile = *model, asksServer = knowsItsModel(settings, *model), then,
               thisStart = m_starts](const QString &key) {
                  if (thisStart != m_starts)
                      return;
                  if (key.isEmpty() && profile.needsKey()) {
                      setStarting(false);
                      emit keyMissing(profile.displayName());
                      return;
                  }
                  if (!asksServer) {
                      whenSaved([then, key] { then(key); });
                      return;
                  }

                  // It may have been started since the model was chosen.
                  inBackground(
                      this, [profile, key] { return learnFromServer(profile, key); },
                      [this, then, key, thisStart](bool /*isNews*/) {
                          if (thisStart == m_starts)
                              whenSaved([then, key] { then(key); });
                      });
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
    m_jobChange = {};
    if (m_session)
        m_session->cancel();
    setStarting(false);
}

void Runner::leave()
{
    if (m_session)
        m_session->leave();
    cancel();
}

void Runner::open(const SessionSummary &summary, bool resumes)
{
    if (isBusy() || !m_library.store())
        return;
    close();
    setStarting(true);
    whenReady(m_library.store()->hold(summary.id), this,
              [this, resumes, isTrial = summary.isTrial, project = summary.project,
               thisStart = m_starts](Result<HeldSession> held) {
                  if (thisStart != m_starts)
                      return;
                  if (!held) {
                      giveUp(held.error());
                      return;
                  }
                  const std::shared_ptr<const Job> job = held->state.job;
                  Settings stored =
                      m_project.settingsForRunOf(project, reopened(job->settings, m_settings.values()));
                  // A batch is collected without a click, so it must not gain another job's cap.
                  if (const auto cap = job->settings.get(keys::maxCost); cap && held->state.batched() > 0)
                      std::ignore = stored.set(keys::maxCost.name(), *cap);
                  // The task decides whether the job's sources are documents or a request, so it comes first.
                  m_settings.adopt(stored, tr("settings of an earlier run"));
                  m_openDocuments.replaceWith(*job);
                  m_project.enter(project);
                  m_languages = targetLanguages(stored);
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
    m_jobChange = {};
    m_later = {};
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
    m_quality.reset();
    connect(m_session.get(), &Session::eventOccurred, this, &Runner::takeEvent);
    connect(m_session.get(), &Session::runEnded, this, &Runner::endRun);
    connect(m_session.get(), &Session::saveFailed, this, &Runner::failed);
    m_progress = progressOf(*state(), wallTime());
    emit sessionChanged();
    update();
    m_library.refresh();
}

void Runner::takeEvent(const RunEvent &event)
{
    const auto *change = event.as<StepChanged>();
    if (change && change->step.id == StepId())
        m_outlineDraft.reset();
    m_quality.takeEvent(event, *state());
    emit eventOccurred(event);
    if (event.as<StatusChanged>())
        m_library.refresh();
    if (!m_updateTimer.isActive())
        m_updateTimer.start();
}

void Runner::endRun()
{
    m_isStarting = m_scope.only.empty() && state()->isAnswered() && !m_later.languages.isEmpty();
    update();
    m_library.refresh();
    if (!m_isStarting) {
        emit ended(m_scope);
        return;
    }
    m_later.spent += m_progress.ledger.cost;
    startLanguage({}, m_documentsRevision);
}

void Runner::revise(std::vector<Revision> revisions)
{
    if (m_session)
        m_session->revise(std::move(revisions));
}

std::map<ByteOffset, ReviewUnit> Runner::unstoredUnits(int document) const
{
    std::map<ByteOffset, ReviewUnit> units;
    for (const auto &[number, revision] : m_session->unstoredRevisions()) {
        if (const auto *unit = std::get_if<ReviewUnit>(&revision); unit && unit->step.document == document)
            units.insert_or_assign(unit->source.begin, *unit);
    }
    return units;
}

void Runner::editAnswer(StepId step, const QString &text)
{
    review([this, step, text] { return m_session->editAnswer(step, text); });
}

void Runner::setOutlineDraft(const QString &text)
{
    m_outlineDraft = text;
    emit updated();
}

void Runner::acceptAnswer(StepId step)
{
    review([this, step] { return m_session->acceptAnswer(step); });
}

void Runner::pickAttempt(int attempt)
{
    review([this, attempt] { return m_session->pickAttempt(attempt); });
}

void Runner::discardDecisions(StepId step)
{
    review([this, step] { return m_session->discardDecisions(step); });
}

void Runner::review(const std::function<QFuture<Result<>>()> &change)
{
    if (!m_session)
        return;
    whenSaved([this, change] {
        whenReady(change(), this, [this](const Result<> &done) {
            if (!done)
                emit failed(done.error());
            m_library.refresh();
        });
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
    m_isCreating = false;
    update();
}

void Runner::assess()
{
    if (m_session && !isBusy())
        m_quality.refresh(*state());
}

void Runner::update()
{
    if (m_session)
        m_progress = progressOf(*state(), wallTime());
    assess();

    // Clocks and the bars of running requests move between events too.
    if (m_session
        && ((state()->status == SessionStatus::Running && m_progress.batched == 0) || m_progress.running > 0))
        m_updateTimer.start();
    emit updated();
}

} // namespace cw::ui
