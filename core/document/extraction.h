#pragma once

#include "core/document/placement.h"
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

/// What a file is read for, which decides what in it counts as words.
enum class ReadingPurpose : std::uint8_t {
    Text,
    Rewrite,     ///< Keys, code and placeholders are kept from the model.
    Translation, ///< The same, and all else that a reader meets is words: headers, titles, alt text.
};

/// Words that the file holds once and shows again, as a workbook does.
struct Echo
{
    ByteRange range;
    std::size_t unit = 0;

    bool operator==(const Echo &) const = default;
};

struct Picture
{
    ByteOffset offset = 0; ///< It stands before the first block that starts here or later.
    std::string address;   ///< In a package, the name of its part.

    bool operator==(const Picture &) const = default;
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

    ReadingPurpose purpose = ReadingPurpose::Text;
    bool readsAsFirstRelease =
        false; ///< SVG or MathML in a web page then ends a unit, and an old form field is no object.
    std::map<std::size_t, std::string> notes; ///< By unit: what the file tells a translator about it.
    std::map<std::size_t, Emphases> emphases; ///< By unit: those of its words outside all marks.
    /// Of links, by unit and opening mark. The number of a unit's marks stands for all of it.
    std::map<std::pair<std::size_t, MarkIndex>, std::string> addresses;
    std::vector<Echo> echoes; ///< In order, like the next.
    std::vector<Picture> pictures;
    std::vector<Placement> placements; ///< Each unit's are together. Empty unless the pages can be shown.

    bool hasPlacedPages() const { return !placements.empty() && !file.empty(); }

    /// Empty if there is none.
    std::string_view noteOn(std::size_t unit) const
    {
        const auto found = notes.find(unit);
        return found == notes.end() ? std::string_view() : found->second;
    }

    bool operator==(const Extraction &) const = default;
};

} // namespace cw
