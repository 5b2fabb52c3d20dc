#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/emphases.h"
#include "core/formats/markup/flow.h"
#include "core/formats/markup/form_fields.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/markup/style_conventions.h"
#include "core/formats/markup/table_grid.h"
#include "core/text/lines.h"

#include <array>

namespace cw {
namespace {

/// Its name and attributes, less those that do not show.
std::string formatOfElement(Node element, bool isTranslating)
{
    std::string format(isOneOf(element.name(), "span font a")
                               || (isTranslating && isOneOf(element.name(), "ruby rb"))
                           ? ""
                           : element.name());
    for (const auto &[name, value] : element.attributes()) {
        if (name != "id" && name != "name")
            format.append(" ").append(name).append("=").append(value);
    }
    return format;
}

Emphases emphasesOf(Node element)
{
    const QString style = toQString(element.attribute("style")).remove(u' ');
    Emphases styled;
    styled.setFlag(Emphasis::Struck, style.contains("line-through"_L1))
        .setFlag(Emphasis::Raised, style.contains("vertical-align:super"_L1))
        .setFlag(Emphasis::Lowered, style.contains("vertical-align:sub"_L1));
    return emphasesOfElement(element.name()) | styled;
}

/// In a book, it is the name of a part.
std::string addressOfPicture(Node object)
{
    const std::vector<Node> inner = object.descendants(object.name() == "svg" ? "image" : "img", 1);
    const Node picture = inner.empty() ? object : inner.front();
    const std::string_view address = picture.attribute(picture.name() == "image" ? "href" : "src");
    const std::string &part = object.tree().source()->name;
    if (!isOneOf(picture.name(), "img image") || address.empty())
        return {};
    return part.empty() ? std::string(address) : partNamedBy(address, part);
}

std::string nameOfNote(std::string_view part, std::string_view id, NoteNames &notes)
{
    return notes.try_emplace(std::string(part) + '#' + std::string(id), std::to_string(notes.size() + 1))
        .first->second;
}

/// Adds one inline node, and all that is in it, to the passage.
class InlineReader
{
public:
    InlineReader(const Flows &flows, Reading &reading, NoteNames &notes)
        : m_flows(flows)
        , m_reading(reading)
        , m_passage(reading.passage())
        , m_notes(notes)
    {}

    void read(Node node)
    {
        const std::optional<std::size_t> firstLeaf = enter(node);
        if (!firstLeaf)
            return;
        walkBelow(
            node, [this](Node inner) { return enter(inner); },
            [this](Node inner, std::size_t first) { leave(inner, first); });
        leave(node, *firstLeaf);
    }

private:
    std::optional<std::size_t> enter(Node node)
    {
        const ByteRange range = node.range();
        const FlowKind kind = m_flows[node.index()].kind;
        if (range.empty())
            return std::nullopt;
        if (kind != FlowKind::NoteReference && kind != FlowKind::Formula
            && (kind != FlowKind::Silent || node.name() == "meta"))
            addLabelsOf(node, kind == FlowKind::Object || kind == FlowKind::Field, m_reading);
        if ((kind == FlowKind::Formatting || kind == FlowKind::Link) && node.hasChildren()) {
            m_passage.openWrapper(
                {.opening = node.startTag(),
                 .isTarget = node.findAttribute("id") || node.findAttribute("name"),
                 .emphases = emphasesOf(node),
                 .address = std::string(kind == FlowKind::Link ? node.attribute("href") : "")},
                range.begin,
                kind == FlowKind::Link ? std::string() : formatOfElement(node, m_reading.isTranslating()));
            return m_passage.leafCount();
        }
        addLeaf(node, kind);
        return std::nullopt;
    }

    void addLeaf(Node node, FlowKind kind)
    {
        const ByteRange range = node.range();
        switch (kind) {
        case FlowKind::Characters:
            m_passage.addNode(node);
            break;
        case FlowKind::Kept:
            addKept(node);
            break;
        case FlowKind::Verse:
            addVerse(range, node.tree().source()->text);
            break;
        case FlowKind::LineBreak:
            m_passage.addLineBreak(range);
            break;
        case FlowKind::Object:
            m_reading.addPicture(addressOfPicture(node));
            m_passage.addObject(range);
            break;
        case FlowKind::Field:
            m_passage.addObject(range, shownValueOf(node));
            break;
        case FlowKind::Formula:
            m_passage.addFormula(node);
            break;
        case FlowKind::NoteReference:
            m_passage.addObject(range, signOfNote(node));
            break;
        default:
            m_passage.addSilent(range);
        }
    }

