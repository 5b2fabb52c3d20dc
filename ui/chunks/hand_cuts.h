#pragma once

// What moving, adding or removing a cut makes of a document's constraints. Each refuses a change that would
// leave a chunk empty or over the limit.

#include "ui/state/preview.h"

namespace cw::ui {

Result<CutConstraints> withCutAt(const CutDocument &cuts, CutConstraints constraints, ByteOffset offset);
Result<CutConstraints> withChunkEndingAt(const CutDocument &cuts, CutConstraints constraints, int chunk,
                                         ByteOffset offset);
Result<CutConstraints> withoutCutAfter(const CutDocument &cuts, CutConstraints constraints, int chunk);

} // namespace cw::ui
