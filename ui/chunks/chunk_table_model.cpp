#include "ui/chunks/chunk_table_model.h"

#include "core/base/format.h"
#include "ui/kit/theme.h"

#include <numeric>

namespace cw::ui {
namespace {

QVariant alignmentOfColumn(int column)
{
    const bool isNumber = column == ChunkTableModel::NumberColumn || column == ChunkTableModel::TokensColumn;
    return ((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

void ChunkTableModel::setCuts(CutDocument cuts)
{
    if (cuts && m_cuts && &cuts.chunker() == &m_cuts.chunker() && cuts.chunks() == m_cuts.chunks())
        return;
    beginResetModel();
    m_cuts = std::move(cuts);
    orderRows();
    endResetModel();
}

int ChunkTableModel::rowOfChunk(int chunk) const
{
    return static_cast<int>(std::ranges::find(m_order, chunk) - m_order.begin());
}

int ChunkTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int ChunkTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ChunkTableModel::cellText(int chunk, int column) const
{
    const Chunk &found = m_cuts.chunks().at(chunk);
    switch (column) {
    case NumberColumn:
        return formatNumber(chunk + 1);
    case SectionColumn:
        return sectionOf(m_cuts.document(), found);
    case TokensColumn:
        return markedCount(formatNumber(found.tokens.count()), m_cuts.chunker().tokenizer());
    default:
        return isForced(found.endsAt) ? tr("%1, forced").arg(cutLabel(found.endsAt)) : cutLabel(found.endsAt);
    }
}

QVariant ChunkTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int chunk = chunkOfRow(index.row());
    if (role == Qt::DisplayRole)
        return cellText(chunk, index.column());
    if (role == Qt::ForegroundRole && index.column() == CutColumn
        && isForced(m_cuts.chunks().at(chunk).endsAt))
        return colour(Ink::Warning);
    return role == Qt::TextAlignmentRole ? alignmentOfColumn(index.column()) : QVariant();
}

QVariant ChunkTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("#"), tr("Section"), tr("Tokens"), tr("Ends at")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOfColumn(section) : QVariant();
}

void ChunkTableModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<int> before = m_order;
    m_sortColumn = column;
    m_sortOrder = order;
    orderRows();
    for (const QModelIndex &kept : persistentIndexList())
        changePersistentIndex(kept, index(rowOfChunk(before.at(kept.row())), kept.column()));
    emit layoutChanged({}, VerticalSortHint);
}

void ChunkTableModel::orderRows()
{
    m_order.resize(m_cuts.chunkCount());
    std::iota(m_order.begin(), m_order.end(), 0);
    // Sections sort as they come in the document, which is the order of the chunks.
    if (m_sortColumn == TokensColumn)
        std::ranges::stable_sort(m_order, {}, [this](int chunk) { return m_cuts.chunks()[chunk].tokens; });
    else if (m_sortColumn == CutColumn)
        std::ranges::stable_sort(m_order, {}, [this](int chunk) { return m_cuts.chunks()[chunk].endsAt; });
    if (m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(m_order);
}

} // namespace cw::ui
