#include "core/tokenizer/estimates.h"

#include "core/tokenizer/exact_index.h"

namespace cw {

namespace {

class CodePointIndex final : public bpe::ExactIndex
{
public:
    using ExactIndex::ExactIndex;

    Tokens count(ByteRange range) const override { return bpe::toTokens(tokensEndingIn(range)); }
};

/// Takes each code point for a token.
class CodePointTokenizer final : public Tokenizer
{
public:
    QString name() const override { return u"code points"_s; }
    bool isExact() const override { return false; }
    Tokens count(std::string_view text) const override { return bpe::toTokens(codePointCount(text)); }
    std::vector<ByteOffset> tokenEnds(std::string_view /*text*/) const override { return {}; }

    std::unique_ptr<TokenIndex> index(std::string_view text, std::stop_token stop) const override
    {
        bpe::EndSet ends(text.size());
        for (std::size_t offset = 0; offset < text.size() && !stop.stop_requested();
             offset += bpe::EndSet::wordBits) {
            const std::size_t size = std::min(bpe::EndSet::wordBits, text.size() - offset);
            bpe::EndMask mask = 0;
            for (std::size_t i = 0; i < size; ++i) {
                const std::size_t end = offset + i + 1;
                mask |= static_cast<bpe::EndMask>(end == text.size() || !isContinuationByte(text[end])) << i;
            }
            ends.insert(offset, mask);
        }
        return stop.stop_requested() ? nullptr : std::make_unique<CodePointIndex>(text, std::move(ends));
    }
};

Tokens percentRoundedUp(Tokens tokens, int percent)
{
    return (tokens * percent + Tokens(99)) / 100;
}

class ScaledIndex final : public TokenIndex
{
public:
    ScaledIndex(std::unique_ptr<TokenIndex> base, int percent)
        : m_base(std::move(base))
        , m_percent(percent)
    {}

    Tokens total() const override { return percentRoundedUp(m_base->total(), m_percent); }
    Tokens count(ByteRange range) const override { return percentRoundedUp(m_base->count(range), m_percent); }

    Tokens tokensBefore(ByteOffset offset) const override
    {
        return percentRoundedUp(m_base->tokensBefore(offset), m_percent);
    }

    ByteOffset offsetAfter(Tokens tokens) const override
    {
        return m_base->offsetAfter(std::min(tokens, total()) * 100 / m_percent);
    }

private:
    std::unique_ptr<TokenIndex> m_base;
    int m_percent;
};

class ScaledTokenizer final : public Tokenizer
{
public:
    ScaledTokenizer(QString name, std::shared_ptr<const Tokenizer> base, int percent)
        : m_name(std::move(name))
        , m_base(std::move(base))
        , m_percent(percent)
    {}

    QString name() const override { return m_name; }
    bool isExact() const override { return false; }
    Tokens count(std::string_view text) const override
    {
        return percentRoundedUp(m_base->count(text), m_percent);
    }
    std::vector<ByteOffset> tokenEnds(std::string_view /*text*/) const override { return {}; }

    std::unique_ptr<TokenIndex> index(std::string_view text, std::stop_token stop) const override
    {
        auto base = m_base->index(text, stop);
        return base ? std::make_unique<ScaledIndex>(std::move(base), m_percent) : nullptr;
    }

private:
    QString m_name;
    std::shared_ptr<const Tokenizer> m_base;
    int m_percent;
};

} // namespace

std::shared_ptr<const Tokenizer> makeApproximateTokenizer(const QString &name)
{
    return makeScaledTokenizer(name, std::make_shared<CodePointTokenizer>(), 25);
}

std::shared_ptr<const Tokenizer> makeScaledTokenizer(const QString &name,
                                                     std::shared_ptr<const Tokenizer> base, int percent)
{
    return std::make_shared<ScaledTokenizer>(name, std::move(base), percent);
}

} // namespace cw
