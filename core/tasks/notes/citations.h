#pragma once

#include "core/base/units.h"

#include <map>
#include <string>
#include <vector>

namespace cw {

/// A place where a merged text cites its notes, such as "[chunk 3]" or "(chunks 1-2, 7)".
struct Citation
{
    ByteRange range;         ///< With its brackets. Citations that touch are one.
    std::vector<int> chunks; ///< From 0, in order, each once.
};

std::vector<Citation> citationsIn(std::string_view text);

/// A text less its quotes, each of which was written as [quote: "..."].
struct UnquotedText
{
    std::string text;
    std::multimap<ByteOffset, std::string> quotes; ///< By where each stood.
};

UnquotedText withoutQuotes(std::string_view text);

} // namespace cw
