#pragma once

#include <string>

namespace cw {

/// The markup of a cue, with each line that is too long for a screen broken into even ones.
std::string wrappedCue(std::string_view markup, std::string_view lineEnd);

} // namespace cw
