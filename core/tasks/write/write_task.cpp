#include "core/tasks/write/write_task.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/estimate.h"
#include "core/plan/sizing.h"
#include "core/results/assembly.h"
#include "core/tasks/write/conversation.h"
#include "core/tasks/write/long_answer.h"
#include "core/tasks/write/long_answer_check.h"
#include "core/tasks/write/long_answer_prompt.h"
#include "core/tasks/write/long_answer_report.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

class WriteTask final : public Task
{
public:
    WriteTask()
        : Task({.takesRequest = true})
    {}

    std::vector<Step> nextSteps(const Job &job, const Plan &plan, int document) const override
    {
        return plannedSections(job, plan, document);
    }

    bool admits(const Plan &plan, StepId id) const override
    {
        return id.index < std::ssize(outlineOf(plan, id.document));
    }

    bool isAnswered(const Job &job, const Plan &plan, int document) const override
    {
        const auto parts = writtenSteps(job, plan, document);
        return !parts.empty() && std::ranges::all_of(parts, &Step::isAnswered);
    }

    QString awaitedReview(const Job &job, const Plan &plan) const override
    {
        if (!isOutline(job, {}) || !plan.at({}).isAnswered() || plan.hasLaterSteps(0))
            return {};
        return Tr::tr("The outline is ready; change it if you like, and then write the sections.");
    }

    QString chunkLabel(const Job &job, StepId id) const override
    {
        return isOutline(job, id) ? Tr::tr("The outline") : Tr::tr("The answer");
    }

    std::string role(Stage stage) const override { return std::string(longAnswerRole(stage)); }

    Prompt prompt(const Job &job, const Plan &plan, const Step &step,
                  const Adjustments &adjustments) const override
    {
        return buildLongAnswerPrompt(job, plan, step, adjustments);
    }

    std::vector<CitedText> passages(const Job &job, const Plan & /*plan*/, const Step &step,
                                    const Segment & /*segment*/) const override
    {
        return {{{}, Conversation::of(*job.documents[step.id.document].document).request()}};
    }

    Tokens expectedAnswer(const Job &job, const Step & /*step*/, Tokens /*source*/) const override
    {
        return longAnswerOptionsIn(job.settings).sectionLimit.scaled(0.8);
    }

    /// With as many sections as there may be.
    void estimate(Tally &tally, const Job &job, int document) const override
    {
        constexpr Tokens lineOfOutline{25};
        const LongAnswerOptions options = longAnswerOptionsIn(job.settings);
        const Tokens request = job.documents[document].tokens;
        const Tokens section = expectedAnswer(job, {}, request);
        if (!plansOutline(job, document)) {
            tally.addChain(tally.addRequest(Stage::Chunk, request, section));
            return;
        }
        const Tokens outline = std::min(lineOfOutline * options.mostSections, options.outlineLimit);
        double seconds = tally.addRequest(Stage::Chunk, request, outline);
        for (int index = 0; index < options.mostSections; ++index) {
            const Tokens material = std::min(request + outline + section * index, assumedWindow(job.model));
            seconds += tally.addRequest(Stage::Section, material, section);
        }
        tally.addChain(seconds);
    }

    Verdict check(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                  AnswerUnderTest subject, const QualityOptions &options) const override
    {
        subject.form = AnswerForm::Prose;
        if (isOutline(job, step.id))
            return checkOutline(subject, longAnswerOptionsIn(job.settings).mostSections);
        // In a plain answer, a greeting or a refusal is the answer.
        QualityOptions own = options;
        own.enabled = options.enabled && step.id.stage == Stage::Section;
        Verdict verdict = checkWriting(subject, own, viewOf(segment.draft));
        for (const Step &other : plan.steps(step.id.document, Stage::Section)) {
            if (own.enabled && verdict.isUsable() && other.id != step.id)
                checkRepeats(verdict, other.joinedAnswer(), other.id.index);
        }
        return verdict;
    }

