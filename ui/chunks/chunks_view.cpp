#include "ui/chunks/chunks_view.h"

#include "ui/chunks/chunk_summary.h"
#include "ui/chunks/comparison.h"
#include "ui/chunks/document_view.h"
#include "ui/chunks/find_bar.h"
#include "ui/chunks/hand_cuts.h"
#include "ui/chunks/minimap.h"
#include "ui/chunks/page_view.h"
#include "ui/chunks/reading_line.h"
#include "ui/kit/widgets.h"
#include "ui/state/commands.h"
#include "ui/state/notices.h"
#include "ui/state/open_documents.h"
#include "ui/state/selection.h"
#include "ui/state/settings_model.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedWidget>

namespace cw::ui {

ChunksView::ChunksView(Commands &commands, SettingsModel &settings, OpenDocuments &openDocuments,
                       Selection &selection, Notices &notices, QWidget *parent)
    : QWidget(parent)
    , m_commands(commands)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_selection(selection)
    , m_notices(notices)
    , m_pages(new QStackedWidget)
    , m_waiting(new EmptyState)
    , m_document(new DocumentView)
    , m_pinnedDocument(new DocumentView)
    , m_paper(new PageView)
    , m_textOrPaper(new QStackedWidget)
    , m_header(new ComparisonHeader(tr("Current")))
    , m_pinnedHeader(new ComparisonHeader(tr("Pinned")))
    , m_find(new FindBar(*m_document))
    , m_summary(new ChunkSummary)
{
    arrange();
    handleCommands();
    handleHandCuts();
    connect(&openDocuments, &OpenDocuments::changed, this, &ChunksView::showPreview);
    connect(&selection, &Selection::changed, this, &ChunksView::showSelection);
    connect(&selection, &Selection::passageRequested, this, [this](ByteRange passage) {
        m_commands[Command::ShowChunks]->trigger();
        // Once the view has its size.
        QMetaObject::invokeMethod(this, [this, passage] { showPassage(passage); }, Qt::QueuedConnection);
    });
    connect(m_summary, &ChunkSummary::chunkChosen, this, &ChunksView::selectChunk);
    connect(m_paper, &PageView::placeClicked, this, [this](ByteOffset offset) {
        // With the caret there already, the selection scrolls nothing.
        m_document->showRange({offset, offset});
        m_selection.select(m_document->cuts().chunker().document(), offset);
    });
    const auto selectCaret = [this] {
        m_selection.select(m_document->cuts().chunker().document(), m_document->caretOffset());
    };
    connect(m_document, &DocumentView::caretMoved, this, selectCaret);
    connect(m_find, &FindBar::found, this, selectCaret);

    const auto keepInStep = [this](DocumentView *leader, DocumentView *follower) {
        connect(leader, &DocumentView::scrolled, this, [this, leader, follower] {
            if (m_isSyncing || m_pinnedSide->isHidden())
                return;
            const QScopedValueRollback syncing(m_isSyncing, true);
            follower->scrollToOffset(leader->topOffset());
        });
    };
    keepInStep(m_document, m_pinnedDocument);
    keepInStep(m_pinnedDocument, m_document);
    showPreview();
}

void ChunksView::arrange()
{
    m_document->setObjectName("document");
    m_document->setAccessibleName(tr("The document and its chunks"));
    m_document->setCutsAreMovable(true);
    m_pinnedDocument->setObjectName("pinnedDocument");
    m_pinnedDocument->setAccessibleName(tr("The document under the pinned settings"));
    m_pinnedSide = holding(column({m_pinnedHeader, m_pinnedDocument}, 0));
    m_pinnedSide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget *currentSide = holding(column({m_header, row({m_document, new Minimap(*m_document)}, 0)}, 0));
    currentSide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("chunksSplitter");
    m_textOrPaper->addWidget(
        holding(column({m_find, {row({{m_pinnedSide, 1}, {currentSide, 1}}, 0), 1}}, 0)));
    m_textOrPaper->addWidget(m_paper);
    splitter->addWidget(m_textOrPaper);
    splitter->addWidget(m_summary);
    splitter->setStretchFactor(0, 1);
    splitter->setCollapsible(0, false);
    splitter->setSizes({1, fontMetrics().height() * 11});
    m_pages->addWidget(m_waiting);
    m_pages->addWidget(splitter);
    setLayout(
        column({new ReadingLine(m_commands, m_settings, m_openDocuments, m_selection), {m_pages, 1}}, 0));
}

void ChunksView::handleCommands()
{
    using enum Command;
    const Commands &commands = m_commands;
    const auto showText = [this] {
        m_commands[ShowChunks]->trigger();
        m_commands[ShowPages]->setChecked(false);
    };
    for (const Command command : {Find, FindNext, FindPrevious, Compare, ShowTokens})
        commands.handle(command, this, showText);
    commands.handle(ShowPages, this, [this] { m_commands[ShowChunks]->trigger(); });
    connect(commands[ShowPages], &QAction::toggled, this, &ChunksView::showTextOrPaper);
    commands.handle(Find, this, [this] { m_find->open(); });
    commands.handle(FindNext, this, [this] { m_find->step(1); });
    commands.handle(FindPrevious, this, [this] { m_find->step(-1); });
    connect(commands[ShowTokens], &QAction::toggled, m_document, &DocumentView::setShowsTokens);
    connect(commands[Compare], &QAction::toggled, this, [this](bool isOn) {
        m_pinned = isOn ? m_openDocuments.preview() : nullptr;
        showComparison();
    });
    commands.handle(AddQuestion, this, [this] {
        emit answerSelected(m_document->cuts().chunker().document(), m_document->selectedRange());
    });
    m_document->addAction(commands[AddQuestion]);
    for (const Command command : {AddCut, MoveCut, RemoveCut, TryChunk, ShowPrompt}) {
        m_document->addAction(commands[command]);
        m_paper->addAction(commands[command]);
    }
}

void ChunksView::handleHandCuts()
{
    const Commands &commands = m_commands;
    const auto moveCut = [this](int chunk, ByteOffset offset) {
        changeCuts(tr("move of a cut"), [chunk, offset](const CutDocument &cuts, const CutConstraints &now) {
            return withChunkEndingAt(cuts, now, chunk, offset);
        });
    };
    connect(m_document, &DocumentView::cutDragged, this, moveCut);
    commands.handle(Command::MoveCut, this,
                    [this, moveCut] { moveCut(currentChunk(), m_document->caretOffset()); });
    commands.handle(Command::AddCut, this, [this] {
        changeCuts(tr("new cut"), [this](const CutDocument &cuts, const CutConstraints &now) {
            return withCutAt(cuts, now, m_document->caretOffset());
        });
    });
    commands.handle(Command::RemoveCut, this, [this] {
        changeCuts(tr("joining of two chunks"), [this](const CutDocument &cuts, const CutConstraints &now) {
            return withoutCutAfter(cuts, now, currentChunk());
        });
    });
    commands.handle(Command::ClearCuts, this, [this] {
        changeCuts(tr("clearing of the cuts"), [](const CutDocument &, const CutConstraints &now) {
            return CutConstraints{.excluded = now.excluded};
        });
    });
}

void ChunksView::changeCuts(
    const QString &undoText,
    const std::function<Result<CutConstraints>(const CutDocument &, const CutConstraints &)> &change)
{
    const CutDocument &cuts = m_document->cuts();
    const Source *source = cuts ? m_openDocuments.sourceOf(&cuts.document()) : nullptr;
    if (!source)
        return;
    m_commands[Command::ShowChunks]->trigger();
    if (const auto changed = change(cuts, source->handCuts))
        m_openDocuments.setHandCuts(source->id, *changed, undoText);
    else
        m_notices.post({Ink::Warning, changed.error().message});
}

void ChunksView::showPreview()
{
    const OpenDocuments &openDocuments = m_openDocuments;
    const CutDocument cuts = m_selection.cuts();
    using enum Command;
    const Source *source = openDocuments.sourceOf(m_selection.document().get());
    m_commands.enable({Find, FindNext, FindPrevious, AddCut, MoveCut, RemoveCut, Compare, AddQuestion},
                      bool(cuts));
    m_commands.enable({ClearCuts},
                      source && source->handCuts != CutConstraints{.excluded = source->handCuts.excluded});
    m_commands.enable({ShowTokens}, cuts && cuts.chunker().tokenizer().isExact());
    if (openDocuments.isBusy() || openDocuments.problem().isEmpty())
        m_waiting->say(openDocuments.activity(), {});
    else
        m_waiting->say(tr("No chunks yet"), openDocuments.problem(), Ink::Danger);
    m_pages->setCurrentIndex(cuts ? 1 : 0);

    const CutDocument shown = m_document->cuts();
    if (cuts.preview != shown.preview || cuts.index != shown.index) {
        m_document->setCuts(cuts);
        m_summary->setCuts(cuts);
        if (!cuts || !shown || &cuts.document() != &shown.document()
            || cuts.stats().coverage != shown.stats().coverage)
            m_find->search();
    }
    if (cuts) {
        m_document->setCurrentChunk(currentChunk());
        m_summary->setCurrentChunk(currentChunk());
    }
    showComparison();
    m_commands.enable({ShowPages},
                      cuts && cuts.document().extraction && cuts.document().extraction->hasPlacedPages());
    showTextOrPaper();
}

void ChunksView::showTextOrPaper()
{
    const QAction *showsPages = m_commands[Command::ShowPages];
    const bool isOnPaper = showsPages->isEnabled() && showsPages->isChecked();
    const bool wasOnPaper = m_textOrPaper->currentWidget() == m_paper;
    m_paper->setCuts(isOnPaper ? m_document->cuts() : CutDocument());
    m_textOrPaper->setCurrentIndex(isOnPaper ? 1 : 0);
    if (isOnPaper)
        m_paper->setCurrentChunk(currentChunk());
    if (isOnPaper && !wasOnPaper)
        m_paper->showPassage({m_document->topOffset(), m_document->topOffset()});
}

void ChunksView::showPassage(ByteRange passage)
{
    QAction *showsPages = m_commands[Command::ShowPages];
    showsPages->setChecked(showsPages->isChecked() || showsPages->isEnabled());
    m_document->showPassage(passage);
    m_paper->showPassage(passage);
}

void ChunksView::showSelection()
{
    showPreview();
    if (!m_document->cuts() || m_document->caretOffset() == m_selection.offset())
        return;
    m_document->showRange({m_selection.offset(), m_selection.offset()});
    m_document->scrollToTop({currentChunk(), 0});
    m_paper->showPassage({m_selection.offset(), m_selection.offset()});
}

void ChunksView::showComparison()
{
    if (m_pinned && !m_openDocuments.preview())
        m_commands[Command::Compare]->setChecked(false);
    const CutDocument pinned = CutDocument::find(m_pinned, m_selection.document().get());
    const bool compares = pinned && m_document->cuts();
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_pinnedDocument->setCuts(pinned);
    m_pinnedSide->setVisible(compares);
    m_header->setVisible(compares);
    if (compares) {
        m_pinnedHeader->describe(pinned, m_document->cuts());
        m_header->describe(m_document->cuts(), pinned);
        m_pinnedDocument->scrollToOffset(m_document->topOffset());
    }
}

int ChunksView::currentChunk() const
{
    return chunkAt(m_document->cuts().chunks(), m_selection.offset());
}

void ChunksView::selectChunk(int chunk)
{
    if (const CutDocument cuts = m_document->cuts(); chunk < cuts.chunkCount())
        m_selection.select(cuts.chunker().document(), cuts.chunks().at(chunk).ownedBegin);
}

} // namespace cw::ui
