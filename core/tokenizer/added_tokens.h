#pragma once

#include "core/base/units.h"
#include "core/tokenizer/byte_set.h"

#include <optional>
#include <string>
#include <vector>

namespace cw::bpe {

/// A text that is one token wherever it stands, found before the rest is cut into pieces.
struct AddedToken
{
    std::string content; ///< Not empty.
    bool isWholeWordOnly = false;
    bool takesSpaceBefore = false;
    bool takesSpaceAfter = false;
};

class AddedTokens
{
public:
    explicit AddedTokens(std::vector<AddedToken> tokens);

    /// The first from the offset on, and the longest there, with the white space that it takes.
    std::optional<ByteRange> next(std::string_view text, ByteOffset from) const;

    /// The first offset from the given one on where a token is spelt, whatever is around it, or the text's
    /// size.
    ByteOffset nextSpelling(std::string_view text, ByteOffset from) const;

private:
    const AddedToken *longestAtStartOf(std::string_view text) const;

    std::vector<AddedToken> m_tokens; ///< Sorted by content.
    ByteSet m_firstBytes;
};

} // namespace cw::bpe
