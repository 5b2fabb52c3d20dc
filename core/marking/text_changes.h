#pragma once

#include "core/marking/styled_text.h"

#include <span>

namespace cw {

enum class ChangeKind : std::uint8_t { Spelling, Wording, Punctuation, Capitals, Spacing, Formatting };

inline constexpr std::size_t changeKindCount = 6;

struct TextChange
{
    ChangeKind kind = ChangeKind::Wording;
    StyledText removed;
    StyledText added;
    StyledText following;  ///< What is unchanged, up to the next change.
    std::uint32_t key = 0; ///< Stays the same when other changes of the text are rejected.
};

/// What turns one text into another, word by word. White space and formatting count too.
struct TextChanges
{
    StyledText leading; ///< What is unchanged before the first.
    std::vector<TextChange> changes;

    /// The new text, with the old words back for the changes that have those keys.
    StyledText withRejected(std::span<const std::uint32_t> keys) const;
};

/// Texts that differ in very many words come back as one change.
TextChanges changesBetween(const StyledText &before, const StyledText &after);

/// Other words in the formatting of the text, as far as they agree with it, and with its objects.
StyledText withWording(const StyledText &text, std::string_view words);

} // namespace cw
