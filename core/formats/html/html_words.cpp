#include "core/base/text.h"
#include "core/formats/html/html_flows.h"
#include "core/formats/markup/character_data.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// A letter or a poem, and not a program or its output.
bool isPreformattedProse(Node pre)
{
    static const QRegularExpression classOfCode(u"code|lang|highlight|source|listing|literal|screen|brush"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression signOfCode(uR"([{}<>=_\\$#|/\[\]]|\w[(.]\w|\w\(\)|\s--?[a-z])"_s);
    static const QRegularExpression endOfClause(uR"(\p{L}[,.?!][\s”’"']|\p{L}[.?!]\z|[。、，])"_s);
    const QString text = toQString(textOf(pre));
    if (pre.child("code") || pre.child("samp") || toQString(pre.attribute("class")).contains(classOfCode)
        || !text.contains(endOfClause))
        return false;
    constexpr qsizetype charactersPerSign = 100;
    return text.count(signOfCode) * charactersPerSign < text.size();
}

/// What an element hands down to its text.
FlowKind kindOfTextIn(Node element, FlowKind inherited, ReadingPurpose purpose)
{
    if (isOneOf(element.name(), "code kbd samp"))
        return FlowKind::Kept;
    // On a whole page it only turns away a browser's offer to translate.
    if (purpose != ReadingPurpose::Translation || isOneOf(element.name(), "html body"))
        return inherited;
    if (element.attribute("translate") == "no" || isOneOf("notranslate", element.attribute("class")))
        return FlowKind::Kept;
    if (element.name() == "pre" && inherited != FlowKind::Kept && isPreformattedProse(element))
        return FlowKind::Verse;
    return element.attribute("translate") == "yes" && inherited == FlowKind::Kept ? FlowKind::Characters
                                                                                  : inherited;
}

} // namespace

void markWordsToRewrite(const MarkupTree &tree, Flows &flows, ReadingPurpose purpose)
{
    std::vector<FlowKind> inherited{FlowKind::Characters};
    walkBelow(
        tree.root(),
        [&](Node node) -> std::optional<bool> {
            FlowKind &kind = flows[node.index()].kind;
            if (node.kind() == NodeKind::Text
                && (inherited.back() == FlowKind::Verse || !isBlank(node.range().of(tree.source()->text))))
                kind = inherited.back();
            if (!node.isElement())
                return std::nullopt;
            inherited.push_back(kindOfTextIn(node, inherited.back(), purpose));
            if (kind == FlowKind::Code && inherited.back() == FlowKind::Verse)
                kind = FlowKind::Paragraph;
            // A book's reader shows its navigation even if the page hides it.
            if (kind == FlowKind::Skipped && purpose == ReadingPurpose::Translation && node.name() == "nav"
                && node.findAttribute("epub:type"))
                kind = FlowKind::Contents;
            if (kind == FlowKind::Silent && purpose == ReadingPurpose::Translation
                && node.name() == "noscript" && hasLetter(textOf(node, "style")))
                kind = FlowKind::Division;
            return true;
        },
        [&](Node, bool) { inherited.pop_back(); });
}

} // namespace cw
