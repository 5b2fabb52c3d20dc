#include "core/formats/xliff/xliff_walker.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/xml_messages.h"
#include "core/formats/markup/character_data.h"

#include <QRegularExpression>

namespace cw {
namespace {

constexpr std::string_view needsReview = "needs-review-translation";

std::vector<Node> segmentsIn(Node element)
{
    std::vector<Node> segments = element.descendants("mrk");
    std::erase_if(segments, [](Node mark) { return mark.attribute("mtype") != "seg"; });
    return segments;
}

std::map<std::string_view, Node> byAttribute(const std::vector<Node> &elements, std::string_view name)
{
    std::map<std::string_view, Node> found;
    for (const Node element : elements)
        found.emplace(element.attribute(name), element);
    return found;
}

/// Trados escapes the space in the id of a segment that was split.
std::string tradosIdOf(Node segment)
{
    return toQString(segment.attribute("mid")).replace("_x0020_"_L1, " "_L1).toStdString();
}

} // namespace

XliffWalker::XliffWalker(const MarkupTree &tree, CataloguePass &catalogue)
    : m_tree(tree)
    , m_catalogue(catalogue)
    , m_changes(catalogue.changes())
    , m_escape(xmlEscapeFor(tree))
{}

Result<> XliffWalker::run()
{
    const Node root = m_tree.root();
    const bool isSecondVersion = root.attribute("version").starts_with('2');
    if (isSecondVersion)
        enterFile(root, "trgLang");
    std::vector<bool> isLocked{false};
    walkBelow(
        root,
        [&](Node node) -> std::optional<bool> {
            if (!node.isElement() || m_catalogue.blocks().isHalted())
                return std::nullopt;
            const bool isOwnLocked =
                node.findAttribute("translate") ? node.attribute("translate") == "no" : bool(isLocked.back());
            if (node.name() == "file" && !isSecondVersion)
                enterFile(node, "target-language");
            if (!isOneOf(node.name(), "trans-unit unit")) {
                isLocked.push_back(isOwnLocked);
                return true;
            }
            m_keepsSpace = node.attribute("space") == "preserve";
            if (node.name() == "trans-unit")
                addUnit(node, isOwnLocked);
            for (const Node segment : node.descendants("segment"))
                addSegment(segment, node, isOwnLocked);
            return std::nullopt;
        },
        [&](Node, bool) { isLocked.pop_back(); });
    if (m_foreignLanguage.isEmpty())
        return {};
    return failure(ErrorKind::Input, Tr::tr("Some of its targets are in “%1” already; translate into that "
                                            "language, or export the job again for the other.")
                                         .arg(m_foreignLanguage));
}

void XliffWalker::enterFile(Node element, std::string_view languageAttribute)
{
    const std::string_view declared = m_declaredLanguage = element.attribute(languageAttribute);
    m_isInOtherLanguage = m_catalogue.isForOtherLanguageThan(declared);
    if ((declared.empty() || m_isInOtherLanguage) && !m_catalogue.language().isEmpty())
        m_changes.setAttribute(element, languageAttribute, m_catalogue.language().toStdString());
}

Phrase XliffWalker::messageOf(Node content) const
{
    static const QRegularExpression lineEnd(uR"([ \t]*\n\s*)"_s);
    if (m_keepsSpace || content.attribute("space") == "preserve")
        return messageIn(content);
    return messageIn(content, [](const std::string &text) {
        return toQString(text).replace(lineEnd, u" "_s).toStdString();
    });
}

MessagePlace XliffWalker::placeOf(Node content, Node unit) const
{
    MessagePlace place{content.range().begin, std::string(unit.attribute("resname")), m_escape};
    for (const Node note : (unit.child("notes") ? unit.child("notes") : unit).children()) {
        if (note.name() == "note")
            place = place.withNote(textOf(note));
    }
    if (const int limit = unit.integer("maxwidth", 0); limit > 0 && unit.attribute("size-unit") == "char")
        place = place.withNote("at most " + std::to_string(limit) + " characters");
    return place;
}

/// Some tools start each target as a copy of its source.
bool XliffWalker::isOpen(Node source, Node target, std::string_view state) const
{
    const std::string words = withSpacesCollapsed(textOf(target, "ph bpt ept it"));
    const bool isCopy = words == withSpacesCollapsed(textOf(source, "ph bpt ept it"));
    return words.empty() || state == "needs-translation"
           || (isCopy && (state.empty() || isOneOf(state, "new initial")));
}

std::optional<std::string> XliffWalker::take(Node source, Node target, Node unit, bool isLocked, bool isOpen)
{
    if (!source)
        return std::nullopt;
    if (m_catalogue.isCorrecting()) {
        if (const auto markup = target && !isLocked
                                    ? m_catalogue.addInPlace(messageOf(target), placeOf(target, unit))
                                    : std::nullopt)
            m_changes.setContent(target, *markup);
        return std::nullopt;
    }
    if (isOpen && !isLocked)
        return m_catalogue.add(messageOf(source), placeOf(source, unit));
    if (!isOpen && target && m_isInOtherLanguage)
        m_foreignLanguage = toQString(m_declaredLanguage);
    if (isLocked)
        m_catalogue.blocks().noteUnchanged(textOf(source));
    m_catalogue.passOver(messageOf(source), placeOf(source, unit));
    return std::nullopt;
}

void XliffWalker::putTarget(Node target, Node before, const std::string &markup, std::string_view state)
{
    const std::string name = prefixOf(before) + "target";
    if (!target) {
        m_changes.insert(before.range().end,
                         indentationOf(before) + '<' + name
                             + (state.empty() ? "" : " state=\"" + std::string(state) + '"') + '>' + markup
                             + "</" + name + '>');
        return;
    }
    m_changes.setContent(target, markup);
    if (!state.empty())
        m_changes.setAttribute(target, "state", state);
}

void XliffWalker::addUnit(Node unit, bool isLocked)
{
    const Node source = unit.child("source");
    const Node target = unit.child("target");
    const std::string_view state = target.attribute("state");
    const bool isApproved = unit.attribute("approved") == "yes" || isOneOf(state, "final signed-off");
    isLocked = isLocked || isApproved || unit.attribute("locked") == "locked";
    if (m_isInOtherLanguage && target.findAttribute("xml:lang"))
        m_changes.setAttribute(target, "xml:lang", m_catalogue.language().toStdString());
    if (!segmentsIn(unit.child("seg-source")).empty())
        addSegmentedUnit(unit, isLocked);
    else if (const auto markup = take(source, target, unit, isLocked, isOpen(source, target, state)))
        putTarget(target, unit.child("seg-source") ? unit.child("seg-source") : source, *markup, needsReview);
}

void XliffWalker::addSegmentedUnit(Node unit, bool isLocked)
{
    const Node sources = unit.child("seg-source");
    const Node target = unit.child("target");
    auto targets = byAttribute(segmentsIn(target), "mid");
    auto definitions = byAttribute(unit.child("seg-defs").descendants("seg"), "id");
    const bool hasSegments = !targets.empty();
    const bool isTrados = !definitions.empty();
    Splices copy; // Of the sources, where the target has no segments.
    bool isFilled = false;
    for (const Node source : segmentsIn(sources)) {
        const Node own = hasSegments ? targets[source.attribute("mid")] : Node();
        const auto known = definitions.find(tradosIdOf(source));
        const Node definition = known == definitions.end() ? Node() : known->second;
        const std::string_view state = definition.findAttribute("conf").value_or(target.attribute("state"));
        const bool isOwnLocked =
            isLocked || definition.attribute("locked") == "true" || state.starts_with("Approved");
        const auto markup =
            take(source, own, unit, isOwnLocked,
                 hasSegments ? own && isOpen(source, own, state) : isOpen(sources, target, state));
        if (!markup)
            continue;
        isFilled = true;
        (hasSegments ? m_changes : copy).setContent(hasSegments ? own : source, *markup);
        m_changes.setAttribute(definition, "conf", "Draft");
        m_changes.setAttribute(definition, "origin", "mt");
    }
    if (isFilled && !hasSegments)
        putTarget(target, sources, copy.appliedTo(m_tree.source()->text, contentOf(sources)),
                  isTrados ? "" : needsReview);
    else if (isFilled && !isTrados)
        m_changes.setAttribute(target, "state", needsReview);
}

/// In the second version, "translated" is the state before "reviewed".
void XliffWalker::addSegment(Node segment, Node unit, bool isLocked)
{
    const Node source = segment.child("source");
    const Node target = segment.child("target");
    const std::string_view state = segment.attribute("state");
    if (const auto markup = take(source, target, unit, isLocked || isOneOf(state, "reviewed final"),
                                 isOpen(source, target, state))) {
        putTarget(target, source, *markup, {});
        m_changes.setAttribute(segment, "state", "translated");
    }
}

} // namespace cw
