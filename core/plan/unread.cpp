#include "core/plan/unread.h"

#include "core/base/tr.h"
#include "core/chunking/leaving_out.h"
#include "core/document/extraction.h"

namespace cw {

QStringList unreadPartsOf(const JobDocument &entry)
{
    const Document &document = *entry.document;
    if (!document.extraction)
        return {};
    std::vector<int> pages = document.extraction->unreadPages;
    std::erase_if(pages, [&](int page) {
        return page <= pageCount(document) && isLeftOut(document, entry.handCuts, page);
    });

    QStringList sentences;
    if (!pages.empty()) {
        sentences.append((pages.size() == 1 ? Tr::tr("Page %1 of “%2” could not be read.")
                                            : Tr::tr("Pages %1 of “%2” could not be read."))
                             .arg(pageList(pages), document.name));
    }
    for (const QString &part : document.extraction->unreadParts)
        sentences.append(Tr::tr("In “%1”: %2").arg(document.name, part));
    return sentences;
}

QStringList unreadSourcesOf(const Job &job)
{
    QStringList sentences;
    for (const UnreadFile &file : job.unread)
        sentences.append(file.reason);
    for (const JobDocument &entry : job.documents)
        sentences += unreadPartsOf(entry);
    return sentences;
}

int unreadFileCount(const Job &job)
{
    const auto lacksPart = [](const JobDocument &entry) { return !unreadPartsOf(entry).isEmpty(); };
    return static_cast<int>(std::ssize(job.unread) + std::ranges::count_if(job.documents, lacksPart));
}

} // namespace cw
