#include "core/engine/progression.h"

#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/engine/step_check.h"

namespace cw {

namespace {

bool hasAnswer(const Segment &segment)
{
    return segment.answer.has_value();
}

/// How many of a document's merges or sections still hold once that step has a new answer.
int laterStepsKeptBy(const Plan &plan, const Step &step)
{
    const auto merges = plan.steps(step.id.document, StepKind::Merge);
    return static_cast<int>(
        std::ranges::count_if(merges, [&step](const Step &merge) { return merge.round <= step.round; }));
}

} // namespace

Progression::Progression(const Job &job, RunScope scope, Recorder &recorder, Journal &journal,
                         Recorder::Continuation onStored)
    : m_job(job)
    , m_scope(std::move(scope))
    , m_recorder(recorder)
    , m_journal(journal)
    , m_onStored(std::move(onStored))
    , m_queue(job)
    , m_reusesAnswers(job.settings.get(keys::reuseAnswers))
{}

void Progression::begin()
{
    std::ranges::sort(m_scope.only);
    for (const StepId id : m_scope.only) {
        if (m_scope.mode != RunScope::Mode::Continue)
            prepareRerun(id);
        enqueue(id);
    }
    for (int document = 0; m_scope.only.empty() && document < plan().documentCount(); ++document) {
        for (const StepKind kind : resultStepKinds) {
            for (const Step &step : plan().steps(document, kind))
                enqueue(step.id);
        }
        planLaterSteps(document);
    }
}

void Progression::enqueue(StepId id)
{
    const Step *step = plan().find(id);
    if (!step || step->isAnswered() || m_queue.contains(id))
        return;
    // Summaries are written only for the chunks that still need them.
    const auto dependencies = dependenciesOf(m_job, id);
    for (const StepId dependency : dependencies) {
        if (dependency.kind == StepKind::Summary)
            enqueue(dependency);
    }
    reopen(id);
    m_queue.add(id, dependencies);
}

void Progression::prepareRerun(StepId id)
{
    const Step &step = plan().at(id);
    if (step.isAnswered())
        m_earlierAnswers.emplace(id, step);
    Step fresh = unanswered(m_job, step);
    if (m_scope.mode == RunScope::Mode::AgainInHalves)
        splitOpenSegment(m_job, fresh);
    m_recorder.announce(StepChanged{std::move(fresh)});
}

void Progression::reopen(StepId id)
{
    if (std::ranges::none_of(plan().at(id).segments, &Segment::hasFailed))
        return;
    Step step = plan().at(id);
    for (Segment &segment : step.segments) {
        if (!segment.answer)
            segment.findings.clear();
    }
    step.state = StepState::Waiting;
    m_recorder.announce(StepChanged{std::move(step)});
}

void Progression::lookUpAnswers()
{
    constexpr std::size_t batchSize = 64;
    std::vector<StepId> steps;
    std::vector<AnswerQuery> queries;
    for (bool mayBeMore = !m_isLookingUp; mayBeMore && steps.empty();) {
        const auto batch = m_queue.takeForLookUp(batchSize);
        mayBeMore = batch.size() == batchSize;
        for (const StepId id : batch) {
            const AnswerKeys &keys = m_keys[id] = answerKeysOf(m_job, plan(), plan().at(id));
            if (m_scope.mode != RunScope::Mode::Continue && id.kind != StepKind::Summary) {
                m_queue.markLookedUp(id);
            } else {
                steps.push_back(id);
                AnswerQuery &query = queries.emplace_back(AnswerQuery{keys.edit, {keys.edit.question, {}}});
                if (m_reusesAnswers)
                    query.insert(query.begin() + 1, keys.model);
            }
        }
    }
    if (steps.empty())
        return;
    m_isLookingUp = true;
    m_journal.findAnswers(std::move(queries), [this, steps](const Result<FoundAnswers> &found) {
        m_isLookingUp = false;
        m_onStored(found.map([&](const FoundAnswers &answers) { adopt(steps, answers); }));
    });
}

void Progression::adopt(const std::vector<StepId> &steps, const FoundAnswers &found)
{
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step &step = plan().at(steps[index]);
        const auto filed = found[index] ? reusable(step, *found[index]) : std::nullopt;
        const bool isUntouched = step.segments.size() == 1;
        const bool mustAsk = m_reusesAnswers && !(filed && filed->isAnswered());
        const StepId asker =
            mustAsk ? m_askers.try_emplace(m_keys.at(step.id).model, step.id).first->second : step.id;
        if (asker != step.id) {
            m_queue.park(step.id, asker);
        } else if (filed && (filed->isAnswered() || isUntouched)) {
            m_queue.take(step.id);
            carryOut({.step = *filed}, {});
        } else {
            m_queue.markLookedUp(step.id);
        }
    }
}

