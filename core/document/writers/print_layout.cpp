#include "core/document/writers/print_layout.h"

#include "core/base/text.h"

#include <QTextDocument>
#include <QTextTable>

#include <array>

namespace cw {
namespace {

constexpr double printIndent = 30;
constexpr double printSpacing = 9;
constexpr QColor printShade(242, 242, 242);

void makeMonospaced(QTextCharFormat &format)
{
    format.setFontFamilies({u"DejaVu Sans Mono"_s, u"Consolas"_s, u"Menlo"_s, u"monospace"_s});
    format.setFontPointSize(9);
}

class PrintLayout
{
public:
    explicit PrintLayout(QTextDocument &document)
        : m_cursor(&document)
    {}

    void addBlocks(const RichNode &container, const QTextBlockFormat &block, const QTextCharFormat &text)
    {
        for (const RichNode &node : container.children) {
            if (node.kind == Kind::Table) {
                addTable(node, block.indent());
            } else if (node.kind == Kind::Bullets || node.kind == Kind::Numbers) {
                addList(node, indented(block), text);
            } else if (node.kind == Kind::Quote) {
                QTextCharFormat quoted = text;
                quoted.setForeground(QColor(68, 68, 68));
                addBlocks(node, indented(block), quoted);
            } else {
                addParagraph(node, block, text);
            }
        }
    }

private:
    using Kind = RichNode::Kind;

    static QTextBlockFormat indented(QTextBlockFormat block)
    {
        constexpr int deepest = 10; // Any more would leave no room for the words.
        block.setIndent(std::min(block.indent() + 1, deepest));
        return block;
    }

    void addList(const RichNode &list, QTextBlockFormat block, const QTextCharFormat &text)
    {
        block.setBottomMargin(printSpacing / 2);
        unsigned number = list.number;
        for (const RichNode &item : list.children) {
            m_label = list.kind == Kind::Numbers ? u"%1.\t"_s.arg(number++) : u"•\t"_s;
            if (item.children.empty() || item.children.front().kind != Kind::Paragraph)
                addParagraph({Kind::Paragraph}, block, text);
            addBlocks(item, block, text);
        }
    }

    void addTable(const RichNode &node, int indent)
    {
        const int columns = static_cast<int>(node.children.front().children.size());
        QTextTableFormat format;
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellPadding(4);
        format.setHeaderRowCount(1);
        format.setLeftMargin(indent * printIndent);
        format.setTopMargin(printSpacing / 2);
        format.setBottomMargin(printSpacing);
        const bool isRightToLeft = node.isRightToLeft();
        format.setAlignment(isRightToLeft ? Qt::AlignRight : Qt::AlignLeft);
        QTextTable *const table =
            m_cursor.insertTable(static_cast<int>(node.children.size()), columns, format);

        for (int row = 0; row < table->rows(); ++row) {
            QTextTableCellFormat cellFormat;
            cellFormat.setBorder(1);
            cellFormat.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            cellFormat.setBorderBrush(Qt::gray);
            QTextCharFormat text;
            if (row == 0) {
                cellFormat.setBackground(printShade);
                text.setFontWeight(QFont::Bold);
            }
            int column = 0;
            for (const RichNode &content : node.children[static_cast<std::size_t>(row)].children) {
                QTextTableCell cell = table->cellAt(row, isRightToLeft ? columns - 1 - column : column);
                ++column;
                cell.setFormat(cellFormat);
                m_cursor = cell.firstCursorPosition();
                m_hasEmptyBlock = true;
                addParagraph(content, {}, text);
            }
        }
        m_cursor.movePosition(QTextCursor::End);
        m_hasEmptyBlock = true;
    }

    void addParagraph(const RichNode &node, QTextBlockFormat block, QTextCharFormat text)
    {
        block.setLayoutDirection(node.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        if (node.alignment != RichNode::Alignment::Natural)
            block.setAlignment(node.alignment == RichNode::Alignment::Right ? Qt::AlignRight
                                                                            : Qt::AlignHCenter);
        if (node.kind == Kind::Heading) {
            constexpr std::array sizes{18.0, 14.5, 12.0, 11.0, 10.0, 10.0};
            text.setFontPointSize(sizes.at(node.number - 1));
            text.setFontWeight(QFont::Bold);
            block.setTopMargin(2 * printSpacing);
        } else if (node.kind == Kind::CodeBlock) {
            makeMonospaced(text);
            block.setBackground(printShade);
        } else if (node.kind == Kind::Rule) {
            block.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                              QTextLength(QTextLength::PercentageLength, 100));
        }
        if (!m_label.isEmpty()) {
            block.setTextIndent(-printIndent);
            block.setTabPositions({QTextOption::Tab(
                printIndent, node.isRightToLeft() ? QTextOption::RightTab : QTextOption::LeftTab)});
        }
        if (std::exchange(m_hasEmptyBlock, false))
            m_cursor.setBlockFormat(block);
        else
            m_cursor.insertBlock(block, text);
        m_cursor.insertText(std::exchange(m_label, {}), text);
        for (const RichNode &child : node.children)
            addInline(child, text);
    }

    void addInline(const RichNode &node, QTextCharFormat text)
    {
        switch (node.kind) {
        case Kind::Emphasis:
            text.setFontItalic(true);
            break;
        case Kind::Strong:
            text.setFontWeight(QFont::Bold);
            break;
        case Kind::Struck:
            text.setFontStrikeOut(true);
            break;
        case Kind::Code:
            makeMonospaced(text);
            break;
        case Kind::Link:
            text.setAnchor(true);
            text.setAnchorHref(node.text);
            text.setFontUnderline(true);
            text.setForeground(QColor(11, 87, 164));
            break;
        case Kind::NoteMark:
            text.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
            [[fallthrough]];
        default:
            m_cursor.insertText(QString(node.kind == Kind::LineBreak ? u"\n"_s : node.text)
                                    .replace(u'\n', QChar::LineSeparator),
                                text);
        }
        for (const RichNode &child : node.children)
            addInline(child, text);
    }

    QTextCursor m_cursor;
    bool m_hasEmptyBlock = true; ///< A document, a cell and the place after a table each start with one.
    QString m_label;             ///< Of the item that the next paragraph starts.
};

} // namespace

void layOutForPrint(const RichNode &root, QTextDocument &document)
{
    document.setIndentWidth(printIndent);
    QTextBlockFormat block;
    block.setBottomMargin(printSpacing);
    PrintLayout(document).addBlocks(root, block, {});
}

} // namespace cw
