#pragma once

#include "core/formats/catalogue/catalogue_pass.h"

namespace cw {

/// A string in a tree of JSON or YAML.
struct KeyedString
{
    std::string path;       ///< The keys above it, with dots between them.
    std::string key;        ///< Its own, or that of the list that it is in.
    std::size_t parent = 0; ///< The same for the strings of one object.
    ByteRange keyRange;     ///< Empty in a list.
    ByteRange range;
    std::string value;
};

/// Adds those that are words. `quoted` spells a key or a value. Keys such as "files_one" and "files_other"
/// get the plural forms of the target language.
void addKeyedStrings(std::span<const KeyedString> strings, std::string_view file, const Escape &quoted,
                     CataloguePass &catalogue);

/// The path of a key, of which only so much is kept as helps a model.
std::string pathBelow(std::string_view path, std::string_view key);

} // namespace cw