    void fill(const Job &job, StepId id, Segment &segment, const Verdict &verdict) const override
    {
        Task::fill(job, id, segment, verdict);
        if (!isOutline(job, id))
            segment.draft.clear();
    }

    void keepAsides(const Job &job, Step &step, const Reply &reply, const Verdict &verdict) const override
    {
        Segment &segment = *step.openSegment();
        if (segment.draft.isEmpty() || isOutline(job, step.id))
            segment.reasoning.clear();
        for (const std::string_view part : {trimmed(reply.reasoning), trimmed(verdict.reasoning)})
            segment.reasoning.append(segment.reasoning.isEmpty() || part.empty() ? "" : "\n\n")
                .append(QByteArrayView(part));
        if (isOutline(job, step.id))
            segment.draft = toByteArray(reply.text);
    }

    std::optional<AttemptLimit> attemptLimit(const Job &job, StepId id) const override
    {
        if (!isOutline(job, id))
            return std::nullopt;
        const int attempts = longAnswerOptionsIn(job.settings).outlineAttempts;
        return AttemptLimit{
            attempts,
            Tr::tr("Outline generation failed after %Ln attempt(s); make the request more specific, or "
                   "raise long_answer.outline_retries or long_answer.outline_tokens.",
                   nullptr, attempts)};
    }

    bool parsesAnswer(const Job &job, StepId id) const override { return isOutline(job, id); }

    Result<std::string> editedAnswer(const Job &job, StepId id, std::string_view text) const override
    {
        if (!isOutline(job, id))
            return Task::editedAnswer(job, id, text);
        const std::vector<OutlineItem> outline = outlineFromLines(text);
        if (outline.empty())
            return failure(ErrorKind::Input, Tr::tr("The outline is empty; give each section a line."));
        return outlineText(outline);
    }

    Question question(const Job &job, const Plan &plan, const Step &step) const override
    {
        const LongAnswerOptions options = longAnswerOptionsIn(job.settings);
        const StepId id = step.id;
        if (id.stage != Stage::Section) {
            Question asked = Task::question(job, plan, step);
            asked.demands = isOutline(job, id) ? "outline " + std::to_string(options.mostSections) : "";
            return asked;
        }
        std::string before = plan.at({id.document, Stage::Chunk, 0}).joinedAnswer();
        for (const Step &section : plan.steps(id.document, Stage::Section).first(id.index))
            before.append("\n\n").append(section.joinedAnswer());
        return {.text = digestOf({job.documents[id.document].document->text,
                                  outlineOf(plan, id.document).at(id.index).line()}),
                .briefing = digestOf({before, std::to_string(options.sectionLimit.count())})};
    }

    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        const auto steps = writtenSteps(job, plan, document);
        if (steps.empty())
            return {.text = Tr::tr("[Missing: no section has been written]").toStdString(),
                    .lack = Tr::tr("No section has been written.")};
        AnswerJoiner joiner(job, document);
        for (const Step &step : steps) {
            const Segment &whole = step.segments.front();
            joiner.append(trimmed(viewOf(whole.answer.value_or(whole.draft))), "\n\n");
            if (!step.isAnswered())
                joiner.append(gapMarker(step), "\n\n");
        }
        return joiner.take();
    }

    void addToReport(const SessionState &state, Json &report) const override
    {
        report["long_answer"] = longAnswerReport(state);
    }

    void addToLog(const RunEvent &event, const SessionState &state,
                  std::vector<EventRecord> &records) const override
    {
        if (auto record = longAnswerRecord(event, state))
            records.push_back(*std::move(record));
    }
};

} // namespace

TaskType writeTask()
{
    return {{.name = u"write"_s, .label = Tr::tr("A long answer"), .takesRequest = true},
            [](const Settings &) -> TaskResult { return std::make_shared<WriteTask>(); }};
}

} // namespace cw
