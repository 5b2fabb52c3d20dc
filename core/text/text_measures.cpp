#include "core/text/text_measures.h"

#include "core/base/scripts.h"
#include "core/base/text.h"

#include <algorithm>

namespace cw {
namespace {

constexpr std::size_t stemLetters = 5;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value)
{
    hash = (hash ^ value) * 0x9E37'79B9'7F4A'7C15ULL;
    return hash ^ (hash >> 29U);
}

/// From the lengths of the same passages in several languages. Only the rough size matters.
double substanceOfCharacter(char32_t character)
{
    if (isTrimmable(character))
        return 0;
    switch (QChar::script(character)) {
    case QChar::Script_Han:
        return 2.8;
    case QChar::Script_Hangul:
        return 2.2;
    case QChar::Script_Ethiopic:
        return 1.8;
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Arabic:
    case QChar::Script_Hebrew:
        return 1.25;
    default:
        return 1;
    }
}

class WordCollector
{
public:
    void addLetter(char32_t folded)
    {
        if (m_letters++ == 0)
            m_word = {.hash = 1, .isNumber = QChar::isDigit(folded)};
        m_word.substance += folded < 0x80 ? 1 : substanceOfCharacter(folded);
        m_word.hash = mixed(m_word.hash, folded);
        if (m_letters == stemLetters)
            m_word.stem = m_word.hash;
        m_lastCharacter = 0;
    }

    /// Its stem is the pair that it makes with the character before.
    void addWholeWord(char32_t character)
    {
        const char32_t last = m_lastCharacter;
        endWord();
        m_lastCharacter = QChar::script(character) == QChar::Script_Hiragana ? 0 : character;
        m_words.push_back({mixed(1, character),
                           last && m_lastCharacter ? mixed(mixed(1, last), character) : 0,
                           substanceOfCharacter(character)});
    }

    void endWord()
    {
        if (std::exchange(m_letters, 0) > 0)
            m_words.push_back(m_word);
        m_lastCharacter = 0;
    }

    std::vector<Word> take() { return std::move(m_words); }

private:
    std::vector<Word> m_words;
    Word m_word;
    std::size_t m_letters = 0;
    char32_t m_lastCharacter = 0;
};

std::vector<ByteRange> blocksOf(std::string_view text, bool joinsLines)
{
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<ByteRange> blocks;
    bool isOpen = false;
    for (ByteOffset start = 0; start < text.size();) {
        const ByteOffset end = std::min(text.find(lineEnd, start), text.size());
        const ByteRange line = trimmedRange(text.substr(start, end - start));
        if (!line.empty() && isOpen)
            blocks.back().end = start + line.end;
        else if (!line.empty())
            blocks.push_back({start + line.begin, start + line.end});
        isOpen = joinsLines && !line.empty();
        start = end + 1;
    }
    return blocks;
}

} // namespace

double substanceOf(std::string_view text)
{
    std::size_t ascii = 0;
    double others = 0;
    for (ByteOffset offset = 0; offset < text.size();) {
        if (const auto byte = static_cast<unsigned char>(text[offset]); byte < 0x80) {
            ascii += byte > ' ' ? 1 : 0;
            ++offset;
        } else {
            others += substanceOfCharacter(nextCodePoint(text, offset));
        }
    }
    return static_cast<double>(ascii) + others;
}

std::vector<Word> wordsOf(std::string_view text)
{
    WordCollector collector;
    for (ByteOffset next = 0; next < text.size();) {
        const char32_t character = nextCodePoint(text, next);
        const bool isAscii = character < 0x80;
        if (!QChar::isLetterOrNumber(character) && (isAscii || !QChar::isMark(character)))
            collector.endWord();
        else if (isAscii)
            collector.addLetter(character | 0x20U);
        else if (isWrittenWithoutSpaces(character))
            collector.addWholeWord(character);
        else
            collector.addLetter(QChar::toCaseFolded(QChar::toUpper(character)));
    }
    collector.endWord();
    return collector.take();
}

std::uint64_t hashOfPhrase(std::span<const Word> words)
{
    std::uint64_t hash = 1;
    for (const Word &word : words)
        hash = mixed(hash, word.hash);
    return hash;
}

HashBag phrasesOf(std::span<const Word> words, std::size_t length)
{
    HashBag bag;
    bag.reserve(words.size());
    for (std::size_t first = 0; first + length <= words.size(); ++first)
        bag.push_back(hashOfPhrase(words.subspan(first, length)));
    std::ranges::sort(bag);
    return bag;
}

HashBag stemsOf(std::span<const Word> words)
{
    HashBag bag;
    for (const Word &word : words) {
        if (word.stem != 0 && !word.isNumber)
            bag.push_back(word.stem);
    }
    std::ranges::sort(bag);
    return bag;
}

double shareFound(const HashBag &wanted, const HashBag &among)
{
    std::size_t found = 0;
    auto next = among.begin();
    for (const std::uint64_t hash : wanted) {
        while (next != among.end() && *next < hash)
            ++next;
        found += next != among.end() && *next == hash ? 1 : 0;
    }
    return wanted.empty() ? 0 : static_cast<double>(found) / static_cast<double>(wanted.size());
}

std::vector<ByteRange> paragraphsOf(std::string_view text)
{
    return blocksOf(text, true);
}

std::vector<ByteRange> linesOf(std::string_view text)
{
    return blocksOf(text, false);
}

std::string_view headOf(std::string_view text, std::size_t bytes)
{
    return text.substr(0, codePointStart(text, bytes));
}

std::string_view tailOf(std::string_view text, std::size_t bytes)
{
    return text.substr(codePointStart(text, text.size() - std::min(bytes, text.size())));
}

bool endsOpen(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return false;
    ByteOffset offset = codePointStart(text, text.size() - 1);
    const char32_t last = nextCodePoint(text, offset);
    return QChar::isLetterOrNumber(last) || QChar::isMark(last)
           || std::u32string_view(U",-，、،").find(last) != std::u32string_view::npos;
}

} // namespace cw
