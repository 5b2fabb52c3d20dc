#pragma once

#include <QWidget>

namespace cw::ui {

class EntryList;
class SharedState;

/// The open documents with their states, over the projects.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(SharedState &shared, QWidget *parent = nullptr);

private:
    void showDocuments();

    SharedState &m_shared;
    EntryList *m_documents;
};

} // namespace cw::ui
