#include "core/tasks/rewrite/rewrite_task.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/quality/quote_finder.h"
#include "core/results/assembly.h"
#include "core/tasks/rewrite/fidelity_check.h"
#include "core/tasks/rewrite/marker_check.h"
#include "core/tasks/rewrite/unit_reuse.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// What was sent under markers is not the document's own text, so places in it are found again by their
/// words.
void checkMarkedFidelity(Verdict &verdict, std::string_view marked, std::string_view sent,
                         const Fidelity &fidelity)
{
    static const QRegularExpression blankedMark(u" {3,}"_s);
    const std::size_t earlier = verdict.findings.size();
    const std::string words = withMarksBlanked(marked);
    std::string answer = std::exchange(verdict.answer, withMarksBlanked(verdict.answer));
    checkFidelity(verdict, words, fidelity);
    verdict.answer = std::move(answer);
    if (verdict.findings.size() == earlier)
        return;
    const QuoteFinder finder(sent);
    for (Finding &finding : std::span(verdict.findings).subspan(earlier)) {
        if (finding.source)
            finding.source =
                finder.find(toQString(finding.source->of(words)).replace(blankedMark, u"…"_s).toStdString());
    }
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

    std::string role(Stage /*stage*/) const override
    {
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

    Verdict check(const Job &job, const Plan & /*plan*/, const Step &step, const Segment &segment,
                  AnswerUnderTest subject, const QualityOptions &options) const override
    {
        const Document &document = *job.documents[step.id.document].document;
        const ByteRange sent = sentRange(job, step.id, segment);
        subject.form = AnswerForm::Rewrite;
        subject.hasRecordPerLine = hasRecordPerLine(document);
        const bool isMarked = sendsMarkers(job, step.id);
        Verdict verdict =
            isMarked ? checkMarkedAnswer(subject, options,
                                         {document.text, unitPartsIn(document, segment.source), sent.begin})
                     : checkAnswer(subject, options);
        if (options.enabled && isMarked)
            checkMarkedFidelity(verdict, subject.source, sent.of(document.text), fidelityOf(job));
        else if (options.enabled)
            checkFidelity(verdict, subject.source, fidelityOf(job));
        return verdict;
    }

    void fill(const Job &job, StepId id, Segment &segment, const Verdict &verdict) const override
    {
        Task::fill(job, id, segment, verdict);
        const Document &document = job.documentOf(id);
        if (sendsMarkers(job, id)) {
            segment.units = answersUnderMarkers(document, segment.source, verdict);
            segment.answer = toByteArray(trimmed(joinedUnits(document, segment.source, segment.units)));
        } else if (answersByUnit(job, id)) {
            segment.units = writtenAnswers(document, segment.source, viewOf(*segment.answer));
        }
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
            Verdict kept{.answer = markedUnits(run.units)};
            checkMarkedFidelity(kept, sentText(job, step.id, run), sent.of(document.text), fidelityOf(job));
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
        return joiner.take();
    }

private:
    Fidelity fidelityOf(const Job &job) const
    {
        const bool keepsSpeakers = m_preset == "clean-transcript"_L1;
        return {job.prompting.glossary, job.prompting.changesLanguage,
                keepsSpeakers || m_preset == "translate"_L1 || m_preset == "proofread"_L1, keepsSpeakers};
    }

    QString m_preset;
};

} // namespace

TaskType rewriteTask()
{
    return {{.name = u"rewrite"_s,
             .label = Tr::tr("Rewrite the text"),
             .ownSettings = {keys::glossary.name(), keys::outputLayout.name()},
             .chunkSize = 2000},
            [](const Settings &settings) -> TaskResult { return std::make_shared<RewriteTask>(settings); }};
}

} // namespace cw