    void addKept(Node characters)
    {
        const ByteRange all = characters.range();
        const ByteRange words = trimmedIn(characters.tree().source()->text, all);
        const std::string text = withSpacesCollapsed(textOf(characters));
        m_passage.addCharacterData({all.begin, words.begin});
        m_passage.addObject(words, text);
        m_passage.addCharacterData({words.end, all.end});
        m_reading.blocks().noteUnchanged(text);
    }

    /// Each line end is an object, with the indentation that follows it.
    void addVerse(ByteRange rest, std::string_view file)
    {
        while (!rest.empty()) {
            const ByteOffset lineEnd =
                rest.begin + std::min(rest.of(file).find_first_of("\r\n"), rest.size());
            m_passage.addCharacterData({rest.begin, lineEnd});
            rest.begin = lineEnd + leadingRun(ByteRange{lineEnd, rest.end}.of(file), isAsciiSpace).size();
            if (rest.begin > lineEnd)
                m_passage.addObject({lineEnd, rest.begin}, "\n");
        }
    }

    void leave(Node node, std::size_t firstLeaf)
    {
        m_passage.closeWrapper(node.range().end);
        if (m_flows[node.index()].kind == FlowKind::Link)
            m_passage.groupSince(firstLeaf);
    }

    std::string signOfNote(Node reference)
    {
        const Node link = reference.name() == "a" ? reference : reference.child("a");
        const std::string_view target = link.attribute("href");
        if (isOneOf("noteref", link.attribute("epub:type")) || link.attribute("role") == "doc-noteref") {
            const std::string part = partNamedBy(target, reference.tree().source()->name);
            return ExtractionBuilder::noteReference(
                nameOfNote(part, target.substr(target.find('#') + 1), m_notes));
        }
        const std::string sign = withSpacesCollapsed(textOf(reference));
        const bool wouldJoinWord = !sign.empty() && (isAsciiDigit(sign[0]) || isAsciiLetter(sign[0]));
        return wouldJoinWord ? '[' + sign + ']' : sign;
    }

    const Flows &m_flows;
    Reading &m_reading;
    PassageBuilder &m_passage;
    NoteNames &m_notes;
};

/// Each run of inline nodes between blocks is a passage.
class FlowReader
{
public:
    FlowReader(const MarkupTree &tree, const Flows &flows, Reading &reading, NoteNames &notes)
        : m_tree(tree)
        , m_flows(flows)
        , m_reading(reading)
        , m_blocks(reading.blocks())
        , m_notes(notes)
    {}

    void run()
    {
        for (NodeIndex index = 0;
             m_reading.isTranslating() && m_reading.role() == PassageRole::Content && index < m_tree.size();
             ++index) {
            if (m_flows[index].kind == FlowKind::Heading)
                m_reading.expectHeading(textOf(m_tree.node(index)));
        }
        walkBelow(
            m_tree.root(), [this](Node node) { return enter(node); },
            [this](Node node, PassageRole outerRole) { leave(node, outerRole); });
        endPassage();
    }

private:
    /// What applies inside a block.
    struct Scope
    {
        int headingLevel = 0;
        ByteRange paragraphOpening;
        char numberStyle = '-';
        int nextNumber = 1;
        bool isContainer = false;
        bool isInGrid = false; ///< Between a table and its cells.
    };

    std::optional<PassageRole> enter(Node node)
    {
        const Flow flow = m_flows[node.index()];
        if (m_blocks.isHalted())
            return std::nullopt;
        if (flow.isInline()) {
            addInline(node);
            return std::nullopt;
        }
        endPassage();
        if (flow.kind == FlowKind::Code)
            m_reading.addCode(textOf(node, "script style"));
        if (flow.kind == FlowKind::Code || flow.kind == FlowKind::Skipped)
            return std::nullopt;
        addLabelsOf(node, false, m_reading);
        Scope scope = scopeOf(node, flow);
        scope.isContainer = openContainer(node, flow.kind);
        placeInGrid(flow.kind);
        m_scopes.push_back(scope);
        return m_reading.enterRole(roleOf(flow.kind));
    }

    void leave(Node node, PassageRole outerRole)
    {
        endPassage();
        m_reading.restoreRole(outerRole);
        if (m_scopes.back().isContainer)
            m_blocks.close();
        m_scopes.pop_back();
        const FlowKind kind = m_flows[node.index()].kind;
        if (kind == FlowKind::Table) {
            m_grids.back().end();
            m_grids.pop_back();
        } else if (kind == FlowKind::Cell && m_scopes.back().isInGrid) {
            m_grids.back().endCell(node);
        }
    }

