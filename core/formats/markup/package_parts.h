#pragma once

#include "core/formats/markup/markup_tree.h"
#include "core/formats/markup/splices.h"
#include "core/formats/package/zip.h"

namespace cw {

/// What an OpenDocument file or an EPUB declares itself to be. Empty for other archives.
std::string mediaTypeOf(ZipReader &package);

/// A part as UTF-8, whichever encoding it declares.
Result<Source> readPart(ZipReader &package, const std::string &name, MarkupDialect dialect,
                        const ReadOptions &options);

Result<MarkupTree> readXmlPart(ZipReader &package, const std::string &name, MarkupDialect dialect,
                               const ReadOptions &options);

/// An empty tree if the package has no such part.
Result<MarkupTree> readOptionalXmlPart(ZipReader &package, const std::string &name, MarkupDialect dialect,
                                       const ReadOptions &options);

/// The bytes to store for a part's new text.
std::string encodedPart(std::string text, const Source &source);

/// The name of the entry that a part refers to by a relative URL, without any fragment.
std::string partNamedBy(std::string_view reference, std::string_view referringPart);

/// The package with changes to some of its parts. A part that is not sound XML stays as it is.
Result<std::string> withPartsEdited(std::string_view file,
                                    const std::function<bool(std::string_view name)> &isWanted,
                                    const std::function<void(const MarkupTree &, Splices &)> &edit);

} // namespace cw
