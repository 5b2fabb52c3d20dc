#include "ui/desk/unit_panel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/document/extraction.h"
#include "core/marking/unit_part.h"
#include "core/plan/translation_memory.h"
#include "ui/kit/widgets.h"

#include <QHeaderView>

namespace cw::ui {

struct UnitPanel::Hint
{
    QString kind;
    QString text;
    Ink ink = Ink::Muted;
    std::optional<StyledText> whole;
    AnswerOrigin origin = AnswerOrigin::Edited;
    QString words;
    std::optional<ByteRange> passage;
};

namespace {

QString hintText(const StyledText &text)
{
    constexpr qsizetype longestShown = 600;
    return excerpt(wordingOf(text), longestShown);
}

QString versionLabel(AnswerOrigin origin)
{
    if (origin == AnswerOrigin::Memory)
        return UnitPanel::tr("The memory’s version");
    return origin == AnswerOrigin::Edited ? UnitPanel::tr("Your version")
                                          : UnitPanel::tr("The model’s version");
}

} // namespace

UnitPanel::UnitPanel(QWidget *parent)
    : QTableWidget(parent)
{
    setObjectName("unitHints");
    setAccessibleName(tr("Findings, terms, matches and versions"));
    setColumnCount(2);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    horizontalHeader()->setStretchLastSection(true);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents);
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex &index) {
        if (const std::function<void()> use = m_uses.at(index.row()))
            use();
    });
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex &index) {
        if (const std::optional<ByteRange> passage = m_passages.at(index.row()))
            emit passageChosen(*passage);
    });
}

QSize UnitPanel::sizeHint() const
{
    return {QTableWidget::sizeHint().width(), 5 * lineHeight(Type::Body)};
}

void UnitPanel::showUnit(std::shared_ptr<const Job> job, std::shared_ptr<const Job> recipe,
                         const ReviewUnit &unit)
{
    // What is listed may be another unit's until then.
    std::ranges::fill(m_uses, nullptr);
    std::ranges::fill(m_passages, std::nullopt);
    m_search.start(
        this,
        [job = std::move(job), recipe = std::move(recipe), unit](const std::stop_token &) {
            return hintsFor(job->documentOf(unit.step), *recipe, unit);
        },
        std::bind_front(&UnitPanel::present, this));
}

void UnitPanel::showNothing()
{
    m_search.cancel();
    present({});
}

std::vector<UnitPanel::Hint> UnitPanel::hintsFor(const Document &document, const Recipe &recipe,
                                                 const ReviewUnit &unit)
{
    const StyledText source = styledSource(document, unit);
    std::vector<Hint> hints;
    for (const Finding &finding : unit.findings) {
        const bool isOpen = finding.severity != Severity::Note;
        hints.push_back(
            {isOpen ? tr("Finding") : tr("Note"), finding.message, isOpen ? Ink::Warning : Ink::Muted});
        if (document.extraction && document.extraction->hasPlacedPages())
            hints.back().passage = finding.source.value_or(unit.source);
    }
    const std::vector<UnitPart> parts =
        document.extraction ? allPartsIn(document, unit.source) : std::vector<UnitPart>();
    if (const std::string_view note = parts.empty() ? "" : document.extraction->noteOn(parts.front().unit);
        !note.empty())
        hints.push_back({tr("From the file"), toQString(note), Ink::Muted});
    for (const Term *term : recipe.prompting.glossary ? recipe.prompting.glossary->termsIn(wordingOf(source))
                                                      : std::vector<const Term *>()) {
        const QString entry = u"%1 → %2"_s.arg(term->source, term->wanted());
        hints.push_back({.kind = tr("Term"),
                         .text = term->note.isEmpty() ? entry : tr("%1 (%2)").arg(entry, term->note),
                         .words = term->wanted().section(u'/', 0, 0)});
    }
    for (const MemoryMatch &match :
         recipe.memory ? recipe.memory->nearMatches(withTags(source)) : std::vector<MemoryMatch>()) {
        const StyledText translation = styledText(match.entry->translation);
        hints.push_back({.kind = tr("Memory, %1%").arg(formatNumber(static_cast<int>(match.likeness * 100))),
                         .text = hintText(styledText(match.entry->source)) + u'\n' + hintText(translation),
                         .words = toQString(wordingOf(translation))});
    }
    std::vector<AnswerVersion> versions = unit.answer ? unit.answer->others : std::vector<AnswerVersion>();
    std::ranges::reverse(versions);
    for (const AnswerVersion &version : versions)
        hints.push_back({versionLabel(version.origin), hintText(styledVersion(version)), Ink::Muted,
                         styledVersion(version), std::max(version.origin, AnswerOrigin::Picked)});
    if (!unit.answer && unit.hasWords)
        hints.push_back({tr("Source"), hintText(source), Ink::Muted, source});
    return hints;
}

void UnitPanel::present(std::vector<Hint> hints)
{
    setRowCount(0);
    m_uses.clear();
    m_passages.clear();
    if (hints.empty())
        hints.push_back({{}, tr("Findings, terms, matches in the memory and earlier versions show here.")});
    for (const Hint &hint : hints) {
        const int row = rowCount();
        insertRow(row);
        setItem(row, 0, new QTableWidgetItem(hint.kind));
        setItem(row, 1, new QTableWidgetItem(hint.text));
        item(row, 0)->setForeground(colour(hint.ink));
        item(row, 1)->setForeground(colour(hint.kind.isEmpty() ? Ink::Muted : Ink::Text));

        std::function<void()> &use = m_uses.emplace_back();
        if (hint.whole)
            use = [this, hint] { emit textChosen(*hint.whole, hint.origin); };
        else if (!hint.words.isEmpty())
            use = [this, hint] { emit wordsChosen(hint.words); };
        if (use)
            item(row, 1)->setToolTip(hint.whole ? tr("Double-click to use this text.")
                                                : tr("Double-click to insert it at the caret."));
        m_passages.push_back(hint.passage);
        if (hint.passage) {
            use = [this, passage = *hint.passage] { emit passageChosen(passage); };
            item(row, 1)->setToolTip(tr("Click to see it on its page."));
        }
    }
    resizeRowsToContents();
}

} // namespace cw::ui
