#include "core/formats/docx/docx_symbols.h"

#include "core/base/text.h"

namespace cw {
namespace {

struct SymbolFont
{
    QStringView name;
    QStringView codes;
    QStringView signs;
};

constexpr std::array symbolFonts{SymbolFont{u"Symbol", u"abcdefghiklmnopqrstuwxyzDFGLPQSWXY-±£³°´¹»¸¥®¬<>=+",
                                            u"αβχδεφγηικλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΞΨ−±≤≥°×≠≈÷∞→←<>=+"},
                                 SymbolFont{u"Wingdings", u"¨opqrxýþüû", u"☐☐☐☐☐☒☒☑✓✗"},
                                 SymbolFont{u"Wingdings 2", u"£*QRSTPO", u"☐☐☒☑☒☒✓✗"}};

} // namespace

std::string textOfSymbol(Node symbol)
{
    const char16_t code = toQString(symbol.attribute("char")).toUShort(nullptr, 16);
    if (code > 0xFF && QChar::isPrint(code))
        return QString(QChar(code)).toStdString();
    const auto *const font =
        std::ranges::find(symbolFonts, toQString(symbol.attribute("font")), &SymbolFont::name);
    const qsizetype index = font == symbolFonts.end() ? -1 : font->codes.indexOf(QChar(code & 0xFF));
    return index < 0 ? std::string() : QString(font->signs[index]).toStdString();
}

std::string valueOfFormField(Node data)
{
    if (const Node box = data.child("checkBox")) {
        const Node state = box.child("checked") ? box.child("checked") : box.child("default");
        return state && !isOneOf(state.attribute("val"), "0 false off") ? "☒" : "☐";
    }
    const Node list = data.child("ddList");
    const std::vector<Node> entries = list.descendants("listEntry");
    const int chosen = list.child("result").integer("val", list.child("default").integer("val", 0));
    return chosen >= 0 && chosen < std::ssize(entries) ? std::string(entries[chosen].attribute("val"))
                                                       : std::string();
}

} // namespace cw
