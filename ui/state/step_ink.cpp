#include "ui/state/step_ink.h"

namespace cw::ui {

Ink inkOf(StepState state)
{
    switch (state) {
    case StepState::Running:
        return Ink::Accent;
    case StepState::Done:
    case StepState::Skipped:
        return Ink::Good;
    case StepState::Flagged:
        return Ink::Warning;
    case StepState::Failed:
        return Ink::Danger;
    case StepState::Waiting:
        break;
    }
    return Ink::Muted;
}

} // namespace cw::ui
