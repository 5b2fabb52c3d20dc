#pragma once

#include "core/formats/markup/reading.h"

namespace cw {

Result<> readSubtitles(const SharedSource &source, Reading &reading);

/// Whether a line, without white space at its edges, starts a cue.
bool isTimingLine(std::string_view line);

} // namespace cw
