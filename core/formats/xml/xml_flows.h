#pragma once

#include "core/formats/markup/flow.h"

namespace cw {

Flows flowsOfXml(const MarkupTree &tree, ReadingPurpose purpose);

} // namespace cw
