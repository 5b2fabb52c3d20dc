#pragma once

#include "core/monitoring/attempt.h"
#include "core/provider/model_profile.h"

#include <span>

namespace cw {

/// The hard cap. Each request's worst case is set aside before it starts, and exchanged for its cost when it
/// ends.
class Budget
{
public:
    Budget(const Settings &settings, std::span<const Attempt> earlierAttempts);

    Money worstCase(const ModelProfile &model, const Request &request) const;
    bool admits(Money worstCase) const;
    void reserve(Money worstCase) { m_reserved += worstCase; }
    void settle(Money reserved, const Attempt &attempt);

    QString explainRefusal(Money worstCase) const;

private:
    std::optional<Money> m_cap;
    Money m_spent; ///< At most.
    bool m_hasSeenUsage = false;
    Tokens m_outputOverrun; ///< Some servers bill reasoning on top of the output limit.
    Money m_reserved;
    double m_promptMargin =
        1.2; ///< The provider may count a prompt higher than we do. It grows with what is seen.
};

} // namespace cw
