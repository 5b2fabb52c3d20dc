#pragma once

#include "core/formats/markup/serializer.h"
#include "core/formats/markup/source_editor.h"
#include "core/formats/markup/wording.h"

namespace cw {

/// The markup to put in place of the passage's range.
std::string rewrittenPassage(const Passage &passage, const Rewording &rewording, SourceEditor &editor,
                             Serializer &serializer);

} // namespace cw
