#include "core/formats/office/office_package.h"

#include "core/formats/markup/package_parts.h"

namespace cw {

std::string OfficePackage::targetOf(Node element, std::string_view attribute)
{
    // A slide has a number and a reference, both under the name "id".
    std::string target;
    for (const auto &[name, value] : element.attributes()) {
        if (name == attribute && target.empty())
            target = targetOf(element.tree().source()->name, value);
    }
    return target;
}

std::string OfficePackage::targetOf(const std::string &part, std::string_view id)
{
    const RelationsById &relations = relationsOf(part);
    const auto found = relations.find(id);
    return found == relations.end() ? std::string() : found->second.target;
}

std::vector<std::string> OfficePackage::partsOfKind(const std::string &part, std::string_view kind)
{
    std::vector<std::string> parts;
    for (const auto &[id, relation] : relationsOf(part)) {
        if (relation.kind == kind && !relation.isExternal)
            parts.push_back(relation.target);
    }
    return parts;
}

MarkupTree OfficePackage::take(const std::string &part, MarkupDialect dialect)
{
    if (!isFirstUseOf(part))
        return {};
    Result<MarkupTree> tree = readXmlPart(m_archive, part, dialect, m_reading.options());
    if (tree)
        return *std::move(tree);
    m_reading.blocks().noteUnread(tree.error().message);
    return {};
}

const OfficePackage::RelationsById &OfficePackage::relationsOf(const std::string &part)
{
    const auto [known, isNew] = m_relations.try_emplace(part);
    if (!isNew)
        return known->second;
    const auto relations = relationsIn(m_archive, part, m_reading.options());
    if (!relations)
        m_reading.blocks().noteUnread(relations.error().message);
    for (const Relation &relation : relations.value_or(std::vector<Relation>()))
        known->second.emplace(relation.id, relation);
    return known->second;
}

} // namespace cw
