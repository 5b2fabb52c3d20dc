#include "core/base/text.h"
#include "core/formats/writers/rich_text.h"

#include <map>

namespace cw {
namespace {

constexpr QLatin1StringView htmlPage(R"(<!DOCTYPE html>
<html%3>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
:root { color-scheme: light dark; }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.6 system-ui, sans-serif; }
h1, h2, h3, h4, h5, h6 { line-height: 1.25; }
p { white-space: pre-wrap; overflow-wrap: break-word; }
li > p { margin: 0.25rem 0; }
code, pre { font: 0.9em/1.45 ui-monospace, monospace; background: #8882; border-radius: 4px; }
code { padding: 0.1em 0.3em; }
pre { padding: 0.75rem; overflow-x: auto; }
blockquote { margin-inline: 0; padding-inline-start: 1rem; border-inline-start: 3px solid #8886; }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1rem 0; }
th, td { border: 1px solid #8886; padding: 0.3rem 0.6rem; vertical-align: top; }
img { max-width: 100%; }
th { background: #8882; }
th:not([align]) { text-align: start; }
</style>
</head>
<body>
%2</body>
</html>
)");

QString tagOf(const RichNode &node, bool isInHeader)
{
    using enum RichNode::Kind;
    static const std::map<RichNode::Kind, QString> tags{
        {Paragraph, u"p"_s},   {CodeBlock, u"pre"_s}, {Rule, u"hr"_s},      {Quote, u"blockquote"_s},
        {Bullets, u"ul"_s},    {Numbers, u"ol"_s},    {Item, u"li"_s},      {Table, u"table"_s},
        {Row, u"tr"_s},        {Cell, u"td"_s},       {LineBreak, u"br"_s}, {Emphasis, u"em"_s},
        {Strong, u"strong"_s}, {Struck, u"s"_s},      {Code, u"code"_s},    {Link, u"a"_s},
        {NoteMark, u"sup"_s}};
    if (node.kind == Heading)
        return u"h%1"_s.arg(node.number);
    return node.kind == Cell && isInHeader ? u"th"_s : tags.at(node.kind);
}

QString attributesOf(const RichNode &node)
{
    QString attributes;
    if (node.kind == RichNode::Kind::Link)
        attributes += " href=\"%1\""_L1.arg(node.text.toHtmlEscaped());
    if (node.kind == RichNode::Kind::Numbers && node.number != 1)
        attributes += u" start=\"%1\""_s.arg(node.number);
    if (node.alignment != RichNode::Alignment::Natural)
        attributes +=
            node.alignment == RichNode::Alignment::Right ? " align=\"right\""_L1 : " align=\"center\""_L1;
    return attributes;
}

/// What a node takes over from those round it.
struct Surroundings
{
    bool isRightToLeft = false;
    bool isInHeader = false;
};

void appendHtml(QString &html, const RichNode &node, Surroundings around)
{
    using enum RichNode::Kind;
    if (node.kind == Text) {
        html += node.text.toHtmlEscaped();
        return;
    }
    if (node.kind == Picture) {
        html += R"(<img alt="" src="data:image/%1;base64,%2">)"_L1.arg(
            formatOfPicture(node), QLatin1StringView(node.picture.toBase64()));
        return;
    }
    const QString tag = tagOf(node, around.isInHeader);
    html += u'<' + tag + attributesOf(node);
    if (!node.isInline() && node.kind != Row) {
        const bool wasRightToLeft = std::exchange(around.isRightToLeft, node.isRightToLeft());
        if (wasRightToLeft || around.isRightToLeft)
            html += around.isRightToLeft ? " dir=\"rtl\""_L1 : " dir=\"ltr\""_L1;
    }
    html += u'>';
    if (node.kind == NoteMark)
        html += node.text.toHtmlEscaped();
    for (const RichNode &child : node.children) {
        const bool isHeader = node.kind == Table && &child == &node.children.front();
        html += isHeader ? "<thead>"_L1 : ""_L1;
        appendHtml(html, child, {around.isRightToLeft, around.isInHeader || isHeader});
        html += isHeader ? "</thead>"_L1 : ""_L1;
    }
    if (node.kind != Rule && node.kind != LineBreak)
        html += "</"_L1 + tag + u'>';
}

QString htmlBodyOf(const RichNode &root)
{
    QString html;
    for (const RichNode &block : root.children) {
        appendHtml(html, block, {});
        html += u'\n';
    }
    return html;
}

} // namespace

Result<WrittenFile> writeHtml(const Manuscript &manuscript)
{
    return WrittenFile{
        htmlPage
            .arg(printable(manuscript.title).toHtmlEscaped(), htmlBodyOf(richTextOf(manuscript)),
                 manuscript.language.isEmpty() ? QString() : " lang=\"%1\""_L1.arg(manuscript.language))
            .toStdString()};
}

} // namespace cw
