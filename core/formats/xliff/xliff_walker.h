#pragma once

#include "core/formats/catalogue/catalogue_pass.h"

namespace cw {

/// Fills the targets that are open, and says in their states that they need review.
class XliffWalker
{
public:
    XliffWalker(const MarkupTree &tree, CataloguePass &catalogue);

    /// Refuses to mix two languages in the targets.
    Result<> run();

private:
    void enterFile(Node element, std::string_view languageAttribute);
    Phrase messageOf(Node content) const;
    MessagePlace placeOf(Node content, Node unit) const;

    /// The new content of the target, if it is open and has an answer.
    std::optional<std::string> take(Node source, Node target, Node unit, bool isLocked, bool isOpen);
    bool isOpen(Node source, Node target, std::string_view state) const;
    void putTarget(Node target, Node before, const std::string &markup, std::string_view state);

    void addUnit(Node unit, bool isLocked);
    void addSegmentedUnit(Node unit, bool isLocked);
    void addSegment(Node segment, Node unit, bool isLocked);

    const MarkupTree &m_tree;
    CataloguePass &m_catalogue;
    Splices &m_changes;
    Escape m_escape;
    std::string_view m_declaredLanguage; ///< Of the current file, like the next.
    bool m_isInOtherLanguage = false;
    QString m_foreignLanguage;
    bool m_keepsSpace = false; ///< In the current unit.
};

} // namespace cw
