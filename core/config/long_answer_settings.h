#pragma once

#include "core/config/setting_spec.h"

namespace cw {

SettingGroup longAnswerSettings();
SettingGroup serverSettings();

namespace keys {
inline constexpr Key<bool> longAnswersEnabled{"long_answer.enabled"};
inline constexpr Key<qint64> mostSections{"long_answer.max_chunks"};
inline constexpr Key<qint64> sectionTokens{"long_answer.tokens_per_chunk"};
inline constexpr Key<qint64> outlineTokens{"long_answer.outline_tokens"};
inline constexpr Key<qint64> outlineRetries{"long_answer.outline_retries"};
inline constexpr Key<bool> detectsLongRequests{"long_answer.auto_detect"};
inline constexpr Key<double> detectionThreshold{"long_answer.auto_detect_threshold"};

inline constexpr Key<qint64> mostBodyBytes{"server.max_body_bytes"};
inline constexpr Key<qint64> mostOpenRequests{"server.max_concurrent_requests"};
} // namespace keys

} // namespace cw
