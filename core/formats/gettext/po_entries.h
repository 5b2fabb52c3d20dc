#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <vector>

namespace cw {

struct PoEntry
{
    ByteOffset begin = 0; ///< Of its first keyword.
    std::string context;
    std::string comments; ///< Those for translators.
    std::string source;
    std::optional<std::string> plural;
    std::vector<std::string> targets;
    ByteRange targetRange; ///< From the first `msgstr` to the end of the last.
    ByteRange flags;       ///< The line with "#,", with its end.

    bool isHeader() const { return source.empty() && context.empty(); }
};

/// Without the obsolete ones.
Result<std::vector<PoEntry>> poEntriesIn(std::string_view file);

/// The keyword and the text in quotes, with a line for each of its lines.
std::string poStatement(std::string_view keyword, std::string_view text, std::string_view lineEnd);

} // namespace cw
