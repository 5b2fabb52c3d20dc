#include "ui/lab/sweep_panel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/chunking_settings.h"
#include "core/config/settings_table.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/lab/lab.h"
#include "ui/lab/recall_plot.h"
#include "ui/settings/setting_editors.h"
#include "ui/state/settings_model.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QStandardItemModel>
#include <QTreeView>

namespace cw::ui {
namespace {

constexpr int indexRole = Qt::UserRole;
constexpr int sortRole = Qt::UserRole + 1;

QLineEdit *numberList(const char *name, const QString &numbers)
{
    auto *field = new QLineEdit(numbers);
    field->setObjectName(name);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"([0-9,; ]*)"_s), field));
    return field;
}

QString numbersIn(const QLineEdit &field)
{
    static const QRegularExpression gap(u"[,; ]+"_s);
    QStringList numbers = field.text().split(gap, Qt::SkipEmptyParts);
    numbers.removeDuplicates();
    return numbers.join(u',');
}

QList<QStandardItem *> rowOf(const Settings &changes, const Score &score, int index)
{
    QList<QStandardItem *> items;
    const auto add = [&](const QString &text, const QVariant &value) {
        QStandardItem *item = items.emplace_back(new QStandardItem(text));
        item->setData(index, indexRole);
        item->setData(value, sortRole);
        item->setTextAlignment((value.typeId() == QMetaType::QString ? Qt::AlignLeft : Qt::AlignRight)
                               | Qt::AlignVCenter);
    };
    const QString strategy = valueLabel(*findSetting(keys::chunkStrategy.name()), changes);
    add(strategy, strategy);
    for (const qint64 tokens : {changes.get(keys::chunkSize), changes.get(keys::chunkOverlap)})
        add(formatNumber(tokens), tokens);
    for (const double share : {score.recall, score.precision, score.iou, score.answersCut})
        add(percentOf(share), share);
    add(formatNumber(std::llround(score.tokens)), score.tokens);
    return items;
}

} // namespace

