#include "ui/desk/change_bar.h"

#include "core/base/format.h"
#include "ui/desk/desk_table.h"
#include "ui/desk/unit_batch.h"
#include "ui/kit/widgets.h"
#include "ui/state/commands.h"
#include "ui/state/reviser.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

#include <numeric>

namespace cw::ui {

namespace {

QString changeKindLabel(std::size_t kind)
{
    const std::array<QString, changeKindCount> labels{
        ChangeBar::tr("Spelling"), ChangeBar::tr("Wording"),     ChangeBar::tr("Punctuation"),
        ChangeBar::tr("Capitals"), ChangeBar::tr("White space"), ChangeBar::tr("Formatting")};
    return labels.at(kind);
}

/// With no kind, all.
std::vector<std::uint32_t> keysOfKind(const DeskRow &row, std::optional<ChangeKind> kind)
{
    std::vector<std::uint32_t> found;
    for (const OpenChange &change : row.openChanges) {
        if (change.kind == kind.value_or(change.kind))
            found.push_back(change.key);
    }
    return found;
}

ReviewUnit withChangesDecided(const Document &document, const ReviewUnit &unit,
                              std::span<const std::uint32_t> changes, bool accepts)
{
    return accepts ? withChangesAccepted(document, unit, changes)
                   : withChangesRejected(document, unit, changes);
}

QString undoTextOfDecision(bool accepts)
{
    return accepts ? ChangeBar::tr("acceptance") : ChangeBar::tr("rejection");
}

} // namespace

ChangeBar::ChangeBar(Commands &commands, DeskModel &model, DeskTable &table, Reviser &reviser,
                     QWidget *parent)
    : QWidget(parent)
    , m_commands(commands)
    , m_model(model)
    , m_table(table)
    , m_reviser(reviser)
    , m_count((new Label({}, Type::Strong))->elided())
{
    using enum Command;
    m_count->setObjectName("changeCount");
    setLayout(row({{m_count, 1},
                   buttonFor(commands[AcceptChange]),
                   buttonFor(commands[RejectChange]),
                   buttonFor(commands[NextChange]),
                   allButton("acceptAll", tr("Accept all"), true),
                   allButton("rejectAll", tr("Reject all"), false)},
                  space::tiny));
    commands.handle(NextChange, this, [this] { step(1); });
    commands.handle(PreviousChange, this, [this] { step(-1); });
    commands.handle(AcceptChange, this, [this] { decide(true); });
    commands.handle(RejectChange, this, [this] { decide(false); });
    connect(&model, &DeskModel::countsChanged, this, &ChangeBar::display);
    connect(&table, &DeskTable::currentRowChanged, this, &ChangeBar::display);
    connect(&model, &QAbstractItemModel::modelReset, this, [this] { m_deciding.cancel(); });
    table.installEventFilter(this);
    display();
}

QWidget *ChangeBar::allButton(const char *name, const QString &text, bool accepts)
{
    QPushButton *button = sideButton(name, text);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, accepts] { listKinds(*menu, accepts); });
    return button;
}

void ChangeBar::listKinds(QMenu &menu, bool accepts)
{
    const auto &counts = m_model.counts().openChanges;
    const auto add = [&](const QString &label, int count, std::optional<ChangeKind> kind) {
        menu.addAction(tr("%1 (%2)").arg(label, formatNumber(count)), this,
                       [this, kind, accepts] {
                           reviseRows(
                               m_deciding, m_model, m_reviser, undoTextOfDecision(accepts),
                               [kind](const DeskRow &row) { return !keysOfKind(row, kind).empty(); },
                               [kind, accepts](const Document &document, const DeskRow &row) {
                                   return withChangesDecided(document, row.unit, keysOfKind(row, kind),
                                                             accepts);
                               });
                       })
            ->setEnabled(count > 0);
    };
    menu.clear();
    for (std::size_t kind = 0; kind < changeKindCount; ++kind)
        add(changeKindLabel(kind), counts.at(kind), static_cast<ChangeKind>(kind));
    menu.addSeparator();
    add(tr("Every change in this document"), std::accumulate(counts.begin(), counts.end(), 0), {});
}

void ChangeBar::step(int direction)
{
    if (!isVisible())
        return;
    const DeskRow *row = m_table.current();
    const int next = m_table.currentChange() + direction;
    if (row && next >= 0 && next < std::ssize(row->openChanges))
        m_table.setCurrentChange(next);
    else
        stepToOtherRow(direction);
    display();
}

void ChangeBar::stepToOtherRow(int direction)
{
    const int rows = m_model.rowCount();
    for (int passed = 1; passed <= rows; ++passed) {
        const int row = (m_table.currentRow() + direction * passed + rows) % rows;
        if (const auto count = static_cast<int>(m_model.at(row).openChanges.size()); count > 0) {
            m_table.goTo(row);
            m_table.setCurrentChange(direction > 0 ? 0 : count - 1);
            return;
        }
    }
}

void ChangeBar::decide(bool accepts)
{
    const int change = m_table.currentChange();
    if (change < 0)
        return;
    const DeskRow row = *m_table.current();
    m_reviser.revise(
        undoTextOfDecision(accepts), {row.unit},
        {withChangesDecided(m_model.document(), row.unit, {&row.openChanges[change].key, 1}, accepts)});
    // The next one has moved up into its place.
    if (change < std::ssize(m_table.current()->openChanges))
        m_table.setCurrentChange(change);
    else
        stepToOtherRow(1);
    display();
}

void ChangeBar::display()
{
    using enum Command;
    const auto &counts = m_model.counts().openChanges;
    const int open = std::accumulate(counts.begin(), counts.end(), 0);
    const int change = m_table.currentChange();
    const QString left = open == 0 ? tr("No change is open") : tr("%Ln open change(s)", nullptr, open);
    m_count->setText(change < 0 ? left
                                : tr("%1 · %2").arg(left, changeKindLabel(static_cast<std::size_t>(
                                                              m_table.current()->openChanges[change].kind))));

    m_commands.enable({AcceptChange, RejectChange}, isVisible() && change >= 0);
}

bool ChangeBar::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key =
        event->type() == QEvent::KeyPress && isVisible() ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool accepts = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!accepts && key != Qt::Key_Delete && key != Qt::Key_Backspace)
        return false;
    decide(accepts);
    return true;
}

void ChangeBar::showEvent(QShowEvent * /*event*/)
{
    display();
}

void ChangeBar::hideEvent(QHideEvent * /*event*/)
{
    m_commands.enable({Command::AcceptChange, Command::RejectChange}, false);
}

} // namespace cw::ui
