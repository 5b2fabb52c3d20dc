#include "core/tokenizer/pre_tokenizer.h"

#include <QtGlobal>

namespace cw::bpe {

std::size_t PreTokenizer::pieceEnd(std::string_view text, std::size_t start) const
{
    switch (m_grammar.family) {
    case Grammar::Family::Gpt2:
        return gpt2PieceEnd(text, start);
    case Grammar::Family::Cl100k:
        return cl100kPieceEnd(text, start);
    case Grammar::Family::O200k:
        return o200kPieceEnd(text, start);
    }
    Q_UNREACHABLE();
}

std::size_t PreTokenizer::nextSureStart(std::string_view text, std::size_t offset) const
{
    CharClasses previous = 0;
    while (offset < text.size()) {
        const Character next = m_chars.at(text, offset);
        const bool endsWord = (previous & (chars::letter | chars::number)) != 0 && next.is(chars::space);
        if (endsWord || (previous == chars::lineEnd && next.is(chars::letter)))
            return offset;
        previous = next.kind;
        offset += next.size;
    }
    return text.size();
}

std::size_t PreTokenizer::gpt2PieceEnd(std::string_view text, std::size_t start) const
{
    if (const std::size_t size = contractionSize(text.substr(start), m_grammar.family))
        return start + size;
    const std::size_t body = text[start] == ' ' ? start + 1 : start;
    const Character first = m_chars.at(text, body);
    if (first.is(chars::number) && m_grammar.singleDigits)
        return body == start ? start + first.size : body;
    for (const CharClasses run : {chars::letter, chars::symbol, chars::number}) {
        if (first.is(run))
            return m_chars.skip(text, body + first.size, run);
    }
    return spaceEnd(text, start);
}

std::size_t PreTokenizer::cl100kPieceEnd(std::string_view text, std::size_t start) const
{
    if (const std::size_t size = contractionSize(text.substr(start), m_grammar.family))
        return start + size;
    const Character first = m_chars.at(text, start);
    if (first.is(chars::letter | chars::blank | chars::symbol)) {
        const CharClasses letter = m_grammar.marksAreLetters ? chars::letter | chars::mark : chars::letter;
        const std::size_t end = m_chars.skip(text, start + first.size, letter);
        if (first.is(letter) || end > start + first.size)
            return end;
    }
    return nonWordEnd(text, start);
}

std::size_t PreTokenizer::o200kPieceEnd(std::string_view text, std::size_t start) const
{
    const Character first = m_chars.at(text, start);
    const std::size_t body = first.is(chars::blank | chars::other) ? start + first.size : start;
    const std::size_t end = casedWordEnd(text, body);
    if (end == body)
        return nonWordEnd(text, start);
    return end + contractionSize(text.substr(end), m_grammar.family);
}

/// Capitals and then small letters, where caseless letters and marks pass for both.
std::size_t PreTokenizer::casedWordEnd(std::string_view text, std::size_t start) const
{
    constexpr CharClasses either = chars::caseless | chars::mark;
    std::size_t end = start;
    std::size_t afterLastEither = start;
    Character next = m_chars.at(text, end);
    for (; next.is(chars::upper | either); next = m_chars.at(text, end)) {
        end += next.size;
        if (next.is(either))
            afterLastEither = end;
    }
    if (next.is(chars::lower))
        return m_chars.skip(text, end + next.size, chars::lower | either);
    return afterLastEither > start ? afterLastEither : end;
}

std::size_t PreTokenizer::nonWordEnd(std::string_view text, std::size_t start) const
{
    if (m_chars.at(text, start).is(chars::number)) {
        std::size_t end = start;
        for (int digits = m_grammar.singleDigits ? 1 : 3; digits > 0; --digits) {
            const Character next = m_chars.at(text, end);
            if (!next.is(chars::number))
                break;
            end += next.size;
        }
        return end;
    }

    const std::size_t body = text[start] == ' ' ? start + 1 : start;
    std::size_t end = m_chars.skip(text, body, m_grammar.marksAreLetters ? chars::other : chars::symbol);
    if (end == body)
        return spaceEnd(text, start);
    const bool takesSlashes = m_grammar.family == Grammar::Family::O200k;
    while (end < text.size()
           && (text[end] == '\n' || text[end] == '\r' || (takesSlashes && text[end] == '/')))
        ++end;
    return end;
}

std::size_t PreTokenizer::spaceEnd(std::string_view text, std::size_t start) const
{
    std::size_t end = start;
    std::size_t lastStart = start;
    std::size_t afterLineEnd = start;
    Character next = m_chars.at(text, end);
    for (; next.is(chars::space); next = m_chars.at(text, end)) {
        lastStart = end;
        end += next.size;
        if (next.is(chars::lineEnd))
            afterLineEnd = end;
    }

    const bool isFinal = end == text.size();
    if (m_grammar.family == Grammar::Family::Gpt2) {
        // Single digits are cut out first, so the text before one ends there.
        if (m_grammar.singleDigits && next.is(chars::number))
            return end;
    } else if (afterLineEnd > start && !(isFinal && m_grammar.wholeFinalSpace)) {
        return afterLineEnd;
    }
    // The last space is left for what follows.
    return isFinal || lastStart == start ? end : lastStart;
}

} // namespace cw::bpe
