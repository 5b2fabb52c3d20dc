#include "core/formats/odt/odt_reader.h"

#include "core/base/tr.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/formulas.h"
#include "core/formats/markup/office_blocks.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/odt/odt_styles.h"

#include <set>

namespace cw {
namespace {

struct OdtContext
{
    Reading &reading;
    OfficeBlocks blocks;
    OdtStyles styles;
    ZipReader &package;
    std::map<std::pair<std::string_view, int>, int> lastNumbers; ///< By list style and level.
    std::set<std::string_view> charts;                           ///< Those that have been read.
    std::map<std::string_view, std::string> formulas;
};

/// A formula or a chart is a document of its own in a folder.
Result<MarkupTree> embeddedPartOf(Node object, OdtContext &context)
{
    const std::string_view folder = object.attribute("href");
    if (folder.empty())
        return MarkupTree();
    return readOptionalXmlPart(context.package, partNamedBy(std::string(folder) + "/content.xml", {}),
                               MarkupDialect::Odt, context.reading.options());
}

/// Reads what is inside one paragraph.
class OdtSpans
{
public:
    explicit OdtSpans(OdtContext &context)
        : m_context(context)
        , m_passage(context.reading.passage())
    {}

    void read(Node paragraph)
    {
        walkBelow(
            paragraph, [this](Node node) { return enter(node); },
            [this](Node node, std::size_t firstLeaf) {
                m_passage.closeWrapper(node.range().end);
                if (node.name() == "a")
                    m_passage.groupSince(firstLeaf);
            });
    }

private:
    std::optional<std::size_t> enter(Node node)
    {
        const std::string_view name = node.name();
        const bool isHidden = name == "span" && m_context.styles.of(node).isHidden;
        if (isHidden || isOneOf(name, "annotation hidden-text hidden-paragraph ruby-text script")) {
            m_passage.addSilent(node.range());
        } else if (isOneOf(name, "span a meta meta-field") && node.hasChildren()) {
            const Emphases emphases = name == "span" ? m_context.styles.of(node).emphases
                                                     : Emphases().setFlag(Emphasis::Link, name == "a");
            m_passage.openWrapper({.opening = node.startTag(),
                                   .isRepeatable = !name.starts_with("meta"),
                                   .emphases = emphases,
                                   .address = std::string(node.attribute("href"))},
                                  node.range().begin, name == "span" ? m_context.styles.of(node).format : "");
            return m_passage.leafCount();
        } else if (node.isElement()) {
            addElement(node);
        } else {
            m_passage.addNode(node);
        }
        return std::nullopt;
    }

    void addElement(Node node)
    {
        constexpr int mostSpaces = 256;
        const std::string_view name = node.name();
        const ByteRange range = node.range();
        if (name == "s") {
            m_passage.addSpelled(range, std::string(std::clamp(node.integer("c", 1), 1, mostSpaces), ' '));
        } else if (name == "tab") {
            m_passage.addSpelled(range, "\t");
        } else if (name == "line-break") {
            m_passage.addLineBreak(range);
        } else if (name == "note") {
            m_passage.addObject(range, m_context.blocks.addNote(node.child("note-body")));
        } else if (node.findAttribute("anchor-type") || isOneOf(name, "frame custom-shape g rect ellipse")) {
            m_context.reading.addPicture(
                node.child("object") ? std::string() : std::string(node.child("image").attribute("href")));
            m_passage.addObject(range, formulaIn(node));
            m_context.blocks.addAside(node, m_context.reading.role());
        } else if (name == "ruby" && m_context.reading.isTranslating()) {
            m_passage.addSpelled(range, textOf(node, "ruby-text"));
        } else if (node.hasChildren()) {
            // A field. The word processor works its text out anew, and allows no markup inside it.
            m_passage.addObject(range, withSpacesCollapsed(textOf(node, "ruby-text")));
        } else {
            m_passage.addSilent(range, name.ends_with("-end"));
        }
    }

    std::string formulaIn(Node frame)
    {
        const auto [known, isNew] = m_context.formulas.try_emplace(frame.child("object").attribute("href"));
        if (const Result<MarkupTree> object =
                isNew ? embeddedPartOf(frame.child("object"), m_context) : MarkupTree();
            object && object->root().name() == "math")
            known->second = linearFormula(object->root());
        return known->second;
    }

    OdtContext &m_context;
    PassageBuilder &m_passage;
};

/// The body, a note, a frame or a header.
class OdtStory
{
public:
    explicit OdtStory(OdtContext &context)
        : m_context(context)
        , m_reading(context.reading)
    {}

    void read(Node story)
    {
        walkBelow(
            story, [this](Node node) { return enter(node); },
            [this](Node node, Visit visit) { leave(node, visit); });
        m_context.blocks.endCode();
        readAsides();
    }

private:
    enum class Part : std::uint8_t { Plain, List, Container, Cell, Contents };

    struct Visit
    {
        Part part = Part::Plain;
        PassageRole outerRole = PassageRole::Content;
    };

    struct List
    {
        std::string_view style;
        Node level;
    };

    std::optional<Visit> enter(Node node)
    {
        const std::string_view name = node.name();
        if (!node.isElement() || m_reading.blocks().isHalted() || node.attribute("display") == "none"
            || isOneOf(name, "tracked-changes annotation forms"))
            return std::nullopt;
        if (name == "p" || name == "h") {
            readParagraph(node);
            return std::nullopt;
        }
        if (isOneOf(name, "title desc"))
            m_reading.addTextBelow(node);
        if (name == "object" && m_reading.isTranslating())
            readChart(node);
        if (name != "soft-page-break")
            m_context.blocks.endCode();
        if (name == "table-of-content")
            return Visit{Part::Contents, m_reading.enterRole(PassageRole::ContentsEntry)};
        return Visit{enterStructure(node)};
    }

