#pragma once

#include "core/config/setting_spec.h"

#include <optional>

namespace cw {

SettingGroup modelSettings();

namespace keys {

inline constexpr Key<QString> provider{"model.provider"};
inline constexpr Key<QString> modelName{"model.name"};
inline constexpr Key<std::optional<QString>> baseUrl{"model.base_url"};
inline constexpr Key<std::optional<QString>> tokenizer{"model.tokenizer"};
inline constexpr Key<std::optional<qint64>> contextWindow{"model.context_window"};
inline constexpr Key<std::optional<qint64>> maxOutputTokens{"model.max_output_tokens"};
inline constexpr Key<std::optional<double>> inputPrice{"model.price.input"};
inline constexpr Key<std::optional<double>> outputPrice{"model.price.output"};
inline constexpr Key<qint64> maxReplyBytes{"limits.max_reply_bytes"};

} // namespace keys
} // namespace cw
