#include "ui/result/sections_view.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/tasks/write/long_answer.h"
#include "ui/kit/painting.h"
#include "ui/kit/widgets.h"
#include "ui/run/live_text.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/step_ink.h"

#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cw::ui {
namespace {

QIcon stateBadge(StepState state, qreal pixelRatio)
{
    constexpr int side = 14;
    QPixmap pixels(QSize(side, side) * pixelRatio);
    pixels.setDevicePixelRatio(pixelRatio);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    if (const Ink ink = inkOf(state); ink == Ink::Muted)
        paintBox(painter, QRect(0, 0, side, side), wash(ink, 3), {}, side / 2.0);
    else
        paintBadge(painter, QRect(0, 0, side, side), ink, side / 2.0);
    painter.end();
    QIcon icon(pixels);
    icon.addPixmap(pixels, QIcon::Selected);
    return icon;
}

StepId partInRow(int row)
{
    return row > 0 ? StepId{0, Stage::Section, row - 1} : StepId();
}

} // namespace

SectionsView::SectionsView(Runner &runner, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_runner(runner)
    , m_selection(selection)
    , m_parts(new QListWidget)
    , m_outline(textEditor(tr("Outline")))
    , m_outlineHint((new Label({}, Type::Body, Ink::Muted))->wrapped())
    , m_saveOutline(new QPushButton(tr("Save the outline")))
    , m_text(new LiveText("sectionText"))
    , m_reasoning(textPane(tr("Reasoning")))
{
    m_parts->setObjectName("sections");
    m_outline->setObjectName("outline");
    m_saveOutline->setObjectName("saveOutline");
    m_reasoning->setObjectName("reasoning");
    m_parts->setAccessibleName(tr("The outline and its sections"));
    m_parts->setFrameShape(QFrame::NoFrame);
    m_parts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_parts->setFixedWidth(fontMetrics().horizontalAdvance(u'n') * 28);
    m_reasoning->setFont(typeface(Type::Small));
    m_reasoning->setMaximumHeight(7 * lineHeight(Type::Small));
    m_outlinePage = holding(column({{m_outline, 1}, row({{m_outlineHint, 1}, m_saveOutline})}));
    m_reasoningPart = holding(column(
        {new Label(tr("Reasoning, which is not part of the result"), Type::Caption, Ink::Muted), m_reasoning},
        space::tiny));
    setLayout(row({m_parts,
                   rule(Qt::Vertical),
                   {column({{m_outlinePage, 1}, {m_text, 1}, m_reasoningPart}, space::medium), 1}},
                  space::medium, {0, 0, space::small, 0}));

    connect(m_parts, &QListWidget::currentRowChanged, this,
            [this](int row) { m_selection.selectStep(partInRow(row)); });
    connect(m_outline, &QPlainTextEdit::textChanged, this,
            [this] { m_runner.setOutlineDraft(m_outline->toPlainText()); });
    connect(m_saveOutline, &QPushButton::clicked, this,
            [this] { m_runner.editAnswer({}, m_outline->toPlainText()); });
    connect(&selection, &Selection::changed, this, &SectionsView::display);
    connect(&runner, &Runner::updated, this, &SectionsView::display);
    connect(&runner, &Runner::ended, this, [this] {
        if (m_outline->isVisible() && !m_runner.state()->plan.hasLaterSteps(0))
            m_outline->setFocus();
    });
}

void SectionsView::showEvent(QShowEvent * /*event*/)
{
    display();
}

void SectionsView::display()
{
    const auto current = m_selection.reviewedStep();
    const SessionState *state = m_runner.state();
    if (!current || !isVisible() || !state->job->task->traits().takesRequest)
        return;
    showParts(*current);
    const Step &step = state->plan.at(*current);
    const bool editsOutline = isOutline(*state->job, *current) && !m_runner.isBusy();
    m_outlinePage->setVisible(editsOutline);
    m_text->setVisible(!editsOutline);
    if (editsOutline)
        showOutline(step);
    else
        m_text->display(*state, *current);
    const QString reasoning = QString::fromUtf8(step.segments.front().reasoning);
    m_reasoningPart->setVisible(!reasoning.isEmpty());
    if (reasoning != m_reasoning->toPlainText())
        m_reasoning->setPlainText(reasoning);
}

void SectionsView::showParts(StepId current)
{
    const SessionState &state = *m_runner.state();
    const std::vector<OutlineItem> outline = outlineOf(state.plan, 0);
    const int count =
        1 + static_cast<int>(std::min(outline.size(), state.plan.steps(0, Stage::Section).size()));
    const QSignalBlocker quiet(m_parts);
    while (m_parts->count() > count)
        delete m_parts->takeItem(count);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem *item = row < m_parts->count() ? m_parts->item(row) : new QListWidgetItem(m_parts);
        const Step &step = state.plan.at(partInRow(row));
        item->setText(row == 0 ? stepLabel(*state.job, step.id)
                               : tr("%1. %2").arg(formatNumber(row), toQString(outline[row - 1].title)));
        item->setIcon(stateBadge(step.state, devicePixelRatio()));
        item->setToolTip(plainToolTip(item->text()));
        item->setData(Qt::AccessibleDescriptionRole, stateLabel(step.state));
        item->setSizeHint({0, lineHeight(Type::Body) + space::medium});
    }
    m_parts->setCurrentRow(current.stage == Stage::Section ? current.index + 1 : 0);
}

void SectionsView::showOutline(const Step &outline)
{
    const auto &draft = m_runner.outlineDraft();
    if (const QString text = draft.value_or(toQString(outline.joinedAnswer()));
        text != m_outline->toPlainText()) {
        const QSignalBlocker quiet(m_outline);
        m_outline->setPlainText(text);
    }
    m_saveOutline->setEnabled(draft.has_value());
    m_outlineHint->setText(
        m_runner.state()->plan.hasLaterSteps(0)
            ? tr("A line for each section. If you change the outline, its sections are written anew.")
            : tr("A line for each section. Change, add, remove or move lines as you like."));
}

} // namespace cw::ui
