#include "core/tasks/write/long_answer_prompt.h"

#include "core/base/text.h"
#include "core/plan/fence.h"
#include "core/plan/sizing.h"
#include "core/tasks/write/conversation.h"
#include "core/tasks/write/long_answer.h"

#include <ranges>

namespace cw {
namespace {

constexpr std::string_view outlineRole =
    "You plan a long answer, which will then be written one section at a time. The request stands between "
    "<request> tags. Do not answer it yet.";

constexpr std::string_view sectionRole =
    "You write a long answer, one section at a time. The request stands between <request> tags, the outline "
    "between <outline> tags, and the sections so far between <written> tags. Build on those sections and "
    "keep to their terms, but repeat nothing that they say, and leave to later sections what is theirs. "
    "Reply with your section alone, with no greeting, and with no closing summary unless that is its "
    "subject. If you want to plan it first, do so in a few sentences between <think> and </think>.";

std::string outlineRequest(const Job &job, const std::string &request)
{
    const int most = longAnswerOptionsIn(job.settings).mostSections;
    const std::string count =
        most == 1 ? "one section" : (most > 3 ? "3 to " : "") + std::to_string(most) + " sections";
    return Fences({request}).round("request", request) + "\n\nList " + count
           + " that together answer the request, in reading order and with no overlap. Reply with a numbered "
             "list alone, with one short and specific title on each line.";
}

/// The newest sections that fit. The outline still names the others.
std::string sectionsBefore(const Job &job, const Plan &plan, StepId id, Tokens room)
{
    std::string written;
    for (const Step &section :
         plan.steps(id.document, Stage::Section).first(id.index) | std::views::reverse) {
        const std::string text = section.joinedAnswer();
        room -= job.tokenizer->count(text);
        if (room < Tokens(0))
            break;
        written.insert(0, written.empty() || text.empty() ? text : text + "\n\n");
    }
    return written;
}

std::string sectionRequest(const Job &job, const Plan &plan, StepId id, const std::string &request,
                           const std::string &written)
{
    const std::vector<OutlineItem> items = outlineOf(plan, id.document);
    const OutlineItem &item = items.at(id.index);
    const std::string outline = outlineText(items);
    const Fences fences({request, outline, written});
    return fences.section("request", request) + fences.section("outline", outline)
           + fences.section("written", written) + "Write section " + std::to_string(id.index + 1) + " of "
           + std::to_string(items.size()) + ": " + item.line() + "\nStart with the heading \"## " + item.title
           + "\", and write at most "
           + std::to_string(wordsForTokens(longAnswerOptionsIn(job.settings).sectionLimit.scaled(0.7)))
           + " words.";
}

Tokens tokensIn(const Request &request, const Tokenizer &tokenizer)
{
    Tokens tokens = tokenizer.count(request.system);
    for (const Message &message : request.messages)
        tokens += tokenizer.count(message.text) + messageFraming;
    return tokens;
}

void askToContinue(Request &request, std::string_view draft)
{
    if (isBlank(draft))
        return;
    request.messages.push_back({Role::Assistant, std::string(trimmed(draft))});
    request.messages.push_back(
        {Role::User, "You were cut off. Go on from there and come to an end, with no remark and no plan. "
                     "Start by repeating exactly these last words:\n"
                         + std::string(lastWordsOf(draft))});
}

} // namespace

std::string_view longAnswerRole(Stage stage)
{
    return stage == Stage::Section ? sectionRole : outlineRole;
}

Prompt buildLongAnswerPrompt(const Job &job, const Plan &plan, const Step &step,
                             const Adjustments &adjustments)
{
    const Conversation conversation = Conversation::of(*job.documents[step.id.document].document);
    const LongAnswerOptions options = longAnswerOptionsIn(job.settings);
    const bool plans = isOutline(job, step.id);
    const bool isSection = step.id.stage == Stage::Section;
    const Tokens length = plans ? options.outlineLimit : options.sectionLimit;
    const Tokens limit = (length + reasoningRoom(job.model)).scaled(adjustments.limitFactor);

    Prompt prompt{.request = {.messages = conversation.messages,
                              .expectedOutput = length.scaled(plans ? 0.25 : 0.8),
                              .outputLimit = std::min(limit, job.model.maxOutput.value_or(limit)),
                              .passages = {{{}, conversation.request()}}},
                  .sourceTokens = job.tokenizer->count(conversation.request())};
    Request &request = prompt.request;
    const std::size_t asking = request.messages.size() - 1;
    const std::string_view role = longAnswerRole(step.id.stage);
    for (const std::string_view part :
         {plans || isSection ? role : "", std::string_view(job.prompting.instruction),
          std::string_view(conversation.system)})
        request.system.append(request.system.empty() || part.empty() ? "" : "\n\n").append(part);

    if (plans)
        request.messages[asking].text = outlineRequest(job, conversation.request());
    else if (!step.isAnswered())
        askToContinue(request, viewOf(step.segments.front().draft));
    if (isSection) {
        constexpr Tokens forAdvice{64};
        request.messages[asking].text = sectionRequest(job, plan, step.id, conversation.request(), {});
        const Tokens room =
            assumedWindow(job.model) - tokensIn(request, *job.tokenizer) - request.outputLimit - forAdvice;
        const std::string written =
            sectionsBefore(job, plan, step.id, std::min(room, adjustments.contextCap.value_or(room)));
        request.messages[asking].text = sectionRequest(job, plan, step.id, conversation.request(), written);
        prompt.contextTokens = job.tokenizer->count(written);
    }
    if (!adjustments.advice.empty())
        request.messages.back().text += "\n\n" + adjustments.advice;

    request.promptTokens = tokensIn(request, *job.tokenizer);
    if (const auto window = job.model.contextWindow)
        request.outputLimit = std::min(request.outputLimit, *window - request.promptTokens);
    return prompt;
}

} // namespace cw
