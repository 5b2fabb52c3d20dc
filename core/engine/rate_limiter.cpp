#include "core/engine/rate_limiter.h"

#include "core/config/run_settings.h"

namespace cw {
namespace {

constexpr double slowdownStep = 1.5;
constexpr double mostSlowdown = 4;
constexpr double recoveryStep = 0.8;

/// Requests that were sent together are refused together, and that is one signal, not many.
constexpr Millis oneBurst(1000);
constexpr Millis calmBeforeRecovery(10'000);

} // namespace

RateLimiter::RateLimiter(const Settings &settings)
    : m_isAdaptive(settings.get(keys::adaptiveRateLimit))
    , m_requests{.userLimit = settings.get(keys::requestsPerMinute)}
    , m_tokens{.userLimit = settings.get(keys::tokensPerMinute)}
{}

TimePoint RateLimiter::earliestStart(TimePoint now, Tokens tokens)
{
    for (; !m_window.empty() && m_window.front().time + windowLength <= now; m_window.pop_front())
        m_windowTokens -= m_window.front().tokens;

    TimePoint start = std::max(now, m_blockedUntil);
    if (m_requests.remaining < 1)
        start = std::max(start, m_requests.resetsAt);
    if (m_tokens.remaining < tokens.count())
        start = std::max(start, m_tokens.resetsAt);

    constexpr auto unlimited = std::numeric_limits<std::int64_t>::max();
    const std::int64_t mostRequests = limitOf(m_requests).value_or(unlimited);
    const Tokens mostTokens(limitOf(m_tokens).value_or(unlimited));
    std::int64_t requests = std::ssize(m_window) + 1;
    tokens += m_windowTokens;
    for (auto oldest = m_window.begin();
         oldest != m_window.end() && (requests > mostRequests || tokens > mostTokens); ++oldest) {
        start = std::max(start, oldest->time + windowLength);
        --requests;
        tokens -= oldest->tokens;
    }
    return start;
}

void RateLimiter::reserve(int attempt, TimePoint now, Tokens tokens)
{
    m_window.push_back({attempt, now, tokens});
    m_windowTokens += tokens;
    m_requests.remaining -= 1;
    m_tokens.remaining -= tokens.count();
}

void RateLimiter::settle(int attempt, Tokens used)
{
    const auto entry = std::ranges::lower_bound(m_window, attempt, {}, &Entry::attempt);
    if (entry != m_window.end() && entry->attempt == attempt)
        m_windowTokens += used - std::exchange(entry->tokens, used);
}

void RateLimiter::observe(int attempt, const Quota &quota, TimePoint time)
{
    if (attempt < m_lastObserved)
        return;
    m_lastObserved = attempt;
    // The headers knew nothing of the requests that started after this one.
    std::int64_t requestsSince = 0;
    Tokens tokensSince;
    for (auto later = m_window.rbegin(); later != m_window.rend() && later->attempt > attempt; ++later) {
        ++requestsSince;
        tokensSince += later->tokens;
    }
    m_requests.observe(quota.requests, requestsSince, time);
    m_tokens.observe(quota.tokens, tokensSince.count(), time);
}

void RateLimiter::Meter::observe(const Allowance &allowance, std::int64_t usedSince, TimePoint time)
{
    if (allowance.perMinute > 0)
        reportedLimit = allowance.perMinute;
    if (allowance.remaining >= 0 && allowance.resetsIn) {
        remaining = *allowance.remaining - usedSince;
        resetsAt = time + *allowance.resetsIn;
    }
}

void RateLimiter::noteRateLimited(TimePoint now, std::optional<Millis> retryAfter)
{
    if (retryAfter)
        m_blockedUntil = std::max(m_blockedUntil, now + *retryAfter);
    if (m_isAdaptive && now - m_slowdownChangedAt >= oneBurst) {
        m_slowdown = std::min(m_slowdown * slowdownStep, mostSlowdown);
        m_slowdownChangedAt = now;
    }
}

void RateLimiter::noteSuccess(TimePoint now)
{
    if (m_slowdown > 1 && now - m_slowdownChangedAt >= calmBeforeRecovery) {
        m_slowdown = std::max(1.0, m_slowdown * recoveryStep);
        m_slowdownChangedAt = now;
    }
}

int RateLimiter::concurrency(int most) const
{
    return static_cast<int>(std::ceil(most / m_slowdown));
}

std::optional<std::int64_t> RateLimiter::limitOf(const Meter &meter) const
{
    const auto limit = meter.userLimit ? meter.userLimit : meter.reportedLimit;
    if (!limit)
        return std::nullopt;
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(static_cast<double>(*limit) / m_slowdown));
}

} // namespace cw
