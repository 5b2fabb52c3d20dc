#include "core/formats/office/relations.h"

#include "core/formats/markup/package_parts.h"

namespace cw {

std::string relationsPartFor(const std::string &part)
{
    const std::size_t nameStart = part.rfind('/') + 1;
    return part.substr(0, nameStart) + "_rels/" + part.substr(nameStart) + ".rels";
}

Result<std::vector<Relation>> relationsIn(ZipReader &package, const std::string &part,
                                          const ReadOptions &options)
{
    const Result<MarkupTree> tree =
        readOptionalXmlPart(package, relationsPartFor(part), MarkupDialect::Xml, options);
    if (!tree)
        return failure(tree);
    std::vector<Relation> relations;
    for (const Node relation : tree->root().descendants("Relationship")) {
        const std::string_view type = relation.attribute("Type");
        const std::string_view target = relation.attribute("Target");
        const bool isExternal = relation.attribute("TargetMode") == "External";
        relations.push_back({std::string(relation.attribute("Id")),
                             std::string(type.substr(type.rfind('/') + 1)),
                             isExternal ? std::string(target) : partNamedBy(target, part), isExternal});
    }
    return relations;
}

Result<RelatedParts> relationsOfPart(ZipReader &package, const std::string &part, const ReadOptions &options)
{
    return relationsIn(package, part, options).map([](const std::vector<Relation> &relations) {
        RelatedParts parts;
        for (const Relation &relation : relations) {
            if (!relation.isExternal)
                parts.emplace(relation.kind, relation.target);
        }
        return parts;
    });
}

Result<std::string> mainPartOf(ZipReader &package, const ReadOptions &options)
{
    return relationsOfPart(package, {}, options).map([](const RelatedParts &relations) {
        const auto named = relations.find("officeDocument");
        return named == relations.end() ? std::string("word/document.xml") : named->second;
    });
}

} // namespace cw
