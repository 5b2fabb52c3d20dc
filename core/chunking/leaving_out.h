#pragma once

// The pages and sections that the user leaves out.

#include "core/base/result.h"
#include "core/chunking/chunker.h"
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
Result<std::vector<int>> pagesInList(const Document &document, const QString &list);

/// Leaves out those pages and ranges, and no others.
void leaveOut(CutConstraints &constraints, const Document &document, std::vector<int> pages,
              std::vector<ByteRange> ranges);

/// By its number, or as a part of a range.
bool isLeftOut(const Document &document, const CutConstraints &constraints, int page);

/// From a heading of the outline to the next that is not below it.
ByteRange sectionRange(const Document &document, std::size_t heading);

/// From a heading to the very next one.
ByteRange ownTextOf(const Document &document, std::size_t heading);

/// The sections with that title, in any case. If there is none, those whose titles start with those words.
std::vector<ByteRange> rangesOfSections(const Document &document, const QString &title);

/// In order, with those that touch joined.
std::vector<ByteRange> united(std::vector<ByteRange> ranges);

} // namespace cw
