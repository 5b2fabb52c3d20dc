#pragma once

#include "core/formats/package/zip.h"

#include <map>

namespace cw {

struct Relation
{
    std::string id;
    std::string kind;   ///< The last word of its type.
    std::string target; ///< The name of a part, or an address outside the package.
    bool isExternal = false;
};

Result<std::vector<Relation>> relationsIn(ZipReader &package, const std::string &part,
                                          const ReadOptions &options);

/// The parts that one is related to, by the last word of the relationship's type.
using RelatedParts = std::multimap<std::string, std::string, std::less<>>;

/// The name of the part that lists them.
std::string relationsPartFor(const std::string &part);
Result<RelatedParts> relationsOfPart(ZipReader &package, const std::string &part, const ReadOptions &options);

/// The one with the body.
Result<std::string> mainPartOf(ZipReader &package, const ReadOptions &options);

} // namespace cw
