#include "core/engine/referee.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"
#include "core/engine/provider_health.h"
#include "core/engine/step_check.h"
#include "core/plan/context.h"
#include "core/plan/notes.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/quality/comparison.h"

namespace cw {
namespace {

/// A higher limit raises the worst case of a request, so it cannot grow for ever.
constexpr double highestLimitFactor = 16;

std::ptrdiff_t doubtsIn(const Verdict &verdict)
{
    return std::ranges::count(verdict.findings, Severity::Doubt, &Finding::severity);
}

Finding requestFailure(const QString &message)
{
    return {FindingKind::RequestFailed, Severity::Fatal, message, {}};
}

void raiseLimit(Adjustments &adjustments)
{
    adjustments.limitFactor = std::min(2 * adjustments.limitFactor, highestLimitFactor);
}

bool wasMostlyReasoning(const Reply &reply)
{
    return isBlank(reply.text) || reply.reasoning.size() > reply.text.size()
           || (reply.usage && reply.usage->reasoning * 2 > reply.usage->output);
}

/// Returns the name of the change.
std::string adjustFor(const Verdict &verdict, Adjustments &adjustments)
{
    adjustments.advice = verdict.adviceForModel;
    if (verdict.remedy == Remedy::Split) {
        raiseLimit(adjustments);
        return "raised_output_limit";
    }
    if (verdict.remedy == Remedy::AskWithMoreContext) {
        adjustments.moreContext = true;
        return "enhanced_context";
    }
    return "added_advice";
}

} // namespace

Referee::Referee(const Job &job, unsigned seed)
    : m_job(job)
    , m_quality(QualityOptions::fromSettings(job.settings))
    , m_retry(job.settings, seed)
    , m_sendsSchemas(job.settings.get(keys::sendsSchema))
{}

Prompt Referee::promptFor(const Plan &plan, const Step &step) const
{
    const auto memory = m_memory.find(step.id);
    Adjustments adjustments = memory == m_memory.end() ? Adjustments() : memory->second.adjustments;
    if (!adjustments.contextCap)
        adjustments.contextCap = m_contextCap;
    // A few short answers say little about the next long one.
    if (constexpr Tokens enoughToTell(500); m_sourceSeen >= enoughToTell)
        adjustments.outputRatio = m_answerSeen.toDouble() / m_sourceSeen.toDouble();
    Prompt prompt = buildPrompt(m_job, plan, step, adjustments);
    if (!m_sendsSchemas)
        prompt.request.schema.clear();
    return prompt;
}

std::string Referee::adjustmentFor(const Step &step) const
{
    if (answersByUnit(m_job, step.id) && !step.openSegment()->units.empty())
        return std::string(unitAlone);
    const auto memory = m_memory.find(step.id);
    return memory == m_memory.end() ? std::string() : memory->second.adjustment;
}

std::shared_ptr<const StepMemory> Referee::memoryOf(StepId id) const
{
    const auto memory = m_memory.find(id);
    if (memory == m_memory.end() || (memory->second.strikes == 0 && memory->second.adjustment.empty()))
        return nullptr;
    return std::make_shared<const StepMemory>(memory->second);
}

std::optional<Ruling> Referee::ruleOnPrompt(Step step, const Prompt &prompt)
{
    constexpr Tokens leastUsefulRoom(16);
    const Request &request = prompt.request;
    const bool mustBeAsLong =
        m_job.task->traits().result == ResultForm::Rewrite && step.id.stage == Stage::Chunk;
    const bool hasSomeRoom = request.outputLimit >= std::min(request.expectedOutput, leastUsefulRoom);
    if (hasSomeRoom && (!mustBeAsLong || request.outputLimit >= prompt.sourceTokens))
        return std::nullopt;
    Ruling ruling{.step = std::move(step)};
    if (trySplit(ruling))
        return ruling;
    if (hasSomeRoom)
        return std::nullopt;
    giveUp(ruling.step,
           {requestFailure(Tr::tr("The prompt leaves the model no room to answer; shorten the instruction "
                                  "or choose a model with a larger context window."))});
    return ruling;
}

Ruling Referee::ruleOnAnswer(const Plan &plan, Step step, const Prompt &prompt, const Reply &reply)
{
    const Verdict verdict = check(plan, step, prompt, reply);
    const StepId id = step.id;
    StepMemory &memory = m_memory[id];
    const bool isBest =
        verdict.isUsable() && (!memory.bestDoubtful || doubtsIn(verdict) <= doubtsIn(*memory.bestDoubtful));
    const bool wasLastTry = (verdict.remedy == Remedy::AskWithMoreContext && memory.adjustments.moreContext)
                            || (verdict.remedy == Remedy::AskOnceMore && !memory.adjustments.advice.empty());

    const Segment asked = *step.openSegment();
    if (verdict.isUsable())
        m_job.task->keepAsides(m_job, step, reply, verdict);
    Ruling ruling{.step = std::move(step)};
    if (isBest && (verdict.remedy == Remedy::None || wasLastTry)) {
        learnFrom(ruling.step, prompt, verdict);
        accept(ruling.step, verdict);
        if (asked.units.empty())
            retryDoubts(ruling, asked.source);
        return ruling;
    }
    if (const auto worst = std::ranges::max_element(verdict.findings, {}, &Finding::severity);
        worst != verdict.findings.end()) {
        ruling.cause = nameIn(findingKindNames, worst->kind);
        ruling.message = worst->message;
    }
    if (verdict.remedy == Remedy::Continue) {
        if (!tryToContinue(ruling, verdict))
            accept(ruling.step, verdict);
        return ruling;
    }
    if (verdict.remedy == Remedy::AskForTheRest) {
        m_job.task->keepPart(m_job, ruling.step, verdict, m_quality);
        retryDoubts(ruling, asked.source);
        startAfresh(ruling, "missing_blocks_only");
        return ruling;
    }
    const bool isCutOff = verdict.remedy == Remedy::Split;
    // Where reasoning took the room, a shorter text alone would not bring it back.
    if (isCutOff && wasMostlyReasoning(reply))
        raiseLimit(memory.adjustments);
    if (isCutOff && id.stage == Stage::Chunk && trySplit(ruling))
        return ruling;
    reject(ruling, prompt, verdict, isBest);
    return ruling;
}

void Referee::retryDoubts(Ruling &ruling, ByteRange answered)
{
    std::vector<Segment> segments;
    for (const Segment &segment : ruling.step.segments) {
        if (segment.answer && answered.covers(segment.source))
            std::ranges::move(m_job.task->withDoubtsOpen(m_job, ruling.step.id, segment),
                              std::back_inserter(segments));
        else
            segments.push_back(segment);
    }
    const auto held = std::ranges::find_if(segments, [&](const Segment &segment) {
        return !segment.answer && !segment.units.empty() && answered.covers(segment.source);
    });
    if (held == segments.end())
        return;
    ruling.cause = nameIn(findingKindNames, held->findings.front().kind);
    ruling.message = held->findings.front().message;
    ruling.retryDelay = Millis(0);
    ruling.step.segments = std::move(segments);
    ruling.step.deriveState();
}

bool Referee::tryToContinue(Ruling &ruling, const Verdict &verdict)
{
    constexpr int mostContinuations = 4;
    StepMemory &memory = m_memory[ruling.step.id];
    if (memory.continuations == mostContinuations)
        return false;
    memory = {.continuations = memory.continuations + 1,
              .adjustments = {.contextCap = memory.adjustments.contextCap,
                              .limitFactor = memory.adjustments.limitFactor},
              .adjustment = "continued"};
    ruling.step.openSegment()->draft = toByteArray(verdict.answer);
    ruling.outcome = Outcome::Continued;
    ruling.retryDelay = Millis(0);
    return true;
}

void Referee::reject(Ruling &ruling, const Prompt &prompt, const Verdict &verdict, bool isBest)
{
    const StepId id = ruling.step.id;
    StepMemory &memory = m_memory[id];
    const bool wasAdvised = verdict.remedy == Remedy::AskOnceMore && !memory.adjustments.advice.empty();
    memory.adjustment = adjustFor(verdict, memory.adjustments);
    if (isBest)
        memory.bestDoubtful = verdict;
    ruling.outcome = Outcome::Rejected;
    const auto ownLimit = m_job.task->attemptLimit(m_job, id);
    const int mostAttempts = ownLimit ? ownLimit->attempts : m_retry.maxAttempts();
    if (verdict.remedy != Remedy::None && !wasAdvised && !strikesOut(id, mostAttempts)) {
        ruling.retryDelay = Millis(0);
        return;
    }
    if (isBest) {
        ruling.outcome = Outcome::Accepted;
        learnFrom(ruling.step, prompt, verdict);
    }
    auto findings = placedInDocument(verdict.findings, sentRange(m_job, id, *ruling.step.openSegment()));
    if (ownLimit)
        findings.insert(findings.begin(), {FindingKind::Malformed, Severity::Fatal, ownLimit->failure});
    if (!memory.bestDoubtful && tryLostParagraphsAlone(ruling, findings))
        return;
    giveUp(ruling.step, findings);
    // The other parts may fare better, unless even the smallest are cut off.
    if (ruling.step.state == StepState::Failed && verdict.remedy != Remedy::Split
        && !ruling.step.openSegment()->hasFailed()) {
        ruling.step.state = StepState::Waiting;
        startAfresh(ruling, "reduced_chunk_size");
        ruling.outcome = Outcome::Rejected;
    }
}

bool Referee::tryLostParagraphsAlone(Ruling &ruling, const std::vector<Finding> &findings)
{
    bool hasLoss = false;
    std::vector<ByteRange> lost;
    for (const Finding &finding : findings) {
        if (finding.kind != FindingKind::MissingParagraph || finding.severity != Severity::Fatal)
            continue;
        hasLoss = true;
        if (finding.source)
            lost.push_back(*finding.source);
    }
    if (!hasLoss || sendsMarkers(m_job, ruling.step.id))
        return false;
    // Lost rows are only counted, and are found by halving.
    if (!splitOpenSegmentAround(m_job, ruling.step, lost))
        return trySplit(ruling);
    startAfresh(ruling, "missing_blocks_only");
    return true;
}

Ruling Referee::ruleOnFault(Step step, const Prompt &prompt, const Fault &fault, bool isExcused)
{
    const StepId id = step.id;
    Ruling ruling{std::move(step),
                  Outcome::Faulted,
                  std::string(nameIn(faultKindNames, fault.kind)),
                  fault.message,
                  {}};
    if (fault.kind == FaultKind::Cancelled)
        ruling.outcome = Outcome::Abandoned;
    if (fault.kind == FaultKind::Cancelled || stopsRun(fault.kind))
        return ruling;

    if (fault.kind == FaultKind::SchemaRefused && !prompt.request.schema.empty()) {
        m_sendsSchemas = false;
        m_memory[id].adjustment = "without_schema";
        ruling.message =
            Tr::tr("The server does not take the schema, so the prompt alone describes the answer.");
        ruling.retryDelay = Millis(0);
        return ruling;
    }
    if (fault.kind == FaultKind::PromptTooLong) {
        StepMemory &memory = m_memory[id];
        const bool isMostlyContext = prompt.contextTokens > prompt.sourceTokens;
        if (!isMostlyContext && trySplit(ruling))
            return ruling;
        if (prompt.contextTokens > Tokens(0)) {
            memory.adjustments.contextCap = prompt.contextTokens / 2;
            memory.adjustment = "reduced_context";
            if (prompt.contextTokens > prompt.sourceTokens * 2
                && m_job.prompting.context == ContextMode::FullHistory)
                m_contextCap = memory.adjustments.contextCap;
            ruling.retryDelay = Millis(0);
            return ruling;
        }
    }
    if (isPassing(fault.kind) && (isExcused || !strikesOut(id, m_retry.maxAttempts())))
        ruling.retryDelay =
            std::max(m_retry.delayAfter(m_memory[id].strikes), fault.retryAfter.value_or(Millis(0)));
    else
        giveUp(ruling.step, {requestFailure(fault.message)});
    return ruling;
}

Verdict Referee::check(const Plan &plan, const Step &step, const Prompt &prompt, const Reply &reply) const
{
    const std::string source = joinedNotes(prompt.request.passages);
    const AnsweredText before = textBefore(m_job, plan, step, *step.openSegment());
    AnswerUnderTest subject{.source = source,
                            .answer = reply.text,
                            .stop = reply.stop,
                            .refusal = reply.refusal,
                            .promptSent = prompt.request.promptTokens,
                            .promptRead = reply.usage ? std::optional(reply.usage->prompt()) : std::nullopt,
                            .previousSource = before.source,
                            .previousAnswer = before.answer,
                            .fenceTags = prompt.fenceTags};

    constexpr std::size_t fewestRatios = 3;
    const auto ratios = m_lengthRatios.find(step.id.document);
    if (step.id.stage == Stage::Chunk && ratios != m_lengthRatios.end()
        && ratios->second.size() >= fewestRatios) {
        std::vector sorted(ratios->second.begin(), ratios->second.end());
        std::ranges::sort(sorted);
        subject.usualLengthRatio = sorted[sorted.size() / 2];
    }
    return checkSegment(m_job, plan, step, *step.openSegment(), subject, m_quality);
}

void Referee::learnFrom(const Step &step, const Prompt &prompt, const Verdict &verdict)
{
    constexpr std::size_t mostRatios = 31;
    // A task may well ask for a much shorter or longer text, so an odd length alone still says what is usual.
    const auto disqualifies = [](const Finding &finding) {
        return finding.severity != Severity::Note && finding.kind != FindingKind::TooShort
               && finding.kind != FindingKind::TooLong && !concernsSentence(finding.kind);
    };
    if (step.id.stage != Stage::Chunk || std::ranges::any_of(verdict.findings, disqualifies))
        return;
    auto &ratios = m_lengthRatios[step.id.document];
    ratios.push_back(verdict.lengthRatio);
    if (ratios.size() > mostRatios)
        ratios.pop_front();
    m_sourceSeen += prompt.sourceTokens;
    m_answerSeen += m_job.tokenizer->count(verdict.answer);
}

bool Referee::trySplit(Ruling &ruling)
{
    if (!splitOpenSegment(m_job, ruling.step))
        return false;
    startAfresh(ruling, "reduced_chunk_size");
    return true;
}

void Referee::startAfresh(Ruling &ruling, std::string adjustment)
{
    StepMemory &memory = m_memory[ruling.step.id];
    memory = {.adjustments = {.contextCap = memory.adjustments.contextCap,
                              .limitFactor = memory.adjustments.limitFactor},
              .adjustment = std::move(adjustment)};
    ruling.outcome = Outcome::Split;
    ruling.retryDelay = Millis(0);
}

void Referee::accept(Step &step, const Verdict &verdict)
{
    m_job.task->fill(m_job, step.id, *step.openSegment(), verdict);
    step.origin = AnswerOrigin::Model;
    step.isReviewed = false;
    step.deriveState();
    StepMemory &memory = m_memory[step.id];
    memory = {.adjustments = {.limitFactor = memory.adjustments.limitFactor},
              .adjustment = "reduced_chunk_size"};
    if (step.isAnswered())
        m_memory.erase(step.id);
}

void Referee::giveUp(Step &step, const std::vector<Finding> &findings)
{
    if (const auto best = std::exchange(m_memory[step.id].bestDoubtful, std::nullopt)) {
        accept(step, *best);
        return;
    }
    if (Segment &open = *step.openSegment(); answersByUnit(m_job, step.id) && !open.units.empty()) {
        settleWithUnits(m_job, step.id, open);
        step.deriveState();
        m_memory.erase(step.id);
        return;
    }
    step.openSegment()->findings = findings;
    step.state = StepState::Failed;
}

} // namespace cw
