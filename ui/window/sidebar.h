#pragma once

#include <QWidget>

namespace cw {
struct SessionSummary;
}

namespace cw::ui {

class EntryList;
class Label;
class Workbench;

/// The open documents, and the history of runs.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(Workbench &bench, QWidget *parent = nullptr);

private:
    void addHistoryActions();
    void showDocuments();
    void showHistory();
    const SessionSummary *currentSession() const;
    bool isOpen(const SessionSummary &session) const;
    void openSession(const SessionSummary &session, bool resumes);

    Workbench &m_bench;
    EntryList *m_documents;
    EntryList *m_history;
    Label *m_noHistory;
};

} // namespace cw::ui
