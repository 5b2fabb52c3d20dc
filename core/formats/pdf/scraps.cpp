#include "core/formats/pdf/scraps.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/glyph_order.h"

#include <QHash>

namespace cw::pdf {
namespace {

/// TeX draws an accent apart from its letter, and at any height.
bool isLooseAccent(char32_t character)
{
    return character > 0xA0
           && (QChar::isMark(character) || QChar::category(character) == QChar::Symbol_Modifier
               || character == U'ˆ' || character == U'ˇ');
}

bool isUnspaced(char32_t character)
{
    return character > 0x7F && isWrittenWithoutSpaces(character);
}

/// A symbol that its font does not name still has to keep its place.
void cleanText(Scrap &scrap)
{
    const bool isUnnamed = scrap.text.front().category() == QChar::Other_Control && scrap.right > scrap.left;
    scrap.text = cleaned(scrap.text);
    if (scrap.text.isEmpty() && isUnnamed) {
        scrap.text = QChar(QChar::ReplacementCharacter);
        scrap.style.isFormula = true;
    }
}

class ScrapReader
{
public:
    ScrapReader(const DrawnPage &page, int angle)
        : m_page(page)
        , m_upright(uprightTransform(page.size, angle))
    {
        for (const Typeface &typeface : page.typefaces)
            m_families.push_back(qHash(typeface.family));
        for (const Box &drawn : angle % 90 == 0 ? page.rules : std::span<const Box>()) {
            if (const Box rule = mapped(drawn, m_upright); rule.width() > 2 * rule.height())
                m_rules.push_back(rule);
        }
        std::ranges::sort(m_rules, {}, &Box::top);
    }

    std::vector<Scrap> read(int angle)
    {
        std::vector<Glyph> glyphs;
        for (const Glyph &glyph : m_page.glyphs) {
            if (glyph.angle == angle)
                glyphs.emplace_back(glyph).origin = m_upright.map(glyph.origin);
        }
        putInVisualOrder(glyphs, m_page);
        const Glyph *previous = nullptr;
        for (const Glyph &glyph : glyphs)
            add(glyph, std::exchange(previous, &glyph));
        std::ranges::for_each(m_scraps, cleanText);
        std::erase_if(m_scraps, [](const Scrap &scrap) { return scrap.text.isEmpty(); });
        joinLeaders();
        markStroked(Emphasis::Struck, -0.45, -0.2);
        markStroked(Emphasis::Underline, -0.03, 0.25);
        markHighlighted();
        for (std::size_t index = 1; index < m_scraps.size(); ++index)
            raiseInitial(m_scraps[index - 1], m_scraps[index]);
        return std::move(m_scraps);
    }

private:
    Style styleOf(const Glyph &glyph) const
    {
        constexpr std::size_t mostLinks = 2000;
        const DrawnObject &object = m_page.objects[glyph.object];
        const Typeface &typeface = m_page.typefaces[object.typeface];
        Style style{.isFormula = typeface.isForFormulas, .colour = object.colour};
        style.emphases.setFlag(Emphasis::Bold, object.isBold && !style.isFormula);
        style.emphases.setFlag(Emphasis::Italic, object.isItalic && !style.isFormula);
        style.emphases.setFlag(Emphasis::Code,
                               (typeface.isFixedPitch || object.tag.isCode) && !object.isInvisible);
        if (m_page.links.empty())
            return style;
        const QPointF centre = m_fromUpright.map(glyph.origin + QPointF(glyph.width / 2, -0.3 * object.size));
        for (std::size_t link = 0; link < std::min(m_page.links.size(), mostLinks) && style.link < 0;
             ++link) {
            if (m_page.links[link].box.holds(centre.x(), centre.y()))
                style.link = static_cast<std::int16_t>(link);
        }
        return style;
    }

