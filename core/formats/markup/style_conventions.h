#pragma once

// What word processors, publishers and web pages have in common.

#include <cstdint>
#include <string>
#include <string_view>

namespace cw {

enum class StylePurpose : std::uint8_t { Body, Heading, Quote, Code, ContentsEntry };

struct StyleMeaning
{
    StylePurpose purpose = StylePurpose::Body;
    int level = 1; ///< Of a heading.
};

/// What the name of a paragraph style, such as "Heading 2", "HeadA" or "Source Code", says that it is for.
StyleMeaning meaningOfStyle(std::string_view name, std::string_view font);

/// In the style that one of 1, a, A, i and I stands for.
std::string spelledNumber(int number, char style);

} // namespace cw
