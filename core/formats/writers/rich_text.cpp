#include "core/formats/writers/rich_text.h"

#include "core/base/text.h"
#include "core/formats/markdown/markdown_syntax.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

#include <md4c-html.h>

namespace cw {
namespace {

using Kind = RichNode::Kind;

/// md4c keeps its table of entities to its HTML renderer.
QString characterOfEntity(std::string_view entity)
{
    std::string html;
    md_html(
        entity.data(), static_cast<MD_SIZE>(entity.size()),
        [](const MD_CHAR *text, MD_SIZE size, void *output) {
            static_cast<std::string *>(output)->append(text, size);
        },
        &html, 0, 0);
    return toQString(html)
        .mid("<p>"_L1.size())
        .chopped("</p>\n"_L1.size())
        .replace("&lt;"_L1, "<"_L1)
        .replace("&gt;"_L1, ">"_L1)
        .replace("&quot;"_L1, "\""_L1)
        .replace("&amp;"_L1, "&"_L1);
}

/// What stands for a link: itself if it leads to the web or to a mailbox, and otherwise its words.
std::vector<RichNode> disarmed(RichNode link)
{
    const QUrl address(link.text);
    if (address.scheme() == "https"_L1 || address.scheme() == "http"_L1 || address.scheme() == "mailto"_L1) {
        link.text = address.toString(QUrl::FullyEncoded);
        return {std::move(link)};
    }
    // Markdown takes a tag such as <w:p> for an address.
    if (link.children.size() == 1 && link.children.front().text == link.text && link.text.contains(u':'))
        return {{Kind::Text, u'<' + link.text + u'>'}};
    return std::move(link.children);
}

RichNode::Alignment alignmentOf(const MD_BLOCK_TD_DETAIL &cell)
{
    if (cell.align == MD_ALIGN_CENTER)
        return RichNode::Alignment::Centre;
    return cell.align == MD_ALIGN_RIGHT ? RichNode::Alignment::Right : RichNode::Alignment::Natural;
}

std::optional<RichNode> nodeOf(MD_BLOCKTYPE type, const void *detail)
{
    switch (type) {
    case MD_BLOCK_P:
        return RichNode{Kind::Paragraph};
    case MD_BLOCK_H:
        return RichNode{.kind = Kind::Heading,
                        .number = static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level};
    case MD_BLOCK_CODE:
        return RichNode{Kind::CodeBlock};
    case MD_BLOCK_HR:
        return RichNode{Kind::Rule};
    case MD_BLOCK_QUOTE:
        return RichNode{Kind::Quote};
    case MD_BLOCK_UL:
        return RichNode{Kind::Bullets};
    case MD_BLOCK_OL:
        return RichNode{.kind = Kind::Numbers,
                        .number = static_cast<const MD_BLOCK_OL_DETAIL *>(detail)->start};
    case MD_BLOCK_LI:
        return RichNode{Kind::Item};
    case MD_BLOCK_TABLE:
        return RichNode{Kind::Table};
    case MD_BLOCK_TR:
        return RichNode{Kind::Row};
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
        return RichNode{.kind = Kind::Cell,
                        .alignment = alignmentOf(*static_cast<const MD_BLOCK_TD_DETAIL *>(detail))};
    default:
        return std::nullopt;
    }
}

RichNode linkTo(const MD_ATTRIBUTE &address)
{
    return {Kind::Link, toQString({address.text, address.size}).replace("&amp;"_L1, "&"_L1)};
}

/// One that is not in the text itself becomes a link, since nothing is loaded.
RichNode pictureAt(const MD_ATTRIBUTE &address)
{
    const std::string_view url(address.text, address.size);
    if (!url.starts_with("data:image/"))
        return linkTo(address);
    RichNode node{.kind = Kind::Picture,
                  .picture = QByteArray::fromBase64(toByteArray(url.substr(url.find(',') + 1)))};
    const bool isReadable = QStringList{u"png"_s, u"jpeg"_s, u"gif"_s}.contains(formatOfPicture(node))
                            && !sizeOfPicture(node, {1, 1}).isEmpty();
    return isReadable ? node : RichNode{Kind::Link};
}

std::optional<RichNode> nodeOf(MD_SPANTYPE type, const void *detail)
{
    switch (type) {
    case MD_SPAN_EM:
        return RichNode{Kind::Emphasis};
    case MD_SPAN_STRONG:
        return RichNode{Kind::Strong};
    case MD_SPAN_DEL:
        return RichNode{Kind::Struck};
    case MD_SPAN_CODE:
        return RichNode{Kind::Code};
    case MD_SPAN_A:
        return linkTo(static_cast<const MD_SPAN_A_DETAIL *>(detail)->href);
    case MD_SPAN_IMG:
        return pictureAt(static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src);
    default:
        return std::nullopt;
    }
}

/// Takes "[^1]" out of the text, and "[^1]:" at its start.
void findNoteMarks(RichNode &parent)
{
    static const QRegularExpression mark(uR"(\A\[\^([^\]\s]{1,32})\]:|\[\^([^\]\s]{1,32})\])"_s);
    std::vector<RichNode> children;
    for (RichNode &child : parent.children) {
        if (child.kind == Kind::Text) {
            qsizetype copied = 0;
            for (const QRegularExpressionMatch &match : mark.globalMatch(child.text)) {
                children.push_back({Kind::Text, child.text.sliced(copied, match.capturedStart() - copied)});
                children.push_back({Kind::NoteMark, match.captured(match.lastCapturedIndex())});
                copied = match.capturedEnd();
            }
            child.text.remove(0, copied);
        }
        children.push_back(std::move(child));
    }
    parent.children = std::move(children);
}

/// md4c leaves out the paragraphs of a tight list.
void wrapLooseText(RichNode &container)
{
    std::vector<RichNode> blocks;
    bool isWrapping = false;
    for (RichNode &child : container.children) {
        if (child.isInline() && !isWrapping)
            blocks.push_back({Kind::Paragraph});
        isWrapping = child.isInline();
        (isWrapping ? blocks.back().children : blocks).push_back(std::move(child));
    }
    container.children = std::move(blocks);
}

class TreeBuilder
{
public:
    RichNode parse(std::string_view markdown)
    {
        const auto enter = [](auto type, void *detail, void *self) {
            static_cast<TreeBuilder *>(self)->open(nodeOf(type, detail));
            return 0;
        };
        const auto leave = [](auto, void *, void *self) {
            static_cast<TreeBuilder *>(self)->close();
            return 0;
        };
        const auto text = [](MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size, void *self) {
            static_cast<TreeBuilder *>(self)->add(type, {bytes, size});
            return 0;
        };
        const MD_PARSER parser{
            0,     MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_PERMISSIVEURLAUTOLINKS,
            enter, leave,
            enter, leave,
            text};
        md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
        return std::move(m_open.front());
    }

private:
    /// The writers recurse, so what lies deeper runs on in its container.
    bool hasRoomFor(const RichNode &node) const
    {
        constexpr std::size_t deepestContainer = 32;
        if (node.kind == Kind::Item)
            return m_open.back().kind == Kind::Bullets || m_open.back().kind == Kind::Numbers;
        if (node.kind == Kind::Link)
            return std::ranges::count(m_open, Kind::Link, &RichNode::kind) == 0;
        const bool isContainer =
            node.kind == Kind::Quote || node.kind == Kind::Bullets || node.kind == Kind::Numbers;
        return m_open.size() < (isContainer ? deepestContainer : 2 * deepestContainer);
    }

