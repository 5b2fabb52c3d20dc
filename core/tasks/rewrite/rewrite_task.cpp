#include "core/tasks/rewrite/rewrite_task.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/document_settings.h"
#include "core/plan/answer_key.h"
#include "core/plan/estimate.h"
#include "core/plan/prompt.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/results/assembly.h"
#include "core/tasks/rewrite/cue_check.h"
#include "core/tasks/rewrite/marker_check.h"
#include "core/tasks/rewrite/second_reading.h"
#include "core/tasks/rewrite/sentence_check.h"
#include "core/tasks/rewrite/transcript_check.h"
#include "core/tasks/rewrite/unit_reuse.h"

namespace cw {
namespace {

/// What is cut off or lacks a paragraph lacks its sentences too, and has been named for that.
bool explainsAll(const Finding &finding)
{
    return finding.severity == Severity::Fatal || finding.kind == FindingKind::UnlikeSource
           || finding.kind == FindingKind::MissingParagraph;
}

std::vector<UnitAnswer> answersUnderMarkers(const Document &document, ByteRange range, const Verdict &verdict)
{
    std::vector<UnitAnswer> units;
    for (std::size_t index = 0; const UnitPart &part : unitPartsIn(document, range)) {
        if (const std::optional<std::string> &block = verdict.blocks[index++])
            units.push_back(taggedAnswer(document, part, *block));
    }
    return units;
}

void noteSentences(Segment &segment, const Verdict &verdict)
{
    for (std::size_t index = 0; index < std::min(segment.units.size(), verdict.sentences.size()); ++index)
        segment.units[index].sentences = verdict.sentences[index];
}

class RewriteTask final : public Task
{
public:
    explicit RewriteTask(const Settings &settings)
        : Task({.result = ResultForm::Rewrite, .answerRoomRatio = changesLanguage(settings) ? 2 : 1.5})
        , m_preset(settings.get(keys::preset))
    {}

    Result<> checkRunnable(const Recipe &recipe) const override
    {
        return m_preset == "translate"_L1 ? checkHasLanguage(recipe.settings) : Result<>();
    }

    std::string role(Stage stage) const override
    {
        if (stage == Stage::Reading)
            return std::string(readerRole());
        return "You rewrite one part of a longer document. Reply with the rewritten text alone: no greeting, "
               "comment, tags or code fence round it. Keep every paragraph, and keep the line breaks and "
               "markup. The text may begin or end in the middle of a sentence; do not complete it.";
    }

    Tokens expectedAnswer(const Job &job, const Step & /*step*/, Tokens source) const override
    {
        // Most languages take more tokens than English does.
        return source.scaled(job.prompting.changesLanguage ? 1.3 : 1);
    }

    Tokens answerLimit(Tokens /*source*/, Tokens expected) const override
    {
        return expected * 2 + Tokens(128);
    }

    Prompt prompt(const Job &job, const Plan &plan, const Step &step,
                  const Adjustments &adjustments) const override
    {
        if (step.id.stage == Stage::Reading)
            return readingPrompt(job, plan, step, adjustments);
        Adjustments own = adjustments;
        if (const Segment *open = step.openSegment(); open && !open->units.empty())
            own.advice = adviceFor(job, step.id, *open) + ' ' + own.advice;
        return Task::prompt(job, plan, step, own);
    }

    void estimate(Tally &tally, const Job &job, int document) const override
    {
        Task::estimate(tally, job, document);
        estimateReadings(tally, job, document);
    }

    bool isAnswered(const Job &job, const Plan &plan, int document) const override
    {
        return Task::isAnswered(job, plan, document)
               && std::ranges::all_of(plan.steps(document, Stage::Reading), &Step::isAnswered);
    }

    Question question(const Job &job, const Plan &plan, const Step &step) const override
    {
        return step.id.stage == Stage::Reading ? readingQuestion(job, plan, step)
                                               : Task::question(job, plan, step);
    }

    std::optional<Step> consequenceOf(const Job &job, const Plan &plan, const Step &answered) const override
    {
        return answered.id.stage == Stage::Reading ? withErrorsOfReading(job, plan, answered) : std::nullopt;
    }

    std::vector<Segment> withDoubtsOpen(const Job &job, StepId id, const Segment &answered) const override
    {
        return withDoubtfulUnitsOpen(job, id, answered);
    }

