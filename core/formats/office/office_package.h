#pragma once

#include "core/formats/markup/reading.h"
#include "core/formats/office/relations.h"
#include "core/formats/package/zip.h"

#include <set>

namespace cw {

/// Follows the references from one part of a DOCX, PPTX or XLSX file to another.
class OfficePackage
{
public:
    OfficePackage(ZipReader &archive, Reading &reading)
        : m_archive(archive)
        , m_reading(reading)
    {}

    ZipReader &archive() { return m_archive; }

    /// The part or the address that an attribute such as `r:id` names. Empty if there is none.
    std::string targetOf(Node element, std::string_view attribute);
    std::string targetOf(const std::string &part, std::string_view id);
    std::vector<std::string> partsOfKind(const std::string &part, std::string_view kind);

    bool isFirstUseOf(const std::string &part) { return !part.empty() && m_taken.insert(part).second; }

    /// Each part only once, so that none is read twice. The tree is empty after that, and for a part that is
    /// damaged, which is then a gap.
    MarkupTree take(const std::string &part, MarkupDialect dialect);

private:
    using RelationsById = std::map<std::string, Relation, std::less<>>;

    const RelationsById &relationsOf(const std::string &part);

    ZipReader &m_archive;
    Reading &m_reading;
    std::map<std::string, RelationsById> m_relations;
    std::set<std::string> m_taken;
};

} // namespace cw
