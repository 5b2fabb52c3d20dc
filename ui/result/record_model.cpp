#include "ui/result/record_model.h"

#include "core/base/text.h"
#include "ui/kit/widgets.h"

namespace cw::ui {
namespace {

QVariant cellData(const Cell &cell, int role)
{
    constexpr qsizetype longestShown = 200;
    bool isNumber = false;
    const double number = toByteArray(cell.json()).toDouble(&isNumber);
    const QString value = excerpt(cell.text(), longestShown);
    const QString state = cellStateLabel(cell.state);
    switch (role) {
    case Qt::DisplayRole:
        if (cell.state == CellState::Found || cell.state == CellState::Absent)
            return value.isEmpty() ? u"–"_s : value;
        if (cell.state == CellState::Confirmed)
            return u"%1 ✓"_s.arg(value.isEmpty() ? u"–"_s : value);
        return value.isEmpty() ? state : RecordModel::tr("%1 (%2)").arg(value, state);
    case Qt::EditRole:
        return cell.state == CellState::Conflicting && !cell.sightings.empty()
                   ? toQString(cell.sightings.front().text())
                   : toQString(cell.text());
    case Qt::ToolTipRole:
        return plainToolTip(cell.state == CellState::Found ? RecordModel::tr("“%1”").arg(excerpt(
                                                                 cell.sightings.front().quote, longestShown))
                                                           : state);
    case Qt::ForegroundRole:
        return colour(inkOf(cell.state));
    case RecordModel::sortRole:
        return isNumber ? QVariant(number) : QVariant(value);
    default:
        return {};
    }
}

} // namespace

void RecordModel::setTable(std::shared_ptr<const RecordTable> table)
{
    const int before = rowCount();
    const auto after = static_cast<int>(table->rows.size());
    if (table->fields != m_table->fields) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_table = std::move(table);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
}

const Cell *RecordModel::cellAt(const QModelIndex &index) const
{
    const RecordRow *record = index.column() > 0 ? &m_table->rows.at(index.row()) : nullptr;
    const Cell *cell = record && record->document ? &record->cells.at(index.column() - 1) : nullptr;
    return cell && !record->isBlank() ? cell : nullptr;
}

Qt::ItemFlags RecordModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, cellAt(index) != nullptr);
}

bool RecordModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::EditRole && cellAt(index) && value != data(index, role))
        emit typed(index, value.toString());
    return false;
}

int RecordModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table->rows.size());
}

int RecordModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table->fields.size()) + 1;
}

QVariant RecordModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RecordRow &record = m_table->rows.at(index.row());
    if (index.column() > 0)
        return cellData(record.cells.at(index.column() - 1), role);
    if (role == Qt::DisplayRole || role == sortRole)
        return record.documentName;
    return role == Qt::ToolTipRole ? plainToolTip((record.documentName + u'\n' + record.problem()).trimmed())
                                   : QVariant();
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return {};
    return section == 0 ? tr("Document") : toQString(m_table->fields.at(section - 1));
}

Ink inkOf(CellState state)
{
    switch (state) {
    case CellState::Found:
    case CellState::Inferred:
        return Ink::Text;
    case CellState::Unverified:
    case CellState::Conflicting:
        return Ink::Warning;
    case CellState::Failed:
        return Ink::Danger;
    case CellState::Confirmed:
    case CellState::Changed:
        return Ink::Good;
    case CellState::Absent:
    case CellState::Pending:
        break;
    }
    return Ink::Muted;
}

} // namespace cw::ui