    Verdict check(const Job &job, const Plan & /*plan*/, const Step &step, const Segment &segment,
                  AnswerUnderTest subject, const QualityOptions &options) const override
    {
        if (step.id.stage == Stage::Reading)
            return checkReading(subject);
        const Document &document = *job.documents[step.id.document].document;
        const ByteRange sent = sentRange(job, step.id, segment);
        subject.form = AnswerForm::Rewrite;
        subject.hasRecordPerLine = hasRecordPerLine(document);
        const bool isMarked = sendsMarkers(job, step.id);
        Verdict verdict =
            isMarked ? checkMarkedAnswer(subject, options,
                                         {document.text, unitPartsIn(document, segment.source), sent.begin})
                     : checkAnswer(subject, options);
        if (!options.enabled || std::ranges::any_of(verdict.findings, explainsAll))
            return verdict;
        if (m_preset == "clean-transcript"_L1)
            checkTranscript(verdict, withMarksBlanked(subject.source), withMarksBlanked(verdict.answer));
        ComparisonOptions comparison = comparisonOptionsFor(job);
        comparison.usualRatio = subject.usualLengthRatio;
        comparison.caution += subject.isStored ? 3 : 0;
        compareSentences(verdict, document,
                         isMarked ? answersUnderMarkers(document, segment.source, verdict)
                                  : writtenAnswers(document, sent, trimmed(verdict.answer)),
                         sent.begin, comparison);
        if (isMarked && job.prompting.changesLanguage)
            checkReadingSpeed(verdict, document, segment.source, sent.begin);
        return verdict;
    }

    void fill(const Job &job, StepId id, Segment &segment, const Verdict &verdict) const override
    {
        const Segment before = segment;
        Task::fill(job, id, segment, verdict);
        const Document &document = job.documentOf(id);
        if (sendsMarkers(job, id)) {
            segment.units = answersUnderMarkers(document, segment.source, verdict);
            settleWithUnits(job, id, segment);
        } else if (answersByUnit(job, id)) {
            segment.units = writtenAnswers(document, segment.source, viewOf(*segment.answer));
        }
        noteSentences(segment, verdict);
        if (!before.answer && !before.units.empty())
            keepBetterAnswer(job, id, segment, before);
    }

    void keepPart(const Job &job, Step &step, const Verdict &verdict,
                  const QualityOptions &options) const override
    {
        const Document &document = job.documentOf(step.id);
        const auto open = step.segments.begin() + (step.openSegment() - step.segments.data());
        std::vector<Segment> runs =
            segmentsFor(job, step.id, *open, answersUnderMarkers(document, open->source, verdict));
        for (Segment &run : runs) {
            if (!options.enabled || !run.answer)
                continue;
            const ByteRange sent = sentRange(job, step.id, run);
            Verdict kept;
            ComparisonOptions comparison = comparisonOptionsFor(job);
            comparison.usualRatio = verdict.usualLengthRatio;
            compareSentences(kept, document, run.units, sent.begin, comparison);
            noteSentences(run, kept);
            run.findings = placedInDocument(std::move(kept.findings), sent);
            run.usualLengthRatio = verdict.usualLengthRatio;
        }
        step.segments.insert(step.segments.erase(open), runs.begin(), runs.end());
    }

    void keyUnits(const Job &job, const Plan & /*plan*/, Step &step) const override
    {
        keySoundUnits(job, step);
    }

    std::vector<QByteArray> wantedUnits(const Job &job, const Plan & /*plan*/,
                                        const Step &step) const override
    {
        return keysOfOpenUnits(job, step);
    }

    void reuseUnits(const Job &job, const Plan & /*plan*/, Step &step,
                    std::span<const Step> stored) const override
    {
        takeUnchangedUnits(job, step, stored);
    }

    /// What lies between the chunks was left out by the user, and stays as it is.
    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        const std::string_view source = job.documents[document].document->text;
        AnswerJoiner joiner(job, document);
        ByteOffset copiedTo = 0;
        for (const Step &step : plan.parts(document)) {
            for (const Segment &segment : step.segments) {
                const ByteRange words = trimmedRange(segment.source.of(source));
                if (words.empty())
                    continue;
                const std::string answer = joiner.ownAnswer(step, segment);
                joiner.append(ByteRange{copiedTo, segment.source.begin + words.begin}.of(source));
                joiner.append(answer);
                copiedTo = segment.source.begin + words.end;
            }
        }
        joiner.append(source.substr(copiedTo));
        Assembly result = joiner.take();
        for (const Step &step : plan.parts(document)) {
            for (const Segment &segment : step.segments) {
                for (const UnitAnswer &unit : segment.units)
                    result.checked += unit.sentences;
                result.doubted += static_cast<int>(
                    std::ranges::count(segment.findings, Severity::Doubt, &Finding::severity));
            }
        }
        return result;
    }

private:
    QString m_preset;
};

} // namespace

TaskType rewriteTask()
{
    return {{.name = u"rewrite"_s,
             .label = Tr::tr("Rewrite the text"),
             .ownSettings = {keys::glossary.name(), keys::outputLayout.name(), keys::secondReading.name(),
                             keys::otherLanguages.name(), keys::memory.name(), keys::brief.name(),
                             keys::tableColumns.name()},
             .chunkSize = 2000,
             .rewrites = true},
            [](const Settings &settings) -> TaskResult { return std::make_shared<RewriteTask>(settings); }};
}

} // namespace cw
