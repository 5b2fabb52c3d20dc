#include "ui/chunks/chunk_summary.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/monitoring/narration.h"
#include "ui/chunks/chunk_table_model.h"
#include "ui/kit/plot.h"
#include "ui/kit/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeView>

namespace cw::ui {

ChunkSummary::ChunkSummary(QWidget *parent)
    : QWidget(parent)
    , m_sizes(
          new Histogram({.value = [](double tokens) { return formatCompact(Tokens(std::llround(tokens))); },
                         .count = [](int chunks) { return tr("%Ln chunk(s)", nullptr, chunks); },
                         .nothing = tr("No chunks yet")}))
    , m_sizesBox(holding(column({new Label(tr("Chunk sizes"), Type::Strong), m_sizes}, 0)))
    , m_coverage(new Figure(tr("Covered"), Type::Strong))
    , m_fill(new Figure(tr("Mean fill"), Type::Strong))
    , m_naturalCuts(new Figure(tr("Natural cuts"), Type::Strong))
    , m_overLimit(new Figure(tr("Over limit"), Type::Strong))
    , m_model(new ChunkTableModel(this))
    , m_table(tableView(tr("Chunks")))
{
    m_sizes->setAccessibleName(tr("Chunk sizes in tokens"));
    m_naturalCuts->setMinimumWidth(textWidth(tr("%1 of %2").arg(8888).arg(8888), Type::Strong));
    m_table->setObjectName("chunkTable");
    m_table->setModel(m_model);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(ChunkTableModel::NumberColumn, Qt::AscendingOrder);
    QHeaderView &header = *m_table->header();
    header.setStretchLastSection(false);
    header.setSectionResizeMode(ChunkTableModel::SectionColumn, QHeaderView::Stretch);
    header.resizeSection(ChunkTableModel::NumberColumn, textWidth(u"88,888"_s, Type::Body) + space::medium);
    header.resizeSection(ChunkTableModel::TokensColumn,
                         textWidth(tr("Tokens"), Type::Body) + space::huge + space::small);
    header.resizeSection(ChunkTableModel::CutColumn,
                         textWidth(tr("Word, forced"), Type::Body) + space::large);
    setLayout(row({{m_sizesBox, 4},
                   column({m_coverage, m_fill, m_naturalCuts, m_overLimit, stretch}, space::tiny),
                   {m_table, 6}},
                  space::large, {space::large, space::small, space::tiny, space::small}));
    putOnPage(*this);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid() && !m_isFollowing)
                    emit chunkChosen(m_model->chunkOfRow(current.row()));
            });
}

void ChunkSummary::setCuts(const CutDocument &cuts)
{
    m_model->setCuts(cuts);
    if (!cuts)
        return;
    std::vector<double> sizes;
    for (const Chunk &chunk : cuts.chunks())
        sizes.push_back(chunk.tokens.toDouble());
    const ChunkingOptions &options = cuts.preview->fitted.options;
    if (const Tokens limit(options.limit().tokens); options.sizeUnit == SizeUnit::Token)
        m_sizes->setValues(sizes, limit.toDouble(), tr("limit %1 tokens").arg(formatCompact(limit)));
    else
        m_sizes->setValues(sizes, std::ranges::max(sizes), tr("largest, in tokens"));

    const ChunkStats &stats = cuts.stats();
    const std::int64_t cutCount = stats.chunks - 1;
    m_coverage->setValue(percentage(stats.coverage));
    m_fill->setValue(percentage(stats.meanFill));
    m_naturalCuts->setValue(
        tr("%1 of %2").arg(formatNumber(cutCount - stats.forcedCuts), formatNumber(cutCount)), {},
        stats.forcedCuts > 0 ? Ink::Warning : Ink::Text);
    m_overLimit->setValue(formatNumber(stats.overLimit), {}, stats.overLimit > 0 ? Ink::Danger : Ink::Text);
}

void ChunkSummary::setCurrentChunk(int chunk)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_table->setCurrentIndex(m_model->index(m_model->rowOfChunk(chunk), 0));
}

void ChunkSummary::resizeEvent(QResizeEvent * /*event*/)
{
    // In a narrow window the names of the sections give way, so that the histogram can stay.
    const bool isNarrow = width() < fontMetrics().horizontalAdvance(u'n') * 96;
    m_table->setColumnHidden(ChunkTableModel::SectionColumn, isNarrow);
    m_table->header()->setStretchLastSection(isNarrow);
}

} // namespace cw::ui
