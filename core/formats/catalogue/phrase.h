#pragma once

#include "core/document/text_unit.h"

#include <functional>
#include <optional>

namespace cw {

/// Spells words for the file.
using Escape = std::function<std::string(std::string_view)>;

/// A string of a catalogue: words, and between them all that has to come back as it is.
class Phrase
{
public:
    Phrase() = default;
    explicit Phrase(std::string_view text) { addText(text); }

    /// Its placeholders, tags and line ends become marks.
    void addText(std::string_view text);
    void addWords(std::string_view words);

    /// Without a spelling, it is spelled as its text would be.
    void addCode(std::string_view text, std::optional<std::string> spelling = {});

    /// Starts the name of a pair that is an element of the file.
    static constexpr char elementSign = ' ';

    /// The two make a pair if they have one name and nest properly, and are objects otherwise.
    void open(std::string_view name, std::string_view text, std::optional<std::string> spelling = {});
    void close(std::string_view name, std::string_view text, std::optional<std::string> spelling = {});

    /// For a language in which "%2$s" is an error. Its arguments then stay in their order.
    void forbidNumberedArguments() { m_mayNumberArguments = false; }

    /// It stands within the braces of an ICU choice, where "#" may be the count.
    void placeInChoice(bool hasCount)
    {
        m_hasBracedArguments = true;
        m_hasCount = hasCount;
    }

    /// Makes objects of the white space at its edges. The rest of the functions need that done.
    void finish();

    const std::string &text() const { return m_text; }
    const std::vector<InlineMark> &marks() const { return m_marks; }
    UnitContent content() const;

    /// Whatever the words are, they add no placeholder and break none.
    std::string spelled(const UnitContent &content, const Escape &escape) const;

private:
    struct Piece
    {
        std::optional<MarkKind> kind; ///< Nothing for words.
        std::string text;
        std::optional<std::string> spelling;
    };

    void keepEdges();
    std::vector<std::string> codesFor(const UnitContent &content) const;
    std::string harmless(std::string_view words, std::string_view followingCode) const;

    std::vector<Piece> m_pieces;
    std::vector<std::pair<std::string, std::size_t>> m_open; ///< Names and pieces.
    std::string m_text;
    std::vector<InlineMark> m_marks;
    std::vector<std::optional<std::string>> m_spellings; ///< One for each mark.
    bool m_mayNumberArguments = true;
    bool m_hasPrintfArguments = false;
    bool m_hasBracedArguments = false;
    bool m_hasCount = false;
    bool m_isDateFormat = false;
};

} // namespace cw
