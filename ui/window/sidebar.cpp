#include "ui/window/sidebar.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/chunking/leaving_out.h"
#include "ui/kit/widgets.h"
#include "ui/state/shared_state.h"
#include "ui/window/entry_list.h"
#include "ui/window/project_list.h"

#include <QAction>
#include <QPushButton>

namespace cw::ui {
namespace {

/// How far the document has come in the session.
Entry withStateOf(Entry entry, const SessionState &state, int document)
{
    const std::span<const Step> parts = state.plan.parts(document);
    const auto count = [parts](StepState wanted) {
        return static_cast<int>(std::ranges::count(parts, wanted, &Step::state));
    };
    const auto answered = std::ranges::count_if(parts, &Step::isAnswered);
    const bool isReviewed = std::ranges::all_of(
        parts, [](const Step &step) { return step.isReviewed || step.state == StepState::Skipped; });
    QString words = isReviewed ? Sidebar::tr("Reviewed") : Sidebar::tr("Done");
    entry.badge = Ink::Good;
    if (const int failed = count(StepState::Failed); failed > 0) {
        words = Sidebar::tr("%1 failed").arg(formatNumber(failed));
        entry.badge = Ink::Danger;
    } else if (!state.job->task->isAnswered(*state.job, state.plan, document)) {
        words = Sidebar::tr("%1 of %2").arg(formatNumber(answered), formatNumber(std::ssize(parts)));
        entry.badge = Ink::Accent;
    } else if (count(StepState::Flagged) > 0) {
        words = Sidebar::tr("Needs a look");
        entry.badge = Ink::Warning;
    }
    entry.detail = words + u" · "_s + entry.detail;
    return entry;
}

} // namespace

Sidebar::Sidebar(SharedState &shared, QWidget *parent)
    : QWidget(parent)
    , m_shared(shared)
    , m_documents(new EntryList(tr("Documents")))

{
    m_documents->setObjectName("documents");

    auto *add = new QPushButton(tr("+ Add documents…"));
    add->setFlat(true);
    QPushButton *memory = linkFor(shared.commands[Command::EditMemory]);
    QPushButton *brief = linkFor(shared.commands[Command::EditBrief]);
    for (const auto &[link, command] :
         {std::pair(memory, Command::EditMemory), {brief, Command::EditBrief}}) {
        link->setHidden(!link->isEnabled());
        connect(shared.commands[command], &QAction::enabledChanged, link, &QWidget::setVisible);
    }
    QVBoxLayout *content =
        column({sideLabel(tr("Documents"), Type::Caption), m_documents, row({add, stretch}),
                row({memory, brief, stretch}, 0), new ProjectList(shared)},
               2, around(space::small));
    content->insertSpacing(4, space::medium);
    setLayout(content);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 20);

    const Commands &commands = shared.commands;
    const auto current = [this] { return m_documents->currentId().toInt(); };
    m_documents->addActions({commands[Command::ShowReading], commands[Command::RunFirst],
                             commands[Command::CloseDocument], commands[Command::CloseAll]});
    commands.handle(Command::CloseAll, this, [this] {
        m_shared.openDocuments.removeAll();
        if (!m_shared.runner.isBusy())
            m_shared.runner.close();
    });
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

    connect(&shared.openDocuments, &OpenDocuments::changed, this, &Sidebar::showDocuments);
    connect(&shared.selection, &Selection::changed, this, &Sidebar::showDocuments);

    connect(&shared.runner, &Runner::updated, this, &Sidebar::showDocuments);
    showDocuments();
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
        const Entry entry{source.id, source.name, details.join(u" · "_s)};
        const SessionState *state = m_shared.runner.state();
        const auto document = state ? indexOfDocument(*state->job, source.document.get()) : std::nullopt;
        entries.push_back(document ? withStateOf(entry, *state, *document) : entry);
    }
    const Source *selected = openDocuments.sourceOf(m_shared.selection.document().get());
    const QVariant selectedId = selected ? QVariant(selected->id) : QVariant();
    m_documents->setEntries(entries, isUnreadCurrent ? m_documents->currentId() : selectedId);
    m_shared.commands.enable({Command::CloseDocument}, selected);
    m_shared.commands.enable({Command::CloseAll}, !entries.empty() && !openDocuments.holdsRequest());
    m_shared.commands.enable({Command::RunFirst}, selected && openDocuments.sources().size() > 1);
    m_shared.commands[Command::RunFirst]->setChecked(selected && selected->priority > 0);
}

} // namespace cw::ui
