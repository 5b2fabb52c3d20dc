#pragma once

#include "core/base/exchange.h"
#include "core/config/settings.h"

#include <deque>

namespace cw {

/// Keeps requests and tokens within their quotas over a sliding minute. A quota is the user's, or else the
/// one in the provider's headers. Tokens are reserved before a request is sent, and settled after.
class RateLimiter
{
public:
    /// A little over a minute, since the provider's clock starts when the request arrives.
    static constexpr Millis windowLength{60'250};

    explicit RateLimiter(const Settings &settings);

    /// Not before now. A request larger than the whole quota gets a minute to itself.
    TimePoint earliestStart(TimePoint now, Tokens tokens);

    /// Attempts are reserved in the order of their ids.
    void reserve(int attempt, TimePoint now, Tokens tokens);
    void settle(int attempt, Tokens used);

    /// Takes in the headers of an attempt's reply, which arrived at the given time.
    void observe(int attempt, const Quota &quota, TimePoint time);

    void noteRateLimited(TimePoint now, std::optional<Millis> retryAfter);
    void noteSuccess(TimePoint now);

    /// Slowing down also means fewer requests at once, which helps where no quota is known.
    int concurrency(int most) const;

    int requestsLastMinute() const { return static_cast<int>(m_window.size()); }
    std::optional<std::int64_t> requestLimit() const { return limitOf(m_requests); }

private:
    struct Entry
    {
        int attempt = 0;
        TimePoint time;
        Tokens tokens;
    };

    struct Meter
    {
        std::optional<std::int64_t> userLimit;
        std::optional<std::int64_t> reportedLimit;
        std::int64_t remaining = 0; ///< By the provider's word, until it resets.
        TimePoint resetsAt;

        void observe(const Allowance &allowance, std::int64_t usedSince, TimePoint time);
    };

    std::optional<std::int64_t> limitOf(const Meter &meter) const;

    bool m_isAdaptive;
    Meter m_requests;
    Meter m_tokens;
    std::deque<Entry> m_window;
    Tokens m_windowTokens;
    int m_lastObserved = -1;
    TimePoint m_blockedUntil;
    double m_slowdown = 1;
    TimePoint m_slowdownChangedAt;
};

} // namespace cw
