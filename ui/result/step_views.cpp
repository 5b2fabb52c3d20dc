#include "ui/result/step_views.h"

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

QString gapNote()
{
    return StepsView::tr("This paragraph of the source has no counterpart.");
}

/// The answer with a note in the place of each paragraph that it lacks, which also keeps the later ones level
/// with their sources. The source starts at the given offset of its document.
std::string withGapNotes(const std::string &answer, std::string_view source, ByteOffset base,
                         const Step &step)
{
    std::vector<ByteRange> gaps;
    for (const Finding &finding : step.findings()) {
        if (finding.kind == FindingKind::MissingParagraph && finding.severity != Severity::Note
            && finding.source)
            gaps.push_back(*finding.source);
    }
    if (gaps.empty())
        return answer;
    const auto paragraphStarts = [](std::string_view text) {
        std::vector<ByteRange> starts;
        bool isNew = true;
        for (const TextRow &row : rowsOf({text}, true)) {
            if (std::exchange(isNew, row.endsParagraph))
                starts.push_back(row.fragments[0]);
        }
        return starts;
    };
    const std::vector<ByteRange> answered = paragraphStarts(answer);
    std::string noted;
    ByteOffset copied = 0;
    std::size_t paired = 0;
    for (const ByteRange paragraph : paragraphStarts(source)) {
        const auto isLacking = [&](ByteRange gap) {
            return gap.contains(base + paragraph.begin + paragraph.size() / 2);
        };
        if (std::ranges::none_of(gaps, isLacking)) {
            ++paired;
            continue;
        }
        const ByteOffset place = paired < answered.size() ? answered[paired].begin : answer.size();
        noted += ByteRange{std::exchange(copied, place), place}.of(answer);
        noted += "\n\n" + gapNote().toStdString() + "\n\n";
    }
    return noted + answer.substr(copied);
}

} // namespace

StepsView::StepsView(Commands &commands, Runner &runner, Selection &selection, int columnCount)
    : m_runner(runner)
    , m_selection(selection)
    , m_columnCount(columnCount)
{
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
        for (const int index : std::exchange(m_changed, {})) {
            forget(index);
            reloadSection(index);
        }
    });
    connect(this, &TextView::caretMoved, this, [this](TextPlace place) {
        const QScopedValueRollback selecting(m_isSelecting, true);
        m_selection.selectStep({m_current->document, Stage::Chunk, place.section});
    });
}

const Job &StepsView::job() const
{
    return *m_runner.state()->job;
}

const Step &StepsView::step(int index) const
{
    return m_runner.state()->plan.at({m_current->document, Stage::Chunk, index});
}

std::string_view StepsView::sourceOf(int index) const
{
    const JobDocument &document = job().documents.at(m_current->document);
    return document.chunks.at(index).owned().of(document.document->text);
}

std::string StepsView::noteOn(const Step &step)
{
    if (step.isAnswered())
        return tr("Nothing here bears on the question.").toStdString();
    if (step.state == StepState::Failed)
        return tr("No answer: %1").arg(step.reason()).toStdString();
    return (step.state == StepState::Running ? tr("Being answered…") : tr("Not answered yet.")).toStdString();
}

void StepsView::forget(std::optional<int> /*index*/) {}

void StepsView::followSelection(bool isNewSession)
{
    const auto before = std::exchange(m_current, m_selection.step());
    if (isNewSession || !before || !m_current || before->document != m_current->document) {
        m_changed.clear();
        forget({});
        select({}, {});
        const auto count = m_current ? job().documents.at(m_current->document).chunks.size() : 0;
        setSections(static_cast<int>(count), m_columnCount,
                    textWidth(formatNumber(std::max<std::int64_t>(888, static_cast<std::int64_t>(count))),
                              Type::Strong)
                        + space::large + space::huge);
    }
    if (!m_isSelecting)
        scrollToSelection();
    viewport()->update();
}

void StepsView::scrollToSelection()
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
    if (m_columnCount > 1 && (!shown || shown->top() > height() / 2)) {
        scrollToTop(selected);
        scrollBy(-height() / 3);
    }
}

std::vector<TextMark> StepsView::headingMarks(int index, int side, ByteRange fragment) const
{
    const std::string_view text = fragment.of(textOf(index, side));
    const bool isMarkdown =
        job().documents.at(m_current->document).document->format.syntax == TextSyntax::Markdown;
    if (isMarkdown && text.starts_with('#') && text.find('\n') == std::string_view::npos)
        return {{fragment, TextMark::Style::Heading}};
    return {};
}

void StepsView::showEvent(QShowEvent *event)
{
    TextView::showEvent(event);
    if (!event->spontaneous())
        scrollToSelection();
}

