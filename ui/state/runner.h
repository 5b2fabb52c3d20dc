#pragma once

#include "core/monitoring/progress.h"
#include "core/project/review.h"
#include "core/project/run_order.h"
#include "core/store/records.h"
#include "ui/state/background.h"

#include <QFuture>
#include <QTimer>

namespace cw {
class ApiKeys;
class Session;
} // namespace cw

namespace cw::ui {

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
           ApiKeys &keys, QObject *parent = nullptr);
    ~Runner() override;

    /// Null without a session.
    const SessionState *state() const;

    /// As of the last updated().
    const Progress &progress() const { return m_progress; }

    /// Of a finished result. It comes a moment after each change.
    const std::optional<AssemblyQuality> &quality() const { return m_quality; }

    bool isBusy() const;

    /// Whether the session is for the documents, cuts and task that the window has now.
    bool matchesOpenDocuments() const;

    /// Runs the job of the open documents, in a new session, as soon as the preview is up to date.
    void start(const RunScope &scope = {});

    /// The same documents and cuts under other settings.
    void startOtherTask(const Settings &settings);
    /// The session's own work, by the model and within the limits that are set now.
    Settings settingsForRun() const;
    void run(const RunScope &scope, const Settings &settings);
    void resume() { run({}, settingsForRun()); }
    void togglePause();
    void cancel();

    /// Opens the session with its documents and settings.
    void open(const SessionSummary &summary, bool resumes);
    void close();

    void editAnswer(StepId step, const QString &text);
    /// A changed outline that has not been stored yet. A run of the whole session stores it first.
    const std::optional<QString> &outlineDraft() const { return m_outlineDraft; }
    void setOutlineDraft(const QString &text);
    void acceptAnswer(StepId step);
    void pickAttempt(int attempt);
    void pickVersion(StepId step, VersionIndex version);
    void discardDecisions(StepId step);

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
    void startIfReady();
    void withKey(const Settings &settings, const std::function<void(const QString &)> &then);
    void adopt(HeldSession held);
    void send(const RunOrder &order);
    void review(const QFuture<Result<>> &change);
    void giveUp(const Error &error);
    void setStarting(bool isStarting);
    void update();

    SessionPurpose m_purpose;
    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Library &m_library;
    ApiKeys &m_keys;
    std::unique_ptr<Session> m_session;
    Progress m_progress;
    std::optional<AssemblyQuality> m_quality;
    LatestJob m_assessment;
    QTimer m_updateTimer;
    std::optional<RunScope> m_waitingStart;
    std::optional<Settings> m_otherTask; ///< Of the waiting start.
    std::optional<QString> m_outlineDraft;
    RunScope m_scope;
    bool m_isStarting = false;
    int m_starts = 0; ///< A start that finds another number here has been cancelled.
    int m_documentsRevision = -1;
};

} // namespace cw::ui
