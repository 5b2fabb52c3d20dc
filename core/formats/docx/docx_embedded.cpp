#include "core/formats/docx/docx_embedded.h"

#include "core/base/text.h"
#include "core/formats/html/html_flows.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/reader.h"

namespace cw {
namespace {

Result<> readEmbeddedPage(const std::string &part, ZipReader &archive, Reading &reading)
{
    return readPart(archive, part, MarkupDialect::Html, reading.options())
        .and_then(
            [&](Source &&page) { return parseHtml(std::move(page), HtmlUse::WebPage, reading.options()); })
        .map([&](const MarkupTree &page) {
            NoteNames notes;
            readFlow(page, flowsOfHtml(page, HtmlUse::Book, reading.options()), reading, notes);
        });
}

} // namespace

void readEmbeddedFile(Node reference, OfficePackage &package, Reading &reading)
{
    const std::string part = package.targetOf(reference, "id");
    if (!package.isFirstUseOf(part))
        return;
    Result<> read;
    if (isOneOf(part.substr(part.rfind('.') + 1), "html htm xhtml")) {
        read = readEmbeddedPage(part, package.archive(), reading);
    } else if (!reading.isForRewrite()) {
        read = package.archive()
                   .read(part, reading.options().maxTextBytes)
                   .and_then([&](std::string &&bytes) {
                       return readEnclosed(toQString(part), std::move(bytes), reading.options());
                   })
                   .map(std::bind_front(&Reading::addForeignText, &reading));
    }
    if (!read)
        reading.blocks().noteUnread(read.error().message);
}

} // namespace cw