    /// Within one object PDFium knows the spacing of the letters, and so which gaps are spaces.
    bool isSpaceBetween(const Glyph &previous, const Glyph &glyph) const
    {
        const double em = std::max(m_page.objects[glyph.object].size, m_page.objects[previous.object].size);
        const double gap = (glyph.origin.x() - m_scraps.back().right) / em;

        // A word processor leaves a little room between Chinese or Japanese and Latin letters, where nobody
        // typed a space.
        if (m_drawsSpaces && !previous.precedesSpace && gap < 0.4
            && (isUnspaced(previous.character) || isUnspaced(glyph.character)))
            return false;
        if (previous.object == glyph.object)
            return gap > 0.5 || (glyph.followsSpace && gap > -0.05);
        return gap > 0.17 || (previous.precedesSpace && gap > 0.02)
               || (glyph.followsSpace && gap > 0.11 && !isLooseAccent(glyph.character));
    }

    void add(const Glyph &glyph, const Glyph *previous)
    {
        const DrawnObject &object = m_page.objects[glyph.object];
        const Style style = styleOf(glyph);
        const bool followsSpace = previous && isSpaceBetween(*previous, glyph);
        if (!previous || followsSpace || !continuesScrap(glyph, *previous, style)) {
            m_scraps.push_back(
                {.left = glyph.origin.x(),
                 .right = glyph.origin.x(),
                 .baseline = glyph.origin.y(),
                 .type = {object.size, m_families[object.typeface], object.colour, object.isBold,
                          style.emphases.testFlag(Emphasis::Code), object.isInvisible},
                 .style = style,
                 .tag = object.tag,
                 .object = glyph.object,
                 .followsSpace = followsSpace});
        }
        Scrap &scrap = m_scraps.back();
        if (previous && scrap.text.size() == 1 && isLooseAccent(previous->character))
            scrap.baseline = glyph.origin.y();
        scrap.text += QStringView(QChar::fromUcs4(glyph.character));
        scrap.right = std::max(scrap.right, glyph.origin.x() + glyph.width);
        scrap.precedesSpace = glyph.precedesSpace;
    }

    bool continuesScrap(const Glyph &glyph, const Glyph &previous, const Style &style) const
    {
        const Scrap &scrap = m_scraps.back();
        const double em = m_page.objects[glyph.object].size;
        const bool hasAccent = isLooseAccent(glyph.character) || isLooseAccent(previous.character);
        return style == scrap.style && (!style.isFormula || glyph.object == previous.object || hasAccent)
               && std::abs(em - scrap.type.size) < 0.05 * em
               && std::abs(glyph.origin.y() - scrap.baseline) < (hasAccent ? 0.5 : 0.1) * em
               && glyph.origin.x() > previous.origin.x() - 0.6 * em;
    }

    /// A row of spaced dots becomes one scrap.
    void joinLeaders()
    {
        constexpr std::ptrdiff_t fewestDots = 5;
        for (auto begin = m_scraps.begin(); begin != m_scraps.end(); ++begin) {
            const auto end = std::find_if(begin, m_scraps.end(), [&begin](const Scrap &scrap) {
                return scrap.text != u'.' || scrap.baseline != begin->baseline;
            });
            if (end - begin < fewestDots)
                continue;
            std::for_each(begin, end, [](Scrap &dot) { dot.text.clear(); });
            begin->text = u"…"_s;
            begin->right = end[-1].right;
            begin->style.isFormula = false;
        }
        std::erase_if(m_scraps, [](const Scrap &scrap) { return scrap.text.isEmpty(); });
    }

    void markHighlighted()
    {
        constexpr std::size_t mostShades = 300;
        for (const Shade &shade :
             m_page.shades.size() > mostShades ? std::span<const Shade>() : m_page.shades) {
            const Box box = mapped(shade.box, m_upright);
            for (Scrap &scrap : qGray(shade.colour) < 254 ? std::span(m_scraps) : std::span<Scrap>())
                scrap.style.isHighlighted =
                    scrap.style.isHighlighted
                    || (box.height() < 1.6 * scrap.type.size && box.holdsCentreOf(scrap.box()));
        }
    }

