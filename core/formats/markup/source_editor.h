#pragma once

#include "core/base/units.h"

#include <map>
#include <string>

namespace cw {

/// Replaces ranges of a text and leaves every other byte as it is. A range inside another, such as a text box
/// in a paragraph, is replaced first, and goes into the outer replacement when that takes the bytes round it.
class SourceEditor
{
public:
    explicit SourceEditor(std::string_view text)
        : m_text(text)
    {}

    /// The bytes of the range with the replacements inside it, which are then used up.
    std::string take(ByteRange range);

    /// Ranges come from the last to the first. False if this one overlaps one that has not been taken.
    bool replace(ByteRange range, std::string text);

    std::string finish() { return take({0, m_text.size()}); }

private:
    struct Replacement
    {
        ByteOffset end = 0;
        std::string text;
    };

    std::string_view m_text;
    std::map<ByteOffset, Replacement> m_replacements;
};

} // namespace cw
