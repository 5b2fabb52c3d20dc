#pragma once

#include "core/formats/markup/revisions.h"

namespace cw {

Result<std::unique_ptr<RevisionWriter>> docxRevisionWriter(std::string_view file);

} // namespace cw
