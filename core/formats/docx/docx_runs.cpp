#include "core/formats/docx/docx_runs.h"

#include "core/base/text.h"
#include "core/formats/docx/docx_symbols.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/splices.h"
#include "core/text/lines.h"

namespace cw {
namespace {

/// The properties of a run, less those that do not show or that only fit the very letters that they are on.
std::string formatOfRun(Node properties)
{
    std::string format;
    for (const Node property : properties.children()) {
        const std::string_view name = property.name();
        const bool isOnlyHint =
            name == "rFonts" && property.attributes().size() == 1 && property.findAttribute("hint");
        if (!property.isElement() || isOnlyHint || (isOneOf(name, "rtl cs") && !isSwitchedOn(property))
            || isOneOf(name, "lang noProof webHidden rPrChange ins spacing kern bCs iCs szCs"))
            continue;
        format += property.range().of(property.tree().source()->text);
    }
    return format;
}

/// The elements that are part of the opening of their parent.
bool isDocxProperties(std::string_view name)
{
    return isOneOf(name, "rPr pPr sdtPr sdtEndPr smartTagPr customXmlPr fldData");
}

ByteRange openingOfDocxElement(Node element)
{
    ByteRange opening = element.startTag();
    for (const Node child : element.children()) {
        if (isDocxProperties(child.name()))
            opening.end = child.range().end;
        else if (child.isElement())
            break;
    }
    return opening;
}

std::string textOfParts(Node element, std::string_view leftOut = {})
{
    std::string text;
    const std::string all = "del moveFrom " + std::string(leftOut);
    walkBelow(
        element,
        [&](Node node) -> std::optional<bool> {
            if (node.name() == "t")
                text += textOf(node);
            return isOneOf(node.name(), all) ? std::nullopt : std::optional(true);
        },
        [](Node, bool) {});
    return withSpacesCollapsed(text);
}

} // namespace

void DocxRuns::read(Node paragraph, bool isHidden)
{
    m_paragraphIsHidden = isHidden;
    walkBelow(
        paragraph, [this](Node node) { return enter(node); },
        [this](Node node, Opened opened) {
            m_passage.closeWrapper(node.range().end);
            if (opened.group)
                m_passage.groupSince(*opened.group);
        });
}

void DocxRuns::endPassage()
{
    // A code that is never ended must not hide the rest of the document.
    for (auto field = m_fields.rbegin(); field != m_fields.rend() && field->firstLeaf; ++field)
        *field = {.isInCode = false};
    m_fieldsInCode = 0;
}

std::optional<DocxRuns::Opened> DocxRuns::enter(Node node)
{
    const std::string_view name = node.name();
    if (!node.isElement() || isDocxProperties(name))
        return std::nullopt;
    if (name == "r")
        return enterRun(node);
    if (isOneOf(name, "hyperlink fldSimple ins moveTo sdt sdtContent smartTag customXml dir bdo"))
        return enterWrapper(node);
    addRunContent(node);
    return std::nullopt;
}

std::optional<DocxRuns::Opened> DocxRuns::enterRun(Node run)
{
    const Node properties = run.child("rPr");
    m_runIsHidden = m_styles.hides(properties, m_paragraphIsHidden);
    m_passage.openWrapper({.opening = openingOfDocxElement(run), .emphases = m_styles.emphasesOf(properties)},
                          run.range().begin, formatOfRun(properties));
    for (const Node child : run.children()) {
        if (child.isElement() && child.name() != "rPr")
            addRunContent(child);
    }
    m_passage.closeWrapper(run.range().end);
    m_runIsHidden = false;
    return std::nullopt;
}

std::optional<DocxRuns::Opened> DocxRuns::enterWrapper(Node node)
{
    const std::string_view name = node.name();
    if (node.descendants("t", 1).empty() && node.descendants("r", 1).empty()) {
        m_passage.addSilent(node.range());
        return std::nullopt;
    }
    m_passage.openWrapper({.opening = openingOfDocxElement(node),
                           .isRepeatable = isOneOf(name, "hyperlink dir bdo"),
                           .emphases = Emphases().setFlag(Emphasis::Link, name == "hyperlink"),
                           .address = m_package.targetOf(node, "id")},
                          node.range().begin);
    for (const Node choice : node.child("sdtPr").descendants("listItem"))
        m_reading.addAttribute(choice, prefixOf(choice) + "displayText");
    return Opened{isOneOf(name, "hyperlink fldSimple sdt") ? std::optional(m_passage.leafCount())
                                                           : std::nullopt};
}

void DocxRuns::addRunContent(Node node)
{
    const std::string_view name = node.name();
    const ByteRange range = node.range();
    if (name == "fldChar") {
        addFieldCharacter(node);
    } else if (m_fieldsInCode > 0 || m_runIsHidden) {
        if (name == "instrText" && !m_fields.empty())
            m_fields.back().code += textOf(node);
        m_passage.addSilent(range);
    } else if (name == "t" && node.hasChildren()) {
        m_passage.openWrapper({.opening = node.startTag()}, range.begin);
        for (const Node child : node.children())
            m_passage.addNode(child);
        m_passage.closeWrapper(range.end);
    } else if (name == "tab" || name == "ptab") {
        m_passage.addSpelled(range, "\t");
    } else if (name == "br" && isOneOf(node.attribute("type"), "page column")) {
        m_passage.addObject(range, " ");
    } else if (name == "br" || name == "cr") {
        m_passage.addLineBreak(range);
    } else if (name == "noBreakHyphen") {
        m_passage.addSpelled(range, "\u2011");
    } else if (name == "sym") {
        m_passage.addObject(range, textOfSymbol(node));
    } else if (name == "footnoteReference" || name == "endnoteReference") {
        addNoteReference(node);
    } else if (isOneOf(name, "drawing pict object AlternateContent")) {
        addDrawing(node);
    } else if (isOneOf(name, "oMath oMathPara")) {
        m_passage.addFormula(node);
    } else if (name == "ruby") {
        addRuby(node);
    } else {
        m_passage.addSilent(range, name.ends_with("End") || name == "commentReference");
    }
}

/// In a translation its words are words like any other, and the reading goes with them.
void DocxRuns::addRuby(Node ruby)
{
    if (m_reading.isTranslating())
        m_passage.addSpelled(ruby.range(), textOfParts(ruby, "rt"));
    else
        m_passage.addObject(ruby.range(), textOfParts(ruby, "rt"));
}

void DocxRuns::addNoteReference(Node reference)
{
    const auto note = m_notes.extract({reference.name(), reference.integer("id", -1)});
    m_passage.addObject(reference.range(), note ? m_blocks.addNote(note.mapped()) : std::string());
}

void DocxRuns::addDrawing(Node drawing)
{
    // Word saves an emoji as a choice between a symbol and plain text.
    m_passage.addObject(drawing.range(), drawing.name() == "AlternateContent"
                                             ? textOfParts(drawing, "Choice drawing pict")
                                             : "");
    int fallbacks = 0;
    walkBelow(
        drawing,
        [&](Node node) -> std::optional<bool> {
            if (node.name() == "txbxContent") {
                m_blocks.addAside(node, fallbacks > 0 ? PassageRole::Mirror : m_reading.role());
                return std::nullopt;
            }
            if (fallbacks == 0)
                addGraphicPart(node);
            fallbacks += node.name() == "Fallback" ? 1 : 0;
            return node.name() == "Fallback";
        },
        [&](Node, bool isFallback) { fallbacks -= isFallback ? 1 : 0; });
}

void DocxRuns::addGraphicPart(Node node)
{
    const std::string_view name = node.name();
    // A chart can hold no revisions, so a correction leaves it alone.
    if (isOneOf(name, "chart relIds") && m_reading.options().purpose != ReadingPurpose::Rewrite)
        m_blocks.addAside(node, m_reading.role());
    else if (isOneOf(name, "blip imagedata"))
        m_reading.addPicture(m_package.targetOf(node, name == "blip" ? "embed" : "id"));
    if (isOneOf(name, "docPr cNvPr shape textpath")) {
        for (const std::string_view attribute : {"descr", "title", "alt", "string"})
            m_reading.addAttribute(node, attribute);
    }
}

void DocxRuns::addFieldCharacter(Node character)
{
    const std::string_view type = character.attribute("fldCharType");
    if (type == "begin") {
        m_fields.push_back(
            {.firstLeaf = m_passage.leafCount(), .value = valueOfFormField(character.child("ffData"))});
        for (const Node choice : character.descendants("listEntry"))
            m_reading.addAttribute(choice, prefixOf(choice) + "val");
        ++m_fieldsInCode;
    } else if (!m_fields.empty() && std::exchange(m_fields.back().isInCode, false)) {
        --m_fieldsInCode;
    }
    if (type == "end" && !m_fields.empty())
        endField(character);
    else
        m_passage.addSilent(character.range());
}

void DocxRuns::endField(Node character)
{
    constexpr std::size_t deepestField = 32;
    const Field field = std::move(m_fields.back());
    m_fields.pop_back();
    const bool showsText = !field.firstLeaf || !isBlank(m_passage.textSince(*field.firstLeaf));
    if (showsText || field.value.empty() || m_reading.options().readsAsFirstRelease)
        m_passage.addSilent(character.range(), showsText);
    else
        m_passage.addObject(character.range(), field.value);
    if (!field.firstLeaf || m_fields.size() >= deepestField)
        return;
    const bool isIndexEntry = isOneOf(leadingRun(trimmed(field.code), isAsciiLetter), "XE xe TC tc TA ta RD");
    if (showsText)
        m_passage.groupSince(*field.firstLeaf);
    else if (!isIndexEntry && m_fieldsInCode == 0)
        m_passage.joinIntoObjectSince(*field.firstLeaf);
}

} // namespace cw
