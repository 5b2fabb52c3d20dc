#pragma once

#include "core/tokenizer/bpe_tokenizer.h"
#include "core/tokenizer/tokenizer_file.h"

namespace cw::bpe {

/// Counts as Hugging Face's library does with a tokenizer.json, without the tokens that it puts around a
/// text.
class FileTokenizer final : public Tokenizer
{
public:
    FileTokenizer(QString name, TokenizerFile file);

    QString name() const override { return m_plain.name(); }
    bool isExact() const override { return true; }
    Tokens count(std::string_view text) const override;
    std::vector<ByteOffset> tokenEnds(std::string_view text) const override;
    std::unique_ptr<TokenIndex> index(std::string_view text, std::stop_token stop) const override;

private:
    /// The tokens of the text so far. Their ends are gathered only if they are wanted.
    struct Tally
    {
        void add(ByteOffset end);

        std::size_t count = 0;
        std::optional<std::vector<ByteOffset>> ends;
    };

    void addSource(std::string_view text, Tally &tally) const;
    void addComposed(std::string_view text, ByteOffset origin, Tally &tally) const;
    void addPlain(std::string_view text, ByteOffset origin, Tally &tally) const;
    void addWithDroppedBytes(std::string_view text, ByteOffset origin, Tally &tally) const;
    EndSet findPreparedBytes(std::string_view text) const;

    BpeTokenizer m_plain;
    TextPreparation m_preparation;
};

} // namespace cw::bpe
