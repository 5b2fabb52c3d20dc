#pragma once

#include "core/chunking/extent.h"
#include "core/tokenizer/tokenizer.h"

namespace cw {

/// Measures any range of one text in tokens and characters, without a pass over it. Safe on any thread.
class Ruler
{
public:
    /// Both must outlive it.
    Ruler(std::string_view text, const TokenIndex &tokens);

    Tokens tokensIn(ByteRange range) const { return m_tokens.count(range); }
    std::int64_t charactersBefore(ByteOffset offset) const;
    std::int64_t charactersIn(ByteRange range) const
    {
        return charactersBefore(range.end) - charactersBefore(range.begin);
    }
    Extent measure(ByteRange range) const { return {tokensIn(range).count(), charactersIn(range)}; }
    Extent whole() const { return {m_tokens.total().count(), m_characters.back()}; }
    bool fits(ByteRange range, const Extent &extent) const;

    // Where the extent runs out, going on from an offset or back from it. Exact for characters; for tokens, a
    // guess that is seldom more than a token or two out.
    ByteOffset forwards(ByteOffset begin, const Extent &extent) const;
    ByteOffset backwards(ByteOffset end, const Extent &extent) const;

private:
    /// Goes back if the distance is negative, and stops at the ends of the text.
    ByteOffset movedByCharacters(ByteOffset start, std::int64_t distance) const;

    std::string_view m_text;
    const TokenIndex &m_tokens;
    std::vector<std::uint32_t> m_characters; ///< How many come before each stride of bytes.
};

} // namespace cw
