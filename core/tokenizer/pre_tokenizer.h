#pragma once

#include "core/tokenizer/char_class.h"
#include "core/tokenizer/grammar.h"

namespace cw::bpe {

/// Cuts text into pieces one at a time, in any script and on any processor.
///
/// No grammar looks back, so two scans that once share the start of a piece agree from there on. Only white
/// space looks ahead, so cutting a text short changes no piece that starts before its final white space and
/// ends within it.
class PreTokenizer
{
public:
    explicit PreTokenizer(Grammar grammar)
        : m_grammar(grammar)
    {}

    Grammar grammar() const { return m_grammar; }

    /// The end of the piece that starts at the offset, which lies within the text.
    std::size_t pieceEnd(std::string_view text, std::size_t start) const;

    /// The first offset from the given one on at which a piece starts whatever came before, or the text's
    /// size.
    std::size_t nextSureStart(std::string_view text, std::size_t offset) const;

private:
    std::size_t gpt2PieceEnd(std::string_view text, std::size_t start) const;
    std::size_t cl100kPieceEnd(std::string_view text, std::size_t start) const;
    std::size_t o200kPieceEnd(std::string_view text, std::size_t start) const;
    std::size_t casedWordEnd(std::string_view text, std::size_t start) const;
    std::size_t nonWordEnd(std::string_view text, std::size_t start) const;
    std::size_t spaceEnd(std::string_view text, std::size_t start) const;

    Grammar m_grammar;
    CharClassifier m_chars;
};

} // namespace cw::bpe