    void open(std::optional<RichNode> node)
    {
        m_isNode.push_back(node && hasRoomFor(*node));
        if (m_isNode.back())
            m_open.push_back(*std::move(node));
    }

    void close()
    {
        const bool isNode = m_isNode.back();
        m_isNode.pop_back();
        if (!isNode)
            return;
        RichNode node = std::move(m_open.back());
        m_open.pop_back();
        if (node.kind == Kind::CodeBlock && !node.children.empty()
            && node.children.back().text.endsWith(u'\n'))
            node.children.back().text.chop(1);
        if (node.kind != Kind::CodeBlock && node.kind != Kind::Code)
            findNoteMarks(node);
        if (node.kind == Kind::Item || node.kind == Kind::Quote)
            wrapLooseText(node);
        if (node.kind == Kind::Picture)
            node.children.clear();
        std::vector<RichNode> &siblings = m_open.back().children;
        if (node.kind == Kind::Link)
            std::ranges::move(disarmed(std::move(node)), std::back_inserter(siblings));
        else
            siblings.push_back(std::move(node));
    }

    void add(MD_TEXTTYPE type, std::string_view bytes)
    {
        std::vector<RichNode> &siblings = m_open.back().children;
        if (type == MD_TEXT_BR) {
            siblings.push_back({Kind::LineBreak});
            return;
        }
        if (siblings.empty() || siblings.back().kind != Kind::Text)
            siblings.push_back({Kind::Text});
        if (type == MD_TEXT_SOFTBR)
            siblings.back().text += u' ';
        else
            siblings.back().text +=
                printable(type == MD_TEXT_ENTITY ? characterOfEntity(bytes) : toQString(bytes));
    }

