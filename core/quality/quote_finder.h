#pragma once

#include "core/base/json.h"
#include "core/base/units.h"

#include <vector>

namespace cw {

struct Evidence
{
    ByteRange quote;
    bool statesValue = false; ///< Else the value is only inferred from it.
};

/// Finds in a text what a model says that it has copied from it. Case, white space and punctuation may
/// differ, as they do across a line end, but no letter and no number may. The text must outlive it.
class QuoteFinder
{
public:
    /// In rows with commas between their cells, "3,120.50" is two numbers.
    explicit QuoteFinder(std::string_view text, bool hasCommasBetweenCells = false);

    /// Of a quote with ellipses, every part has to be there.
    std::optional<ByteRange> find(std::string_view quote) const;
    /// The quote, if it is there and bears the value out. With no quote, the value itself. A value that is
    /// chosen from a
    /// list, or translated, need not have the quote's words.
    std::optional<Evidence> evidenceFor(const Json &value, std::string_view quote,
                                        bool isChoice = false) const;

private:
    /// The letters and digits of a text.
    struct Spelling
    {
        explicit Spelling(std::string_view text);

        std::u32string letters;
        std::vector<ByteRange> places; ///< Of each of the letters.
        std::string
            joints; ///< For each, the point, comma or semicolon between it and a digit before, or NUL.
    };

    std::optional<ByteRange> findWhole(std::string_view quote) const;
    std::optional<ByteRange> findValue(const Json &value) const;

    std::string_view m_text;
    std::string m_partedText; ///< With a semicolon for each comma between two numbers.
    Spelling m_spelling;
};

} // namespace cw
