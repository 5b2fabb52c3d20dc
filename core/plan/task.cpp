#include "core/plan/task.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/plan/answer_key.h"
#include "core/plan/estimate.h"
#include "core/plan/notes.h"
#include "core/plan/prompt.h"
#include "core/plan/sent_text.h"
#include "core/plan/sizing.h"
#include "core/quality/answer_check.h"

#include <nlohmann/json.hpp>

namespace cw {

Result<> Task::checkRunnable(const Recipe & /*recipe*/) const
{
    return {};
}

QStringList Task::notices(const Recipe & /*recipe*/) const
{
    return {};
}

std::vector<Step> Task::nextSteps(const Job & /*job*/, const Plan & /*plan*/, int /*document*/) const
{
    return {};
}

bool Task::admits(const Plan & /*plan*/, StepId /*id*/) const
{
    return true;
}

bool Task::isAnswered(const Job & /*job*/, const Plan &plan, int document) const
{
    return std::ranges::all_of(plan.parts(document), &Step::isAnswered);
}

std::string Task::searchedWords(const Recipe &recipe) const
{
    return recipe.settings.get(keys::instruction).toStdString();
}

QString Task::awaitedReview(const Job & /*job*/, const Plan & /*plan*/) const
{
    return {};
}

QString Task::chunkLabel(const Job & /*job*/, StepId id) const
{
    return Tr::tr("Chunk %1").arg(formatNumber(id.index + 1));
}

std::string Task::closingWords(const Recipe & /*recipe*/, bool /*isFinal*/, Tokens /*length*/) const
{
    return {};
}

Prompt Task::prompt(const Job &job, const Plan &plan, const Step &step, const Adjustments &adjustments) const
{
    return fencedPrompt(*this, job, plan, step, adjustments);
}

std::vector<CitedText> Task::passages(const Job &job, const Plan &plan, const Step &step,
                                      const Segment &segment) const
{
    if (segment.notes.empty())
        return {{{}, sentText(job, step.id, segment)}};
    return notesOf(plan, segment.notes);
}

Tokens Task::answerLimit(Tokens /*source*/, Tokens expected) const
{
    return noteLimit(expected);
}

void Task::estimate(Tally &tally, const Job &job, int document) const
{
    const Step chunk{.id = {.document = document}};
    tally.addChain(
        tally.addChunks(document, [&](Tokens source) { return expectedAnswer(job, chunk, source); }).seconds);
}

void Task::fill(const Job &job, StepId id, Segment &segment, const Verdict &verdict) const
{
    segment.answer = toByteArray(trimmed(verdict.answer));
    segment.findings = placedInDocument(verdict.findings, sentRange(job, id, segment));
    segment.coherence = verdict.coherence;
    segment.usualLengthRatio = verdict.usualLengthRatio;
}

void Task::keepPart(const Job & /*job*/, Step & /*step*/, const Verdict & /*verdict*/,
                    const QualityOptions & /*options*/) const
{}

std::vector<Segment> Task::withDoubtsOpen(const Job & /*job*/, StepId /*id*/, const Segment &answered) const
{
    return {answered};
}

std::optional<Step> Task::consequenceOf(const Job & /*job*/, const Plan & /*plan*/,
                                        const Step & /*answered*/) const
{
    return std::nullopt;
}

void Task::keepAsides(const Job & /*job*/, Step & /*step*/, const Reply & /*reply*/,
                      const Verdict & /*verdict*/) const
{}

std::optional<AttemptLimit> Task::attemptLimit(const Job & /*job*/, StepId /*id*/) const
{
    return std::nullopt;
}

bool Task::parsesAnswer(const Job & /*job*/, StepId /*id*/) const
{
    return false;
}

std::optional<StepId> Task::finalStep(const Plan & /*plan*/, int /*document*/) const
{
    return std::nullopt;
}

std::string Task::editableAnswer(const Step &step) const
{
    return step.joinedAnswer();
}

Result<std::string> Task::cellValue(const std::string & /*field*/, const QString &typed) const
{
    return toJsonText(typed.toStdString());
}

Step Task::withoutColumn(const Job &job, const Step &step, const std::string & /*field*/) const
{
    return unanswered(job, step);
}

Result<std::string> Task::editedAnswer(const Job & /*job*/, StepId /*id*/, std::string_view text) const
{
    return std::string(trimmed(text));
}

Question Task::question(const Job &job, const Plan &plan, const Step &step) const
{
    return {.text = ownTextDigest(job, plan, step), .briefing = briefingDigest(job, plan, step)};
}

void Task::keyUnits(const Job & /*job*/, const Plan & /*plan*/, Step & /*step*/) const {}

std::vector<QByteArray> Task::wantedUnits(const Job & /*job*/, const Plan & /*plan*/,
                                          const Step & /*step*/) const
{
    return {};
}

void Task::reuseUnits(const Job & /*job*/, const Plan & /*plan*/, Step & /*step*/,
                      std::span<const Step> /*stored*/) const
{}

std::shared_ptr<const RecordTable> Task::table(const Job & /*job*/, const Plan & /*plan*/,
                                               std::optional<int> /*document*/) const
{
    return nullptr;
}

void Task::addToReport(const SessionState & /*state*/, Json & /*report*/) const {}

void Task::addToLog(const RunEvent & /*event*/, const SessionState & /*state*/,
                    std::vector<EventRecord> & /*records*/) const
{}

} // namespace cw