    Part enterStructure(Node node)
    {
        const std::string_view name = node.name();
        ExtractionBuilder &blocks = m_reading.blocks();
        if (name == "list") {
            openList(node);
            return Part::List;
        }
        if (name == "list-item" && !m_lists.empty()) {
            // An item that holds nothing but a list only makes that one deeper.
            if (!node.child("p") && !node.child("h"))
                return Part::Plain;
            blocks.openListItem(nextLabel(node));
            return Part::Container;
        }
        if (name == "table" && !m_context.blocks.isFrame(node, "table-cell")) {
            blocks.openTable();
            return Part::Container;
        }
        if (name == "table-row")
            blocks.startRow();
        if (!name.ends_with("table-cell"))
            return Part::Plain;
        blocks.startCell();
        return Part::Cell;
    }

    void leave(Node node, Visit visit)
    {
        if (visit.part != Part::Plain)
            m_context.blocks.endCode();
        if (visit.part == Part::List) {
            m_lists.pop_back();
        } else if (visit.part == Part::Cell) {
            m_context.blocks.addEmptyCells(std::max(node.integer("number-columns-repeated", 1), 1) - 1);
        } else if (visit.part == Part::Contents) {
            m_reading.restoreRole(visit.outerRole);
        } else if (visit.part == Part::Container) {
            m_reading.blocks().close();
            readAsides();
        }
    }

    void readChart(Node object)
    {
        if (!m_context.charts.insert(object.attribute("href")).second)
            return;
        const Result<MarkupTree> chart = embeddedPartOf(object, m_context);
        for (const Node paragraph :
             chart ? chart->root().child("body").child("chart").descendants("p") : std::vector<Node>())
            m_reading.addTextBelow(paragraph);
    }

    void openList(Node list)
    {
        const std::string_view style =
            list.findAttribute("style-name").value_or(m_lists.empty() ? "" : m_lists.back().style);
        const int level = static_cast<int>(m_lists.size()) + 1;
        m_lists.push_back({style, m_context.styles.listLevel(style, level)});
        if (list.attribute("continue-numbering") != "true" && !list.findAttribute("continue-list"))
            m_context.lastNumbers.erase({style, level});
    }

    std::string nextLabel(Node item)
    {
        constexpr int largestStart = 1'000'000;
        const List &list = m_lists.back();
        const std::string_view format = list.level.attribute("num-format");
        if (format.empty())
            return "-";
        const int first = std::clamp(list.level.integer("start-value", 1), 1, largestStart);
        int &number =
            m_context.lastNumbers.try_emplace({list.style, static_cast<int>(m_lists.size())}, first - 1)
                .first->second;
        number = std::clamp(item.integer("start-value", number + 1), 0, largestStart);
        return std::string(list.level.attribute("num-prefix")) + spelledNumber(number, format[0])
               + std::string(list.level.attribute("num-suffix"));
    }

    void readParagraph(Node paragraph)
    {
        const OdtStyle &style = m_context.styles.of(paragraph);
        if (style.isHidden)
            return;
        StyleMeaning meaning = style.meaning;
        if (paragraph.name() == "h")
            meaning = {StylePurpose::Heading, paragraph.integer("outline-level", 1)};
        m_reading.startPassage(paragraph.tree().source());
        OdtSpans(m_context).read(paragraph);
        m_context.blocks.endParagraph(meaning, {}, style.breaksPage ? ByteRange() : paragraph.startTag());
        readAsides();
    }

    void readAsides()
    {
        m_context.blocks.readAsides([this](Node content) { OdtStory(m_context).read(content); });
    }

    OdtContext &m_context;
    Reading &m_reading;
    std::vector<List> m_lists;
};

} // namespace

Result<> readOdt(ZipReader &package, Reading &reading)
{
    const ReadOptions &options = reading.options();
    const Result<MarkupTree> manifest =
        readOptionalXmlPart(package, "META-INF/manifest.xml", MarkupDialect::Xml, options);
    if (!manifest)
        return failure(manifest);
    if (!manifest->root().descendants("encryption-data", 1).empty())
        return failure(ErrorKind::Input, Tr::tr("It is encrypted; save a copy without a password."));
    const Result<MarkupTree> content = readXmlPart(package, "content.xml", MarkupDialect::Odt, options);
    if (!content)
        return failure(content);
    const Result<MarkupTree> styles = readOptionalXmlPart(package, "styles.xml", MarkupDialect::Odt, options);
    if (!styles)
        return failure(styles);

    OdtContext context{reading, OfficeBlocks(reading), OdtStyles(styles->root(), content->root()), package};
    if (reading.isTranslating() && !content->root().descendants("changed-region", 1).empty())
        reading.noteAcceptedRevisions();
    if (reading.isTranslating() && !content->root().descendants("annotation", 1).empty())
        reading.noteKeptComments();
    OdtStory(context).read(content->root().child("body"));
    for (const Node page : styles->root().child("master-styles").children()) {
        for (const Node headerOrFooter : page.children()) {
            const PassageRole role = reading.enterRole(PassageRole::Boilerplate);
            OdtStory(context).read(headerOrFooter);
            reading.restoreRole(role);
        }
    }
    return {};
}

} // namespace cw
