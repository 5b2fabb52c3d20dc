#pragma once

#include "core/formats/markup/revisions.h"

namespace cw {

std::unique_ptr<RevisionWriter> odtRevisionWriter();

} // namespace cw
