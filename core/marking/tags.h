#pragma once

// Inline formatting travels as tags: "<1>bold words</1>" round a stretch, and "<2/>" for an object.

#include "core/marking/unit_part.h"

namespace cw {

struct TagMatch
{
    std::size_t size = 0; ///< In bytes. Zero if there is none.
    int number = 0;
    MarkKind kind = MarkKind::Open;
};

/// The tag at the very start of the text.
TagMatch tagAt(std::string_view text);

/// The part as a model is shown it.
std::string withTags(std::string_view text, const UnitPart &part);

struct PartAnswer
{
    /// Its indexes are into UnitPart::marks. Whatever came back, every mark of a file is there once, and they
    /// nest properly: what was lost stands at the end, round no words.
    UnitContent content;
    bool lostFormatting = false;
};

/// Reads what a model made of withTags().
PartAnswer readTags(std::string_view text, const UnitPart &part, std::string_view block);

/// Joins them to any words that the content ends with.
void appendWords(UnitContent &content, std::string_view words);

/// The content as it would stand in the document's text.
std::string plainText(std::string_view text, const UnitPart &part, const UnitContent &content);

} // namespace cw
