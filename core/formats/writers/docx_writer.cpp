#include "core/base/text.h"
#include "core/formats/writers/docx_parts.h"
#include "core/formats/writers/rich_text.h"

namespace cw {
namespace {

constexpr QLatin1StringView pictureRun(R"(<w:r><w:drawing><wp:inline xmlns:wp="%4/wordprocessingDrawing"
xmlns:a="%4/main" xmlns:pic="%4/picture"><wp:extent %3/><wp:docPr id="%1" name="%2"/>
<a:graphic><a:graphicData uri="%4/picture"><pic:pic><pic:nvPicPr><pic:cNvPr id="%1" name="%2"/><pic:cNvPicPr/>
</pic:nvPicPr><pic:blipFill><a:blip r:embed="%2"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %3/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>)");

struct RunFormat
{
    QLatin1StringView style;
    bool isBold = false;
    bool isItalic = false;
    bool isStruck = false;
    bool isRaised = false;
};

/// Where a block stands.
struct BlockPlace
{
    QString style;
    int indent = 0;
};

bool isRightToLeftLetter(QChar character)
{
    return character.direction() == QChar::DirR || character.direction() == QChar::DirAL;
}

class DocxBodyWriter
{
public:
    DocxContent write(const RichNode &root)
    {
        writeBlocks(root, {});
        if (root.children.empty())
            m_content.body += "<w:p/>"_L1;
        return std::move(m_content);
    }

private:
    using Kind = RichNode::Kind;

    void writeBlocks(const RichNode &container, const BlockPlace &place)
    {
        for (const RichNode &block : container.children) {
            switch (block.kind) {
            case Kind::Heading:
                writeParagraph(block, {u"Heading%1"_s.arg(block.number), place.indent});
                break;
            case Kind::CodeBlock:
                writeParagraph(block, {u"SourceCode"_s, place.indent});
                break;
            case Kind::Quote:
                writeBlocks(block, {u"Quote"_s, place.indent + docxIndentStep});
                break;
            case Kind::Bullets:
            case Kind::Numbers:
                writeList(block, place.indent + docxIndentStep);
                break;
            case Kind::Table:
                writeTable(block, place.indent);
                break;
            default:
                writeParagraph(block, place);
            }
        }
    }

    void writeList(const RichNode &list, int indent)
    {
        m_content.lists.push_back(
            {list.kind == Kind::Numbers ? std::optional(list.number) : std::nullopt, indent});
        const std::size_t id = m_content.lists.size();
        const BlockPlace place{u"ListParagraph"_s, indent};
        for (const RichNode &item : list.children) {
            m_listToNumber = id;
            if (item.children.empty() || item.children.front().kind != Kind::Paragraph)
                writeParagraph({Kind::Paragraph}, place);
            writeBlocks(item, place);
        }
    }

    void writeTable(const RichNode &table, int indent)
    {
        const int columns = static_cast<int>(table.children.front().children.size());
        const int width = std::max((docxTextWidth() - indent) / std::max(columns, 1), 200);
        QString &xml = m_content.body;
        xml += "<w:tbl><w:tblPr>"_L1 + QString(table.isRightToLeft() ? "<w:bidiVisual/>"_L1 : ""_L1);
        xml += uR"(<w:tblW w:w="%1" w:type="dxa"/><w:tblInd w:w="%2" w:type="dxa"/><w:tblBorders>)"_s
                   .arg(width * columns)
                   .arg(indent);
        for (const QString &side : {u"top"_s, u"left"_s, u"bottom"_s, u"right"_s, u"insideH"_s, u"insideV"_s})
            xml += R"(<w:%1 w:val="single" w:sz="4" w:space="0" w:color="999999"/>)"_L1.arg(side);
        xml +=
            R"(</w:tblBorders><w:tblCellMar><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/>)"_L1;
        xml += "</w:tblCellMar></w:tblPr><w:tblGrid>"_L1;
        xml += uR"(<w:gridCol w:w="%1"/>)"_s.arg(width).repeated(columns) + "</w:tblGrid>"_L1;
        for (const RichNode &row : table.children) {
            const bool isHeader = &row == &table.children.front();
            xml += isHeader ? "<w:tr><w:trPr><w:tblHeader/></w:trPr>"_L1 : "<w:tr>"_L1;
            for (const RichNode &cell : row.children) {
                xml += "<w:tc>"_L1;
                writeParagraph(cell, {u"TableText"_s}, {.isBold = isHeader});
                xml += "</w:tc>"_L1;
            }
            xml += "</w:tr>"_L1;
        }
        // Word joins tables that touch, and wants a paragraph last.
        xml += R"(</w:tbl><w:p><w:pPr><w:spacing w:after="0"/></w:pPr></w:p>)"_L1;
    }

