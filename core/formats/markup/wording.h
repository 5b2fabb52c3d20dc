#pragma once

#include "core/formats/markup/passage.h"

namespace cw {

/// The content of a passage in a fixed shape: words, a mark, words, and so on.
struct Wording
{
    std::vector<MarkIndex> order;
    std::vector<std::string> gaps; ///< One more than there are marks.

    bool keepsOrder() const;
    bool operator==(const Wording &) const = default;
};

Wording wordingOf(const Passage &passage);

/// Nothing unless the content has each of the passage's marks once, properly nested.
std::optional<Wording> wordingOf(const UnitContent &content, const Passage &passage);

struct Rewording
{
    Wording wording;
    RewriteLayout layout = RewriteLayout::Replace;
    bool isTranslation = false; ///< No old word has a place then, even if it comes again.
};

/// By the index of the passage.
using Rewordings = std::map<std::size_t, Rewording>;

/// Gives the entries of tables of contents, and other repeats of a unit, the new words of what they repeat.
void addRepeats(const std::vector<Passage> &passages, Rewordings &rewordings);

} // namespace cw
