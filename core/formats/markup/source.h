#pragma once

#include "core/base/units.h"

#include <map>
#include <memory>
#include <string>

namespace cw {

/// How words are spelled in a file.
enum class MarkupDialect : std::uint8_t { Docx, Odt, Html, Xml, Srt, Vtt, Drawing, Sheet };

/// A marked-up file, or one part of a package.
struct Source
{
    std::string name; ///< Within its package. Empty for a file on its own.
    std::string text; ///< UTF-8.
    MarkupDialect dialect = MarkupDialect::Xml;
    std::string encoding = "UTF-8";                           ///< Of the part as it is stored.
    std::string prefix;                                       ///< Of the root element, with its colon.
    std::map<std::string, std::string, std::less<>> entities; ///< Those that the text declares itself.
};

using SharedSource = std::shared_ptr<const Source>;

} // namespace cw