    std::vector<RichNode> m_open{1};
    std::vector<bool> m_isNode; ///< For each element that md4c has entered.
};

/// md4c knows no footnotes, and would swallow a short one as the definition of a link.
std::string withNotesAsParagraphs(const QString &markdown)
{
    std::string escaped;
    std::string fence;
    for (const QStringView line : markdown.tokenize(u'\n')) {
        const std::string bytes = line.toString().toStdString();
        if (!fence.empty())
            fence = markdown::closesFence(trimmed(bytes), fence) ? std::string() : fence;
        else if (bytes.starts_with("[^") && bytes.find("]:") != std::string::npos)
            escaped += "\n\\";
        else
            fence = markdown::openingFence(trimmed(bytes));
        escaped.append(bytes).push_back('\n');
    }
    return escaped;
}

RichNode paragraphsOf(const QString &text)
{
    RichNode root;
    bool followsText = false;
    for (const QStringView line : text.tokenize(u'\n')) {
        const bool continues = std::exchange(followsText, !line.trimmed().isEmpty());
        if (!followsText)
            continue;
        if (continues)
            root.children.back().children.push_back({Kind::LineBreak});
        else
            root.children.push_back({Kind::Paragraph});
        root.children.back().children.push_back({Kind::Text, line.toString()});
    }
    return root;
}

std::optional<bool> startsRightToLeft(const RichNode &node)
{
    for (const QChar character : node.kind == Kind::Text ? QStringView(node.text) : QStringView()) {
        if (character.isLetter())
            return character.direction() != QChar::DirL;
    }
    for (const RichNode &child : node.children) {
        if (const std::optional<bool> found = startsRightToLeft(child))
            return found;
    }
    return std::nullopt;
}

} // namespace

bool RichNode::isRightToLeft() const
{
    return kind != Kind::CodeBlock && startsRightToLeft(*this).value_or(false);
}

RichNode richTextOf(const Manuscript &manuscript)
{
    const QString text = printable(
        toQString(manuscript.text).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').replace(u'\f', u'\n'));
    if (manuscript.syntax == Syntax::Markdown)
        return TreeBuilder().parse(withNotesAsParagraphs(text));
    if (manuscript.syntax == Syntax::PlainText)
        return paragraphsOf(text);
    return {.children = {{.kind = Kind::CodeBlock, .children = {{Kind::Text, text}}}}};
}

QSizeF sizeOfPicture(const RichNode &node, QSizeF room)
{
    constexpr double pointsPerDot = 0.75;
    QBuffer file;
    file.setData(node.picture);
    const QSizeF size = QImageReader(&file).size().toSizeF() * pointsPerDot;
    return size.isEmpty() ? QSizeF() : size.scaled(size.boundedTo(room), Qt::KeepAspectRatio);
}

QString formatOfPicture(const RichNode &node)
{
    QBuffer file;
    file.setData(node.picture);
    return QString::fromLatin1(QImageReader(&file).format());
}

QString printable(QString text)
{
    return text.removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t')
               || character.unicode() >= 0xFFFE;
    });
}

bool usesLetterPaper()
{
    const QLocale::Territory territory = QLocale().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada || territory == QLocale::Mexico;
}

} // namespace cw
