#include "ui/window/menus.h"

#include "core/base/application.h"
#include "core/base/text.h"
#include "core/config/presets.h"
#include "core/config/run_settings.h"
#include "core/config/settings_sources.h"
#include "ui/kit/dialogs.h"
#include "ui/result/audit_sheet.h"
#include "ui/settings/connection_dialog.h"
#include "ui/state/shared_state.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QUndoStack>

namespace cw::ui {
namespace {

constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";

using CommandGroups = std::initializer_list<std::initializer_list<Command>>;

/// With a line after each group.
QMenu *filled(QMenu *menu, const Commands &commands, CommandGroups groups)
{
    for (const auto &group : groups) {
        for (const Command command : group)
            menu->addAction(commands[command]);
        menu->addSeparator();
    }
    return menu;
}

ThemeChoice rememberedTheme()
{
    return static_cast<ThemeChoice>(std::clamp(QSettings().value(themeKey).toInt(), 0, 2));
}

} // namespace

void applyRememberedTheme()
{
    applyTheme(rememberedTheme());
}

QString rememberedLanguage()
{
    return QSettings().value(languageKey).toString();
}

Menus::Menus(SharedState &shared, QMainWindow *window)
    : QObject(window)
    , m_shared(shared)
    , m_window(window)
{
    using enum Command;
    const Commands &commands = shared.commands;
    QMenuBar &bar = *window->menuBar();

    QMenu *file = filled(bar.addMenu(tr("&File")), commands,
                         {{AddDocuments, AddFolder, OpenSample, WriteLongAnswer},
                          {ShowReading, RunFirst, CloseDocument, CloseAll},
                          {ExportResult, Bilingual, TrackChanges, Reflow},
                          {ExportReviewTable, ImportReviewTable},
                          {ExportMemory, ExportReport}});
    file->removeAction(file->actions().last());
    filled(file->addMenu(tr("Export the chun&ks")), commands,
           {{ExportChunkLines, ExportChunkVectors, ExportChunkTable, ExportChunkFiles}});
    filled(file, commands, {{}, {Quit}});

    QMenu *edit = bar.addMenu(tr("&Edit"));
    QAction *undo = shared.undoGroup.createUndoAction(this, tr("&Undo"));
    QAction *redo = shared.undoGroup.createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    filled(edit, commands,
           {{},
            {Paste},
            {Find, FindNext, FindPrevious, Replace},
            {AddCut, MoveCut, RemoveCut, ClearCuts},
            {AddQuestion}});

    addSettingsMenu();
    filled(bar.addMenu(tr("&Run")), commands,
           {{Run, Pause, Resume, CollectLater, Cancel},
            {PlanOutline, WriteSections},
            {RetryFailed, RunAllAgain},
            {TryChunk, ShowPrompt}});
    QMenu *review =
        filled(bar.addMenu(tr("Rev&iew")), commands,
               {{NextFlag, PreviousFlag}, {EditResult, Confirm, AskAgain, AskColumnAgain, AddTerm}});
    filled(review->addMenu(tr("C&hanges")), commands,
           {{NextChange, PreviousChange}, {AcceptChange, RejectChange}});
    filled(review, commands,
           {{},
            {RunChunkAgain, RunChunkWith, SplitChunk},
            {PickAttempt, AcceptResult, DiscardDecisions},
            {CheckTranslation}});
    addViewMenu();
    filled(bar.addMenu(tr("&Help")), commands, {{SummariseSample, CheckSample, ScoreSample}, {About}});

    handleSettingsCommands();
    commands.handle(CheckTranslation, this, [this] {
        (new AuditSheet(m_shared.settings.values(), m_window))->openWithSize(120, 32);
    });
    commands.handle(CheckSample, this, [this] {
        auto *sheet = new AuditSheet(m_shared.settings.values(), m_window);
        QDir::setSearchPaths(u"sample"_s, {u":/sample"_s});
        sheet->compareFiles(u"sample:noon.md"_s, u"sample:noon.de.md"_s);
        sheet->openWithSize(120, 32);
    });
    commands.handle(About, this, [this] {
        auto *sheet = new Sheet(tr("Chunkwright %1").arg(QCoreApplication::applicationVersion()), m_window);
        sheet->addText(tr("Puts a document of any size through a language model, and gives it back whole."));
        sheet->addText(tr("Free software under the MIT licence, built with Qt %1.")
                           .arg(QString::fromLatin1(qVersion())));
        sheet->addCloseButton();
        sheet->openWithSize(50);
    });
}

void Menus::addSettingsMenu()
{
    using enum Command;
    QMenu *menu = filled(m_window->menuBar()->addMenu(tr("&Settings")), m_shared.commands,
                         {{Connect}, {EditGlossary, EditMemory, EditBrief, EditFields}});
    QMenu *usable = menu->addMenu(tr("&Use a preset"));
    menu->addAction(m_shared.commands[SavePreset]);
    QMenu *deletable = menu->addMenu(tr("&Delete a preset"));
    filled(menu, m_shared.commands,
           {{}, {ImportSettings, ExportSettings, CopyCommand}, {Compare, ResetSettings}});
    menu->setObjectName("settingsMenu");
    usable->setObjectName("presetMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, usable, deletable] { listPresets(*usable, *deletable); });
}

void Menus::listPresets(QMenu &usable, QMenu &deletable)
{
    const QStringList names = savedPresetNames();
    for (QMenu *menu : {&usable, &deletable}) {
        menu->clear();
        menu->setEnabled(!names.isEmpty());
    }
    for (const QString &name : names) {
        const QString text = QString(name).replace(u'&', "&&"_L1);
        usable.addAction(text, this, [this, name] {
            if (const auto preset = loadPreset(name))
                m_shared.settings.adopt(*preset, tr("use of a preset"));
            else
                m_shared.notices.report(preset.error());
        });
        deletable.addAction(text, this, [this, name] {
            confirm(m_window, tr("Delete “%1”?").arg(name), tr("The preset goes for good."), tr("Delete"),
                    [this, name] {
                        if (const auto removed = removePreset(name); !removed)
                            m_shared.notices.report(removed.error());
                    });
        });
    }
}

void Menus::addViewMenu()
{
    using enum Command;
    QMenu *menu = filled(m_window->menuBar()->addMenu(tr("&View")), m_shared.commands,
                         {{ShowChunks, ShowRetrieval, ShowRun, ShowResult},
                          {NextChunk, PreviousChunk},
                          {ShowSidebar, ShowSettings, ShowTokens, ShowPages}});
    QMenu *themeMenu = menu->addMenu(tr("&Theme"));
    auto *themes = new QActionGroup(this);
    for (const auto &[choice, text] :
         {std::pair(ThemeChoice::System, tr("&System")), std::pair(ThemeChoice::Light, tr("&Light")),
          std::pair(ThemeChoice::Dark, tr("&Dark"))}) {
        const int number = static_cast<int>(choice);
        QAction *action = themeMenu->addAction(text, this, [number] {
            QSettings().setValue(themeKey, number);
            applyRememberedTheme();
        });
        action->setCheckable(true);
        action->setChecked(choice == rememberedTheme());
        themes->addAction(action);
    }
    addLanguageMenu(*menu);
}

void Menus::addLanguageMenu(QMenu &parent)
{
    QMenu *menu = parent.addMenu(tr("&Language"));
    auto *languages = new QActionGroup(this);
    for (const QString &code : QStringList{QString()} + interfaceLanguages()) {
        // Each in its own words, so that it can be found from any other.
        const QMap<QString, QString> names{{u"en"_s, u"English"_s},
                                           {u"de"_s, u"Deutsch"_s},
                                           {u"es"_s, u"Español"_s},
                                           {u"fr"_s, u"Français"_s},
                                           {u"zh_CN"_s, u"简体中文"_s}};
        QAction *action = menu->addAction(names.value(code, tr("&System")), this, [this, code] {
            QSettings().setValue(languageKey, code);
            m_shared.notices.post(
                {Ink::Accent, tr("The language changes when you next start Chunkwright. All "
                                 "but English are model-translated.")});
        });
        action->setObjectName("language."_L1 + code);
        action->setCheckable(true);
        action->setChecked(code == rememberedLanguage());
        languages->addAction(action);
    }
}

void Menus::handleSettingsCommands()
{
    using enum Command;
    const Commands &commands = m_shared.commands;
    const auto tell = [this](const Result<> &done, const QString &success) {
        m_shared.notices.post({done ? Ink::Good : Ink::Danger, done ? success : done.error().message});
    };
    commands.handle(Connect, this, [this] {
        auto *dialog = new ConnectionDialog(m_shared.settings, m_shared.apiKeys, m_shared.localModels,
                                            m_shared.notices, m_window);
        connect(dialog, &ConnectionDialog::pricesUpdated, &m_shared.openDocuments, &OpenDocuments::prepare);
        dialog->openWithSize(114, 30);
    });
    commands.handle(ResetSettings, this, [this] {
        m_shared.settings.adopt(withModelOf(m_shared.settings.values(), {}), tr("reset of all settings"));
    });
    commands.handle(SavePreset, this, [this, tell] {
        askForText(m_window, tr("Name the preset"), {}, tr("Save"), [this, tell](const QString &name) {
            const auto save = [this, tell, name] {
                tell(savePreset(name, m_shared.settings.values()), tr("Saved as the preset “%1”.").arg(name));
            };
            if (savedPresetNames().contains(name))
                confirm(m_window, tr("Replace “%1”?").arg(name), tr("A preset has that name already."),
                        tr("Replace"), save);
            else
                save();
        });
    });
    commands.handle(ImportSettings, this, [this] {
        chooseFiles(m_window, tr("Import settings"), [this](const QStringList &files) {
            if (const auto loaded = loadSettingsFile(files.value(0)))
                m_shared.settings.adopt(*loaded, tr("import of settings"));
            else
                m_shared.notices.report(loaded.error());
        });
    });
    commands.handle(ExportSettings, this, [this, tell] {
        chooseFileToWrite(m_window, tr("Export the settings"), u"settings.json"_s,
                          [this, tell](const QString &path) {
                              tell(m_shared.openDocuments.checkMayReplace(path).and_then(
                                       [&] { return saveSettingsFile(path, m_shared.settings.values()); }),
                                   tr("Saved to %1, which --config reads.").arg(path));
                          });
    });
    commands.handle(CopyCommand, this, [this, tell] {
        QStringList files;
        for (const Source &source : m_shared.openDocuments.sources()) {
            if (m_shared.openDocuments.holdsRequest())
                files.append(toQString(source.document->text));
            else if (!source.path.isEmpty())
                files.append(source.path);
        }
        QApplication::clipboard()->setText(commandLineFor(m_shared.settings.values(), files));
        tell({}, tr("The command is on the clipboard. It holds no key."));
    });
}

} // namespace cw::ui
