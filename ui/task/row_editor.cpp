#include "ui/task/row_editor.h"

#include "core/base/text.h"
#include "core/formats/csv/csv.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace cw::ui {
namespace {

class ChoiceDelegate final : public QStyledItemDelegate
{
public:
    ChoiceDelegate(std::vector<Choice> choices, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_choices(std::move(choices))
    {}

    QString displayText(const QVariant &value, const QLocale & /*locale*/) const override
    {
        const auto found = std::ranges::find(m_choices, value.toString(), &Choice::name);
        return found == m_choices.end() ? value.toString() : found->label;
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex & /*index*/) const override
    {
        auto *box = new QComboBox(parent);
        for (const Choice &choice : m_choices)
            box->addItem(choice.label, choice.name);
        return box;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        auto *box = static_cast<QComboBox *>(editor);
        box->setCurrentIndex(std::max(0, box->findData(index.data())));
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        model->setData(index, static_cast<QComboBox *>(editor)->currentData());
    }

private:
    std::vector<Choice> m_choices;
};

} // namespace

RowEditor::RowEditor(const QString &name, const QStringList &headings, QWidget *parent)
    : QTableView(parent)
    , m_cells(new QStandardItemModel(this))
    , m_emptyRow(headings.size())
{
    m_cells->setHorizontalHeaderLabels(headings);
    setModel(m_cells);
    setAccessibleName(name);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(false);
    setTabKeyNavigation(false); // While a cell is being typed in, Tab still goes to the next.
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::medium);
    connect(m_cells, &QStandardItemModel::itemChanged, this, &RowEditor::keepEmptyRow);
}

void RowEditor::offerChoices(int column, std::vector<Choice> choices)
{
    m_emptyRow[column] = choices.front().name;
    setItemDelegateForColumn(column, new ChoiceDelegate(std::move(choices), this));
}

QList<QStringList> RowEditor::rows() const
{
    QList<QStringList> filled;
    for (int row = 0; row < m_cells->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < m_cells->columnCount(); ++column)
            cells.append(m_cells->item(row, column)->text().simplified());
        if (!cells.front().isEmpty())
            filled.append(cells);
    }
    return filled;
}

void RowEditor::setRows(const QList<QStringList> &rows)
{
    m_cells->setRowCount(0);
    for (const QStringList &cells : rows)
        appendRow(cells);
    keepEmptyRow();
    setCurrentIndex(m_cells->index(m_cells->rowCount() - 1, 0));
}

void RowEditor::commitTyping()
{
    if (QWidget *editor = indexWidget(currentIndex()))
        commitData(editor);
}

void RowEditor::appendRow(const QStringList &cells)
{
    QList<QStandardItem *> items;
    for (int column = 0; column < m_cells->columnCount(); ++column)
        items.append(new QStandardItem(cells.value(column, m_emptyRow.at(column))));
    m_cells->appendRow(items);
}

void RowEditor::keepEmptyRow()
{
    if (const QStandardItem *last = m_cells->item(m_cells->rowCount() - 1); !last || !last->text().isEmpty())
        appendRow({});
}

void RowEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Delete)) {
        for (int row = m_cells->rowCount() - 1; row >= 0; --row) {
            if (selectionModel()->rowIntersectsSelection(row))
                m_cells->removeRow(row);
        }
        keepEmptyRow();
    } else if (event->matches(QKeySequence::Paste)) {
        QList<QStringList> all = rows();
        for (const auto &cells : csvRows(QApplication::clipboard()->text().toStdString()))
            std::ranges::transform(cells, std::back_inserter(all.emplace_back()), toQString);
        setRows(all);
    } else if (event->key() == Qt::Key_Return && state() != EditingState) {
        edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace cw::ui
