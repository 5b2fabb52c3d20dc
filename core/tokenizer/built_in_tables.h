#pragma once

#include <QString>

#include <vector>

namespace cw::bpe {

/// The unpacked bytes of a table in resources/tokenizers, whose README gives the formats.
std::vector<char> builtInTable(const QString &name);

} // namespace cw::bpe