SweepPanel::SweepPanel(Lab &lab, SettingsModel &settings, QWidget *parent)
    : QWidget(parent)
    , m_lab(lab)
    , m_settings(settings)
    , m_sizes(numberList("sweepSizes", u"100, 200, 300, 500, 800"_s))
    , m_overlaps(numberList("sweepOverlaps", u"0, 50"_s))
    , m_strategies(new QMenu(this))
    , m_plot(new RecallPlot)
    , m_table(tableView(tr("Scores of the sweep")))
    , m_rows(new QStandardItemModel(this))
    , m_advice((new Label)->wrapped())
    , m_apply(sideButton("applyRecommended", tr("Apply")))
{
    m_rows->setSortRole(sortRole);
    m_rows->setHorizontalHeaderLabels({tr("Strategy"), tr("Size"), tr("Overlap"), tr("Recall"),
                                       tr("Precision"), tr("IoU"), tr("Cut"), tr("Tokens")});
    m_table->setObjectName("sweepScores");
    m_table->setModel(m_rows);
    m_table->setToolTip(tr("Double-click a row to apply its settings."));
    // Qt's own widths leave room for a sort arrow in every column, which is more than there is.
    m_table->header()->setStretchLastSection(true);
    m_table->header()->setMinimumSectionSize(0);
    m_table->setColumnWidth(0, textWidth(m_rows->horizontalHeaderItem(0)->text(), Type::Body)
                                   + 2 * space::medium);
    for (int column = 1; column < m_rows->columnCount(); ++column) {
        QStandardItem *title = m_rows->horizontalHeaderItem(column);
        title->setTextAlignment(Qt::AlignRight);
        m_table->setColumnWidth(
            column, std::max(textWidth(title->text(), Type::Small), textWidth(u"100.0%"_s, Type::Body))
                        + space::medium);
    }
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(m_rows->columnCount() - 1, Qt::AscendingOrder);
    m_advice->setObjectName("recommendation");
    QVBoxLayout *plot = column(
        {new Label(tr("Recall against the tokens retrieved, with 95% intervals"), Type::Small, Ink::Muted),
         {m_plot, 1}},
        0);
    setLayout(column(
        {gridControls(), {row({{plot, 1}, {m_table, 2}}, space::medium), 1}, row({{m_advice, 1}, m_apply})}));

    connect(&lab, &Lab::swept, this, &SweepPanel::showSweep);
    connect(&lab, &Lab::scored, this, [this] {
        const Scoring *scoring = m_lab.scoring().get();
        m_plot->setCurrent(scoring && !scoring->evaluation.outcomes.empty()
                               ? std::optional(scoring->evaluation.score)
                               : std::nullopt);
    });
    connect(m_apply, &QPushButton::clicked, this,
            [this] { apply(static_cast<int>(recommendedOf(m_lab.sweep().scores))); });
    connect(m_table, &QTreeView::activated, this,
            [this](const QModelIndex &cell) { apply(cell.data(indexRole).toInt()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &cell) {
                m_plot->setSelected(cell.isValid() ? std::optional<std::size_t>(cell.data(indexRole).toUInt())
                                                   : std::nullopt);
            });
    connect(m_plot, &RecallPlot::chosen, this, [this](int index) {
        m_table->setCurrentIndex(
            m_rows->match(m_rows->index(0, 0), indexRole, index, 1, Qt::MatchExactly).value(0));
    });
    commitGrid();
}

QLayout *SweepPanel::gridControls()
{
    for (const Choice &choice : findSetting(keys::chunkStrategy.name())->choices) {
        // That one measures in characters.
        if (choice.name == "character"_L1)
            continue;
        QAction *action = m_strategies->addAction(choice.label, this, &SweepPanel::commitGrid);
        action->setObjectName("sweep."_L1 + choice.name);
        action->setData(choice.name);
        action->setCheckable(true);
        action->setChecked(choice.name == "hybrid"_L1 || choice.name == "semantic"_L1);
    }
    QPushButton *strategies = sideButton("sweepStrategies", tr("Strategies"));
    strategies->setMenu(m_strategies);

    const auto labelFor = [this](QLineEdit *field, const QString &text) {
        auto *label = new Label(text, Type::Body, Ink::Muted);
        label->setBuddy(field);
        connect(field, &QLineEdit::editingFinished, this, &SweepPanel::commitGrid);
        return label;
    };
    return row({labelFor(m_sizes, tr("Sweep the sizes")),
                {m_sizes, 2},
                labelFor(m_overlaps, tr("and overlaps")),
                {m_overlaps, 1},
                strategies});
}

void SweepPanel::commitGrid()
{
    QStringList strategies;
    for (const QAction *action : m_strategies->actions()) {
        if (action->isChecked())
            strategies.append(action->data().toString());
    }
    const auto assignment = [](const QString &key, const QString &values, QLatin1StringView otherwise) {
        return QString(key + u'=' + (values.isEmpty() ? QString(otherwise) : values));
    };
    m_lab.setSweep({assignment(keys::chunkSize.name(), numbersIn(*m_sizes), "400"_L1),
                    assignment(keys::chunkOverlap.name(), numbersIn(*m_overlaps), "0"_L1),
                    assignment(keys::chunkStrategy.name(), strategies.join(u','), "hybrid"_L1),
                    assignment(keys::chunkSizeUnit.name(), {}, "tokens"_L1),
                    assignment(keys::chunkOverlapUnit.name(), {}, "tokens"_L1)});
}

void SweepPanel::showSweep()
{
    constexpr std::size_t enoughQuestions = 30;
    const Sweep &sweep = m_lab.sweep();
    m_rows->setRowCount(0);
    m_plot->setSweep(sweep, m_lab.isSweeping() ? tr("Sweeping…") : tr("No scores yet"));
    m_apply->setVisible(!sweep.scores.empty());
    m_advice->clear();
    if (sweep.scores.empty())
        return;

    const std::size_t recommended = recommendedOf(sweep.scores);
    for (std::size_t index = 0; index < sweep.scores.size(); ++index) {
        const QList<QStandardItem *> items =
            rowOf(sweep.changes[index], sweep.scores[index], static_cast<int>(index));
        for (QStandardItem *item : items)
            item->setFont(typeface(index == recommended ? Type::Strong : Type::Body));
        m_rows->appendRow(items);
    }
    m_rows->sort(m_table->header()->sortIndicatorSection(), m_table->header()->sortIndicatorOrder());

    QStringList sentences{tr("The cheapest that is not measurably worse than the best: %1.")
                              .arg(describeCuts(sweep.changes[recommended]))};
    if (sweep.scores.front().recalls.size() < enoughQuestions)
        sentences.append(tr("With so few questions, only large differences show."));
    if (!sweep.refusals.isEmpty())
        sentences.append(tr("Overlaps of more than half the size were left out."));
    m_advice->setText(sentences.join(u' '));
}

void SweepPanel::apply(int index)
{
    Settings settings = m_settings.values().with(m_lab.sweep().changes.at(index));
    settings.reset(keys::chunkSizeUnit.name());
    settings.reset(keys::chunkOverlapUnit.name());
    m_settings.replace(settings, tr("use of swept settings"));
}

} // namespace cw::ui
