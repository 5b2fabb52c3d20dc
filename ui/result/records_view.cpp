#include "ui/result/records_view.h"

#include "core/base/text.h"
#include "ui/kit/widgets.h"
#include "ui/result/record_model.h"
#include "ui/result/source_links.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/step_ink.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTextBrowser>
#include <QTreeView>

namespace cw::ui {
namespace {

/// Writes paragraphs of plain text, so that nothing from a model or a document is taken for markup.
class EvidenceWriter
{
public:
    explicit EvidenceWriter(QTextDocument *document)
        : m_cursor(document)
    {}

    void line(const QString &text, Type type, Ink ink, int spaceAbove = 2)
    {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        if (!m_cursor.atStart())
            m_cursor.insertBlock(block);
        m_cursor.insertText(text, formatOf(type, ink));
    }

    void link(const QString &text, const QString &target)
    {
        m_cursor.insertText(u" "_s);
        QTextCharFormat format = formatOf(Type::Small, Ink::Accent);
        format.setAnchor(true);
        format.setAnchorHref(target);
        format.setFontUnderline(true);
        m_cursor.insertText(text, format);
    }

private:
    static QTextCharFormat formatOf(Type type, Ink ink)
    {
        QTextCharFormat format;
        format.setFont(typeface(type));
        format.setForeground(colour(ink));
        return format;
    }

    QTextCursor m_cursor;
};

void writeSighting(EvidenceWriter &writer, const Sighting &sighting, int document)
{
    constexpr qsizetype longestShown = 600;
    const QString quote = excerpt(sighting.quote, longestShown);
    writer.line(excerpt(sighting.text(), longestShown), Type::Strong, Ink::Text);
    if (sighting.source) {
        writer.line(RecordsView::tr("“%1”").arg(quote), Type::Small, Ink::Muted);
        writer.link(sighting.place.isEmpty() ? RecordsView::tr("Show") : sighting.place,
                    sourceLink(document, *sighting.source));
    } else {
        writer.line(
            quote.isEmpty()
                ? RecordsView::tr("The model gave no quote.")
                : RecordsView::tr("The model’s quote is not in the document, or states something else: “%1”")
                      .arg(quote),
            Type::Small, Ink::Warning);
    }
}

} // namespace

RecordsView::RecordsView(Runner &runner, Selection &selection, QWidget *parent)
    : QSplitter(parent)
    , m_selection(selection)
    , m_model(new RecordModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_table(tableView(tr("The extracted table")))
    , m_summary((new Label({}, Type::Small, Ink::Muted))->elided())
    , m_evidence(browserWithSourceLinks(runner, selection))
{
    setObjectName("recordsSplitter");
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(RecordModel::sortRole);
    m_sorted->setSortLocaleAware(true);
    m_table->setObjectName("records");
    m_table->setModel(m_sorted);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->header()->setSortIndicatorClearable(true);
    m_table->header()->setResizeContentsPrecision(100);
    m_table->setSortingEnabled(true);
    m_evidence->setObjectName("evidence");
    m_evidence->setAccessibleName(tr("The quotes for the selected row"));
    m_evidence->document()->setDocumentMargin(space::medium);
    m_evidence->document()->setUndoRedoEnabled(false);
    addWidget(holding(column({{m_table, 1}, m_summary})));
    addWidget(m_evidence);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({1, fontMetrics().horizontalAdvance(u'n') * 38});

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        showEvidence();
        if (m_table->hasFocus())
            selectSource();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { m_areColumnsFitted = false; });
}

void RecordsView::setTable(std::shared_ptr<const RecordTable> table)
{
    m_summary->setText(tableSummary(*table));
    m_model->setTable(std::move(table));
    if (!currentRecord())
        m_table->setCurrentIndex(m_sorted->index(0, 0));
    fitColumns();
    const int position = m_evidence->verticalScrollBar()->value();
    showEvidence();
    m_evidence->verticalScrollBar()->setValue(position);
}

const RecordRow *RecordsView::currentRecord() const
{
    const QModelIndex current = m_sorted->mapToSource(m_table->currentIndex());
    return current.isValid() ? &m_model->table().rows.at(current.row()) : nullptr;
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
    const auto filled =
        std::ranges::find_if(record->cells, [](const Cell &cell) { return !cell.sightings.empty(); });
    int chunk = filled == record->cells.end() ? 0 : filled->sightings.front().chunk;
    if (!record->gaps.empty())
        chunk = record->gaps.front().chunk.value_or(0);
    m_selection.selectStep({*record->document, Stage::Chunk, chunk});
}

void RecordsView::showEvidence()
{
    m_evidence->clear();
    EvidenceWriter writer(m_evidence->document());
    const RecordRow *record = currentRecord();
    if (!record) {
        writer.line(tr("No record was found."), Type::Body, Ink::Muted);
        return;
    }
    writer.line(record->documentName, Type::Title, Ink::Text);
    if (!record->gaps.empty())
        writer.line(record->problem(), Type::Small,
                    inkOf(record->cells.front().state) == Ink::Muted ? Ink::Muted : Ink::Danger);
    for (std::size_t index = 0; const Cell &cell : record->cells) {
        const QString name = toQString(m_model->table().fields.at(index++));
        const bool isFound = cell.state == CellState::Found;
        writer.line(isFound ? name : tr("%1: %2").arg(name, cellStateLabel(cell.state)), Type::Small,
                    isFound ? Ink::Muted : inkOf(cell.state), space::medium);
        for (const Sighting &sighting : cell.sightings)
            writeSighting(writer, sighting, *record->document);
    }
}

} // namespace cw::ui
