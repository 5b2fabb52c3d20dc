#pragma once

// Pages and sections as ranges for CutConstraints::excluded.

#include "core/base/result.h"
#include "core/document/document.h"

namespace cw {

/// Zero if the document has no pages.
int pageCount(const Document &document);

/// Counted from 1.
ByteRange pageRange(const Document &document, int page);

/// As it is printed on the page, or else its number.
QString pageLabel(const Document &document, int page);

/// "1-4, 9"
QString pageList(const std::vector<int> &pages);

/// The pages of such a list, in which "9-" runs to the last. Pages beyond the last are refused.
Result<std::vector<ByteRange>> rangesOfPages(const Document &document, const QString &list);

/// From a heading of the outline to the next that is not below it.
ByteRange sectionRange(const Document &document, std::size_t heading);

/// From a heading to the very next one.
ByteRange ownTextOf(const Document &document, std::size_t heading);

/// The sections with that title, in any case. If there is none, those whose titles start with those words.
std::vector<ByteRange> rangesOfSections(const Document &document, const QString &title);

/// In order, with those that touch joined.
std::vector<ByteRange> united(std::vector<ByteRange> ranges);

} // namespace cw
