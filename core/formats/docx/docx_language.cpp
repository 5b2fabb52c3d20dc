#include "core/formats/docx/docx_language.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/drawing_text.h"

namespace cw {
namespace {

bool hasRightToLeftLetter(Node node)
{
    return std::ranges::any_of(toQString(textOf(node)), [](QChar character) {
        return character.direction() == QChar::DirR || character.direction() == QChar::DirAL;
    });
}

bool isDeletedWhole(Node element)
{
    const Node mark = element.child("pPr").child("rPr");
    const auto holdsOnly = [element](auto isGone) {
        bool isAllGone = true;
        for (const Node child : element.children())
            isAllGone = isAllGone && isGone(child);
        return isAllGone;
    };
    if (element.name() == "tbl")
        return element.child("tr")
               && holdsOnly([](Node child) { return child.name() != "tr" || isDeletedWhole(child); });
    if (element.name() == "tr")
        return bool(element.child("trPr").child("del"));
    // The last of a cell has to stay.
    const Node next = element.end() < element.tree().size() ? element.tree().node(element.end()) : Node();
    return (mark.child("del") || mark.child("moveFrom")) && holdsOnly([](Node child) {
               return !child.isElement()
                      || isOneOf(child.name(), "pPr del moveFrom moveFromRangeStart moveFromRangeEnd");
           })
           && element.descendants("sectPr", 1).empty() && next.name() == "p"
           && next.range().begin == element.range().end;
}

class DocxLanguageWriter
{
public:
    DocxLanguageWriter(const MarkupTree &part, const TargetLanguage &language, Splices &splices)
        : m_prefix(part.source()->prefix)
        , m_language(language)
        , m_splices(splices)
    {}

    void visit(Node element)
    {
        const std::string_view name = element.name();
        if (prefixOf(element) != m_prefix)
            return;
        if (isOneOf(name, "del moveFrom moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd")
            || name.ends_with("PrChange") || isDeletedWhole(element) || isOfOldDirection(element))
            m_splices.remove(element);
        else if (isOneOf(name, "ins moveTo"))
            m_splices.unwrap(element);
        else if (name == "sectPr" && element.child("textDirection") && !m_language.isEastAsian())
            m_splices.remove(element.child("textDirection"));
        else if (name == "lang")
            m_splices.replace(element.range(), languageElement());
        else if (name == "r" && element.child("t"))
            declareInRun(element);
        else if (m_language.isRightToLeft && isOneOf(name, "p tbl")
                 && (hasRightToLeftLetter(element)
                     || (name == "p" && element.hasChildren()
                         && !hasLetter(textOf(element, "drawing pict")))))
            turn(element);
    }

private:
    bool isOfOldDirection(Node element) const
    {
        return isOneOf(element.name(), "bidi rtl bidiVisual")
               || (element.name() == "cs" && m_language.isRightToLeft)
               || (element.name() == "em" && !m_language.isEastAsian());
    }

    std::string languageElement() const
    {
        const auto attribute = [this](const std::string &name) {
            return ' ' + m_prefix + name + "=\"" + m_language.tag + '"';
        };
        return '<' + m_prefix + "lang" + attribute("val")
               + (m_language.isEastAsian() ? attribute("eastAsia") : "")
               + (m_language.isRightToLeft ? attribute("bidi") : "") + "/>";
    }

    /// The schema has the properties in a fixed order.
    void addProperties(Node owner, const std::string &list, const std::string &markup,
                       std::string_view followers)
    {
        if (const Node properties = owner.child(list))
            m_splices.addChild(properties, markup, followers);
        else
            m_splices.insert(owner.startTag().end,
                             '<' + m_prefix + list + '>' + markup + "</" + m_prefix + list + '>');
    }

    void declareInRun(Node run)
    {
        const Node properties = run.child("rPr");
        const bool isTurned =
            m_language.isRightToLeft && (hasRightToLeftLetter(run) || !hasLetter(textOf(run)));
        // Such a run heeds only the properties for complex scripts.
        for (const Node property : properties.children()) {
            const std::string twin = std::string(property.name()) + "Cs";
            if (isTurned && isOneOf(property.name(), "b i sz") && !properties.child(twin))
                m_splices.insert(property.range().end,
                                 ('<' + m_prefix + twin + ' ' + m_prefix + "val=\"")
                                         .append(property.findAttribute("val").value_or("1"))
                                     + "\"/>");
        }
        addProperties(run, "rPr",
                      (isTurned ? '<' + m_prefix + "rtl/>" : "")
                          + (properties.child("lang") ? "" : languageElement()),
                      "lang eastAsianLayout specVanish oMath rPrChange");
    }

    void turn(Node block)
    {
        if (block.name() == "p")
            addProperties(block, "pPr", '<' + m_prefix + "bidi/>",
                          "adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents "
                          "suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId "
                          "cnfStyle rPr sectPr pPrChange");
        else
            addProperties(block, "tblPr", '<' + m_prefix + "bidiVisual/>",
                          "tblStyleRowBandSize tblStyleColBandSize tblW jc tblCellSpacing tblInd tblBorders "
                          "shd tblLayout tblCellMar tblLook tblCaption tblDescription tblPrChange");
    }

    std::string m_prefix;
    const TargetLanguage &m_language;
    Splices &m_splices;
};

} // namespace

Result<std::string> docxInLanguage(std::string_view file, const TargetLanguage &language)
{
    return withPartsEdited(
        file, [](std::string_view name) { return name.ends_with(".xml"); },
        [&language](const MarkupTree &part, Splices &splices) {
            DocxLanguageWriter writer(part, language, splices);
            if (isOneOf(part.root().name(), "document hdr ftr footnotes endnotes styles"))
                forEachElement(part, std::bind_front(&DocxLanguageWriter::visit, &writer));
            else if (isOneOf(part.root().name(), "chartSpace dataModel drawing"))
                declareLanguageInDrawing(part, language, splices);
        });
}

} // namespace cw
