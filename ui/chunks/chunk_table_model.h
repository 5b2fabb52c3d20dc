#pragma once

#include "ui/state/preview.h"

#include <QAbstractTableModel>

namespace cw::ui {

/// A row for each chunk. It sorts by itself, since a proxy takes too long over ten thousand rows.
class ChunkTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NumberColumn, SectionColumn, TokensColumn, CutColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setCuts(CutDocument cuts);
    int chunkOfRow(int row) const { return m_order.at(row); }
    int rowOfChunk(int chunk) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void orderRows();
    QString cellText(int chunk, int column) const;

    CutDocument m_cuts;
    std::vector<int> m_order;
    int m_sortColumn = NumberColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace cw::ui
