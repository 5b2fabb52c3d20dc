#include "core/task/long_answer.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/document/markdown_syntax.h"
#include "core/task/conversation.h"
#include "core/task/request_score.h"

namespace cw {
namespace {

RequestScore scoreOf(const Job &job, int document)
{
    return scoreRequest(Conversation::of(*job.documents[document].document).request());
}

/// How much of the draft's end the continuation starts with. A few letters in common may be chance.
std::size_t repeatedBytes(std::string_view draft, std::string_view more)
{
    const std::size_t shortest = std::min<std::size_t>(8, draft.size());
    for (std::size_t size = std::min(draft.size(), more.size()); size >= shortest && size > 0; --size) {
        if (draft.ends_with(more.substr(0, size)))
            return size;
    }
    return 0;
}

/// The model was shown its last words in quotes, and may mark them as a quotation too.
std::string_view withoutLeadIn(std::string_view more)
{
    for (const std::string_view mark : {"\"", "“", "[", "...", "…", "]", " "})
        more.remove_prefix(more.starts_with(mark) ? mark.size() : 0);
    return more;
}

/// A model that goes on inside a code block tends to open it again.
std::string_view withoutSecondFence(std::string_view draft, std::string_view more)
{
    const auto fencesIn = [](std::string_view text) { return toByteArray(text).count("```"); };
    const std::size_t lineEnd = more.find('\n');
    const bool reopens = more.starts_with("```") && lineEnd != std::string_view::npos
                         && fencesIn(draft) % 2 == 1
                         && (fencesIn(more) % 2 == 0 || trimmed(more.substr(0, lineEnd)) != "```");
    return reopens ? more.substr(lineEnd) : more;
}

bool isListItem(std::string_view line)
{
    return !markdown::listMarker(trimmed(line)).empty();
}

bool needsSpaceBetween(std::string_view draft, std::string_view more)
{
    ByteOffset end = codePointStart(draft, draft.size() - 1);
    ByteOffset start = 0;
    const char32_t last = nextCodePoint(draft, end);
    const char32_t first = nextCodePoint(more, start);
    return !isTrimmable(last) && !isTrimmable(first) && !isWrittenWithoutSpaces(last)
           && !isWrittenWithoutSpaces(first)
           && std::u32string_view(U".,;:!?)’'").find(first) == std::u32string_view::npos;
}

} // namespace

bool plansOutline(const Job &job, int document)
{
    const LongAnswerOptions &options = job.task.longAnswer;
    return options.threshold ? scoreOf(job, document).reaches(*options.threshold) : options.isEnabled;
}

QString explainDetection(const Job &job, int document)
{
    const auto threshold = job.task.longAnswer.threshold;
    return job.task.kind == TaskKind::Write && threshold ? scoreOf(job, document).explain(*threshold)
                                                         : QString();
}

bool isOutline(const Job &job, StepId id)
{
    return job.task.kind == TaskKind::Write && id.kind == StepKind::Chunk && plansOutline(job, id.document);
}

std::vector<OutlineItem> outlineOf(const Plan &plan, int document)
{
    return outlineFromLines(plan.at({document, StepKind::Chunk, 0}).joinedAnswer());
}

bool awaitsSections(const Job &job, const Plan &plan)
{
    return isOutline(job, {}) && plan.at({}).isAnswered() && !plan.hasLaterSteps(0);
}

std::vector<Step> plannedSections(const Job &job, const Plan &plan, int document)
{
    std::vector<Step> sections;
    if (!plansOutline(job, document) || plan.hasLaterSteps(document))
        return sections;
    sections.resize(outlineOf(plan, document).size());
    for (int index = 0; Step & section : sections)
        section = {.id = {document, StepKind::Section, index++}, .segments = {{}}};
    return sections;
}

std::span<const Step> writtenSteps(const Job &job, const Plan &plan, int document)
{
    return plan.steps(document, plansOutline(job, document) ? StepKind::Section : StepKind::Chunk);
}

std::string_view lastWordsOf(std::string_view draft)
{
    constexpr std::size_t reach = 48;
    draft = trimmed(draft);
    const std::string_view tail =
        draft.substr(codePointStart(draft, draft.size() - std::min(reach, draft.size())));
    const std::size_t gap = tail.find_first_of(" \n");
    return tail.size() < draft.size() && gap < reach / 2 ? trimmed(tail.substr(gap)) : tail;
}

std::string continued(std::string_view draft, std::string_view more)
{
    if (isBlank(draft) || isBlank(more))
        return std::string(isBlank(draft) ? more : draft);
    more = withoutSecondFence(draft, more);
    const std::string_view words = draft.substr(0, trimmedRange(draft).end);
    const std::string_view rest = more.substr(trimmedRange(more).begin);
    for (const std::string_view start : {rest, withoutLeadIn(rest)}) {
        if (const std::size_t repeated = repeatedBytes(trimmed(words), start); repeated > 0)
            return std::string(words).append(start.substr(repeated));
    }
    const bool touches = rest.size() == more.size() && words.size() == draft.size();
    if (touches && (rest.starts_with("# ") || rest.starts_with("##") || rest.starts_with("```")))
        return std::string(draft).append("\n\n").append(more);
    if (touches && isListItem(rest) && isListItem(words.substr(words.rfind('\n') + 1)))
        return std::string(draft).append("\n").append(more);
    return std::string(draft).append(needsSpaceBetween(draft, more) ? " " : "").append(more);
}

} // namespace cw
