#pragma once

#include "core/base/table.h"

#include <QString>

namespace cw::bpe {

/// The unpacked bytes of a table in resources/tokenizers, whose README gives the formats.
Table<char> builtInTable(const QString &name);

} // namespace cw::bpe
