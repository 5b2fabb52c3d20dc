#pragma once

#include <QSplitter>

class QSortFilterProxyModel;
class QTextBrowser;
class QTreeView;

namespace cw {
struct RecordRow;
struct RecordTable;
} // namespace cw

namespace cw::ui {

class Label;
class RecordModel;
class Runner;
class Selection;

/// An extracted table, and beside it the quotes for the values of the selected row.
class RecordsView : public QSplitter
{
    Q_OBJECT

public:
    explicit RecordsView(Runner &runner, Selection &selection, QWidget *parent = nullptr);

    void setTable(std::shared_ptr<const RecordTable> table);

private:
    const RecordRow *currentRecord() const;
    void fitColumns();
    void selectSource();
    void showEvidence();

    Selection &m_selection;
    RecordModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QTreeView *m_table;
    Label *m_summary;
    QTextBrowser *m_evidence;
    bool m_areColumnsFitted = false;
};

} // namespace cw::ui
