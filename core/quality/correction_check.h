#pragma once

#include <QString>

#include <string_view>

namespace cw {

/// What makes the change to a sentence more than a correction, as a sentence for the user: a negation, a duty
/// or a name that has changed, or many new words. Empty if nothing does.
QString changeOfMeaning(std::string_view source, std::string_view result);

} // namespace cw
