#pragma once

#include <QString>

#include <string>

namespace cw::bpe {

/// The unpacked bytes of a table in resources/tokenizers, whose README gives the formats.
std::string builtInTable(const QString &name);

} // namespace cw::bpe
