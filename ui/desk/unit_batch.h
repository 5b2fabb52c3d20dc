#pragma once

#include "ui/desk/desk_model.h"

namespace cw::ui {

class Reviser;

/// Changes all the wanted rows on another thread, as one step to undo, and says how many they were. A row
/// that has changed meanwhile is left alone. The job must end when the model is given another document.
void reviseRows(LatestJob &job, DeskModel &model, Reviser &reviser, const QString &undoText,
                const std::function<bool(const DeskRow &)> &isWanted,
                std::function<ReviewUnit(const Document &, const DeskRow &)> change,
                std::function<void(int)> done = {});

} // namespace cw::ui
