#include "core/formats/docx/docx_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/docx/docx_embedded.h"
#include "core/formats/docx/docx_runs.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/drawing_text.h"
#include "core/formats/office/relations.h"

#include <set>

namespace cw {
namespace {

struct DocxContext
{
    Reading &reading;
    OfficeBlocks blocks;
    DocxStyles styles;
    DocxNumbering numbering;
    OfficePackage package;
    DocxNotes notes;
};

/// The body, a note, a text box or a header.
class DocxStory
{
public:
    explicit DocxStory(DocxContext &context)
        : m_context(context)
        , m_reading(context.reading)
        , m_runs(context.reading, context.blocks, context.styles, context.notes, context.package)
    {}

    void read(Node story)
    {
        if (isOneOf(story.name(), "chart relIds")) {
            readGraphic(story, m_context.package, m_reading);
            return;
        }
        m_story = story;
        walkBelow(
            story, [this](Node node) { return enter(node); },
            [this](Node node, Visit visit) { leave(node, visit); });
        m_context.blocks.endCode();
        closeLists(0);
        readAsides();
    }

private:
    enum class Visit : std::uint8_t { Plain, Table, Cell };

    std::optional<Visit> enter(Node node)
    {
        const std::string_view name = node.name();
        if (!node.isElement() || m_reading.blocks().isHalted() || name.ends_with("Pr")
            || isOneOf(name, "del moveFrom Fallback"))
            return std::nullopt;
        if (name == "p") {
            readParagraph(node);
            return std::nullopt;
        }
        if (name == "altChunk")
            readEmbeddedFile(node, m_context.package, m_reading);
        if (name == "tbl")
            return enterTable(node);
        if (name == "tr")
            return enterRow(node);
        if (name != "tc")
            return Visit::Plain;
        m_reading.blocks().startCell();
        return Visit::Cell;
    }

    Visit enterTable(Node table)
    {
        m_context.blocks.endCode();
        closeLists(0);
        if (m_context.blocks.isFrame(table, "tc"))
            return Visit::Plain;
        m_reading.blocks().openTable();
        return Visit::Table;
    }

    std::optional<Visit> enterRow(Node row)
    {
        const Node properties = row.child("trPr");
        if (properties.child("del"))
            return std::nullopt;
        m_reading.blocks().startRow();
        m_context.blocks.addEmptyCells(properties.child("gridBefore").integer("val", 0));
        return Visit::Plain;
    }

    void leave(Node node, Visit visit)
    {
        if (visit == Visit::Cell) {
            m_context.blocks.endCode();
            closeLists(0);
            m_context.blocks.addEmptyCells(std::max(node.child("tcPr").child("gridSpan").integer("val", 1), 1)
                                           - 1);
        } else if (visit == Visit::Table) {
            m_reading.blocks().close();
            readAsides();
        }
    }

    void readParagraph(Node paragraph)
    {
        const Node properties = paragraph.child("pPr");
        const DocxStyle style = m_context.styles.ofParagraph(properties);
        const ByteRange opening{paragraph.range().begin,
                                properties ? properties.range().end : paragraph.startTag().end};
        if (m_reading.passage().isStarted())
            m_reading.passage().addSilent({m_joinedEnd, opening.end});
        else
            m_reading.startPassage(paragraph.tree().source());
        m_runs.read(paragraph, style.isHidden);
        if (joinsNext(paragraph))
            return;
        m_runs.endPassage();

        std::string label = style.list > 0 ? m_context.numbering.nextLabel(style.list, style.listLevel) : "";
        if (style.meaning.purpose != StylePurpose::Code) {
            m_context.blocks.endCode();
            placeInList(style, label);
        }
        const bool isRepeatable = style.list == 0 && properties.descendants("ins", 1).empty()
                                  && !properties.child("sectPr") && !properties.child("pPrChange")
                                  && !properties.child("pageBreakBefore")
                                  && !properties.child("rPr").child("del");
        m_context.blocks.endParagraph(style.meaning, label == "-" ? "" : std::move(label),
                                      isRepeatable ? opening : ByteRange());
        readAsides();
    }

