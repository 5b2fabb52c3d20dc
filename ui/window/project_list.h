#pragma once

#include "core/store/records.h"

#include <QWidget>

namespace cw::ui {

class EntryList;
class Label;
class SharedState;

/// The projects, and the runs of the one that is highlighted.
class ProjectList : public QWidget
{
    Q_OBJECT

public:
    explicit ProjectList(SharedState &shared, QWidget *parent = nullptr);

private:
    void addProjectActions();
    void addHistoryActions();
    void showProjects();
    void showHistory();
    const SessionSummary *currentSession() const;
    bool isOpen(const SessionSummary &session) const;
    void openSession(const SessionSummary &session, bool resumes);
    void remove(const SessionSummary &session);

    SharedState &m_shared;
    EntryList *m_projects;
    EntryList *m_history;
    Label *m_runsCaption;
    Label *m_noProjects;
    std::optional<ProjectId> m_highlighted; ///< By the user, since the current project last changed.
};

} // namespace cw::ui