void StepsView::paintBehind(QPainter &painter, int index, const QRect &band)
{
    const Ink ink = needsALook(step(index)) ? inkOf(step(index).state) : Ink::Accent;
    if (needsALook(step(index)))
        painter.fillRect(band, wash(ink));
    painter.fillRect(band.adjusted(0, band.height() - 1, 0, 0), colour(Surface::Line));
    if (index == m_current->index)
        painter.fillRect(QRect(band.topLeft(), QSize(3, band.height())), fill(ink));
}

void StepsView::paintInFront(QPainter &painter, int index, const QRect &band)
{
    const Ink ink = inkOf(step(index).state);
    paintText(painter, gutterLine(band, 0), formatNumber(index + 1), Type::Strong, ink);
    if (ink != Ink::Muted)
        paintBadge(painter, QRect(gutterLine(band, 1).topLeft() + QPoint(0, 2), QSize(14, 14)), ink, 7);
}

SideBySideView::SideBySideView(Commands &commands, Runner &runner, Selection &selection)
    : StepsView(commands, runner, selection, 2)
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
}

TextSection SideBySideView::section(int index) const
{
    const Step &shown = step(index);
    auto texts = std::make_shared<SectionTexts>(
        SectionTexts{job().documents.at(shown.id.document).document, chunkResult(job(), shown)});
    if (texts->answer.empty() && (!shown.isAnswered() || job().task->traits().mayFindNothing))
        texts->answer = noteOn(shown);
    else
        texts->answer =
            withGapNotes(texts->answer, sourceOf(index),
                         job().documents.at(shown.id.document).chunks.at(index).ownedBegin, shown);
    return {{sourceOf(index), texts->answer}, texts, job().task->traits().result == ResultForm::Rewrite};
}

std::vector<TextMark> SideBySideView::marksIn(int index, int side, ByteRange fragment) const
{
    const Step &shown = step(index);
    std::vector<TextMark> marks = headingMarks(index, side, fragment);
    if (side == 1
        && (!shown.isAnswered() || textOf(index, side) == noteOn(shown)
            || fragment.of(textOf(index, side)) == gapNote().toStdString()))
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
    StepsView::paintEvent(event);
    QPainter painter(viewport());
    painter.fillRect(QRect(columnRect(1).left() - space::large, 0, 1, height()), colour(Surface::Line));
    painter.fillRect(QRect(0, 0, width(), 1), colour(Surface::Line));
}

ChangesView::ChangesView(Commands &commands, Runner &runner, Selection &selection)
    : StepsView(commands, runner, selection, 1)
{
    setObjectName("changes");
    setAccessibleName(tr("Changed words"));
    connect(this, &TextScroller::scrolled, this, &ChangesView::compareWhatShows, Qt::QueuedConnection);
}

TextSection ChangesView::section(int index) const
{
    if (const auto found = m_compared.find(index); found != m_compared.end())
        return {{found->second->text}, found->second};
    // Until it is compared the answer stands as it is, so that little moves afterwards.
    const auto text = std::make_shared<std::string>(step(index).isAnswered() ? chunkResult(job(), step(index))
                                                                             : noteOn(step(index)));
    return {{*text}, text};
}

std::vector<TextMark> ChangesView::marksIn(int index, int /*side*/, ByteRange fragment) const
{
    using Style = TextMark::Style;
    const auto found = m_compared.find(index);
    if (found == m_compared.end())
        return {{fragment, Style::Note, colour(Ink::Muted)}};
    std::vector<TextMark> marks = headingMarks(index, 0, fragment);
    for (const WordChange &change : found->second->changes) {
        marks.push_back({change.range, change.isInsertion ? Style::Inserted : Style::Deleted,
                         wash(change.isInsertion ? Ink::Good : Ink::Danger, 3)});
    }
    return marks;
}

void ChangesView::forget(std::optional<int> index)
{
    if (index)
        m_compared.erase(*index);
    else
        m_compared.clear();
    if (!index || index == m_comparing)
        m_comparison.cancel();
}

void ChangesView::compareWhatShows()
{
    if (m_comparison.isRunning() || !isVisible())
        return;
    const auto [first, last] = visibleSections();
    for (int index = first; index <= last; ++index) {
        if (m_compared.contains(index) || !step(index).isAnswered())
            continue;
        m_comparing = index;
        m_comparison.start(
            this,
            [before = std::string(sourceOf(index)), after = chunkResult(job(), step(index))](
                std::stop_token) { return std::make_shared<const WordChanges>(compareWords(before, after)); },
            [this, index](std::shared_ptr<const WordChanges> changes) {
                m_compared[index] = std::move(changes);
                reloadSection(index);
                compareWhatShows();
            });
        return;
    }
}

} // namespace cw::ui
