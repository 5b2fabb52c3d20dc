#pragma once

#include <QWidget>

namespace cw {
struct SessionSummary;
}

namespace cw::ui {

class EntryList;
class Label;
class SharedState;

/// The open documents, and the history of runs.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(SharedState &shared, QWidget *parent = nullptr);

private:
    void addHistoryActions();
    void showDocuments();
    void showHistory();
    const SessionSummary *currentSession() const;
    bool isOpen(const SessionSummary &session) const;
    void openSession(const SessionSummary &session, bool resumes);

    SharedState &m_shared;
    EntryList *m_documents;
    EntryList *m_history;
    Label *m_noHistory;
};

} // namespace cw::ui
