#include "ui/window/sidebar.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/chunking/leaving_out.h"
#include "core/monitoring/narration.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/state/shared_state.h"
#include "ui/window/entry_list.h"
#include "ui/window/task_bar.h"

#include <QAction>
#include <QPushButton>

namespace cw::ui {
namespace {

QString dayOf(TimePoint time)
{
    const QDateTime then = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
    const qint64 days = then.date().daysTo(QDate::currentDate());
    if (days > 1)
        return QLocale().toString(then.date(), QLocale::ShortFormat);
    return days == 1 ? Sidebar::tr("yesterday") : Sidebar::tr("today");
}

Entry entryOf(const SessionSummary &session)
{
    const QString counts =
        Sidebar::tr("%1 of %2").arg(formatNumber(session.answered), formatNumber(session.chunks));
    const auto finished = [&session](const QString &what) {
        return QStringList{what, costLabel(session.cost), dayOf(session.updatedAt)}.join(u" · "_s);
    };
    if (session.isTrial)
        return {session.id, session.title, finished(Sidebar::tr("Trial")), Ink::Muted};
    if (session.status == SessionStatus::Completed)
        return {session.id, session.title, finished(taskLabel(session.task)), Ink::Good};
    if (session.lacksOnlySources)
        return {session.id, session.title, finished(Sidebar::tr("Not all was read")), Ink::Warning};
    if (isActive(session.status))
        return {session.id, session.title, Sidebar::tr("%1 · %2").arg(statusLabel(session.status), counts),
                Ink::Accent};
    if (session.task == "write"_L1 && session.chunks == 1 && session.answered == 1)
        return {session.id, session.title, Sidebar::tr("The outline is ready"), Ink::Accent};
    return {session.id, session.title, Sidebar::tr("%1 at %2").arg(statusLabel(session.status), counts),
            Ink::Warning};
}

Label *sideLabel(const QString &text, Type type)
{
    Label *label = (new Label(text, type, Ink::Muted))->wrapped();
    label->setContentsMargins(space::small, space::tiny, 0, space::tiny);
    return label;
}

} // namespace

Sidebar::Sidebar(SharedState &shared, QWidget *parent)
    : QWidget(parent)
    , m_shared(shared)
    , m_documents(new EntryList(tr("Documents")))
    , m_history(new EntryList(tr("History")))
    , m_noHistory(sideLabel(tr("Your runs are kept here."), Type::Small))
{
    m_documents->setObjectName("documents");
    m_history->setObjectName("history");
    auto *add = new QPushButton(tr("+ Add documents…"));
    add->setFlat(true);
    QVBoxLayout *content =
        column({sideLabel(tr("Documents"), Type::Caption), m_documents, row({add, stretch}),
                sideLabel(tr("History"), Type::Caption), m_history, m_noHistory, stretch},
               2, around(space::small));
    content->insertSpacing(3, space::medium);
    setLayout(content);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 20);

    const Commands &commands = shared.commands;
    const auto current = [this] { return m_documents->currentId().toInt(); };
    m_documents->addActions(
        {commands[Command::ShowReading], commands[Command::RunFirst], commands[Command::CloseDocument]});
    commands.handle(Command::CloseDocument, this,
                    [this, current] { m_shared.openDocuments.remove(current()); });
    commands.handle(Command::RunFirst, this, [this, current] {
        m_shared.openDocuments.setRunsFirst(current(), m_shared.commands[Command::RunFirst]->isChecked());
    });
    connect(add, &QPushButton::clicked, commands[Command::AddDocuments], &QAction::trigger);
    connect(m_documents, &EntryList::currentIdChanged, this, [this](const QVariant &id) {
        for (const Source &source : m_shared.openDocuments.sources()) {
            if (source.id == id.toInt() && source.document)
                m_shared.selection.select(source.document, 0);
        }
        for (const UnreadSource &source : m_shared.openDocuments.unread()) {
            if (source.id == id.toInt()) {
                m_shared.notices.post({Ink::Danger, source.file.reason, tr("Leave it out"),
                                       [this, id] { m_shared.openDocuments.remove(id.toInt()); }});
            }
        }
    });
    addHistoryActions();
    connect(&shared.openDocuments, &OpenDocuments::changed, this, &Sidebar::showDocuments);
    connect(&shared.selection, &Selection::changed, this, &Sidebar::showDocuments);
    connect(&shared.library, &Library::sessionsChanged, this, &Sidebar::showHistory);
    connect(&shared.runner, &Runner::updated, this, &Sidebar::showHistory);
    showDocuments();
    showHistory();
}

