#pragma once

#include "core/plan/step.h"
#include "ui/kit/theme.h"

namespace cw::ui {

Ink inkOf(StepState state);

} // namespace cw::ui
