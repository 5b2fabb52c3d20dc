#pragma once

// The text of a document that has an Extraction, with some of its units replaced, apart from its file.

#include "core/document/document.h"
#include "core/document/text_unit.h"

namespace cw {

/// Headings, lists, quotes, tables, code, footnotes, emphasis, links and pictures as Markdown. No word is
/// taken for markup.
std::string toMarkdown(const Document &document, const Replacements &replacements, RewriteLayout layout);

/// Laid out as the document's own text is.
std::string toPlainText(const Document &document, const Replacements &replacements, RewriteLayout layout);

} // namespace cw
