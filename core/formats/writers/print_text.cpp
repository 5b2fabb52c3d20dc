#include "core/formats/writers/print_text.h"

#include "core/base/text.h"

#include <array>

namespace cw {
namespace {

void makeMonospaced(QTextCharFormat &format)
{
    format.setFontFamilies({u"DejaVu Sans Mono"_s, u"Consolas"_s, u"Menlo"_s, u"monospace"_s});
    format.setFontPointSize(9);
}

QTextOption textOptionOf(const RichNode &node, bool hasLabel)
{
    const bool isRightToLeft = node.isRightToLeft();
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    if (node.alignment == RichNode::Alignment::Centre)
        option.setAlignment(Qt::AlignHCenter);
    else if ((node.alignment == RichNode::Alignment::Right) != isRightToLeft)
        option.setAlignment(Qt::AlignRight);
    if (hasLabel)
        option.setTabs({{printIndent, isRightToLeft ? QTextOption::RightTab : QTextOption::LeftTab}});
    return option;
}

} // namespace

double PrintLine::height() const
{
    return std::ceil(line.ascent() + line.descent() + line.leading());
}

PrintText::PrintText(const RichNode &node, const QFont &font, QTextCharFormat format, const QString &label)
    : m_option(textOptionOf(node, !label.isEmpty()))
    , m_hasLabel(!label.isEmpty())
{
    if (node.kind == RichNode::Kind::Heading) {
        constexpr std::array sizes{18.0, 14.5, 12.0, 11.0, 10.0, 10.0};
        format.setFontPointSize(sizes.at(node.number - 1));
        format.setFontWeight(QFont::Bold);
    } else if (node.kind == RichNode::Kind::CodeBlock) {
        makeMonospaced(format);
    }
    m_font = format.propertyCount() > 0 ? format.font().resolve(font) : font;
    if (m_hasLabel)
        addRun(label + u'\t', format);
    for (const RichNode &child : node.children)
        addInline(child, format);
}

void PrintText::forEachLine(double width, const std::function<void(PrintLine)> &visit) const
{
    // Qt takes time by the square of a text's length, so it is given a stretch at a time. The last line of a
    // stretch is set again with the next, and so each line ends where it would in the whole.
    constexpr qsizetype longestStretch = 4096;
    for (qsizetype begin = 0; begin <= m_text.size();) {
        const QStringView ahead = QStringView(m_text).mid(begin, longestStretch);
        const qsizetype lineBreak = ahead.indexOf(u'\n');
        qsizetype end = begin + (lineBreak < 0 ? ahead.size() : lineBreak);
        const bool isCut = end < m_text.size() && m_text[end] != u'\n';
        if (isCut && m_text[end].isLowSurrogate())
            --end;
        const std::shared_ptr<const QTextLayout> layout = layOut(begin, end, width);
        const int lines = std::max(layout->lineCount() - (isCut ? 1 : 0), 1);
        for (int index = 0; index < lines; ++index)
            visit({layout, layout->lineAt(index)});
        if (lines < layout->lineCount())
            begin += layout->lineAt(lines).textStart();
        else
            begin = isCut ? end : end + 1;
    }
}

void PrintText::addInline(const RichNode &node, QTextCharFormat format)
{
    using Kind = RichNode::Kind;
    switch (node.kind) {
    case Kind::Emphasis:
        format.setFontItalic(true);
        break;
    case Kind::Strong:
        format.setFontWeight(QFont::Bold);
        break;
    case Kind::Struck:
        format.setFontStrikeOut(true);
        break;
    case Kind::Code:
        makeMonospaced(format);
        break;
    case Kind::Link:
        format.setAnchor(true);
        format.setAnchorHref(node.text);
        format.setFontUnderline(true);
        format.setForeground(QColor(11, 87, 164));
        break;
    case Kind::NoteMark:
        format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
        [[fallthrough]];
    default:
        addRun(node.kind == Kind::LineBreak ? u"\n"_s : node.text, format);
    }
    for (const RichNode &child : node.children)
        addInline(child, format);
}

void PrintText::addRun(const QString &text, const QTextCharFormat &format)
{
    if (format.propertyCount() > 0 && !text.isEmpty())
        m_runs.push_back({m_text.size(), m_text.size() + text.size(), format});
    m_text += QString(text).replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

std::shared_ptr<const QTextLayout> PrintText::layOut(qsizetype begin, qsizetype end, double width) const
{
    QList<QTextLayout::FormatRange> formats;
    for (auto run = std::ranges::upper_bound(m_runs, begin, {}, &Run::end);
         run != m_runs.end() && run->begin < end; ++run) {
        const qsizetype from = std::max(run->begin, begin);
        formats.append(
            {static_cast<int>(from - begin), static_cast<int>(std::min(run->end, end) - from), run->format});
    }
    const auto layout = std::make_shared<QTextLayout>(m_text.sliced(begin, end - begin), m_font);
    layout->setCacheEnabled(true);
    layout->setTextOption(m_option);
    layout->setFormats(formats);
    layout->beginLayout();
    double overhang = m_hasLabel && begin == 0 ? printIndent : 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width + overhang);
        line.setPosition({isRightToLeft() ? 0 : -overhang, 0});
        overhang = 0;
    }
    layout->endLayout();
    return layout;
}

} // namespace cw
