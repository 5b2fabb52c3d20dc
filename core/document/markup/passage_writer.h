#pragma once

#include "core/document/markup/serializer.h"
#include "core/document/markup/source_editor.h"
#include "core/document/markup/wording.h"

namespace cw {

/// The markup to put in place of the passage's range.
std::string rewrittenPassage(const Passage &passage, const Rewording &rewording, SourceEditor &editor,
                             Serializer &serializer);

} // namespace cw
