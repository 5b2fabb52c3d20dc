#include "core/formats/markup/emphases.h"

#include "core/formats/markup/markup_tree.h"

#include <array>

namespace cw {

Emphases emphasesOfElement(std::string_view name)
{
    using enum Emphasis;
    constexpr auto elements =
        std::to_array<std::pair<Emphasis, std::string_view>>({{Bold, "b strong bold"},
                                                              {Italic, "i em cite var dfn italic"},
                                                              {Underline, "u ins"},
                                                              {Struck, "s del strike"},
                                                              {Raised, "sup superscript"},
                                                              {Lowered, "sub subscript"},
                                                              {Code, "code kbd samp tt"},
                                                              {Link, "a"}});
    Emphases found;
    for (const auto &[emphasis, names] : elements)
        found.setFlag(emphasis, isOneOf(name, names));
    return found;
}

} // namespace cw
