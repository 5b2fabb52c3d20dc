#include "core/tokenizer/added_tokens.h"

#include "core/base/text.h"
#include "core/tokenizer/char_class.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <span>

namespace cw::bpe {

namespace {

/// The \w of Unicode regular expressions.
bool isWordCharacterAt(std::string_view text, ByteOffset offset)
{
    const auto codePoint = static_cast<UChar32>(nextCodePoint(text, offset));
    return u_isUAlphabetic(codePoint) || u_hasBinaryProperty(codePoint, UCHAR_JOIN_CONTROL)
           || (U_GET_GC_MASK(codePoint) & (U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK)) != 0;
}

bool touchesWord(std::string_view text, ByteRange range)
{
    return (range.begin > 0 && isWordCharacterAt(text, codePointStart(text, range.begin - 1)))
           || (range.end < text.size() && isWordCharacterAt(text, range.end));
}

} // namespace

AddedTokens::AddedTokens(std::vector<AddedToken> tokens)
    : m_tokens(std::move(tokens))
{
    std::ranges::sort(m_tokens, {}, &AddedToken::content);
    for (const AddedToken &token : m_tokens)
        m_firstBytes.insert(token.content.front());
}

std::optional<ByteRange> AddedTokens::next(std::string_view text, ByteOffset from) const
{
    for (ByteOffset start = nextSpelling(text, from); start < text.size();) {
        const AddedToken &token = *longestAtStartOf(text.substr(start));
        ByteRange range{start, start + token.content.size()};
        if (token.isWholeWordOnly && touchesWord(text, range)) {
            start = nextSpelling(text, range.end);
            continue;
        }
        const CharClassifier classifier;
        if (token.takesSpaceBefore)
            range.begin = from + classifier.finalSpaceStart(ByteRange{from, start}.of(text));
        if (token.takesSpaceAfter)
            range.end = classifier.skip(text, range.end, chars::space);
        return range;
    }
    return std::nullopt;
}

ByteOffset AddedTokens::nextSpelling(std::string_view text, ByteOffset from) const
{
    ByteOffset start = m_firstBytes.find(text, from);
    while (start < text.size() && !longestAtStartOf(text.substr(start)))
        start = m_firstBytes.find(text, start + 1);
    return start;
}

const AddedToken *AddedTokens::longestAtStartOf(std::string_view text) const
{
    const AddedToken *longest = nullptr;
    std::span<const AddedToken> matching = m_tokens;
    for (std::size_t size = 1; size <= text.size() && !matching.empty(); ++size) {
        const auto byteOf = [&](std::string_view bytes) { return bytes.substr(size - 1, 1); };
        matching = std::ranges::equal_range(matching, byteOf(text), {},
                                            [&](const AddedToken &token) { return byteOf(token.content); });
        if (!matching.empty() && matching.front().content.size() == size)
            longest = &matching.front();
    }
    return longest;
}

} // namespace cw::bpe