void Sidebar::addHistoryActions()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &key,
                            const std::function<void(const SessionSummary &)> &act) {
        QAction *action = m_history->addAction(text, key, this, [this, act] {
            if (const SessionSummary *session = currentSession())
                act(SessionSummary(*session));
        });
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    QAction *open = add("openSession", tr("&Open"), Qt::Key_Return,
                        [this](const SessionSummary &session) { openSession(session, false); });
    QAction *resume = add("resumeSession", tr("&Resume"), {},
                          [this](const SessionSummary &session) { openSession(session, true); });
    add("renameSession", tr("Re&name…"), Qt::Key_F2, [this](const SessionSummary &session) {
        askForText(this, tr("Rename the run"), session.title, tr("Rename"),
                   [this, id = session.id](const QString &title) { m_shared.library.rename(id, title); });
    });
    add("deleteSession", tr("&Delete…"), QKeySequence::Delete, [this](const SessionSummary &session) {
        confirm(this, tr("Delete “%1”?").arg(session.title),
                tr("Its answers and its ledger go for good. Your own files are not touched."), tr("Delete"),
                [this, session] {
                    if (isOpen(session) && !m_shared.runner.isBusy())
                        m_shared.runner.close();
                    m_shared.library.remove(session.id);
                });
    });
    connect(m_history, &QListView::doubleClicked, open, &QAction::trigger);
    const auto offerResume = [this, resume] {
        resume->setEnabled(currentSession() && isResumable(*currentSession()));
    };
    connect(m_history->selectionModel(), &QItemSelectionModel::currentChanged, this, offerResume);
    connect(m_history->model(), &QAbstractItemModel::dataChanged, this, offerResume);
}

const SessionSummary *Sidebar::currentSession() const
{
    const auto &sessions = m_shared.library.sessions();
    const auto found = std::ranges::find(sessions, m_history->currentId().toString(), &SessionSummary::id);
    return found == sessions.end() ? nullptr : &*found;
}

bool Sidebar::isOpen(const SessionSummary &session) const
{
    return m_shared.runner.state() && m_shared.runner.state()->id == session.id;
}

void Sidebar::openSession(const SessionSummary &session, bool resumes)
{
    if (!m_shared.runner.isBusy())
        m_shared.runner.open(session, resumes);
    else if (isOpen(session))
        m_shared.commands[Command::ShowRun]->trigger();
    else
        m_shared.notices.post(
            {Ink::Warning, tr("A run is under way; let it finish, or cancel it, before you open another.")});
}

void Sidebar::showDocuments()
{
    const OpenDocuments &openDocuments = m_shared.openDocuments;
    std::vector<Entry> entries;
    bool isUnreadCurrent = false;
    for (const UnreadSource &source : openDocuments.unread()) {
        entries.push_back({source.id, source.file.name, tr("Could not be read"), Ink::Danger});
        isUnreadCurrent =
            isUnreadCurrent || (m_documents->hasFocus() && m_documents->currentId() == source.id);
    }
    for (const Source &source : openDocuments.sources()) {
        QStringList details;
        if (source.priority > 0)
            details.append(tr("Runs first"));
        if (const int pages = source.document ? pageCount(*source.document) : 0; pages > 1)
            details.append(tr("%Ln page(s)", nullptr, pages));
        if (const CutDocument cuts = CutDocument::find(openDocuments.preview(), source.document.get()))
            details.append(
                tr("%1 tokens")
                    .arg(markedCount(formatCompact(cuts.stats().tokens), cuts.chunker().tokenizer())));
        else
            details.append(source.document ? QLocale().formattedDataSize(std::ssize(source.document->text))
                                           : tr("Reading…"));
        entries.push_back({source.id, source.name, details.join(u" · "_s)});
    }
    const Source *selected = openDocuments.sourceOf(m_shared.selection.document().get());
    const QVariant selectedId = selected ? QVariant(selected->id) : QVariant();
    m_documents->setEntries(entries, isUnreadCurrent ? m_documents->currentId() : selectedId);
    m_shared.commands.enable({Command::CloseDocument}, selected);
    m_shared.commands.enable({Command::RunFirst}, selected && openDocuments.sources().size() > 1);
    m_shared.commands[Command::RunFirst]->setChecked(selected && selected->priority > 0);
}

void Sidebar::showHistory()
{
    std::vector<Entry> entries;
    const SessionState *open = m_shared.runner.state();
    for (const SessionSummary &session : m_shared.library.sessions()) {
        SessionSummary shown = session;
        if (isOpen(session)) {
            shown.status = open->status;
            shown.answered = m_shared.runner.progress().answered;
        }
        entries.push_back(entryOf(shown));
    }
    m_history->setEntries(entries,
                          open && !m_history->hasFocus() ? QVariant(open->id) : m_history->currentId());
    m_noHistory->setVisible(entries.empty());
}

} // namespace cw::ui
