#pragma once

#include "core/provider/model.h"

namespace cw {

/// "offline" or "echo". Both work on Request::passages and need no network.
Result<std::shared_ptr<const Model>> createBuiltInModel(const ModelProfile &profile);

} // namespace cw
