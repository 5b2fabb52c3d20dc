#pragma once

// What one line looks like in Markdown, and in the plain text that borrows its habits. Each function takes a
// line without white space at its edges.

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

/// The run of backticks or tildes that opens a code block, or nothing.
std::string_view openingFence(std::string_view line);
bool closesFence(std::string_view line, std::string_view fence);

/// Such as "-" or "12.", or nothing.
std::string_view listMarker(std::string_view line);

/// The line less the marks of the quotes and list items that it starts with.
std::string_view withoutContainers(std::string_view line);

/// The line under a table's header.
bool isTableRule(std::string_view line);

} // namespace cw::markdown
