#pragma once

#include "core/base/units.h"

#include <functional>
#include <string>
#include <vector>

namespace cw::bpe {

/// Reports, in order, the short ranges of a text that Unicode's normal form C changes, and what they become.
void forEachRecomposition(std::string_view text,
                          const std::function<void(ByteRange, std::string_view)> &report);

/// A text in normal form C, with the way back to its source, which must outlive it.
class ComposedText
{
public:
    explicit ComposedText(std::string_view source);

    std::string_view text() const { return m_changes.empty() ? m_source : m_composed; }

    /// Within a changed range, only about the same place.
    ByteOffset sourceOffset(ByteOffset offset) const;

private:
    struct Change
    {
        ByteRange source;
        ByteRange composed;
    };

    std::string_view m_source;
    std::string m_composed;
    std::vector<Change> m_changes;
};

} // namespace cw::bpe
