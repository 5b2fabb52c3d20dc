#include "ui/window/entry_list.h"

#include "ui/kit/widgets.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace cw::ui {
namespace {

int entryHeight()
{
    return lineHeight(Type::Body) + lineHeight(Type::Small) + space::medium;
}

class EntryDelegate final : public QStyledItemDelegate
{
public:
    explicit EntryDelegate(EntryListModel &model)
        : QStyledItemDelegate(&model)
        , m_model(model)
    {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {0, entryHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Entry &entry = m_model.entry(index.row());
        const QRect box = option.rect.adjusted(0, 1, 0, -1);
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(*painter, box, colour(Surface::Selection));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, box, blend(colour(Surface::Window), colour(Surface::Line), 0.5F));
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
            paintBox(*painter, box, {}, colour(Ink::Accent));

        QRect line(box.left() + space::small, box.top() + space::tiny + 1, box.width() - space::medium,
                   lineHeight(Type::Body));
        if (entry.badge) {
            paintBadge(*painter, QRect(line.left(), line.center().y() - 5, space::medium, space::medium),
                       *entry.badge, 6);
            line.setLeft(line.left() + space::medium + 6);
        }
        painter->save();
        paintText(*painter, line, entry.title, Type::Body, Ink::Text);
        paintText(*painter, QRect(line.bottomLeft(), QSize(line.width(), lineHeight(Type::Small))),
                  entry.detail, Type::Small, Ink::Muted);
        painter->restore();
    }

private:
    EntryListModel &m_model;
};

} // namespace

Label *sideLabel(const QString &text, Type type)
{
    Label *label = (new Label(text, type, Ink::Muted))->wrapped();
    label->setContentsMargins(space::small, space::tiny, 0, space::tiny);
    return label;
}

void EntryListModel::setEntries(const std::vector<Entry> &entries)
{
    const int wanted = static_cast<int>(entries.size());
    if (wanted < rowCount()) {
        beginRemoveRows({}, wanted, rowCount() - 1);
        m_entries.resize(wanted);
        endRemoveRows();
    } else if (wanted > rowCount()) {
        beginInsertRows({}, rowCount(), wanted - 1);
        m_entries.insert(m_entries.end(), entries.begin() + rowCount(), entries.end());
        endInsertRows();
    }
    for (int row = 0; row < wanted; ++row) {
        if (std::exchange(m_entries[row], entries[row]) != entries[row])
            emit dataChanged(index(row), index(row));
    }
}

QModelIndex EntryListModel::indexOf(const QVariant &id) const
{
    return index(static_cast<int>(std::ranges::find(m_entries, id, &Entry::id) - m_entries.begin()));
}

int EntryListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant EntryListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry &found = entry(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return found.title;
    case Qt::AccessibleDescriptionRole:
        return found.detail;
    case Qt::ToolTipRole:
        return plainToolTip(found.title + u'\n' + found.detail);
    default:
        return {};
    }
}

EntryList::EntryList(const QString &name, QWidget *parent)
    : QListView(parent)
    , m_model(new EntryListModel(this))
{
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new EntryDelegate(*m_model));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (!m_isUpdating)
            emit currentIdChanged(currentId());
    });
}

void EntryList::setEntries(const std::vector<Entry> &entries, const QVariant &currentId)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    m_model->setEntries(entries);
    if (const QModelIndex current = m_model->indexOf(currentId); current != currentIndex())
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
    setHidden(entries.empty());
    updateGeometry();
}

QVariant EntryList::currentId() const
{
    return currentIndex().isValid() ? m_model->entry(currentIndex().row()).id : QVariant();
}

QSize EntryList::sizeHint() const
{
    constexpr int mostRows = 30;
    return {minimumSizeHint().width(), entryHeight() * std::min(m_model->rowCount(), mostRows)};
}

QSize EntryList::minimumSizeHint() const
{
    return {entryHeight() * 2, entryHeight() * std::min(m_model->rowCount(), 3)};
}

} // namespace cw::ui
