#pragma once

#include "core/base/result.h"
#include "core/document/document.h"
#include "core/document/text_unit.h"

namespace cw {

/// Whether a rewrite can go back into the document's own format.
bool canRewriteFile(const Document &document);

/// The document's file with only the words of the replaced units changed. For HTML and subtitles this is
/// UTF-8 text, still to be encoded by Document::form; new words in HTML always fit that encoding.
/// Refuses a file that no longer gives the document's units, and content that breaks the rules of
/// UnitContent.
Result<std::string> rewriteFile(const Document &document, const Replacements &replacements,
                                RewriteLayout layout);

} // namespace cw
