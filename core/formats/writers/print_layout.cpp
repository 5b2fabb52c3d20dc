#include "core/formats/writers/print_layout.h"

#include "core/base/text.h"
#include "core/formats/writers/print_table.h"
#include "core/formats/writers/print_text.h"

#include <QImage>

namespace cw {
namespace {

/// What a block takes from the lists and quotes round it.
struct BlockSetting
{
    double indent = 0;
    double gapBelow = printSpacing;
    QTextCharFormat text;
};

class PrintLayout
{
public:
    explicit PrintLayout(PrintPages &pages)
        : m_pages(pages)
    {}

    void addBlocks(const RichNode &container, const BlockSetting &setting)
    {
        for (const RichNode &node : container.children) {
            if (node.kind == Kind::Table) {
                printTable(node, setting.indent, m_pages);
            } else if (node.kind == Kind::Bullets || node.kind == Kind::Numbers) {
                addList(node, indented(setting));
            } else if (node.kind == Kind::Quote) {
                BlockSetting quoted = indented(setting);
                quoted.text.setForeground(QColor(68, 68, 68));
                addBlocks(node, quoted);
            } else {
                addPicturesOf(node, setting);
                if (node.children.size() != 1 || node.children.front().kind != Kind::Picture)
                    addParagraph(node, setting);
            }
        }
    }

private:
    using Kind = RichNode::Kind;

    static BlockSetting indented(BlockSetting setting)
    {
        constexpr double deepest = 10 * printIndent; // Any more would leave no room for the words.
        setting.indent = std::min(setting.indent + printIndent, deepest);
        return setting;
    }

    void addList(const RichNode &list, BlockSetting setting)
    {
        setting.gapBelow = printSpacing / 2;
        unsigned number = list.number;
        for (const RichNode &item : list.children) {
            m_label = list.kind == Kind::Numbers ? u"%1."_s.arg(number++) : u"•"_s;
            if (item.children.empty() || item.children.front().kind != Kind::Paragraph)
                addParagraph({Kind::Paragraph}, setting);
            addBlocks(item, setting);
        }
    }

    /// Each stands on its own, above the words.
    void addPicturesOf(const RichNode &block, const BlockSetting &setting)
    {
        const double dotsPerPoint = m_pages.painter().device()->logicalDpiX() / 72.0;
        for (const RichNode &node : block.children) {
            if (node.kind != Kind::Picture)
                continue;
            const QSizeF size =
                sizeOfPicture(node, (m_pages.area().size() - QSizeF(setting.indent, 0)) / dotsPerPoint)
                * dotsPerPoint;
            if (size.height() > m_pages.room())
                m_pages.turn();
            m_pages.painter().drawImage(QRectF({m_pages.area().left() + setting.indent, m_pages.top()}, size),
                                        QImage::fromData(node.picture));
            m_pages.advance(size.height());
            m_pages.leaveGap(setting.gapBelow);
        }
    }

    void addParagraph(const RichNode &node, const BlockSetting &setting)
    {
        if (node.kind == Kind::Heading)
            m_pages.leaveGap(2 * printSpacing);
        const PrintText text(node, m_pages.font(), setting.text, std::exchange(m_label, {}));
        QRectF box(m_pages.area().left() + (text.isRightToLeft() ? 0 : setting.indent), 0,
                   m_pages.area().width() - setting.indent, 0);
        // The lines of a page are gathered, since a shade in strips would show seams.
        std::vector<PrintLine> lines;
        text.forEachLine(box.width(), [&](PrintLine line) {
            if (box.height() + line.height() > m_pages.room()) {
                drawLines(node.kind, std::exchange(lines, {}), box);
                box.setHeight(0);
                m_pages.turn();
            }
            box.setHeight(box.height() + line.height());
            lines.push_back(std::move(line));
        });
        drawLines(node.kind, lines, box);
        m_pages.leaveGap(setting.gapBelow);
    }

    void drawLines(Kind kind, const std::vector<PrintLine> &lines, QRectF box)
    {
        if (lines.empty())
            return;
        QPainter &painter = m_pages.painter();
        box.moveTop(m_pages.top());
        if (kind == Kind::CodeBlock)
            painter.fillRect(box, printShade);
        else if (kind == Kind::Rule)
            painter.fillRect(QRectF(box.left(), box.center().y(), box.width(), 1), Qt::gray);
        QPointF corner = box.topLeft();
        for (const PrintLine &line : lines) {
            line.draw(painter, corner);
            corner.ry() += line.height();
        }
        m_pages.advance(box.height());
    }

    PrintPages &m_pages;
    QString m_label; ///< Of the item that the next paragraph starts.
};

} // namespace

void printBlocks(const RichNode &root, PrintPages &pages)
{
    PrintLayout(pages).addBlocks(root, {});
}

} // namespace cw
