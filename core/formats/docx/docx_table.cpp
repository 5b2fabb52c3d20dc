#include "core/formats/docx/docx_table.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/relations.h"

namespace cw {
namespace {

QString textOfCell(Node cell)
{
    std::string text;
    walkBelow(
        cell,
        [&text](Node node) -> std::optional<bool> {
            const std::string_view name = node.name();
            if (name == "t")
                text += textOf(node);
            else if (name == "tab")
                text += '\t';
            else if (name == "noBreakHyphen")
                text += "\u2011";
            else if (isOneOf(name, "p br cr"))
                text += '\n';
            return isOneOf(name, "del moveFrom pPr") ? std::nullopt : std::optional(true);
        },
        [](Node, bool) {});
    return toQString(trimmed(text));
}

} // namespace

Result<QList<QStringList>> readDocxRows(std::string_view file)
{
    const ReadOptions options;
    Result<ZipReader> package = ZipReader::open(file, options);
    if (!package)
        return failure(package);
    return mainPartOf(*package, options)
        .and_then([&](const std::string &main) {
            return readXmlPart(*package, main, MarkupDialect::Docx, options);
        })
        .map([](const MarkupTree &tree) {
            QList<QStringList> rows;
            for (const Node row : tree.root().descendants("tr"))
                std::ranges::transform(row.descendants("tc"), std::back_inserter(rows.emplace_back()),
                                       textOfCell);
            return rows;
        });
}

} // namespace cw
