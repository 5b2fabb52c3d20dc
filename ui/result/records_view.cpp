#include "ui/result/records_view.h"

#include "core/base/text.h"
#include "core/project/run_order.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/result/record_model.h"
#include "ui/state/shared_state.h"

#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace cw::ui {

RecordsView::RecordsView(SharedState &shared, QWidget *parent)
    : QSplitter(parent)
    , m_shared(shared)
    , m_model(new RecordModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_table(tableView(tr("The extracted table")))
    , m_summary((new Label({}, Type::Small, Ink::Muted))->elided())
    , m_title((new Label({}, Type::Title))->elided())
    , m_state((new Label({}, Type::Small))->wrapped())
    , m_values(new QListWidget)
    , m_place((new Label({}, Type::Small, Ink::Muted))->wrapped())
    , m_passage(textPane(tr("The quote in its document")))
{
    using enum Command;
    setObjectName("recordsSplitter");
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(RecordModel::sortRole);
    m_sorted->setSortLocaleAware(true);
    m_table->setObjectName("records");
    m_table->setModel(m_sorted);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setAllColumnsShowFocus(false);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed
                             | QAbstractItemView::AnyKeyPressed);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions({shared.commands[Confirm], shared.commands[EditResult], shared.commands[AskAgain],
                         shared.commands[AskColumnAgain]});
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->header()->setSortIndicatorClearable(true);
    m_table->header()->setResizeContentsPrecision(100);
    m_table->setSortingEnabled(true);

    addWidget(holding(column({{m_table, 1}, m_summary})));
    addWidget(evidencePane());
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({1, fontMetrics().horizontalAdvance(u'n') * 46});

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_values->clear();
        showCell();
        if (m_table->hasFocus())
            selectSource();
    });
    connect(m_values, &QListWidget::currentRowChanged, this, &RecordsView::showQuote);
    connect(m_values, &QAbstractItemView::activated, this, &RecordsView::confirm);
    connect(m_table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &RecordsView::showTable,
            Qt::QueuedConnection);
    connect(&shared.runner, &Runner::sessionChanged, this, [this] {
        m_offered.clear();
        m_waitingTable.reset();
        m_model->setTable(std::make_shared<const RecordTable>());
        showCell();
    });
    connect(m_model, &RecordModel::typed, this, &RecordsView::takeTyping);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { m_areColumnsFitted = false; });
}

QWidget *RecordsView::evidencePane()
{
    QPushButton *show = sideButton("showQuote", tr("Show in the document"));
    show->setFlat(true);
    show->setFont(typeface(Type::Small));
    m_showInDocument = show;
    m_state->setObjectName("cellState");
    m_values->setObjectName("cellValues");
    m_values->setAccessibleName(tr("The values to choose from"));
    m_values->setMaximumHeight(5 * lineHeight(Type::Body));
    m_values->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_passage->setObjectName("quote");
    m_place->setObjectName("quotePlace");
    connect(show, &QPushButton::clicked, this, [this] {
        m_shared.selection.showPassage(
            m_shared.runner.state()->job->documents.at(*currentRecord()->document).document,
            *currentValue()->source);
    });
    const Commands &commands = m_shared.commands;
    return holding(column({m_title,
                           m_state,
                           m_values,
                           row({{m_place, 1}, show}),
                           {m_passage, 1},
                           buttonFor(commands[Command::Confirm]),
                           buttonFor(commands[Command::AskAgain]),
                           buttonFor(commands[Command::AskColumnAgain])},
                          space::tiny + 2, {space::medium, 0, 0, 0}));
}

void RecordsView::setTable(std::shared_ptr<const RecordTable> table)
{
    m_waitingTable = std::move(table);
    showTable();
}

void RecordsView::showTable()
{
    if (!m_waitingTable || m_table->indexWidget(m_table->currentIndex()))
        return;
    const std::optional<RecordRow> before = currentRecord() ? std::optional(*currentRecord()) : std::nullopt;
    const int column = currentCell().column();
    m_summary->setText(tableSummary(*m_waitingTable));
    m_model->setTable(std::exchange(m_waitingTable, {}));
    if (const Cell *typed = m_model->cellAt(m_typedCell); typed && typed->state == CellState::Changed)
        m_typedCell = QModelIndex();

    // Records of an earlier document may have come in above the current one.
    const std::vector<RecordRow> &rows = m_model->table().rows;
    const auto same = std::ranges::find_if(rows, [&before](const RecordRow &row) {
        return before
               && std::tie(row.document, row.record, row.repeat)
                      == std::tie(before->document, before->record, before->repeat);
    });
    if (same != rows.end())
        m_table->setCurrentIndex(
            m_sorted->mapFromSource(m_model->index(static_cast<int>(same - rows.begin()), column)));
    if (!currentRecord())
        m_table->setCurrentIndex(m_sorted->index(0, 1));
    fitColumns();
    showCell();
}

QModelIndex RecordsView::currentCell() const
{
    return m_sorted->mapToSource(m_table->currentIndex());
}

const RecordRow *RecordsView::currentRecord() const
{
    return currentCell().isValid() ? &m_model->table().rows.at(currentCell().row()) : nullptr;
}

const Sighting *RecordsView::currentValue() const
{
    return m_values->currentRow() >= 0 && m_values->currentRow() < std::ssize(m_offered)
               ? &m_offered[m_values->currentRow()]
               : nullptr;
}

/// Once there are values to go by. After that the widths are the user's.
void RecordsView::fitColumns()
{
    if (m_areColumnsFitted)
        return;
    m_areColumnsFitted = !std::ranges::all_of(m_model->table().rows, &RecordRow::isBlank);
    const int widest = fontMetrics().horizontalAdvance(u'n') * 32;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + space::medium, widest));
    }
}

