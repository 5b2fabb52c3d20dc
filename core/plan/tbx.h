#pragma once

#include "core/plan/term_table.h"

namespace cw {

bool looksLikeXml(std::string_view text);

/// TermBase eXchange, of 2008 or 2019. Terms that it calls deprecated are never given as translations.
Result<TermTable> readTbx(const QString &name, std::string_view text);

} // namespace cw
