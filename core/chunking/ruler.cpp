#include "core/chunking/ruler.h"

#include "core/base/text.h"

#include <cstring>

namespace cw {
namespace {

constexpr std::size_t characterStride = 256;

/// Counts eight bytes at a time. Each byte of the sum must hold its own count, which bounds the length.
std::uint32_t charactersInStride(std::string_view text)
{
    static_assert(characterStride / 8 < 256);
    constexpr std::uint64_t lowBits = 0x0101010101010101;
    constexpr std::uint64_t evenBytes = 0x00FF00FF00FF00FF;
    std::uint64_t sums = 0;
    std::size_t offset = 0;
    for (; offset + sizeof sums <= text.size(); offset += sizeof sums) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + offset, sizeof word);
        sums += (word >> 7U) & ~(word >> 6U) & lowBits;
    }
    std::uint64_t continuations = ((sums & evenBytes) + (sums >> 8U & evenBytes)) * 0x0001000100010001 >> 48U;
    for (; offset < text.size(); ++offset)
        continuations += isContinuationByte(text[offset]) ? 1 : 0;
    return static_cast<std::uint32_t>(text.size() - continuations);
}

} // namespace

Ruler::Ruler(std::string_view text, const TokenIndex &tokens)
    : m_text(text)
    , m_tokens(tokens)
{
    m_characters.reserve(text.size() / characterStride + 2);
    m_characters.push_back(0);
    for (ByteOffset offset = 0; offset <= text.size(); offset += characterStride)
        m_characters.push_back(m_characters.back()
                               + charactersInStride(text.substr(offset, characterStride)));
}

std::int64_t Ruler::charactersBefore(ByteOffset offset) const
{
    const std::size_t rest = offset % characterStride;
    return m_characters[offset / characterStride] + charactersInStride(m_text.substr(offset - rest, rest));
}

ByteOffset Ruler::offsetOfCharacter(std::int64_t count) const
{
    if (count <= 0)
        return 0;
    if (count >= m_characters.back())
        return m_text.size();
    const auto after = std::ranges::upper_bound(m_characters, count);
    ByteOffset offset = static_cast<std::size_t>(after - m_characters.begin() - 1) * characterStride;
    std::int64_t left = count - after[-1];
    if (after[0] - after[-1] == characterStride)
        return offset + static_cast<std::size_t>(left);
    while (isContinuationByte(m_text[offset]) || left-- > 0)
        ++offset;
    return offset;
}

bool Ruler::fits(ByteRange range, const Extent &extent) const
{
    return (!extent.limitsCharacters() || charactersIn(range) <= extent.characters)
           && (!extent.limitsTokens() || tokensIn(range).count() <= extent.tokens);
}

ByteOffset Ruler::forwards(ByteOffset begin, const Extent &extent) const
{
    ByteOffset end = m_text.size();
    if (extent.limitsCharacters())
        end = offsetOfCharacter(charactersBefore(begin) + extent.characters);
    if (extent.limitsTokens()) {
        const Tokens target = m_tokens.tokensBefore(begin) + Tokens(extent.tokens);
        if (target < m_tokens.total())
            end = std::min(end, m_tokens.offsetAfter(std::max(target, Tokens())));
    }
    return std::max(begin, end);
}

ByteOffset Ruler::backwards(ByteOffset end, const Extent &extent) const
{
    ByteOffset begin = 0;
    if (extent.limitsCharacters())
        begin = offsetOfCharacter(charactersBefore(end) - extent.characters);
    if (extent.limitsTokens()) {
        const Tokens target = m_tokens.tokensBefore(end) - Tokens(extent.tokens);
        if (target > Tokens())
            begin = std::max(begin, m_tokens.offsetAfter(std::min(target, m_tokens.total())));
    }
    return std::min(begin, end);
}

} // namespace cw
