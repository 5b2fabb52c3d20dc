#pragma once

// What one line of Markdown is. Each function takes a line without white space at its edges.

#include <optional>
#include <string_view>

namespace cw::markdown {

struct AtxHeading
{
    int level = 1;
    std::string_view title;
};

std::optional<AtxHeading> atxHeading(std::string_view line);

/// The level that the line gives to the text above it, or 0.
int underlineLevel(std::string_view line);

bool isThematicBreak(std::string_view line);

/// The run of backticks or tildes that opens a code block, or nothing.
std::string_view openingFence(std::string_view line);
bool closesFence(std::string_view line, std::string_view fence);

/// Such as "-" or "12.", or nothing.
std::string_view listMarker(std::string_view line);

/// "[label]: address", but not a footnote.
bool isLinkDefinition(std::string_view line);

/// The line under a table's header.
bool isTableRule(std::string_view line);

/// If the line opens a block of HTML, the text that ends it, which is empty where a blank line does.
std::optional<std::string_view> htmlBlockEnd(std::string_view line, bool inParagraph);

} // namespace cw::markdown
