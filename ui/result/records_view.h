#pragma once

#include "core/results/record_table.h"

#include <QSplitter>

#include <memory>

class QListWidget;
class QPlainTextEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace cw::ui {

class Label;
class RecordModel;
class SharedState;

/// An extracted table, to be reviewed by cell. Beside it stands the quote for the current one, in its
/// document.
class RecordsView : public QSplitter
{
    Q_OBJECT

public:
    explicit RecordsView(SharedState &shared, QWidget *parent = nullptr);

    void setTable(std::shared_ptr<const RecordTable> table);

    void editCell();

    /// Of several values, the one that is selected beside the table.
    void confirm();
    void askAgain(bool isForColumn);

private:
    QWidget *evidencePane();
    QModelIndex currentCell() const;
    const RecordRow *currentRecord() const;
    const Sighting *currentValue() const;
    void showTable();
    void fitColumns();
    void selectSource();
    void showCell();
    void showQuote();
    void takeTyping(const QModelIndex &index, const QString &text);
    void decide(const QModelIndex &index, const Sighting &value, const QString &undoText);

    SharedState &m_shared;
    RecordModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QTreeView *m_table;
    Label *m_summary;
    Label *m_title;
    Label *m_state;
    QListWidget *m_values;
    Label *m_place;
    QPlainTextEdit *m_passage;
    QWidget *m_showInDocument;
    std::vector<Sighting> m_offered;                   ///< As the list shows them.
    std::shared_ptr<const RecordTable> m_waitingTable; ///< While a cell is being typed in.
    QPersistentModelIndex m_typedCell;                 ///< Until the table shows what was typed.
    bool m_areColumnsFitted = false;
};

} // namespace cw::ui
