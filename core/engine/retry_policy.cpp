#include "core/engine/retry_policy.h"

#include "core/base/names.h"
#include "core/config/run_settings.h"

namespace cw {
namespace {

constexpr auto backoffNames = std::to_array<Named<Backoff>>({
    {Backoff::Exponential, "exponential"},
    {Backoff::Linear, "linear"},
    {Backoff::Constant, "constant"},
});

} // namespace

RetryPolicy::RetryPolicy(const Settings &settings, unsigned seed)
    : m_maxAttempts(static_cast<int>(settings.get(keys::maxAttempts)))
    , m_backoff(*valueIn(backoffNames, settings.get(keys::backoffStrategy).toStdString()))
    , m_initialDelay(settings.get(keys::initialDelayMs))
    , m_maxDelay(settings.get(keys::maxDelayMs))
    , m_random(seed)
{}

Millis RetryPolicy::delayAfter(int failures)
{
    constexpr int mostDoublings = 30;
    failures = std::max(failures, 1);
    std::int64_t factor = 1;
    if (m_backoff == Backoff::Exponential)
        factor <<= std::min(failures - 1, mostDoublings);
    else if (m_backoff == Backoff::Linear)
        factor = failures;
    const Millis delay = std::min(m_initialDelay * factor, m_maxDelay);
    const Millis jitter = std::min(delay / 10, Millis(1000));
    return delay + Millis(std::uniform_int_distribution<Millis::rep>(0, jitter.count())(m_random));
}

} // namespace cw
