#include "core/formats/markup/splices.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

std::string_view startTagOf(Node element)
{
    return element.startTag().of(element.tree().source()->text);
}

bool closesItself(Node element)
{
    return !element.hasChildren() && startTagOf(element).ends_with("/>");
}

/// Where a new attribute goes.
ByteOffset attributesEndOf(Node element)
{
    return element.startTag().end - (closesItself(element) ? 2 : 1);
}

} // namespace

void Splices::unwrap(Node element)
{
    replace(element.startTag(), {});
    replace({contentOf(element).end, element.range().end}, {});
}

void Splices::setAttribute(Node element, std::string_view name, std::string_view value)
{
    if (!element || element.startTag().empty())
        return;
    if (const std::optional<ByteRange> old = valueRangeOf(element, name))
        replace(*old, std::string(value));
    else
        insert(element.startTag().begin + 1 + nameAsWritten(element).size(),
               std::string(" ").append(name).append("=\"").append(value) + '"');
}

void Splices::setContent(Node element, const std::string &markup)
{
    if (closesItself(element))
        replace({attributesEndOf(element), element.range().end},
                ('>' + markup + "</").append(nameAsWritten(element)) + '>');
    else
        replace(contentOf(element), markup);
}

void Splices::addChild(Node element, const std::string &markup, std::string_view followers)
{
    if (closesItself(element)) {
        setContent(element, markup);
        return;
    }
    ByteOffset place = contentOf(element).end;
    for (const Node child : element.children()) {
        if (isOneOf(child.name(), followers))
            place = std::min(place, child.range().begin);
    }
    insert(place, markup);
}

std::string Splices::appliedTo(std::string_view text, ByteRange part)
{
    std::ranges::stable_sort(m_changes, {}, [](const auto &change) {
        return std::pair(change.first.begin, !change.first.empty());
    });
    std::string changed;
    ByteOffset copied = part.begin;
    for (const auto &[range, replacement] : m_changes) {
        if (range.begin >= copied)
            changed.append(ByteRange{std::exchange(copied, range.end), range.begin}.of(text))
                .append(replacement);
    }
    return changed.append(ByteRange{copied, part.end}.of(text));
}

std::string_view nameAsWritten(Node element)
{
    const std::string_view tag = startTagOf(element);
    return leadingRun(tag.substr(tag.empty() ? 0 : 1),
                      [](char byte) { return !isAsciiSpace(byte) && byte != '>' && byte != '/'; });
}

std::string prefixOf(Node element)
{
    const std::string_view name = nameAsWritten(element);
    return std::string(name.substr(0, name.find(':') + 1));
}

ByteRange contentOf(Node element)
{
    const ByteOffset begin = std::clamp(element.startTag().end, element.range().begin, element.range().end);
    ByteRange content{begin, begin};
    for (const Node child : element.children())
        content.end = child.range().end;
    return content;
}

std::optional<ByteRange> valueRangeOf(Node element, std::string_view name)
{
    static const QRegularExpression attribute(
        uR"re(([^\s=/>"']+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re"_s);
    if (!element.findAttribute(name))
        return std::nullopt;
    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &match :
         attribute.globalMatch(QString::fromLatin1(QByteArrayView(startTagOf(element))))) {
        if (match.capturedView(1).compare(toQString(name), Qt::CaseInsensitive) == 0)
            return ByteRange{static_cast<ByteOffset>(match.capturedStart(2)),
                             static_cast<ByteOffset>(match.capturedEnd(2))}
                .shifted(element.startTag().begin);
    }
    return std::nullopt;
}

void forEachElement(const MarkupTree &tree, const std::function<void(Node)> &visit)
{
    for (NodeIndex index = 0; index < tree.size(); ++index) {
        if (const Node node = tree.node(index); node.isElement())
            visit(node);
    }
}

} // namespace cw
