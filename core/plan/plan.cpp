#include "core/plan/plan.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/chunker.h"
#include "core/plan/marked_steps.h"

#include <set>

namespace cw {
namespace {

/// Halving leaves a chunk in at most 64 parts.
constexpr int deepestSplit = 6;

Step sourceStep(const Job &job, StepId id)
{
    const JobDocument &entry = job.documents[id.document];
    const Chunk &chunk = entry.chunks[id.index];
    Step step{.id = id, .segments = {{.source = chunk.owned()}}};
    if (isBlank(chunk.owned().of(entry.document->text))) {
        step.state = StepState::Skipped;
        step.segments.front().answer = QByteArray();
    } else if (settleIfWordless(job, id, step.segments.front())) {
        step.state = StepState::Skipped;
    }
    return step;
}

std::optional<std::pair<Segment, Segment>> halvesOf(const Document &document, const Segment &whole)
{
    Segment first{.id = 2 * whole.id};
    Segment second{.id = 2 * whole.id + 1};
    if (whole.notes.size() > 1) {
        const auto middle = whole.notes.begin() + std::ssize(whole.notes) / 2;
        first.notes.assign(whole.notes.begin(), middle);
        second.notes.assign(middle, whole.notes.end());
        return std::pair(first, second);
    }
    const auto cut = whole.source.empty() ? std::nullopt : splitPoint(document, whole.source);
    if (!cut)
        return std::nullopt;
    first.source = {whole.source.begin, *cut};
    second.source = {*cut, whole.source.end};
    return std::pair(first, second);
}

QString bareLabel(const Job &job, StepId id)
{
    const QString number = formatNumber(id.index + 1);
    switch (id.kind) {
    case StepKind::Summary:
        return Tr::tr("Summary of chunk %1").arg(number);
    case StepKind::Merge:
        return Tr::tr("Merge %1").arg(number);
    case StepKind::Section:
        return Tr::tr("Section %1").arg(number);
    case StepKind::Chunk:
        break;
    }
    return job.task->chunkLabel(job, id);
}

} // namespace

Plan::Plan(const Job &job)
    : m_documents(job.documents.size())
{
    for (int document = 0; document < documentCount(); ++document) {
        const auto chunks = static_cast<int>(job.documents[document].chunks.size());
        for (int index = 0; index < chunks; ++index) {
            put(sourceStep(job, {document, StepKind::Chunk, index}));
            if (job.prompting.writesSummaries() && index + 1 < chunks)
                put(sourceStep(job, {document, StepKind::Summary, index}));
        }
    }
}

std::span<const Step> Plan::steps(int document, StepKind kind) const
{
    return m_documents[document][static_cast<std::size_t>(kind)];
}

std::span<const Step> Plan::parts(int document) const
{
    const auto sections = steps(document, StepKind::Section);
    return sections.empty() ? steps(document, StepKind::Chunk) : sections;
}

const Step *Plan::find(StepId id) const
{
    if (id.document < 0 || id.document >= documentCount())
        return nullptr;
    const auto all = steps(id.document, id.kind);
    return id.index >= 0 && id.index < std::ssize(all) ? &all[id.index] : nullptr;
}

const Step &Plan::at(StepId id) const
{
    Q_ASSERT(find(id));
    return steps(id.document, id.kind)[id.index];
}

void Plan::put(Step step)
{
    auto &all = m_documents[step.id.document][static_cast<std::size_t>(step.id.kind)];
    Q_ASSERT(step.id.index <= std::ssize(all));
    if (step.id.index < std::ssize(all))
        all[step.id.index] = std::move(step);
    else
        all.push_back(std::move(step));
}

bool Plan::hasLaterSteps(int document) const
{
    return std::ranges::any_of(laterStepKinds, [&](StepKind kind) { return !steps(document, kind).empty(); });
}

void Plan::dropLaterSteps(int document, int kept)
{
    for (const StepKind kind : laterStepKinds) {
        auto &all = m_documents[document][static_cast<std::size_t>(kind)];
        all.resize(std::min<std::size_t>(all.size(), kept));
    }
}

Step unanswered(const Job &job, const Step &step)
{
    if (!isLaterStep(step.id.kind))
        return sourceStep(job, step.id);
    Segment whole;
    for (const Segment &segment : step.segments)
        whole.notes.insert(whole.notes.end(), segment.notes.begin(), segment.notes.end());
    return {.id = step.id, .segments = {whole}, .round = step.round, .isFinal = step.isFinal};
}

std::vector<StepId> dependenciesOf(const Job &job, StepId id)
{
    if (id.kind == StepKind::Section && id.index > 0)
        return {{id.document, StepKind::Section, id.index - 1}};
    std::vector<StepId> dependencies;
    // A merge is planned only once its notes are there.
    if (id.kind != StepKind::Chunk || id.index == 0)
        return dependencies;
    if (job.prompting.writesSummaries()) {
        for (int index = std::max(0, id.index - job.prompting.lookBack); index < id.index; ++index)
            dependencies.push_back({id.document, StepKind::Summary, index});
    }
    if (job.prompting.needsEarlierAnswers()) {
        if (const auto previous = previousChunkWithText(job, id))
            dependencies.push_back(*previous);
    }
    return dependencies;
}

std::optional<StepId> previousChunkWithText(const Job &job, StepId id)
{
    const JobDocument &entry = job.documents[id.document];
    for (int index = id.index - 1; index >= 0; --index) {
        if (!isBlank(entry.chunks[index].owned().of(entry.document->text)))
            return StepId{id.document, StepKind::Chunk, index};
    }
    return std::nullopt;
}

ByteRange sentRange(const Job &job, StepId id, const Segment &segment)
{
    if (isLaterStep(id.kind))
        return {};
    const JobDocument &entry = job.documents[id.document];
    const Chunk &chunk = entry.chunks[id.index];
    ByteRange range = segment.source;
    if (job.prompting.overlapIsContent && id.kind == StepKind::Chunk && range.begin == chunk.ownedBegin)
        range.begin = chunk.range.begin;
    const ByteRange inner = trimmedRange(range.of(entry.document->text));
    return {range.begin + inner.begin, range.begin + inner.end};
}

std::vector<Finding> placedInDocument(std::vector<Finding> findings, ByteRange sent)
{
    for (Finding &finding : findings) {
        if (finding.source && !sent.empty())
            finding.source = {sent.begin + finding.source->begin, sent.begin + finding.source->end};
        else
            finding.source.reset();
    }
    return findings;
}

bool splitOpenSegment(const Job &job, Step &step)
{
    Segment *open = step.openSegment();
    if (!open || open->depth() >= deepestSplit || job.task->traits().takesRequest)
        return false;
    auto halves = halvesOf(*job.documents[step.id.document].document, *open);
    if (!halves)
        return false;
    settleIfWordless(job, step.id, halves->first);
    settleIfWordless(job, step.id, halves->second);
    *open = std::move(halves->second);
    step.segments.insert(step.segments.begin() + (open - step.segments.data()), std::move(halves->first));
    return true;
}

bool splitOpenSegmentAround(const Job &job, Step &step, std::span<const ByteRange> passages)
{
    const std::string_view text = job.documents[step.id.document].document->text;
    const auto open = step.segments.begin() + (step.openSegment() - step.segments.data());
    const ByteRange whole = open->source;
    std::set<ByteOffset> cuts;
    for (const ByteRange passage : passages)
        cuts.insert({passage.begin, passage.end});

    std::vector<Segment> parts{{.id = 2 * open->id, .source = whole}};
    for (const ByteOffset cut : cuts) {
        const ByteOffset begin = parts.back().source.begin;
        if (cut <= begin || cut >= whole.end || isBlank(ByteRange{begin, cut}.of(text))
            || isBlank(ByteRange{cut, whole.end}.of(text)))
            continue;
        parts.back().source.end = cut;
        parts.push_back({.id = 2 * open->id, .source = {cut, whole.end}});
    }
    if (parts.size() == 1 || open->depth() >= deepestSplit)
        return false;
    step.segments.insert(step.segments.erase(open), parts.begin(), parts.end());
    return true;
}

QString stepLabel(const Job &job, StepId id)
{
    QString label = bareLabel(job, id);
    if (job.documents.size() == 1)
        return label;
    return Tr::tr("%1 of “%2”").arg(label, job.documents[id.document].document->name);
}

} // namespace cw
