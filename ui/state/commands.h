#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

#include <map>

class QAction;

namespace cw::ui {

enum class Command : std::uint8_t {
    AddDocuments,
    AddFolder,
    OpenSample,
    SummariseSample,
    CheckSample,
    ScoreSample,
    WriteLongAnswer,
    Paste,
    CloseDocument,
    CloseAll,
    RunFirst,
    ShowReading,
    Bilingual,
    TrackChanges,
    Reflow,
    ExportResult,
    ExportReport,
    ExportMemory,
    ExportReviewTable,
    ImportReviewTable,
    ExportChunkLines,
    ExportChunkVectors,
    ExportChunkTable,
    ExportChunkFiles,
    Quit,

    Find,
    FindNext,
    FindPrevious,
    Replace,
    AddCut,
    MoveCut,
    RemoveCut,
    ClearCuts,
    AddQuestion,

    Connect,
    EditGlossary,
    EditMemory,
    EditBrief,
    EditFields,
    SavePreset,
    ImportSettings,
    ExportSettings,
    CopyCommand,
    ResetSettings,
    Compare,

    Run,
    PlanOutline,
    WriteSections,
    Resume,
    Pause,
    Cancel,
    CollectLater,
    RetryFailed,
    RunAllAgain,
    TryChunk,
    ShowPrompt,

    NextFlag,
    PreviousFlag,
    RunChunkAgain,
    RunChunkWith,
    SplitChunk,
    EditResult,
    PickAttempt,
    Confirm,
    AskAgain,
    AskColumnAgain,
    AddTerm,
    NextChange,
    PreviousChange,
    AcceptChange,
    RejectChange,
    CheckTranslation,
    DiscardDecisions,
    AcceptResult,

    ShowChunks,
    ShowRetrieval,
    ShowRun,
    ShowResult,
    NextChunk,
    PreviousChunk,
    ShowSidebar,
    ShowSettings,
    ShowTokens,
    ShowPages,
    About,
};

/// Every command, made once. Menus, buttons and shortcuts share its action; the view that carries it out
/// connects to it and enables it.
class Commands : public QObject
{
    Q_OBJECT

public:
    explicit Commands(QObject *parent = nullptr);

    QAction *operator[](Command command) const { return m_actions.at(command); }

    void handle(Command command, QObject *context, const std::function<void()> &handler) const;
    /// While the view shows, it gets the command in the place of all others.
    void divert(Command command, QWidget *view, const std::function<void()> &handler);

    void enable(std::initializer_list<Command> commands, bool isEnabled) const;

private:
    QAction *add(Command command, const char *name, const QString &text, const QKeySequence &shortcut);
    QAction *add(Command command, const char *name, const QString &text, const char *shortcut = "");

    std::map<Command, QAction *> m_actions;
    std::map<Command, QPointer<QWidget>> m_diversions;
};

} // namespace cw::ui
