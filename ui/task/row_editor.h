#pragma once

#include "core/config/setting_spec.h"

#include <QTableView>

class QStandardItemModel;

namespace cw::ui {

/// A table to type in, which always ends in an empty row. Delete takes out the selected rows, and cells that
/// were copied from a spreadsheet can be pasted.
class RowEditor : public QTableView
{
    Q_OBJECT

public:
    RowEditor(const QString &name, const QStringList &headings, QWidget *parent = nullptr);

    /// The column's cells are picked from a list. They hold the choices' names, and start as the first.
    void offerChoices(int column, std::vector<Choice> choices);
    /// Those with a first cell. What is being typed counts only after commitTyping().
    QList<QStringList> rows() const;
    void setRows(const QList<QStringList> &rows);
    void commitTyping();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void appendRow(const QStringList &cells);
    void keepEmptyRow();

    QStandardItemModel *m_cells;
    QStringList m_emptyRow;
};

} // namespace cw::ui
