#include "core/provider/quota_headers.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace cw {
namespace {

constexpr double longestWaitMs = 30 * 24 * 3600e3;

std::optional<double> millisecondsOfDuration(const QString &text)
{
    static const QRegularExpression duration(
        uR"(^(?:([\d.]+)h)?(?:([\d.]+)m(?!s))?(?:([\d.]+)(?:s|$))?(?:([\d.]+)ms)?$)"_s);
    const auto match = duration.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int index) { return match.capturedView(index).toDouble(); };
    return ((part(1) * 60 + part(2)) * 60 + part(3)) * 1000 + part(4);
}

std::optional<TimePoint> timeIn(const QString &text)
{
    QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    // Qt's RFC 2822 parser does not take "GMT".
    if (!time.isValid())
        time = QDateTime::fromString(QString(text).replace("GMT"_L1, "+0000"_L1), Qt::RFC2822Date);
    return time.isValid() ? std::optional(TimePoint(Millis(time.toMSecsSinceEpoch()))) : std::nullopt;
}

/// The pattern has "%1" where the name says limit, remaining or reset.
Allowance allowanceIn(const HttpHeaders &headers, const QByteArray &pattern, TimePoint now)
{
    const auto header = [&](const char *part) {
        return headers.value(QByteArray(pattern).replace("%1", part));
    };
    const auto count = [&](const char *part, qint64 least) -> std::optional<std::int64_t> {
        bool isNumber = false;
        const qint64 number = header(part).trimmed().toLongLong(&isNumber);
        return isNumber && number >= least ? std::optional(number) : std::nullopt;
    };
    // Azure sends -1 and 0 for a limit that it does not know.
    const auto limit = count("limit", 1);
    if (!limit && !header("limit").isEmpty())
        return {};
    return {limit, count("remaining", 0), parseWait(header("reset"), now)};
}

} // namespace

std::optional<Millis> parseWait(const QByteArray &text, TimePoint now)
{
    const QString value = QString::fromLatin1(text.trimmed());
    if (value.isEmpty())
        return std::nullopt;
    auto wait = millisecondsOfDuration(value);
    if (const auto time = wait ? std::nullopt : timeIn(value))
        wait = static_cast<double>((*time - now).count());
    if (!wait)
        return std::nullopt;
    return Millis(std::llround(std::clamp(*wait, 0.0, longestWaitMs)));
}

std::optional<Millis> retryAfterIn(const HttpHeaders &headers, TimePoint now)
{
    if (const auto wait = parseWait(headers.value("retry-after-ms").trimmed() + "ms", now))
        return wait;
    return parseWait(headers.value("retry-after"), now);
}

Quota quotaIn(const HttpHeaders &headers, const QString &connection, TimePoint now)
{
    const auto has = [&headers](const char *prefix) {
        const auto first = headers.lowerBound(prefix);
        return first != headers.end() && first.key().startsWith(prefix);
    };
    if (has("anthropic-ratelimit-")) {
        const bool hasTotal = has("anthropic-ratelimit-tokens-");
        return {allowanceIn(headers, "anthropic-ratelimit-requests-%1", now),
                allowanceIn(
                    headers,
                    hasTotal ? "anthropic-ratelimit-tokens-%1" : "anthropic-ratelimit-input-tokens-%1", now)};
    }
    if (!has("x-ratelimit-"))
        return {};
    Quota quota{allowanceIn(headers, "x-ratelimit-%1-requests", now),
                allowanceIn(headers, "x-ratelimit-%1-tokens", now)};
    // Groq counts requests by the day.
    if (connection == "groq"_L1)
        quota.requests.perMinute.reset();
    return quota;
}

} // namespace cw
