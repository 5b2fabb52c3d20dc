#include "core/results/place_label.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/leaving_out.h"

namespace cw {

QString placeLabel(const Document &document, ByteRange range)
{
    const ByteRange words = trimmedRange(range.of(document.text));
    const ByteOffset first = range.begin + words.begin;
    const ByteOffset last = std::max(first + 1, range.begin + words.end) - 1;
    if (const auto page = document.pageAt(first)) {
        const int lastPage = document.pageAt(last).value_or(*page);
        return lastPage == *page
                   ? Tr::tr("p. %1").arg(pageLabel(document, *page))
                   : Tr::tr("pp. %1–%2").arg(pageLabel(document, *page), pageLabel(document, lastPage));
    }
    const auto titleOf = [&document](const Heading *heading) {
        constexpr qsizetype longestTitle = 48;
        return excerpt(heading->title.of(document.text), longestTitle)
            .remove(u'[')
            .remove(u']')
            .remove(u'\\');
    };
    const Heading *opening = document.headingBefore(first);
    const Heading *closing = document.headingBefore(last);
    if (!opening)
        return {};
    return opening == closing ? u"§ %1"_s.arg(titleOf(opening))
                              : u"§ %1 – %2"_s.arg(titleOf(opening), titleOf(closing));
}

} // namespace cw
