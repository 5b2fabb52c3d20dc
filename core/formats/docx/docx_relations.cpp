#include "core/formats/docx/docx_relations.h"

#include "core/formats/markup/package_parts.h"

namespace cw {

std::string relationsPartFor(const std::string &part)
{
    const std::size_t nameStart = part.rfind('/') + 1;
    return part.substr(0, nameStart) + "_rels/" + part.substr(nameStart) + ".rels";
}

Result<DocxRelations> relationsOfPart(ZipReader &package, const std::string &part, const ReadOptions &options)
{
    const Result<MarkupTree> tree =
        readOptionalXmlPart(package, relationsPartFor(part), MarkupDialect::Xml, options);
    if (!tree)
        return failure(tree);
    DocxRelations relations;
    for (const Node relation : tree->root().descendants("Relationship")) {
        const std::string_view type = relation.attribute("Type");
        if (relation.attribute("TargetMode") != "External")
            relations.emplace(type.substr(type.rfind('/') + 1),
                              partNamedBy(relation.attribute("Target"), part));
    }
    return relations;
}

Result<std::string> mainPartOf(ZipReader &package, const ReadOptions &options)
{
    return relationsOfPart(package, {}, options).map([](const DocxRelations &relations) {
        const auto named = relations.find("officeDocument");
        return named == relations.end() ? std::string("word/document.xml") : named->second;
    });
}

} // namespace cw