    /// Accepting the deletion of a paragraph's end joins it to the next. So does being its drop cap.
    bool joinsNext(Node paragraph)
    {
        const Node mark = paragraph.child("pPr").child("rPr");
        const bool isDropCap =
            m_reading.isTranslating()
            && isOneOf(paragraph.child("pPr").child("framePr").attribute("dropCap"), "drop margin");
        if (!mark.child("del") && !mark.child("moveFrom") && !isDropCap)
            return false;
        const std::string_view text = paragraph.tree().source()->text;
        NodeIndex index = paragraph.end();
        while (index < m_story.end() && paragraph.tree().node(index).kind() == NodeKind::Text)
            ++index;
        const Node next = index < m_story.end() ? paragraph.tree().node(index) : Node();
        if (next.name() != "p" || !next.hasChildren()
            || !isBlank(ByteRange{paragraph.range().end, next.range().begin}.of(text)))
            return false;
        m_joinedEnd = text.rfind('<', paragraph.range().end - 1);
        return true;
    }

    void placeInList(const DocxStyle &style, const std::string &label)
    {
        const bool isItem = !label.empty() && style.meaning.purpose != StylePurpose::Heading;
        closeLists(isItem ? style.listLevel : 0);
        if (isItem) {
            m_reading.blocks().openListItem(label);
            m_listLevels.push_back(std::max(style.listLevel, 0));
        }
    }

    void closeLists(int fromLevel)
    {
        for (; !m_listLevels.empty() && m_listLevels.back() >= fromLevel; m_listLevels.pop_back())
            m_reading.blocks().close();
    }

    void readAsides()
    {
        m_context.blocks.readAsides([this](Node content) { DocxStory(m_context).read(content); });
    }

    DocxContext &m_context;
    Reading &m_reading;
    DocxRuns m_runs;
    Node m_story;
    std::vector<int> m_listLevels;
    ByteOffset m_joinedEnd = 0; ///< Where the end tag of the paragraph that this one continues starts.
};

/// The trees of the related parts, by their kind. A multimap keeps each where it is.
using DocxParts = std::multimap<std::string_view, MarkupTree>;

Result<DocxParts> readRelatedParts(ZipReader &package, const std::string &main, const ReadOptions &options)
{
    const Result<RelatedParts> relations = relationsOfPart(package, main, options);
    if (!relations)
        return failure(relations);
    DocxParts parts;
    std::set<std::string_view> names{main};
    for (const std::string_view kind : {"styles", "numbering", "footnotes", "endnotes", "header", "footer"}) {
        for (auto [relation, end] = relations->equal_range(kind); relation != end; ++relation) {
            if (!names.insert(relation->second).second)
                continue;
            Result<MarkupTree> tree =
                kind.ends_with("notes")
                    ? readXmlPart(package, relation->second, MarkupDialect::Docx, options)
                    : readOptionalXmlPart(package, relation->second, MarkupDialect::Docx, options);
            if (!tree)
                return failure(tree);
            parts.emplace(kind, *std::move(tree));
        }
    }
    return parts;
}

Node rootOfPart(const DocxParts &parts, std::string_view kind)
{
    const auto part = parts.find(kind);
    return part == parts.end() ? Node() : part->second.root();
}

} // namespace

Result<> readDocx(ZipReader &package, Reading &reading)
{
    const Result<std::string> mainPart = mainPartOf(package, reading.options());
    if (!mainPart)
        return failure(mainPart);
    const std::string &main = *mainPart;
    const Result<MarkupTree> document = readXmlPart(package, main, MarkupDialect::Docx, reading.options());
    if (!document)
        return failure(document);
    const Result<DocxParts> parts = readRelatedParts(package, main, reading.options());
    if (!parts)
        return failure(parts);

    DocxContext context{reading, OfficeBlocks(reading), DocxStyles(rootOfPart(*parts, "styles")),
                        DocxNumbering(rootOfPart(*parts, "numbering")), OfficePackage(package, reading)};
    for (const Node note : rootOfPart(*parts, "footnotes").descendants("footnote"))
        context.notes.try_emplace({"footnoteReference", note.integer("id", -1)}, note);
    for (const Node note : rootOfPart(*parts, "endnotes").descendants("endnote"))
        context.notes.try_emplace({"endnoteReference", note.integer("id", -1)}, note);
    DocxStory(context).read(document->root().child("body"));
    if (reading.isTranslating()
        && (!document->root().descendants("ins", 1).empty()
            || !document->root().descendants("del", 1).empty()))
        reading.noteAcceptedRevisions();
    if (reading.isTranslating() && !document->root().descendants("commentReference", 1).empty())
        reading.noteKeptComments();

    for (const auto &[kind, part] : *parts) {
        if (!isOneOf(kind, "header footer"))
            continue;
        const PassageRole role = reading.enterRole(PassageRole::Boilerplate);
        DocxStory(context).read(part.root());
        reading.restoreRole(role);
    }
    return {};
}

} // namespace cw
