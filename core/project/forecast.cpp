#include "core/project/forecast.h"

#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/engine/reuse.h"
#include "core/plan/decision_search.h"
#include "core/plan/memory_matches.h"
#include "core/plan/target_languages.h"
#include "core/store/store.h"

#include <set>

namespace cw {
namespace {

/// Goes through a job as a run would, and sends nothing.
class DryRun
{
public:
    DryRun(const Job &job, Store &store, std::stop_token stop)
        : m_job(job)
        , m_store(store)
        , m_stop(std::move(stop))
        , m_plan(job)
    {}

    Result<Estimate> estimate()
    {
        const auto decisions = m_store.findDecisions(decisionScope(m_job)).takeResult();
        if (!decisions)
            return failure(decisions);
        applyDecisions(m_job, m_plan, *decisions);
        applyMemory(m_job, m_plan);
        for (int document = 0; document < m_plan.documentCount() && m_outcome; ++document) {
            lookUp(m_plan.steps(document, Stage::Summary));
            lookUp(m_plan.steps(document, Stage::Chunk));
            lookUp(m_plan.steps(document, Stage::Reading));
            while (m_outcome && addLaterSteps(document)) {
            }
        }
        return m_outcome.map([this] { return estimateJob(m_job, &m_plan); });
    }

private:
    /// Returns whether there were some, and all have their answers.
    bool addLaterSteps(int document)
    {
        const std::vector<Step> steps = m_job.task->nextSteps(m_job, m_plan, document);
        for (const Step &step : steps)
            m_plan.put(step);
        lookUp(steps);
        return !steps.empty() && std::ranges::all_of(steps, [this](const Step &step) {
            return m_plan.at(step.id).isAnswered();
        });
    }

    void lookUp(std::span<const Step> steps)
    {
        // The key of a step that is told an earlier answer has to wait for that.
        const std::size_t batchSize =
            m_job.prompting.needsEarlierAnswers() || m_job.task->traits().takesRequest ? 1 : 64;
        for (std::size_t first = 0; first < steps.size() && m_outcome; first += batchSize) {
            std::vector<std::pair<StepId, bool>> ids;
            std::vector<AnswerQuery> queries;
            for (const Step &step : steps.subspan(first, std::min(batchSize, steps.size() - first))) {
                if (step.isAnswered())
                    continue;
                const AnswerKeys keys = answerKeysOf(m_job, m_plan, step);
                const bool isRepeat = step.id.stage == Stage::Chunk && m_job.settings.get(keys::reuseAnswers)
                                      && !m_asked.insert(keys.model).second;
                ids.emplace_back(step.id, isRepeat);
                queries.push_back(queryFor(m_job, m_plan, step, keys));
            }
            m_outcome =
                m_store.findAnswers(std::move(queries)).takeResult().map([&](const FoundAnswers &found) {
                    for (std::size_t index = 0; const auto &[id, isRepeat] : ids)
                        adopt(id, found[index++], isRepeat);
                });
            if (m_stop.stop_requested())
                m_outcome = failure(ErrorKind::Cancelled, {});
        }
    }

    /// A chunk that repeats an earlier one will get that one's answer.
    void adopt(StepId id, const FoundAnswer &found, bool isRepeat)
    {
        Step step = withStoredAnswers(m_job, m_plan, m_plan.at(id), found).value_or(m_plan.at(id));
        if (isRepeat && !step.isAnswered()) {
            step.segments = {{.source = step.source(), .answer = QByteArray()}};
            step.deriveState();
        }
        m_plan.put(std::move(step));
    }

    const Job &m_job;
    Store &m_store;
    std::stop_token m_stop;
    Plan m_plan;
    Result<> m_outcome;
    std::set<AnswerKey> m_asked;
};

Result<Estimate> forecastOfOneLanguage(const Job &job, Store *store, const std::stop_token &stop)
{
    if (store)
        return DryRun(job, *store, stop).estimate();
    Plan plan(job);
    applyMemory(job, plan);
    return estimateJob(job, job.memory ? &plan : nullptr);
}

} // namespace

Result<Estimate> forecastOf(const Job &job, Store *store, const std::stop_token &stop)
{
    Result<Estimate> sum = forecastOfOneLanguage(job, store, stop);
    for (const QString &language : targetLanguages(job.settings).mid(1)) {
        const auto more =
            sum.and_then([&](const Estimate &) {
                   return Recipe::fromSettings(forLanguage(job.settings, language));
               })
                .and_then([&](Recipe &&recipe) {
                    return forecastOfOneLanguage(job.withRecipe(std::move(recipe)), store, stop);
                });
        if (!more)
            return more;
        *sum += *more;
    }
    return sum;
}

std::optional<ReadingPrices> readingPricesOf(const Job &job, const Batch &batch, const std::stop_token &stop)
{
    if (!appliesToTask(keys::reading.name(), job.settings))
        return std::nullopt;
    const bool searches = job.task->traits().searches;
    Settings settings = job.settings;
    const auto other =
        settings.set(keys::reading.name(), searches ? u"all"_s : u"search"_s)
            .and_then([&] { return Recipe::fromSettings(settings); })
            .and_then([&](const Recipe &recipe) { return prepareJob(recipe, batch, nullptr, stop); });
    if (!other)
        return std::nullopt;
    return ReadingPrices{estimateJob(searches ? *other : job), estimateJob(searches ? job : *other)};
}

} // namespace cw
