#pragma once

#include <QObject>

#include <map>

class QAction;

namespace cw::ui {

enum class Command : std::uint8_t {
    AddDocuments,
    AddFolder,
    OpenSample,
    WriteLongAnswer,
    Paste,
    CloseDocument,
    RunFirst,
    ShowReading,
    Bilingual,
    ExportResult,
    ExportReport,
    ExportChunkLines,
    ExportChunkTable,
    ExportChunkFiles,
    Quit,

    Find,
    FindNext,
    FindPrevious,
    AddCut,
    MoveCut,
    RemoveCut,
    ClearCuts,

    Connect,
    EditGlossary,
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
    ShowVersions,
    CheckTranslation,
    DiscardDecisions,
    AcceptResult,

    ShowChunks,
    ShowRun,
    ShowResult,
    NextChunk,
    PreviousChunk,
    ShowSidebar,
    ShowSettings,
    ShowTokens,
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
    void enable(std::initializer_list<Command> commands, bool isEnabled) const;

private:
    QAction *add(Command command, const char *name, const QString &text, const QKeySequence &shortcut);
    QAction *add(Command command, const char *name, const QString &text, const char *shortcut = "");

    std::map<Command, QAction *> m_actions;
};

} // namespace cw::ui
