#pragma once

#include "core/monitoring/progress.h"
#include "core/project/review.h"
#include "core/project/run_order.h"
#include "core/results/review_units.h"
#include "core/store/records.h"
#include "ui/state/background.h"
#include "ui/state/result_quality.h"

#include <QFuture>
#include <QTimer>

#include <map>

namespace cw {
class ApiKeys;
class Session;
} // namespace cw

namespace cw::ui {

class CurrentProject;
class Library;
class SettingsModel;
class OpenDocuments;

/// The session that the window shows, and the steps that lead to a run of it: the preview, the store and the
/// key.
class Runner : public QObject
{
    Q_OBJECT

public:
    Runner(SessionPurpose purpose, SettingsModel &settings, OpenDocuments &openDocuments, Library &library,
           CurrentProject &project, ApiKeys &keys, QObject *parent = nullptr);
    ~Runner() override;

    /// Null without a session.
    const SessionState *state() const;

    /// As of the last updated().
    const Progress &progress() const { return m_progress; }

    /// Of a finished result. It comes a moment after each change.
    const std::optional<AssemblyQuality> &quality() const { return m_quality.value(); }

    bool isBusy() const;

    /// Whether the provider has taken all that is under way as batches.
    bool onlyAwaitsBatch() const;
    /// A decision made now would not reach the new session.
    bool isCreatingSession() const { return m_isStarting && m_isCreating; }

    /// Whether the session is for the documents, cuts and task that the window has now.
    bool matchesOpenDocuments() const;

    /// Runs the job of the open documents, as soon as the preview is up to date: in a new session for each of
    /// its languages, one after another.
    void start(const RunScope &scope = {});

    /// Runs what that makes of the job, on another thread.
    using JobChange = std::function<Result<Job>(const Job &)>;
    void startOtherJob(JobChange change);
    /// Asks the session's documents a question that builds on its own, in a new session.
    void followUp(const QString &question);

    /// The session's own work, by the model and within the limits that are set now.
    Settings settingsForRun() const;
    void run(const RunScope &scope, const Settings &settings);
    void resume() { run({}, settingsForRun()); }
    void togglePause();
    void cancel();

    /// Cancels all but the batches.
    void leave();

    /// Opens the session with its documents and settings.
    void open(const SessionSummary &summary, bool resumes);
    void close();

    void editAnswer(StepId step, const QString &text);
    /// A changed outline that has not been stored yet. A run of the whole session stores it first.
    const std::optional<QString> &outlineDraft() const { return m_outlineDraft; }
    void setOutlineDraft(const QString &text);
    void acceptAnswer(StepId step);
    void pickAttempt(int attempt);

    void discardDecisions(StepId step);

    void revise(std::vector<Revision> revisions);
    /// The last revision of each, by where its source starts.
    std::map<ByteOffset, ReviewUnit> unstoredUnits(int document) const;

    /// For what has to build on the last keystrokes. It may call back at once.
    void whenSaved(const std::function<void()> &then);

signals:
    void sessionChanged();
    void eventOccurred(const cw::RunEvent &event);

    /// At most ten times a second, and never while nothing happens.
    void updated();
    void started(const cw::RunScope &scope);
    void ended(const cw::RunScope &scope);
    void failed(const cw::Error &error);
    void noticed(const QString &notice);
    void keyMissing(const QString &service);
    void storeMissing();

private:
    /// The languages of a job that have no session yet.
    struct LaterLanguages
    {
        std::shared_ptr<const Job> job;
        QStringList languages;
        Money spent;
        ProjectId project = noProject; ///< Of the first language.
    };

    void startIfReady();
    void startLanguage(const RunScope &scope, int documentsRevision);
    void startChanged(std::shared_ptr<const Job> job, JobChange change, const RunScope &scope,
                      int documentsRevision);
    void create(const std::shared_ptr<const Job> &job, const RunScope &scope, int documentsRevision);

    void takeEvent(const RunEvent &event);
    void endRun();
    void assess();
    void withKey(const Settings &settings, const std::function<void(const QString &)> &then);
    void adopt(HeldSession held);
    void send(const RunOrder &order);
    void review(const std::function<QFuture<Result<>>()> &change);
    void giveUp(const Error &error);
    void setStarting(bool isStarting);
    void update();

    SessionPurpose m_purpose;
    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Library &m_library;
    CurrentProject &m_project;
    ApiKeys &m_keys;
    std::unique_ptr<Session> m_session;
    Progress m_progress;
    ResultQuality m_quality;
    QTimer m_updateTimer;
    std::optional<RunScope> m_waitingStart;
    JobChange m_jobChange; ///< Of the waiting start.
    LaterLanguages m_later;
    QStringList m_languages; ///< Of the window, when the session was started or opened.
    std::optional<QString> m_outlineDraft;
    RunScope m_scope;
    bool m_isStarting = false;
    bool m_isCreating = false;
    int m_starts = 0; ///< A start that finds another number here has been cancelled.
    int m_documentsRevision = -1;
};

} // namespace cw::ui