std::optional<Step> Progression::reusable(const Step &step, const FoundAnswer &found) const
{
    Step adopted = adoptAnswer(step, found.step);
    if (found.isOfAnyContext) {
        adopted.segments.front().findings = {
            {FindingKind::ContextChanged, Severity::Doubt,
             Tr::tr("Your edit was kept, but it was made under another heading or table header.")}};
        adopted.isReviewed = false;
        adopted.deriveState();
    }
    const bool isPersons = adopted.origin == AnswerOrigin::Edited || adopted.isReviewed;
    const bool hasUsedItsAttempts =
        adopted.state == StepState::Flagged && m_flaggedInThisRun.contains(m_keys.at(step.id).model);
    if (!isPersons && !hasUsedItsAttempts) {
        reopenDoubtfulSegments(m_job, plan(), adopted, QualityOptions::fromSettings(m_job.settings));
        if (std::ranges::none_of(adopted.segments, hasAnswer))
            return std::nullopt;
    }
    return adopted;
}

void Progression::carryOut(Ruling ruling, Commit commit, std::function<void()> onCommitted)
{
    const StepId id = ruling.step.id;
    const TimePoint retryAt = m_recorder.now() + ruling.retryDelay.value_or(Millis(0));
    m_toReopen.erase(id);
    // A rerun replaces the stored answer only by a whole one.
    const bool isStored = ruling.step.isAnswered() || !m_earlierAnswers.contains(id);
    if (isStored)
        addToCommit(commit, ruling.step);
    m_recorder.record(std::move(commit), [=, this, step = std::move(ruling.step),
                                          onCommitted = std::move(onCommitted)](const Result<> &stored) {
        if (onCommitted)
            onCommitted();
        if (stored && !isStored)
            m_recorder.announce(StepChanged{step});
        if (stored) {
            moveOn(id, retryAt);
        } else if (Step unchanged = plan().at(id); unchanged.state == StepState::Running) {
            unchanged.state = StepState::Waiting;
            m_recorder.announce(StepChanged{std::move(unchanged)});
        }
        m_onStored(stored);
    });
}

void Progression::addToCommit(Commit &commit, const Step &step)
{
    const StepId id = step.id;
    const bool isBuiltOn = id.kind == StepKind::Merge
                               ? plan().steps(id.document, id.kind).back().round > step.round
                               : id.kind == StepKind::Chunk && plan().hasLaterSteps(id.document);
    if (isBuiltOn && step.isAnswered())
        commit.events.push_back(
            m_recorder.stamped(LaterStepsDropped{id.document, laterStepsKeptBy(plan(), step)}));
    commit.events.push_back(m_recorder.stamped(StepChanged{step}));

    const AnswerKeys &keys = m_keys.at(id);
    if (step.state == StepState::Flagged && step.origin == AnswerOrigin::Model)
        m_flaggedInThisRun.insert(keys.model);
    // An edit from another place is this one's own only once a person has said so.
    const bool isBorrowed =
        std::ranges::count(step.findings(), FindingKind::ContextChanged, &Finding::kind) > 0;
    if (std::ranges::any_of(step.segments, hasAnswer) && !isBorrowed)
        commit.answers.push_back({step.origin == AnswerOrigin::Edited ? keys.edit : keys.model, step});
    if (const auto earlier = m_earlierAnswers.find(id);
        earlier != m_earlierAnswers.end() && earlier->second.origin == AnswerOrigin::Edited) {
        commit.answers.push_back({answerKeysOf(*m_recorder.state().job, plan(), step).edit, std::nullopt});
    }
}

void Progression::moveOn(StepId id, TimePoint retryAt)
{
    if (m_toReopen.erase(id) > 0)
        reopen(id);
    if (!plan().at(id).isSettled()) {
        m_queue.retry(id, retryAt);
        return;
    }
    if (const auto asker = m_askers.find(m_keys.at(id).model); asker != m_askers.end() && asker->second == id)
        m_askers.erase(asker);
    m_queue.settle(id);
    if (plan().at(id).isAnswered()) {
        m_keys.erase(id);
        m_earlierAnswers.erase(id);
        planLaterSteps(id.document);
    }
}

void Progression::revive(StepId id)
{
    if (m_queue.contains(id)) {
        m_toReopen.insert(id);
    } else if (plan().at(id).state == StepState::Failed) {
        reopen(id);
        m_queue.retry(id, m_recorder.now());
    }
}

void Progression::planLaterSteps(int document)
{
    if (!m_scope.only.empty() || m_queue.hasStepsOf(document))
        return;
    Commit commit;
    for (Step &step : m_job.task->nextSteps(m_job, plan(), document))
        commit.events.push_back(m_recorder.stamped(StepChanged{std::move(step)}));
    if (commit.events.empty())
        return;
    m_recorder.record(std::move(commit), [this, document](const Result<> &stored) {
        for (const StepKind kind : laterStepKinds) {
            for (const Step &step : plan().steps(document, kind))
                enqueue(step.id);
        }
        m_onStored(stored);
    });
}

QString Progression::restoreEarlierAnswers()
{
    QString reason;
    for (auto &[id, earlier] : std::exchange(m_earlierAnswers, {})) {
        if (reason.isEmpty() && plan().at(id).state == StepState::Failed)
            reason = plan().at(id).reason();
        m_recorder.announce(StepChanged{std::move(earlier)});
    }
    return reason;
}

} // namespace cw