void RecordsView::selectSource()
{
    const RecordRow *record = currentRecord();
    if (!record || !record->document)
        return;
    const int chunk = currentValue() ? currentValue()->chunk : 0;
    m_shared.selection.selectStep({*record->document, Stage::Chunk,
                                   record->gaps.empty() ? chunk : record->gaps.front().chunk.value_or(0)});
}

void RecordsView::showCell()
{
    constexpr qsizetype longestShown = 200;
    const RecordRow *record = currentRecord();
    const Cell *cell = m_model->cellAt(currentCell());
    m_title->setText(
        record ? m_model->headerData(currentCell().column(), Qt::Horizontal, Qt::DisplayRole).toString()
               : tr("No record was found."));
    QStringList state{record ? record->documentName : QString(),
                      cell ? cellStateLabel(cell->state) : QString(), record ? record->problem() : QString()};
    state.removeAll(QString());
    m_state->showText(state.join(u" · "_s), cell ? inkOf(cell->state) : Ink::Muted);

    const int chosen = std::max(m_values->currentRow(), 0);
    m_values->clear();
    m_offered = cell ? cell->sightings : std::vector<Sighting>();
    for (const Sighting &proposal : cell ? cell->proposals : std::vector<Sighting>()) {
        if (std::ranges::count(m_offered, proposal.json, &Sighting::json) == 0)
            m_offered.push_back(proposal);
    }
    for (const Sighting &value : m_offered)
        m_values->addItem(excerpt(value.text(), longestShown));
    // A cell that a person has emptied starts with none of the model's values.
    m_values->setCurrentRow(cell && cell->sightings.empty() ? -1 : std::min(chosen, m_values->count() - 1));
    m_values->setVisible(cell && m_offered.size() > std::min<std::size_t>(cell->sightings.size(), 1));
    showQuote();
}

void RecordsView::showQuote()
{
    constexpr qsizetype longestShown = 600;
    const Sighting *value = currentValue();
    const SessionState *state = m_shared.runner.state();
    const bool isPlaced = value && value->source && state;
    m_showInDocument->setVisible(isPlaced);
    m_passage->clear();
    if (isPlaced) {
        m_place->showText(value->place, Ink::Muted);
        showInContext(*m_passage, state->job->documentOf({*currentRecord()->document}).text, *value->source);
    } else if (value && !value->quote.empty()) {
        m_place->showText(tr("The model’s quote is not in the document, or states something else: “%1”")
                              .arg(excerpt(value->quote, longestShown)),
                          Ink::Warning);
    } else {
        m_place->showText(value ? tr("There is no quote for this value.") : QString(), Ink::Muted);
    }
}

void RecordsView::editCell()
{
    m_table->setFocus();
    if (m_model->cellAt(currentCell()))
        m_table->edit(m_table->currentIndex());
}

void RecordsView::takeTyping(const QModelIndex &index, const QString &text)
{
    const auto json =
        m_shared.runner.state()->job->task->cellValue(m_model->table().fields.at(index.column() - 1), text);
    if (!json) {
        m_shared.notices.report(json.error());
        return;
    }
    m_typedCell = index;
    decide(index, {.json = *json}, tr("change of a cell"));
}

void RecordsView::decide(const QModelIndex &index, const Sighting &value, const QString &undoText)
{
    if (m_shared.runner.isCreatingSession())
        return;
    const RecordRow &record = m_model->table().rows.at(index.row());
    m_shared.reviser.revise(undoText, {{*record.document, m_model->cellAt(index)->decision,
                                        decisionOn(m_model->table(), record, index.column() - 1, value)}});
}

void RecordsView::confirm()
{
    // An editor that is open gives up its text when it loses the focus, and that is then the decision.
    const bool wasTyping =
        m_table->indexWidget(m_table->currentIndex()) != nullptr || m_typedCell == currentCell();
    m_table->setFocus();
    if (const Cell *cell = wasTyping ? nullptr : m_model->cellAt(currentCell());
        cell && cell->state != CellState::Pending) {
        const bool isWhole =
            !currentValue() || (cell->isList && m_values->currentRow() < std::ssize(cell->sightings));
        decide(currentCell(), isWhole ? Sighting{.json = cell->json()} : *currentValue(), tr("confirmation"));
    }
    const QModelIndex now = m_table->currentIndex();
    const QModelIndex next = now.column() + 1 < m_sorted->columnCount()
                                 ? now.siblingAtColumn(now.column() + 1)
                                 : m_sorted->index(now.row() + 1, 1);
    if (next.isValid())
        m_table->setCurrentIndex(next);
}

void RecordsView::askAgain(bool isForColumn)
{
    if (!m_model->cellAt(currentCell()))
        return;
    const std::string field = m_model->table().fields.at(currentCell().column() - 1);
    const SessionState &state = *m_shared.runner.state();
    const CellInquiry inquiry =
        inquiryAbout(state.plan, field, isForColumn ? nullptr : currentRecord(), currentCell().column() - 1);
    askForNote(
        this,
        (isForColumn ? tr("Ask again for all of “%1”") : tr("Ask again for this “%1”")).arg(toQString(field)),
        tr("%Ln chunk(s) will be sent, for this field alone. Other cells that you have confirmed or changed "
           "stay.",
           nullptr, static_cast<int>(inquiry.chunks.size())),
        [this, field, inquiry](const QString &note) {
            Runner &runner = m_shared.runner;
            m_shared.reviser.revise(tr("change of a cell"), inquiry.revisions);
            if (!inquiry.chunks.empty())
                runner.run({inquiry.chunks, RunScope::Mode::Again, {}, field},
                           withNote(runner.settingsForRun(), note));
        });
}

} // namespace cw::ui
