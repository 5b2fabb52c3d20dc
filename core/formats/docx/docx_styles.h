#pragma once

#include "core/document/text_unit.h"
#include "core/formats/markup/markup_tree.h"
#include "core/formats/markup/style_conventions.h"

#include <array>

namespace cw {

/// What a style or a paragraph's own properties say, with all that they inherit.
struct DocxStyle
{
    StyleMeaning meaning;
    int list = 0; ///< The id of its numbering, or 0.
    int listLevel = 0;
    bool isHidden = false;
    Emphases emphases;
};

/// Whether a property such as `<w:vanish/>` is there and not turned off.
bool isSwitchedOn(Node property);

class DocxStyles
{
public:
    explicit DocxStyles(Node styles);

    DocxStyle ofParagraph(Node properties) const;
    bool hides(Node runProperties, bool paragraphIsHidden) const;
    Emphases emphasesOf(Node runProperties) const;

private:
    DocxStyle named(std::string_view id) const;

    std::map<std::string, DocxStyle, std::less<>> m_styles;
};

/// Counts the paragraphs of each list as they come.
class DocxNumbering
{
public:
    explicit DocxNumbering(Node numbering);

    /// Such as "2.1." or "-". Empty if such a paragraph shows none.
    std::string nextLabel(int list, int level);

private:
    static constexpr int levelCount = 9;

    struct Level
    {
        std::string pattern;
        char style = '1';
        int start = 1;
        bool restarts = false; ///< Where its list is first used.
    };

    struct List
    {
        int definition = 0; ///< Lists that share one count on together.
        std::array<Level, levelCount> levels;
    };

    static void readLevel(Node level, List &list);

    std::map<int, List> m_lists;
    std::map<int, std::array<std::optional<int>, levelCount>> m_counts;
};

} // namespace cw
