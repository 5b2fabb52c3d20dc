#include "core/formats/markup/formulas.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

std::string linearPart(Node node);

/// In brackets, unless it is one number or sign.
std::string operand(Node node)
{
    static const QRegularExpression single(uR"(\A(?:[\d.,]*|.|\([^()]*\))\z)"_s);
    const std::string text(trimmed(linearPart(node)));
    return toQString(text).contains(single) ? text : '(' + text + ')';
}

std::string script(char sign, Node node)
{
    const std::string text = operand(node);
    return text.empty() ? text : sign + text;
}

std::string radical(const std::string &radicand, Node degree)
{
    const std::string index = operand(degree);
    return index.empty() ? "√" + radicand : "root(" + index + ", " + radicand + ')';
}

std::string joinedParts(Node parent, std::string_view separator)
{
    std::string text;
    for (const Node child : parent.children()) {
        const std::string part = linearPart(child);
        // One and a half is not eleven halves.
        const bool wouldJoinNumber =
            isOneOf(child.name(), "f mfrac") && !text.empty() && isAsciiDigit(text.back());
        if (!text.empty() && !part.empty())
            text += wouldJoinNumber && separator.empty() ? " " : separator;
        text += part;
    }
    return text;
}

std::optional<std::string> officeConstruct(Node node)
{
    const std::string_view name = node.name();
    const auto sign = [node](std::string_view property, std::string_view usual) {
        return std::string(
            node.child(std::string(node.name()) + "Pr").child(property).findAttribute("val").value_or(usual));
    };
    const auto scripts = [node] { return script('_', node.child("sub")) + script('^', node.child("sup")); };
    if (name == "f")
        return operand(node.child("num")) + (sign("type", {}) == "noBar" ? "¦" : "/")
               + operand(node.child("den"));
    if (name == "rad")
        return radical(operand(node.child("e")), node.child("deg"));
    if (isOneOf(name, "sSup sSub sSubSup"))
        return operand(node.child("e")) + scripts();
    if (name == "sPre")
        return scripts() + ' ' + operand(node.child("e"));
    if (name == "nary")
        return sign("chr", "∫") + scripts() + ' ' + linearPart(node.child("e"));
    if (name == "d")
        return sign("begChr", "(") + joinedParts(node, sign("sepChr", "|")) + sign("endChr", ")");
    if (name == "func")
        return linearPart(node.child("fName")) + ' ' + operand(node.child("e"));
    if (isOneOf(name, "limLow limUpp"))
        return linearPart(node.child("e")) + script(name == "limLow" ? '_' : '^', node.child("lim"));
    if (isOneOf(name, "acc bar"))
        return operand(node.child("e")) + sign("chr", name == "acc" ? "\u0302" : "\u0305");
    return std::nullopt;
}

std::optional<std::string> mathMlConstruct(Node node)
{
    std::vector<Node> parts;
    for (const Node child : node.children()) {
        if (child.isElement())
            parts.push_back(child);
    }
    parts.resize(3);
    const std::string_view name = node.name();
    if (name == "mfrac")
        return operand(parts[0]) + '/' + operand(parts[1]);
    if (name == "msqrt")
        return radical(parts[1] ? '(' + joinedParts(node, {}) + ')' : operand(parts[0]), {});
    if (name == "mroot")
        return radical(operand(parts[0]), parts[1]);
    if (isOneOf(name, "msup mover"))
        return operand(parts[0]) + script('^', parts[1]);
    if (isOneOf(name, "msub munder msubsup munderover"))
        return operand(parts[0]) + script('_', parts[1]) + script('^', parts[2]);
    if (name == "mfenced")
        return '(' + joinedParts(node, ",") + ')';
    return std::nullopt;
}

std::string linearPart(Node node)
{
    const std::string_view name = node.name();
    if (!node || name.ends_with("Pr") || isOneOf(name, "del moveFrom annotation annotation-xml"))
        return {};
    if (!node.isElement() || name == "t") {
        const std::string text = textOf(node);
        return name == "t" || !isBlank(text) ? text : std::string();
    }
    if (auto text = name.starts_with('m') ? mathMlConstruct(node) : officeConstruct(node))
        return *std::move(text);
    if (isOneOf(name, "m mtable"))
        return '[' + joinedParts(node, "; ") + ']';
    if (isOneOf(name, "eqArr oMathPara"))
        return joinedParts(node, "; ");
    return joinedParts(node, isOneOf(name, "mr mtr") ? ", " : "");
}

} // namespace

std::string linearFormula(Node formula)
{
    return withSpacesCollapsed(linearPart(formula));
}

} // namespace cw