    PassageRole roleOf(FlowKind kind) const
    {
        if (kind == FlowKind::Title)
            return PassageRole::Label;
        if (kind == FlowKind::Contents)
            return PassageRole::ContentsEntry;
        return kind == FlowKind::Boilerplate ? PassageRole::Boilerplate : m_reading.role();
    }

    Scope scopeOf(Node node, Flow flow) const
    {
        constexpr int largestStart = 1'000'000;
        Scope scope{.headingLevel =
                        flow.kind == FlowKind::Heading ? flow.level : m_scopes.back().headingLevel};
        scope.isInGrid =
            flow.kind == FlowKind::Table
            || (m_scopes.back().isInGrid && (flow.kind == FlowKind::Row || flow.kind == FlowKind::Division));
        if (flow.kind == FlowKind::Paragraph)
            scope.paragraphOpening = node.startTag();
        if (flow.kind == FlowKind::NumberedList) {
            const std::string_view type = node.attribute("type");
            scope.numberStyle = isOneOf(type, "a A i I") ? type[0] : '1';
            scope.nextNumber = std::clamp(node.integer("start", 1), 0, largestStart);
        }
        return scope;
    }

    bool openContainer(Node node, FlowKind kind)
    {
        switch (kind) {
        case FlowKind::Item: {
            Scope &list = m_scopes.back();
            m_blocks.openListItem(
                list.numberStyle == '-' ? "-" : spelledNumber(list.nextNumber++, list.numberStyle) + '.');
            return true;
        }
        case FlowKind::Quote:
            m_blocks.openQuote();
            return true;
        case FlowKind::Footnote:
            m_blocks.openFootnote(nameOfNote(m_tree.source()->name, node.attribute("id"), m_notes));
            return true;
        default:
            return false;
        }
    }

    void placeInGrid(FlowKind kind)
    {
        if (kind == FlowKind::Table)
            m_grids.emplace_back(m_blocks);
        else if (kind == FlowKind::Row && m_scopes.back().isInGrid)
            m_grids.back().startRow();
        else if (kind == FlowKind::Cell && m_scopes.back().isInGrid)
            m_grids.back().startCell();
    }

    void addInline(Node node)
    {
        const ByteRange range = node.range();
        PassageBuilder &passage = m_reading.passage();
        if (range.empty())
            return;
        // Broken HTML can put a node far from its neighbours.
        if (passage.isStarted() && range.begin != m_passageEnd)
            endPassage();
        if (!passage.isStarted())
            m_reading.startPassage(m_tree.source());
        InlineReader(m_flows, m_reading, m_notes).read(node);
        if (m_flows[node.index()].isSkipLink)
            m_hasSkipLink = true;
        else if (node.isElement() || !isBlank(range.of(m_tree.source()->text)))
            m_hasOtherContent = true;
        m_passageEnd = range.end;
    }

    PassageRole roleOfPassage() const
    {
        // A session's units may hold such a link, and then it needs its passage.
        if (m_hasSkipLink && !m_hasOtherContent && !m_reading.isForRewrite())
            return PassageRole::Boilerplate;
        return m_reading.passage().isOneGroup() ? PassageRole::ContentsEntry : m_reading.role();
    }

    void endPassage()
    {
        if (!m_reading.passage().isStarted())
            return;
        const Scope &scope = m_scopes.back();
        const PassageRole role = m_reading.enterRole(roleOfPassage());
        m_hasSkipLink = m_hasOtherContent = false;
        if (scope.headingLevel > 0)
            m_reading.endPassage({BlockKind::Heading, scope.headingLevel});
        else
            m_reading.endPassage({.paragraphOpening = scope.paragraphOpening});
        m_reading.restoreRole(role);
    }

    const MarkupTree &m_tree;
    const Flows &m_flows;
    Reading &m_reading;
    ExtractionBuilder &m_blocks;
    NoteNames &m_notes;
    std::vector<Scope> m_scopes{Scope()};
    std::vector<TableGrid> m_grids;
    ByteOffset m_passageEnd = 0;
    bool m_hasSkipLink = false; ///< In the passage, like the next.
    bool m_hasOtherContent = false;
};

} // namespace

void liftElementsRoundBlocks(const MarkupTree &tree, Flows &flows)
{
    for (NodeIndex index = tree.size(); index-- > 0;) {
        if (flows[index].kind != FlowKind::Formatting && flows[index].kind != FlowKind::Link)
            continue;
        for (const Node child : tree.node(index).children()) {
            if (!flows[child.index()].isInline())
                flows[index].kind = FlowKind::Division;
        }
    }
}

void readFlow(const MarkupTree &tree, const Flows &flows, Reading &reading, NoteNames &notes)
{
    FlowReader(tree, flows, reading, notes).run();
}

} // namespace cw
