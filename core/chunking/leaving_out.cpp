#include "core/chunking/leaving_out.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/extraction.h"

#include <QRegularExpression>

#include <set>

namespace cw {

int pageCount(const Document &document)
{
    const bool hasPages = !document.pageBreaks.empty() || document.format.hasPages;
    return hasPages ? static_cast<int>(document.pageBreaks.size()) + 1 : 0;
}

ByteRange pageRange(const Document &document, int page)
{
    const auto &breaks = document.pageBreaks;
    return {page > 1 ? breaks.at(page - 2) : 0,
            page <= std::ssize(breaks) ? breaks.at(page - 1) : document.text.size()};
}

QString pageLabel(const Document &document, int page)
{
    const bool isPrinted = document.extraction && page <= std::ssize(document.extraction->pageLabels)
                           && !document.extraction->pageLabels[page - 1].empty();
    return isPrinted ? toQString(document.extraction->pageLabels[page - 1]) : QString::number(page);
}

QString pageList(const std::vector<int> &pages)
{
    QStringList runs;
    for (auto first = pages.begin(); first != pages.end();) {
        auto last = first;
        while (last + 1 != pages.end() && last[1] == *last + 1)
            ++last;
        runs.append(QString::number(*first) + (last == first ? QString() : u'-' + QString::number(*last)));
        first = last + 1;
    }
    return runs.join(listSeparator());
}

Result<std::vector<int>> pagesInList(const Document &document, const QString &list)
{
    static const QRegularExpression run(uR"(^\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?)?\s*$)"_s);
    const int count = pageCount(document);
    if (count == 0)
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” has no pages; leave out sections instead.").arg(document.name));
    std::set<int> pages;
    for (const QString &item : list.split(u',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = run.match(item);
        const int first = match.captured(1).toInt();
        const int openEnd = match.hasCaptured(2) ? std::max(first, count) : first;
        const int last = match.hasCaptured(3) ? match.captured(3).toInt() : openEnd;
        if (first < 1 || last < first)
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” is not a list of pages; write one such as 1-4, 9.").arg(list));
        if (last > count) {
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” has no page %2; its last is %3.")
                               .arg(document.name, QString::number(last), QString::number(count)));
        }
        for (int page = first; page <= last; ++page)
            pages.insert(page);
    }
    return std::vector(pages.begin(), pages.end());
}

void leaveOut(CutConstraints &constraints, const Document &document, std::vector<int> pages,
              std::vector<ByteRange> ranges)
{
    for (const int page : pages)
        ranges.push_back(pageRange(document, page));
    constraints.excluded = united(std::move(ranges));
    constraints.excludedPages = std::move(pages);
}

bool isLeftOut(const Document &document, const CutConstraints &constraints, int page)
{
    const ByteRange own = pageRange(document, page);
    const auto covers = [own, isEmpty = isBlank(own.of(document.text))](ByteRange range) {
        // At the edge of a range, a page with no text may as well lie outside it.
        return isEmpty ? range.begin < own.begin && own.end < range.end
                       : range.begin <= own.begin && own.end <= range.end;
    };
    return std::ranges::binary_search(constraints.excludedPages, page)
           || std::ranges::any_of(constraints.excluded, covers);
}

ByteRange sectionRange(const Document &document, std::size_t heading)
{
    const Heading &own = document.outline.at(heading);
    const auto next = std::find_if(document.outline.begin() + static_cast<std::ptrdiff_t>(heading) + 1,
                                   document.outline.end(),
                                   [&own](const Heading &other) { return other.level <= own.level; });
    return {own.begin, next == document.outline.end() ? document.text.size() : next->begin};
}

ByteRange ownTextOf(const Document &document, std::size_t heading)
{
    const auto &outline = document.outline;
    return {outline.at(heading).begin,
            heading + 1 < outline.size() ? outline[heading + 1].begin : document.text.size()};
}

std::vector<ByteRange> rangesOfSections(const Document &document, const QString &title)
{
    const QString wanted = title.simplified().toCaseFolded();
    std::vector<ByteRange> equal;
    std::vector<ByteRange> longer;
    for (std::size_t index = 0; index < document.outline.size() && !wanted.isEmpty(); ++index) {
        const QString own =
            toQString(document.outline[index].title.of(document.text)).simplified().toCaseFolded();
        if (own == wanted)
            equal.push_back(sectionRange(document, index));
        else if (own.startsWith(wanted) && !own[wanted.size()].isLetterOrNumber())
            longer.push_back(sectionRange(document, index));
    }
    return united(std::move(equal.empty() ? longer : equal));
}

std::vector<ByteRange> united(std::vector<ByteRange> ranges)
{
    std::ranges::sort(ranges, {}, &ByteRange::begin);
    std::vector<ByteRange> joined;
    for (const ByteRange &range : ranges) {
        if (!joined.empty() && range.begin <= joined.back().end)
            joined.back().end = std::max(joined.back().end, range.end);
        else if (!range.empty())
            joined.push_back(range);
    }
    return joined;
}

} // namespace cw
