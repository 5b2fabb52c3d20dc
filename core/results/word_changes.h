#pragma once

#include "core/base/units.h"

#include <string>
#include <vector>

namespace cw {

struct WordChange
{
    ByteRange range;
    bool isInsertion = false;
};

/// The new text with the words that were taken out put back beside those that replaced them.
struct WordChanges
{
    std::string text;
    std::vector<WordChange> changes; ///< In order and apart.
};

/// Compares words and punctuation, and each character in scripts that have no spaces. White space that has
/// only been moved is no change. Texts that differ in thousands of words come back as one change.
WordChanges compareWords(std::string_view before, std::string_view after);

} // namespace cw
