#pragma once

#include "core/base/units.h"
#include "core/config/settings.h"

#include <random>

namespace cw {

enum class Backoff : std::uint8_t { Exponential, Linear, Constant };

class RetryPolicy
{
public:
    RetryPolicy(const Settings &settings, unsigned seed);

    int maxAttempts() const { return m_maxAttempts; }

    /// The wait after that many failures, with up to a tenth more (a second at most) so that retries spread
    /// out.
    Millis delayAfter(int failures);

private:
    int m_maxAttempts;
    Backoff m_backoff;
    Millis m_initialDelay;
    Millis m_maxDelay;
    std::minstd_rand m_random;
};

} // namespace cw
