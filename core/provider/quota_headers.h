#pragma once

#include "core/base/exchange.h"
#include "core/provider/http.h"

namespace cw {

/// Takes seconds ("1.5"), a duration ("6m0s", "20ms"), an HTTP date or an RFC 3339 time.
std::optional<Millis> parseWait(const QByteArray &text, TimePoint now);

std::optional<Millis> retryAfterIn(const HttpHeaders &headers, TimePoint now);

/// `connection` is a value of model.connection, or empty.
Quota quotaIn(const HttpHeaders &headers, const QString &connection, TimePoint now);

} // namespace cw
