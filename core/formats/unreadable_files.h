#pragma once

#include <QString>

#include <string_view>

namespace cw {

class ZipReader;

/// For a known format that cannot be read, what to do instead, with a place for the file's name. Else empty.
QString refusalOf(std::string_view bytes);

/// The same for an archive that is of no format, to follow the file's name.
QString refusalOf(ZipReader &package);

} // namespace cw
