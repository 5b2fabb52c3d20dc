#pragma once

#include "core/formats/package/zip.h"

#include <map>

namespace cw {

/// The parts that one is related to, by the last word of the relationship's type.
using DocxRelations = std::multimap<std::string, std::string, std::less<>>;

/// The name of the part that lists them.
std::string relationsPartFor(const std::string &part);
Result<DocxRelations> relationsOfPart(ZipReader &package, const std::string &part,
                                      const ReadOptions &options);

/// The one with the body.
Result<std::string> mainPartOf(ZipReader &package, const ReadOptions &options);

} // namespace cw
