#pragma once

#include "core/tokenizer/encoding.h"
#include "core/tokenizer/tokenizer.h"

namespace cw::bpe {

/// Exact counts for an encoding that takes a text as it is.
class BpeTokenizer final : public Tokenizer
{
public:
    BpeTokenizer(QString name, Vocabulary vocabulary, Grammar grammar, CodePath path = fastestCodePath());

    const Encoding &encoding() const { return m_encoding; }

    QString name() const override { return m_name; }
    bool isExact() const override { return true; }
    Tokens count(std::string_view text) const override;
    std::vector<ByteOffset> tokenEnds(std::string_view text) const override;
    std::unique_ptr<TokenIndex> index(std::string_view text, std::stop_token stop) const override;

private:
    QString m_name;
    Encoding m_encoding;
};

} // namespace cw::bpe
