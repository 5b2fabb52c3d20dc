#include "ui/state/selection.h"

#include "ui/state/notices.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"

namespace cw::ui {

Selection::Selection(OpenDocuments &openDocuments, Runner &runner, Notices &notices, QObject *parent)
    : QObject(parent)
    , m_openDocuments(openDocuments)
    , m_runner(runner)
    , m_notices(notices)
{
    connect(&openDocuments, &OpenDocuments::sourcesChanged, this, &Selection::keepOpen);
    connect(&openDocuments, &OpenDocuments::documentRead, this,
            [this](const std::shared_ptr<const Document> &read) { select(read, 0); });
    connect(&runner, &Runner::sessionChanged, this, [this] { m_section.reset(); });
}

void Selection::select(std::shared_ptr<const Document> document, ByteOffset offset)
{
    if (document == m_document && offset == m_offset)
        return;
    m_document = std::move(document);
    m_offset = offset;
    emit changed();
}

void Selection::selectStep(StepId id)
{
    const auto section = id.stage == Stage::Section ? std::optional(id) : std::nullopt;
    if (std::exchange(m_section, section) != section)
        emit changed();
    if (!m_runner.state() || isLaterStage(id.stage) || id == step())
        return;
    const JobDocument &entry = m_runner.state()->job->documents.at(id.document);
    select(entry.document, entry.chunks.at(id.index).ownedBegin);
}

CutDocument Selection::cuts() const
{
    return CutDocument::find(m_openDocuments.preview(), m_document.get());
}

std::optional<StepId> Selection::step() const
{
    const SessionState *state = m_runner.state();
    const auto document = state ? indexOfDocument(*state->job, m_document.get()) : std::nullopt;
    if (!document)
        return std::nullopt;
    return StepId{*document, Stage::Chunk, chunkAt(state->job->documents.at(*document).chunks, m_offset)};
}

std::optional<StepId> Selection::reviewedStep() const
{
    const auto chunk = step();
    return chunk && m_section && m_runner.state()->plan.find(*m_section) ? m_section : chunk;
}

void Selection::showPassage(std::shared_ptr<const Document> document, ByteRange passage)
{
    if (!m_openDocuments.sourceOf(document.get())) {
        m_notices.post(
            {Ink::Warning, tr("“%1” is no longer open; choose this run in its project to bring it back.")
                               .arg(document->name)});
        return;
    }
    select(std::move(document), passage.begin);
    emit passageRequested(passage);
}

void Selection::keepOpen()
{
    if (!m_openDocuments.sourceOf(m_document.get()))
        select(m_openDocuments.sources().empty() ? nullptr : m_openDocuments.sources().front().document, 0);
}

} // namespace cw::ui
