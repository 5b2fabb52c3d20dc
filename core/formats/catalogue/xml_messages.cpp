#include "core/formats/catalogue/xml_messages.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/serializer.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// XLIFF's codes, whose content is the original's markup, and what Android and Trados protect.
bool isCodeElement(Node element)
{
    return !element.hasChildren() || isOneOf(element.name(), "ph bpt ept it")
           || nameAsWritten(element) == "xliff:g" || element.attribute("mtype") == "protected"
           || element.attribute("translate") == "no";
}

/// Two elements that stand for the ends of one stretch share an id.
void addCodeElement(Node element, Phrase &message)
{
    const std::string spelling(element.range().of(element.tree().source()->text));
    const std::string_view id = element.findAttribute("rid").value_or(
        element.findAttribute("startRef").value_or(element.attribute("id")));
    if (isOneOf(element.name(), "bpt bx sc sm"))
        message.open(id, {}, spelling);
    else if (isOneOf(element.name(), "ept ex ec em"))
        message.close(id, {}, spelling);
    else
        message.addCode(isOneOf(element.name(), "g mrk") ? withSpacesCollapsed(textOf(element))
                                                         : std::string(),
                        spelling);
}

std::string elementKey(Node element)
{
    return Phrase::elementSign + std::to_string(element.index());
}

} // namespace

Escape xmlEscapeFor(const MarkupTree &tree)
{
    static const QRegularExpression otherEncoding(uR"(\A\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf))"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    const bool isUnicode =
        !toQString(std::string_view(tree.source()->text).substr(0, 200)).contains(otherEncoding);
    return [isUnicode](std::string_view words) {
        std::string markup;
        for (ByteOffset at = 0; at < words.size();) {
            const ByteOffset start = at;
            const char32_t character = nextCodePoint(words, at);
            if (character == '&' || character == '<' || character == '>')
                markup += QString(QChar(character)).toHtmlEscaped().toStdString();
            else
                markup += isUnicode || character < 0x80 ? std::string(ByteRange{start, at}.of(words))
                                                        : "&#" + std::to_string(character) + ';';
        }
        return markup;
    };
}

Phrase messageIn(Node element, const std::function<std::string(std::string)> &decode)
{
    Phrase message;
    if (!element)
        return message;
    const std::string_view file = element.tree().source()->text;
    walkBelow(
        element,
        [&](Node node) -> std::optional<bool> {
            if (node.kind() == NodeKind::Comment) {
                message.addCode({}, std::string(node.range().of(file)));
            } else if (!node.isElement()) {
                message.addText(decode ? decode(textOf(node)) : textOf(node));
            } else if (isCodeElement(node)) {
                addCodeElement(node, message);
            } else {
                message.open(elementKey(node), {}, std::string(node.startTag().of(file)));
                return true;
            }
            return std::nullopt;
        },
        [&](Node node, bool) {
            message.close(elementKey(node), {},
                          std::string(ByteRange{contentOf(node).end, node.range().end}.of(file)));
        });
    return message;
}

std::string indentationOf(Node element)
{
    const std::string_view before =
        std::string_view(element.tree().source()->text).substr(0, element.range().begin);
    const std::size_t end = before.find_last_not_of(" \t");
    if (end == std::string_view::npos || before[end] != '\n')
        return {};
    return std::string(before.substr(end - (end > 0 && before[end - 1] == '\r' ? 1 : 0)));
}

bool hasRootNamed(std::string_view text, std::string_view name)
{
    // Compiling the expression takes longer than reading most files.
    text = trimmed(text).substr(0, 8192);
    if (!text.starts_with('<'))
        return false;
    static const QRegularExpression root(uR"(\A(?>\s|<\?.*?>|<!--.*?-->|<!.*?>)*+<(?:\w+:)?([\w.-]+))"_s,
                                         QRegularExpression::DotMatchesEverythingOption);
    return root.match(toQString(text)).captured(1) == toQString(name);
}

} // namespace cw
