#pragma once

#include "ui/desk/desk_model.h"

#include <QWidget>

class QComboBox;

namespace cw::ui {

class ChangeBar;
class DeskTable;
class Label;
class ReplaceBar;
class SharedState;
class UnitPanel;

/// Where a rewrite of the selected document is read, edited and confirmed, unit by unit.
class Desk : public QWidget
{
    Q_OBJECT

public:
    explicit Desk(SharedState &shared, QWidget *parent = nullptr);

    void setShowsChanges(bool showsChanges);
    void focusEditor();
    void openSearch();
    void confirm();
    void askAgain();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void handleCommands();
    void followDocument(bool isNewSession);
    void followSelection();
    void applyFilter();
    void noteCurrentRow();
    void showHints();
    void showCounts();
    void takeTyping();
    void takeText(const StyledText &text, AnswerOrigin origin);
    void showRevisions(const std::vector<Revision> &revisions, bool isUndoOrRedo);
    void addTerm();

    SharedState &m_shared;
    DeskModel *m_model;
    DeskTable *m_table;
    UnitPanel *m_hints;
    ReplaceBar *m_search;
    ChangeBar *m_changes;
    QComboBox *m_filter;
    QWidget *m_editingBar;
    Label *m_counts;
    Label *m_nothing;
    bool m_isDrafting = false;  ///< The current unit's answer is typing that is still going on.
    bool m_isFollowing = false; ///< The current row is being moved, but not by the user.
};

} // namespace cw::ui
