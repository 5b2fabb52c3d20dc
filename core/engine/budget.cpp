#include "core/engine/budget.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"

namespace cw {

Budget::Budget(const Settings &settings, std::span<const Attempt> earlierAttempts)
{
    if (const auto dollars = settings.get(keys::maxCost))
        m_cap = fromDollars(*dollars);
    for (const Attempt &attempt : earlierAttempts)
        settle(Money(), attempt);
}

Money Budget::worstCase(const ModelProfile &model, const Request &request) const
{
    return model
        .worstCostOf(request.promptTokens.scaled(m_promptMargin), request.outputLimit + m_outputOverrun)
        .value_or(Money());
}

bool Budget::admits(Money worstCase) const
{
    // Until one bill has shown how the provider counts, requests go together only where the cap is far off.
    const int caution = m_hasSeenUsage || m_reserved == Money() ? 1 : 10;
    return !m_cap || m_spent + (m_reserved + worstCase) * caution <= *m_cap;
}

void Budget::settle(Money reserved, const Attempt &attempt)
{
    constexpr double headroom = 1.05;
    m_reserved -= reserved;
    m_spent += attempt.highestCost;
    m_hasSeenUsage = m_hasSeenUsage || attempt.stop != StopReason::None;
    const double seen = attempt.usage.prompt().toDouble() / std::max(attempt.promptSent.toDouble(), 1.0);
    m_promptMargin = std::max(m_promptMargin, seen * headroom);
    if (attempt.usage.output > attempt.outputLimit)
        m_outputOverrun = std::max(m_outputOverrun, attempt.usage.output.scaled(headroom));
}

QString Budget::explainRefusal(Money worstCase) const
{
    return Tr::tr(
               "The budget of %1 is reached, as up to %2 is spent and the next request could cost %3; raise "
               "budget.max_cost_usd and resume.")
        .arg(formatMoney(m_cap.value_or(Money())), formatMoney(m_spent), formatMoney(worstCase));
}

} // namespace cw
