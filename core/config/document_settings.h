#pragma once

#include "core/config/setting_spec.h"

namespace cw {

SettingGroup documentSettings();

/// The value of keys::encoding that names none.
inline constexpr QLatin1StringView detectedEncoding("auto");

namespace keys {

inline constexpr Key<QString> encoding{"document.encoding"};
inline constexpr Key<bool> removesBoilerplate{"document.remove_boilerplate"};
inline constexpr Key<bool> recognisesScans{"document.ocr"};
inline constexpr Key<QString> scanLanguages{"document.ocr_languages"};

inline constexpr Key<QString> tableColumns{"document.columns"};
inline constexpr Key<qint64> maxTextBytes{"limits.max_text_bytes"};
inline constexpr Key<qint64> maxUnpackedBytes{"limits.max_unpacked_bytes"};
inline constexpr Key<qint64> maxNesting{"limits.max_nesting"};

} // namespace keys
} // namespace cw
