#pragma once

#include "core/results/record_table.h"
#include "ui/kit/theme.h"

#include <QAbstractTableModel>

namespace cw::ui {

/// An extracted table, with the document's name before the fields.
class RecordModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// A number where the cell has one, and else its text.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const RecordTable &table() const { return *m_table; }
    /// With the same fields as before, the selection stays where it is.
    void setTable(std::shared_ptr<const RecordTable> table);

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    /// Null for the name of a document, and in a row that only shows a gap.
    const Cell *cellAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The table changes once the session has stored it.
    void typed(const QModelIndex &index, const QString &text);

private:
    std::shared_ptr<const RecordTable> m_table = std::make_shared<const RecordTable>();
};

Ink inkOf(CellState state);

} // namespace cw::ui
