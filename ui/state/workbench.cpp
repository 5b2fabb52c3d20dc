#include "ui/state/workbench.h"

#include <QAction>

namespace cw::ui {

Workbench::Workbench(Settings initial, Keychain &keychain, QObject *parent)
    : QObject(parent)
    , settings(std::move(initial))
    , apiKeys(keychain)
    , library(keychain)
    , workspace(settings, library)
    , runner(SessionPurpose::Run, settings, workspace, library, apiKeys)
    , trialRunner(SessionPurpose::Trial, settings, workspace, library, apiKeys)
{
    connect(&workspace, &Workspace::sourcesChanged, this, &Workbench::keepSelectionOpen);
    connect(&workspace, &Workspace::documentRead, this,
            [this](const std::shared_ptr<const Document> &document) { select(document, 0); });
    connect(&runner, &Runner::sessionChanged, this, [this] { m_section.reset(); });
    connect(&library, &Library::failed, this, &Workbench::report);
    connect(&runner, &Runner::failed, this, &Workbench::report);
    for (const Runner *each : {&runner, &trialRunner}) {
        connect(each, &Runner::keyMissing, this, [this](const QString &service) {
            emit noticed({Ink::Danger, tr("There is no key for %1; enter one to run.").arg(service),
                          tr("Enter a key…"), [this] { commands[Command::Connect]->trigger(); }});
        });
    }
}

void Workbench::select(std::shared_ptr<const Document> document, ByteOffset offset)
{
    if (document == m_document && offset == m_offset)
        return;
    m_document = std::move(document);
    m_offset = offset;
    emit selectionChanged();
}

void Workbench::selectStep(StepId step)
{
    const auto section = step.kind == StepKind::Section ? std::optional(step) : std::nullopt;
    if (std::exchange(m_section, section) != section)
        emit selectionChanged();
    if (!runner.state() || isLaterStep(step.kind) || step == selectedStep())
        return;
    const JobDocument &document = runner.state()->job->documents.at(step.document);
    select(document.document, document.chunks.at(step.index).ownedBegin);
}

CutDocument Workbench::selectedCuts() const
{
    return CutDocument::find(workspace.preview(), m_document.get());
}

std::optional<StepId> Workbench::selectedStep() const
{
    const SessionState *state = runner.state();
    const auto document = state ? indexOfDocument(*state->job, m_document.get()) : std::nullopt;
    if (!document)
        return std::nullopt;
    return StepId{*document, StepKind::Chunk, chunkAt(state->job->documents.at(*document).chunks, m_offset)};
}

std::optional<StepId> Workbench::reviewedStep() const
{
    const auto chunk = selectedStep();
    return chunk && m_section && runner.state()->plan.find(*m_section) ? m_section : chunk;
}

void Workbench::showPassage(std::shared_ptr<const Document> document, ByteRange passage)
{
    if (!workspace.sourceOf(document.get())) {
        emit noticed(
            {Ink::Warning, tr("“%1” is no longer open; choose this run in the history to bring it back.")
                               .arg(document->name)});
        return;
    }
    select(std::move(document), passage.begin);
    emit passageRequested(passage);
}

void Workbench::report(const Error &error)
{
    emit noticed({Ink::Danger, error.message});
}

void Workbench::keepSelectionOpen()
{
    if (!workspace.sourceOf(m_document.get()))
        select(workspace.sources().empty() ? nullptr : workspace.sources().front().document, 0);
}

Ink inkOf(StepState state)
{
    switch (state) {
    case StepState::Running:
        return Ink::Accent;
    case StepState::Done:
    case StepState::Skipped:
        return Ink::Good;
    case StepState::Flagged:
        return Ink::Warning;
    case StepState::Failed:
        return Ink::Danger;
    case StepState::Waiting:
        break;
    }
    return Ink::Muted;
}

} // namespace cw::ui