    /// Such a rule starts and ends where some words do. It lies between those heights, in ems below their
    /// baseline.
    void markStroked(Emphasis emphasis, double highest, double lowest)
    {
        constexpr std::ptrdiff_t mostRules = 50;
        for (std::size_t begin = 0; begin < m_scraps.size() && !m_rules.empty(); ++begin) {
            const Scrap &first = m_scraps[begin];
            const double em = first.type.size;
            const auto near = std::ranges::subrange(
                std::ranges::lower_bound(m_rules, first.baseline + highest * em, {}, &Box::top),
                std::ranges::lower_bound(m_rules, first.baseline + lowest * em, {}, &Box::top));
            const auto rule = std::ranges::find_if(
                near.begin(), near.begin() + std::min(std::ssize(near), mostRules), [&](const Box &each) {
                    return std::abs(each.left - first.left) < 0.35 * em && each.right > first.right - 0.2 * em
                           && each.height() < 0.15 * em;
                });
            if (rule == near.begin() + std::min(std::ssize(near), mostRules) || first.style.isFormula)
                continue;
            std::size_t end = begin + 1;
            while (end < m_scraps.size() && m_scraps[end].baseline == first.baseline
                   && m_scraps[end].right < rule->right + 0.2 * em)
                ++end;
            for (std::size_t index = begin; index < end && rule->right < m_scraps[end - 1].right + 0.5 * em;
                 ++index)
                m_scraps[index].style.emphases |= emphasis;
        }
    }

    /// A drop cap becomes a letter of the first line.
    static void raiseInitial(Scrap &initial, Scrap &next)
    {
        const double em = next.type.size;
        if (initial.text.size() > 2 || !initial.text.back().isUpper() || !next.text.front().isLetter()
            || initial.type.size < 1.8 * em || initial.style.isFormula
            || std::abs(next.left - initial.right - 0.5 * em) > 1.5 * em
            || next.baseline > initial.baseline - 0.6 * em || next.baseline < initial.box().top)
            return;
        next.followsSpace = initial.precedesSpace;
        initial.baseline = next.baseline;
        initial.type = next.type;
        initial.style = next.style;
        initial.right = next.left;
    }

    const DrawnPage &m_page;
    QTransform m_upright;
    QTransform m_fromUpright = m_upright.inverted();
    bool m_drawsSpaces = std::ranges::any_of(m_page.glyphs, &Glyph::precedesSpace);
    std::vector<std::size_t> m_families;
    std::vector<Box> m_rules; ///< The level ones, from the top down.
    std::vector<Scrap> m_scraps;
};

/// How far a label is from a field. One in the same line counts as nearer, and one below is none.
double distanceBetween(const Box &label, const Box &field, bool isTickBox)
{
    constexpr double farAway = 1e4;
    if (label.sharedHeight(field) > 0.5 * label.height())
        return -label.sharedWidth(field) + (isTickBox || label.left < field.left ? 0 : farAway / 10);
    return label.top > field.top
               ? 2 * farAway
               : (field.top - label.bottom < label.height() && !isTickBox ? 150 : farAway / 20) + field.top
                     - label.bottom + std::max(0.0, -label.sharedWidth(field)) - label.right / farAway;
}

} // namespace

std::vector<Scrap> scrapsOf(const DrawnPage &page, int angle)
{
    return ScrapReader(page, angle).read(angle);
}

void addFields(std::vector<Scrap> &scraps, const DrawnPage &page, int angle)
{
    constexpr double usualSize = 10;
    for (const Field &field : page.fields) {
        const Box box = mapped(field.box, uprightTransform(page.size, angle));
        if (field.value.isEmpty())
            continue;
        auto place = std::ranges::min_element(scraps, {}, [&](const Scrap &label) {
            return label.style.isField ? std::numeric_limits<double>::max()
                                       : distanceBetween(label.box(), box, field.isTickBox);
        });
        Scrap value{.text = field.value,
                    .left = box.left,
                    .baseline = box.top + usualSize,
                    .type = {usualSize},
                    .style = {.isField = true},
                    .followsSpace = true};
        if (place != scraps.end()) {
            const bool isBeside = place->box().sharedHeight(box) > 0.5 * place->type.size;
            value.type = {place->type.size, place->type.family, place->type.colour};
            value.baseline = isBeside ? place->baseline : value.baseline;
            place += isBeside && place->left > box.left ? 0 : 1;
        }
        value.right = std::min(box.right, box.left + value.type.size * (emsOf(value.text) + 0.5));
        scraps.insert(place, std::move(value));
    }
}

} // namespace cw::pdf
