#pragma once

#include "core/document/text_unit.h"

#include <QStringList>

namespace cw {

/// A running header, a page number or a site's navigation, which was taken out of the text.
struct RemovedText
{
    std::string text;
    std::vector<int> pages; ///< Counted from 1. Empty in a format without pages.

    bool operator==(const RemovedText &) const = default;
};

/// What a reader knows of a file besides the text that it drew from it.
struct Extraction
{
    std::vector<TextUnit> units;    ///< In order and apart.
    std::vector<std::string> parts; ///< The names of the files of a package that have units.
    std::string file;               ///< Its bytes, if a rewrite can be put back into them.

    std::vector<std::string>
        pageLabels;                   ///< As printed, one for each page. Empty if they are just the numbers.
    std::vector<int> unreadPages;     ///< They show something, but gave no text.
    std::vector<int> recognisedPages; ///< Their text comes from character recognition.
    QStringList unreadParts; ///< A sentence for each other part that a reader sees, and that gave no text.
    std::vector<RemovedText> removed;
    QStringList notices; ///< Anything else that the user should know before running.

    bool operator==(const Extraction &) const = default;
};

} // namespace cw
