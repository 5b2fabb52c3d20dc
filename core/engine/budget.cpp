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
        m_spent += attempt.cost.value_or(Money());
}

Money Budget::worstCase(const ModelProfile &model, const Request &request) const
{
    return model.worstCostOf(request.promptTokens.scaled(m_promptMargin), request.outputLimit)
        .value_or(Money());
}

void Budget::settle(Money worstCase, Tokens promptSent, const Attempt &attempt)
{
    m_reserved -= worstCase;
    m_spent += attempt.cost.value_or(Money());
    const double seen = attempt.usage.prompt().toDouble() / std::max(promptSent.toDouble(), 1.0);
    m_promptMargin = std::max(m_promptMargin, seen * 1.05);
}

QString Budget::explainRefusal(Money worstCase) const
{
    return Tr::tr("The budget of %1 is reached, as %2 is spent and the next request could cost %3; raise "
                  "budget.max_cost_usd and resume.")
        .arg(formatMoney(m_cap.value_or(Money())), formatMoney(m_spent), formatMoney(worstCase));
}

} // namespace cw
