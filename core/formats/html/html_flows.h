#pragma once

#include "core/formats/markup/flow.h"

namespace cw {

enum class HtmlUse : std::uint8_t { WebPage, Book };

/// XHTML is parsed as XML, since only so does `<title/>` end where it says. All else goes by HTML's rules.
Result<MarkupTree> parseHtml(Source source, HtmlUse use, const ReadOptions &options);

Flows flowsOfHtml(const MarkupTree &tree, HtmlUse use, const ReadOptions &options);

/// Finds what a rewrite keeps from the model, and the verse that a translation does not.
void markWordsToRewrite(const MarkupTree &tree, Flows &flows, ReadingPurpose purpose);

/// Finds a site's navigation, banner and footer.
void markBoilerplate(const MarkupTree &tree, Flows &flows);

} // namespace cw
