#include "ui/result/side_by_side_view.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/results/assembly.h"
#include "ui/kit/widgets.h"
#include "ui/state/commands.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/step_ink.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace cw::ui {
namespace {

struct SectionTexts
{
    std::shared_ptr<const Document> document;
    std::string answer;
};

bool needsALook(const Step &step)
{
    return step.state == StepState::Flagged || step.state == StepState::Failed;
}

} // namespace

SideBySideView::SideBySideView(Commands &commands, Runner &runner, Selection &selection)
    : m_runner(runner)
    , m_selection(selection)
    , m_sourceCaption(new Label(tr("Source"), Type::Caption, Ink::Muted, this))
    , m_resultCaption(new Label(tr("Result"), Type::Caption, Ink::Muted, this))
{
    setObjectName("sideBySide");
    setAccessibleName(tr("Source and result"));
    setAutoFillBackground(true);
    setViewportMargins(0, lineHeight(Type::Caption) + space::small, 0, 0);
    connect(this, &TextScroller::scrolled, this, [this] {
        m_sourceCaption->move(columnRect(0).left(), 0);
        m_resultCaption->move(columnRect(1).left(), 0);
    });

    for (const Command command :
         {Command::RunChunkAgain, Command::EditResult, Command::AcceptResult, Command::ShowPrompt})
        addAction(commands[command]);
    connect(&selection, &Selection::changed, this, [this] { followSelection(false); });
    connect(&runner, &Runner::sessionChanged, this, [this] { followSelection(true); });
    connect(&runner, &Runner::eventOccurred, this, [this](const RunEvent &event) {
        const auto *change = event.as<StepChanged>();
        if (change && m_current
            && change->step.id == StepId{m_current->document, Stage::Chunk, change->step.id.index})
            m_changed.push_back(change->step.id.index);
    });
    connect(&runner, &Runner::updated, this, [this] {
        for (const int index : std::exchange(m_changed, {}))
            reloadSection(index);
    });
    connect(this, &TextView::caretMoved, this, [this](TextPlace place) {
        const QScopedValueRollback selecting(m_isSelecting, true);
        m_selection.selectStep({m_current->document, Stage::Chunk, place.section});
    });
}

const Job &SideBySideView::job() const
{
    return *m_runner.state()->job;
}

const Step &SideBySideView::step(int index) const
{
    return m_runner.state()->plan.at({m_current->document, Stage::Chunk, index});
}

std::string_view SideBySideView::sourceOf(int index) const
{
    const JobDocument &document = job().documents.at(m_current->document);
    return document.chunks.at(index).owned().of(document.document->text);
}

std::string SideBySideView::noteOn(const Step &step)
{
    if (step.isAnswered())
        return tr("Nothing here bears on the question.").toStdString();
    if (step.state == StepState::Failed)
        return tr("No answer: %1").arg(step.reason()).toStdString();
    return (step.state == StepState::Running ? tr("Being answered…") : tr("Not answered yet.")).toStdString();
}

void SideBySideView::followSelection(bool isNewSession)
{
    const auto before = std::exchange(m_current, m_selection.step());
    if (isNewSession || !before || !m_current || before->document != m_current->document) {
        m_changed.clear();

        select({}, {});
        const auto count = m_current ? job().documents.at(m_current->document).chunks.size() : 0;
        setSections(static_cast<int>(count), 2,
                    textWidth(formatNumber(std::max<std::int64_t>(888, static_cast<std::int64_t>(count))),
                              Type::Strong)
                        + space::large + space::huge);
    }
    if (!m_isSelecting)
        scrollToSelection();
    viewport()->update();
}

void SideBySideView::scrollToSelection()
{
    if (!m_current || !isVisible())
        return;
    const TextPlace start{m_current->index, 0};
    select(start, start);
    scrollToTop(start);
    // Only the source has the offsets that the selection counts in.
    const ByteOffset base = job().documents.at(m_current->document).chunks.at(start.section).ownedBegin;
    const TextPlace selected{start.section, m_selection.offset() - std::min(base, m_selection.offset())};
    const auto shown = caretRect(selected, 0);
    if (!shown || shown->top() > height() / 2) {
        scrollToTop(selected);
        scrollBy(-height() / 3);
    }
}

std::vector<TextMark> SideBySideView::headingMarks(int index, int side, ByteRange fragment) const
{
    const std::string_view text = fragment.of(textOf(index, side));
    const bool isMarkdown =
        job().documents.at(m_current->document).document->format.syntax == TextSyntax::Markdown;
    if (isMarkdown && text.starts_with('#') && text.find('\n') == std::string_view::npos)
        return {{fragment, TextMark::Style::Heading}};
    return {};
}

void SideBySideView::showEvent(QShowEvent *event)
{
    TextView::showEvent(event);
    if (!event->spontaneous())
        scrollToSelection();
}

void SideBySideView::paintBehind(QPainter &painter, int index, const QRect &band)
{
    const Ink ink = needsALook(step(index)) ? inkOf(step(index).state) : Ink::Accent;
    if (needsALook(step(index)))
        painter.fillRect(band, wash(ink));
    painter.fillRect(band.adjusted(0, band.height() - 1, 0, 0), colour(Surface::Line));
    if (index == m_current->index)
        painter.fillRect(QRect(band.topLeft(), QSize(3, band.height())), fill(ink));
}

void SideBySideView::paintInFront(QPainter &painter, int index, const QRect &band)
{
    const Ink ink = inkOf(step(index).state);
    paintText(painter, gutterLine(band, 0), formatNumber(index + 1), Type::Strong, ink);
    if (ink != Ink::Muted)
        paintBadge(painter, QRect(gutterLine(band, 1).topLeft() + QPoint(0, 2), QSize(14, 14)), ink, 7);
}

TextSection SideBySideView::section(int index) const
{
    const Step &shown = step(index);
    auto texts = std::make_shared<SectionTexts>(
        SectionTexts{job().documents.at(shown.id.document).document, chunkResult(job(), shown)});
    if (texts->answer.empty() && (!shown.isAnswered() || job().task->traits().mayFindNothing))
        texts->answer = noteOn(shown);

    return {{sourceOf(index), texts->answer}, texts, false};
}

std::vector<TextMark> SideBySideView::marksIn(int index, int side, ByteRange fragment) const
{
    const Step &shown = step(index);
    std::vector<TextMark> marks = headingMarks(index, side, fragment);
    if (side == 1 && (!shown.isAnswered() || textOf(index, side) == noteOn(shown)))
        marks.push_back({fragment, TextMark::Style::Note,
                         colour(shown.state == StepState::Done ? Ink::Muted : inkOf(shown.state))});
    if (side == 1 || !needsALook(shown))
        return marks;
    const ByteOffset base = job().documents.at(shown.id.document).chunks.at(index).ownedBegin;
    for (const Finding &finding : shown.findings()) {
        if (finding.source && finding.source->end > base) {
            marks.push_back({{std::max(finding.source->begin, base) - base, finding.source->end - base},
                             TextMark::Style::Band,
                             wash(Ink::Warning, 3)});
        }
    }
    return marks;
}

void SideBySideView::paintEvent(QPaintEvent *event)
{
    TextView::paintEvent(event);
    QPainter painter(viewport());
    painter.fillRect(QRect(columnRect(1).left() - space::large, 0, 1, height()), colour(Surface::Line));
    painter.fillRect(QRect(0, 0, width(), 1), colour(Surface::Line));
}

} // namespace cw::ui
