#pragma once

#include "core/document/text_unit.h"
#include "core/formats/markup/markup_tree.h"
#include "core/formats/markup/style_conventions.h"

namespace cw {

/// What a style says, with all that it inherits.
struct OdtStyle
{
    StyleMeaning meaning;
    std::string format; ///< Equal for styles of text that look alike.
    Emphases emphases;
    bool isHidden = false;
    bool breaksPage = false;
};

class OdtStyles
{
public:
    /// The roots of styles.xml and content.xml, whose trees must outlive this.
    OdtStyles(Node common, Node content);

    /// Of a paragraph, a heading or a span.
    const OdtStyle &of(Node element);

    /// Null if the list style does not define that level, which is counted from 1.
    Node listLevel(std::string_view listStyle, int level) const;

private:
    using Key = std::pair<std::string_view, std::string_view>; ///< Its family and its name.

    OdtStyle resolve(Key key) const;

    std::map<Key, Node> m_definitions;
    std::map<Key, OdtStyle> m_resolved;
};

} // namespace cw
