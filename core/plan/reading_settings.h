#pragma once

#include "core/config/settings.h"
#include "core/formats/read_options.h"

namespace cw {

/// What counts as words depends on the task.
ReadOptions readOptionsFrom(const Settings &settings);

} // namespace cw
