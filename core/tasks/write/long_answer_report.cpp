#include "core/tasks/write/long_answer_report.h"

#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/tasks/write/conversation.h"
#include "core/tasks/write/long_answer.h"
#include "core/tasks/write/request_score.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

struct WritingEffort
{
    Tokens reasoning;
    Tokens content;
    Millis elapsed{0};
};

/// Reasoning that a provider bills but does not show is counted by its word.
WritingEffort effortOf(const SessionState &state, const Step &step)
{
    const Tokenizer &tokenizer = *state.job->tokenizer;
    WritingEffort effort{.content = tokenizer.count(step.joinedAnswer())};
    for (const Attempt *attempt : state.attemptsOf(step.id)) {
        effort.reasoning += attempt->usage.reasoning;
        effort.elapsed += attempt->latency;
    }
    if (effort.reasoning == Tokens())
        effort.reasoning = tokenizer.count(viewOf(step.segments.front().reasoning));
    return effort;
}

WritingEffort totalEffort(const SessionState &state)
{
    WritingEffort total{.elapsed = state.runTimeAt(wallTime())};
    for (const Step &step : writtenSteps(*state.job, state.plan, 0)) {
        const WritingEffort effort = effortOf(state, step);
        total.reasoning += effort.reasoning;
        total.content += effort.content;
    }
    return total;
}

std::vector<std::string> sectionTitles(const SessionState &state)
{
    std::vector<std::string> titles;
    for (const OutlineItem &item :
         plansOutline(*state.job, 0) ? outlineOf(state.plan, 0) : std::vector<OutlineItem>())
        titles.push_back(item.title);
    return titles;
}

Json detectionToJson(const Job &job)
{
    const auto threshold = longAnswerOptionsIn(job.settings).threshold;
    if (!threshold)
        return nullptr;
    const RequestScore score = scoreRequest(Conversation::of(*job.documents.front().document).request());
    Json signs = Json::array();
    for (const RequestScore::Sign &sign : score.signs)
        signs.push_back(
            {{"kind", sign.kind}, {"words", sign.words.toStdString()}, {"score", sign.tenths / 10.0}});
    return {{"score", score.value()},
            {"threshold", *threshold},
            {"signs", signs},
            {"reason", score.explain(*threshold).toStdString()}};
}

EventRecord assistantAct(const SessionState &state, std::string_view act, std::function<Json()> fields)
{
    return {act, LogLevel::Info, false, [&state, act, fields = std::move(fields)] {
                Json data{{"session_id", state.id.toStdString()}, {"actor", "assistant"}, {"act", act}};
                data.update(fields());

                return data;
            }};
}

} // namespace

Json longAnswerReport(const SessionState &state)
{
    const std::vector<std::string> titles = sectionTitles(state);
    std::string reasoning;
    Json warnings = Json::array();
    Json chunks = Json::array();
    for (const Step &step : writtenSteps(*state.job, state.plan, 0)) {
        const std::string_view own = viewOf(step.segments.front().reasoning);
        reasoning.append(reasoning.empty() || own.empty() ? "" : "\n\n").append(own);
        if (step.state == StepState::Flagged)
            warnings.push_back("%1: %2"_L1.arg(stepLabel(*state.job, step.id), step.reason()).toStdString());
        if (step.id.stage != Stage::Section)
            continue;
        const WritingEffort effort = effortOf(state, step);
        chunks.push_back({{"index", step.id.index},
                          {"label", titles.at(step.id.index)},
                          {"reasoning", own},
                          {"content", step.joinedAnswer()},
                          {"reasoning_tokens", effort.reasoning.count()},
                          {"content_tokens", effort.content.count()},
                          {"elapsed_ms", effort.elapsed.count()},
                          {"status", nameIn(stepStateNames, step.state)}});
    }
    const WritingEffort total = totalEffort(state);
    return {{"content", trimmed(assemble(*state.job, state.plan, 0).text)},
            {"reasoning", reasoning},
            {"chunks", chunks},
            {"outline", titles},
            {"debug",
             {{"chunked", plansOutline(*state.job, 0)},
              {"chunk_count", chunks.size()},
              {"total_reasoning_tokens", total.reasoning.count()},
              {"total_content_tokens", total.content.count()},
              {"total_elapsed_ms", total.elapsed.count()},
              {"auto_detection", detectionToJson(*state.job)},
              {"warnings", warnings},
              {"session_id", state.id.toStdString()}}}};
}

std::optional<EventRecord> longAnswerRecord(const RunEvent &event, const SessionState &state)
{
    const auto *change = event.as<StepChanged>();
    const bool isNews = (change && change->step.isAnswered()) || event.as<Assembled>();
    if (!isNews || !plansOutline(*state.job, 0))
        return std::nullopt;
    if (!change) {
        return assistantAct(state, "chunk_assembly", [&state] {
            const WritingEffort total = totalEffort(state);
            return Json{{"chunk_count", state.plan.steps(0, Stage::Section).size()},
                        {"total_reasoning_tokens", total.reasoning.count()},
                        {"total_content_tokens", total.content.count()},
                        {"total_tokens", (total.reasoning + total.content).count()},
                        {"elapsed_ms", total.elapsed.count()}};
        });
    }
    const Step &step = change->step;
    if (step.id.stage == Stage::Chunk) {
        return assistantAct(state, "chunk_outline", [&state, &step] {
            return Json{{"chunk_count", sectionTitles(state).size()},
                        {"outline", nullptr},
                        {"raw_outline", nullptr},
                        {"elapsed_ms", effortOf(state, step).elapsed.count()}};
        });
    }
    return assistantAct(state, "chunk_write", [&state, &step] {
        const WritingEffort effort = effortOf(state, step);
        return Json{{"chunk_index", step.id.index},
                    {"chunk_label", nullptr},
                    {"reasoning_tokens", effort.reasoning.count()},
                    {"content_tokens", effort.content.count()},
                    {"elapsed_ms", effort.elapsed.count()}};
    });
}

} // namespace cw
