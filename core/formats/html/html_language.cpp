#include "core/formats/html/html_language.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace cw {
namespace {

std::string_view primaryLanguageOf(Node element)
{
    const std::string_view tag = element.attribute("lang");
    return tag.substr(0, tag.find('-'));
}

void setLanguage(Node element, const TargetLanguage &language, Splices &splices)
{
    const bool hasXmlLanguage = valueRangeOf(element, "xml:lang").has_value();
    if (hasXmlLanguage)
        splices.setAttribute(element, "xml:lang", language.tag);
    if (!hasXmlLanguage || valueRangeOf(element, "lang"))
        splices.setAttribute(element, "lang", language.tag);
}

void turnLines(Node element, const TargetLanguage &language, Splices &splices)
{
    const bool isRoot = element.index() == 0;
    const std::string_view direction = element.attribute("dir");
    if (language.isRightToLeft ? isRoot || (direction == "ltr" && !isOneOf(element.name(), "pre code bdo"))
                               : direction == "rtl")
        splices.setAttribute(element, "dir", language.isRightToLeft ? "rtl" : "ltr");
    if (const auto css = element.name() == "style" ? contentOf(element) : valueRangeOf(element, "style"))
        splices.replace(*css, withLinesTurned(css->of(element.tree().source()->text), language));
}

} // namespace

void declareLanguageInHtml(const MarkupTree &page, const TargetLanguage &language, Splices &splices)
{
    // A phrase in a third language may have been left in it.
    const std::string_view source = primaryLanguageOf(page.root());
    forEachElement(page, [&](Node element) {
        const bool isWhole =
            element.index() == 0 || (element.name() == "body" && element.findAttribute("lang"));
        if (isWhole || (!source.empty() && primaryLanguageOf(element) == source))
            setLanguage(element, language, splices);
        turnLines(element, language, splices);
        if (isOneOf(element.name(), "rt rp rtc"))
            splices.remove(element);
        else if (isOneOf(element.name(), "ruby rb"))
            splices.unwrap(element);
    });
}

std::string withLinesTurned(std::string_view css, const TargetLanguage &language)
{
    static const QRegularExpression columns(uR"((writing-mode\s*:\s*)(?:vertical-[rl]{2}|tb-rl))"_s);
    static const QRegularExpression leftwards(uR"(((?<![\w-])direction\s*:\s*)rtl)"_s);
    // As Latin-1, every byte comes back as it was.
    QString turned = QString::fromLatin1(QByteArrayView(css));
    if (!language.isEastAsian())
        turned.replace(columns, uR"(\1horizontal-tb)"_s);
    if (!language.isRightToLeft)
        turned.replace(leftwards, uR"(\1ltr)"_s);
    return turned.toLatin1().toStdString();
}

} // namespace cw
