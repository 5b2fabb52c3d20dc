#pragma once

#include "core/base/text.h"
#include "core/tokenizer/ranked_ends.h"
#include "core/tokenizer/tokenizer.h"

namespace cw::bpe {

inline Tokens toTokens(std::size_t count)
{
    return Tokens(static_cast<std::int64_t>(count));
}

/// What an index can say from the ends of the whole text's tokens alone.
class ExactIndex : public TokenIndex
{
public:
    ExactIndex(std::string_view text, EndSet tokenEnds)
        : m_text(text)
        , m_tokenEnds(std::move(tokenEnds))
    {}

    Tokens total() const override { return toTokens(m_tokenEnds.size()); }

    Tokens tokensBefore(ByteOffset offset) const override
    {
        if (offset >= m_text.size())
            return total();
        return offset == 0 ? Tokens() : toTokens(m_tokenEnds.countUpTo(offset - 1) + 1);
    }

    ByteOffset offsetAfter(Tokens tokens) const override
    {
        if (tokens <= Tokens())
            return 0;
        return tokens >= total() ? m_text.size() : codePointStart(m_text, m_tokenEnds.nth(tokens.count()));
    }

protected:
    std::string_view text() const { return m_text; }

    std::size_t tokensEndingIn(ByteRange range) const
    {
        return m_tokenEnds.countUpTo(range.end) - m_tokenEnds.countUpTo(range.begin);
    }

private:
    std::string_view m_text;
    RankedEnds m_tokenEnds;
};

} // namespace cw::bpe
