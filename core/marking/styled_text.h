#pragma once

// A text with tags as runs of formatted words, in which form people see, change and compare it.

#include <QString>

#include <string>
#include <vector>

namespace cw {

struct StyledRun
{
    std::string text;      ///< U+FFFC for an object.
    std::vector<int> tags; ///< Of the pairs round it, outermost first.
    int object = 0;        ///< Its tag, if it is one.

    bool operator==(const StyledRun &) const = default;
};

using StyledText = std::vector<StyledRun>;

inline constexpr std::string_view objectSign = "\uFFFC";

/// Joins it to the last run if the two look alike.
void appendRun(StyledText &text, StyledRun run);

StyledText styledText(std::string_view tagged);

/// Each pair stands once, round all the words that have its tag. Words that spell a tag stay words.
std::string withTags(const StyledText &text);

/// With a sign for each object.
std::string plainText(const StyledText &text);

/// Without its objects.
std::string wordingOf(const StyledText &text);

/// Without tags that the source lacks, and with each of its objects once.
StyledText fittedTo(const StyledText &source, const StyledText &text);

/// The new words get the formatting of the first that they replace.
StyledText withAllReplaced(const StyledText &text, const QString &phrase, const QString &replacement,
                           Qt::CaseSensitivity sensitivity);

} // namespace cw
