#pragma once

#include <span>
#include <string>
#include <vector>

namespace cw {

struct OutlineItem
{
    std::string title;
    std::string focus; ///< What the section is to cover. Often empty.

    std::string line() const { return focus.empty() ? title : title + " — " + focus; }
    bool operator==(const OutlineItem &) const = default;
};

/// The top level of an outline, however a model has set it out: numbers, bullets, headings, a table, JSON or
/// bare lines. Remarks round it are dropped, and so is a title that comes twice. Prose gives nothing.
std::vector<OutlineItem> parseOutline(std::string_view text);
/// From a person, for whom each line is a section, whatever it looks like.
std::vector<OutlineItem> outlineFromLines(std::string_view text);
/// Numbered lines, which outlineFromLines() reads back.
std::string outlineText(std::span<const OutlineItem> outline);

} // namespace cw
