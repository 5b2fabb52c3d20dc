#pragma once

#include "core/align/length_ratio.h"
#include "core/base/units.h"

#include <span>
#include <vector>

namespace cw {

enum class Balance : std::uint8_t {
    Even,
    Lacking, ///< The result has nothing here, or a sentence less than its source.
    Surplus,
};

/// Stretches of a source and of its result that say the same, by their numbers. One side may have none.
struct Bead
{
    std::size_t source = 0;
    std::size_t sourceEnd = 0;
    std::size_t result = 0;
    std::size_t resultEnd = 0;
    Balance balance = Balance::Even;

    bool isOneToOne() const { return sourceEnd == source + 1 && resultEnd == result + 1; }
};

// Texts in any two languages are paired in order, by their lengths in the manner of Gale and Church, and by
// the names, numbers and punctuation that they share.

/// Empty if the numbers of paragraphs differ so much that it would take long.
std::vector<Bead> alignParagraphs(std::span<const std::string_view> source,
                                  std::span<const std::string_view> result, LengthRatio ratio);

struct SentencePair
{
    ByteRange source;
    ByteRange result; ///< An empty side stands where its text would.
    Balance balance = Balance::Even;
};

std::vector<ByteRange> sentencesOf(std::string_view text);

/// Caution is what an imbalance has to be likelier by than is usual, as a natural logarithm.
std::vector<SentencePair> alignSentences(std::string_view source, std::span<const ByteRange> sourceSentences,
                                         std::string_view result, std::span<const ByteRange> resultSentences,
                                         LengthRatio ratio, double caution = 0);

} // namespace cw