    /// The properties are in the order that the schema demands.
    void writeParagraph(const RichNode &block, const BlockPlace &place, const RunFormat &format = {})
    {
        QString &xml = m_content.body;
        m_isRightToLeft = block.isRightToLeft();
        xml += "<w:p><w:pPr>"_L1;
        if (!place.style.isEmpty())
            xml += R"(<w:pStyle w:val="%1"/>)"_L1.arg(place.style);
        if (m_listToNumber > 0)
            xml += uR"(<w:numPr><w:ilvl w:val="0"/><w:numId w:val="%1"/></w:numPr>)"_s.arg(m_listToNumber);
        if (block.kind == Kind::Rule)
            xml += R"(<w:pBdr><w:bottom w:val="single" w:sz="6" w:space="1" w:color="999999"/></w:pBdr>)"_L1;
        if (m_isRightToLeft)
            xml += "<w:bidi/>"_L1;
        if (std::exchange(m_listToNumber, 0) == 0 && place.indent > 0)
            xml += uR"(<w:ind w:left="%1"/>)"_s.arg(place.indent);
        if (block.alignment != RichNode::Alignment::Natural)
            xml += R"(<w:jc w:val="%1"/>)"_L1.arg(
                block.alignment == RichNode::Alignment::Right ? "right"_L1 : "center"_L1);
        xml += "</w:pPr>"_L1;
        for (const RichNode &child : block.children)
            writeInline(child, format);
        xml += "</w:p>\n"_L1;
    }

    void writeInline(const RichNode &node, RunFormat format)
    {
        format.isBold = format.isBold || node.kind == Kind::Strong;
        format.isItalic = format.isItalic || node.kind == Kind::Emphasis;
        format.isStruck = format.isStruck || node.kind == Kind::Struck;
        format.isRaised = node.kind == Kind::NoteMark;
        if (node.kind == Kind::Code)
            format.style = "VerbatimChar"_L1;
        if (node.kind == Kind::Link) {
            format.style = "Hyperlink"_L1;
            m_content.links += node.text;
            m_content.body += uR"(<w:hyperlink r:id="link%1">)"_s.arg(m_content.links.size());
        } else if (node.kind == Kind::Picture) {
            writePicture(node);
        } else {
            writeText(node.kind == Kind::LineBreak ? u"\n"_s : node.text, format);
        }
        for (const RichNode &child : node.children)
            writeInline(child, format);
        if (node.kind == Kind::Link)
            m_content.body += "</w:hyperlink>"_L1;
    }

    void writePicture(const RichNode &node)
    {
        constexpr double unitsPerPoint = 12700;
        constexpr double tallest = 600;
        const QSize size = (sizeOfPicture(node, {docxTextWidth() / 20.0, tallest}) * unitsPerPoint).toSize();
        const QString number = QString::number(m_content.pictures.size() + 1);
        const QString name = "picture%1.%2"_L1.arg(number, formatOfPicture(node));
        m_content.pictures.emplace_back(name, node.picture);
        m_content.body +=
            pictureRun.arg(number, name, uR"(cx="%1" cy="%2")"_s.arg(size.width()).arg(size.height()),
                           "http://schemas.openxmlformats.org/drawingml/2006"_L1);
    }

    /// Word goes by each run's own direction. Spaces and signs at a change take that of the paragraph.
    void writeText(QStringView text, const RunFormat &format)
    {
        const auto runsAgainst = [this](QChar character) {
            return m_isRightToLeft ? character.direction() == QChar::DirL : isRightToLeftLetter(character);
        };
        const auto runsWith = [&](QChar character) {
            return character.isLetter() && !runsAgainst(character);
        };
        while (!text.isEmpty()) {
            const auto *const begin = std::ranges::find_if(text, runsAgainst);
            const auto *end = std::find_if(begin, text.end(), runsWith);
            while (end != begin && !end[-1].isLetterOrNumber() && !end[-1].isMark() && !runsAgainst(end[-1]))
                --end;
            writeRun({text.begin(), begin}, format, m_isRightToLeft);
            writeRun({begin, end}, format, !m_isRightToLeft);
            text = {end, text.end()};
        }
    }

    void writeRun(QStringView text, const RunFormat &format, bool isRightToLeft)
    {
        if (text.isEmpty())
            return;
        QString &xml = m_content.body;
        const auto flag = [&xml](bool isSet, QLatin1StringView property) { xml += isSet ? property : ""_L1; };
        xml += "<w:r><w:rPr>"_L1;
        if (!format.style.isEmpty())
            xml += R"(<w:rStyle w:val="%1"/>)"_L1.arg(format.style);
        flag(format.isBold, "<w:b/><w:bCs/>"_L1);
        flag(format.isItalic, "<w:i/><w:iCs/>"_L1);
        flag(format.isStruck, "<w:strike/>"_L1);
        flag(format.isRaised, R"(<w:vertAlign w:val="superscript"/>)"_L1);
        flag(isRightToLeft, "<w:rtl/>"_L1);
        const QString opening = uR"(<w:t xml:space="preserve">)"_s;
        xml += "</w:rPr>"_L1 + opening;
        xml += text.toString()
                   .toHtmlEscaped()
                   .replace(u'\n', "</w:t><w:br/>"_L1 + opening)
                   .replace(u'\t', "</w:t><w:tab/>"_L1 + opening);
        xml += "</w:t></w:r>"_L1;
    }

    DocxContent m_content;
    std::size_t m_listToNumber = 0; ///< The next paragraph starts an item of this list.
    bool m_isRightToLeft = false;
};

} // namespace

Result<WrittenFile> writeDocx(const Manuscript &manuscript)
{
    return writeZip(docxPartsOf(DocxBodyWriter().write(richTextOf(manuscript)), manuscript.title,
                                manuscript.language))
        .map([](std::string &&bytes) { return WrittenFile{std::move(bytes)}; });
}

} // namespace cw
