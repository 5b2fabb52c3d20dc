#include "core/formats/pdf/line_building.h"

#include "core/base/text.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/glyph_order.h"
#include "core/formats/pdf/scraps.h"

#include <map>
#include <numeric>

namespace cw::pdf {
namespace {

using Scraps = std::vector<Scrap>;

/// Scraps that were drawn one after the other on one line.
struct Strand
{
    Scraps scraps;
    double baseline = 0; ///< Of its largest type, like the size.
    double size = 0;
    double left = 0;
    double right = 0;

    bool takes(const Scrap &scrap) const
    {
        const double em = std::max(size, scrap.type.size);
        const bool isNear =
            scrap.left < right + em || (scrap.type.size < 0.8 * size && scrap.text.size() < 3);
        return scrap.left > right - 1.5 * em
               && std::abs(scrap.baseline - baseline) < (isNear ? 0.55 : 0.3) * em;
    }

    void add(Scrap scrap)
    {
        left = scraps.empty() ? scrap.left : std::min(left, scrap.left);
        right = std::max(scraps.empty() ? scrap.right : right, scrap.right);
        if (scrap.type.size > 1.05 * size) {
            size = scrap.type.size;
            baseline = scrap.baseline;
        }
        scraps.push_back(std::move(scrap));
    }

    bool touches(const Strand &other) const
    {
        const auto isNear = [this, &other](const Scrap &scrap) {
            return std::max(scrap.left - other.right, other.left - scrap.right) < 0.6 * size;
        };
        const auto collides = [&other](const Scrap &scrap) {
            return std::ranges::any_of(other.scraps, [&scrap](const Scrap &each) {
                return each.box().sharedWidth(scrap.box()) > 0.5 * scrap.type.size;
            });
        };
        return std::abs(baseline - other.baseline) < 0.15 * size && std::ranges::any_of(scraps, isNear)
               && std::ranges::none_of(scraps, collides);
    }
};

/// Some programs draw the words of a line font by font.
void joinTouching(std::vector<Strand> &strands)
{
    constexpr std::size_t mostCompared = 12;
    std::vector<std::size_t> order(strands.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&strands](std::size_t index) { return strands[index].baseline; });
    for (std::size_t place = 1; place < order.size(); ++place) {
        for (std::size_t back = 1; back <= std::min(place, mostCompared); ++back) {
            const auto [first, second] = std::minmax(order[place], order[place - back]);
            if (strands[second].scraps.empty() || !strands[first].touches(strands[second]))
                continue;
            for (Scrap &scrap : std::exchange(strands[second].scraps, {}))
                strands[first].add(std::move(scrap));
            Scraps &joined = strands[first].scraps;
            std::ranges::stable_sort(joined, {}, &Scrap::left);
            for (std::size_t index = 1; index < joined.size(); ++index)
                joined[index].followsSpace =
                    joined[index].left - joined[index - 1].right > 0.15 * strands[first].size;
        }
    }
    std::erase_if(strands, [](const Strand &strand) { return strand.scraps.empty(); });
}

std::vector<Strand> strandsOf(Scraps scraps)
{
    std::vector<Strand> strands;
    for (Scrap &scrap : scraps) {
        if (strands.empty() || !strands.back().takes(scrap))
            strands.emplace_back();
        strands.back().add(std::move(scrap));
    }
    joinTouching(strands);
    return strands;
}

bool hasLetterOrDigit(const Scrap &scrap)
{
    return std::ranges::any_of(scrap.text, [](QChar character) { return character.isLetterOrNumber(); });
}

/// One in the size of most of the text, unless that is only raised or lowered.
const Scrap &typicalOf(std::span<const Scrap> scraps)
{
    std::vector<double> sizes;
    double largest = 0;
    for (const Scrap &scrap : scraps) {
        sizes.insert(sizes.end(), scrap.text.size(), scrap.type.size);
        largest = std::max(largest, hasLetterOrDigit(scrap) ? scrap.type.size : 0);
    }
    const double size = sizes.size() < 12 && largest > 0 ? largest : medianOf(std::move(sizes));
    return *std::ranges::max_element(scraps, {}, [size](const Scrap &scrap) {
        return std::tuple(scrap.type.size == size, !scrap.style.isFormula && scrap.style.link < 0,
                          scrap.text.size());
    });
}

Style styleBeside(const Scrap &scrap, const Scrap &typical)
{
    const double rise = (typical.baseline - scrap.baseline) / typical.type.size;
    const bool isSmaller = scrap.type.size < 0.92 * typical.type.size && !scrap.type.isGuessed;
    Style style = scrap.style;
    style.emphases.setFlag(Emphasis::Raised, rise > (isSmaller ? 0.2 : 0.3) && !scrap.type.isGuessed);
    style.emphases.setFlag(Emphasis::Lowered, isSmaller && rise < -0.07);
    return style;
}

bool haveSpaceBetween(const Scrap &before, const Scrap &scrap)
{
    return scrap.followsSpace || before.style.isField || scrap.text.front() == u'…'
           || before.text.back() == u'…';
}

Cell cellOf(std::span<const Scrap> scraps, bool runsRightToLeft)
{
    const Scrap &typical = typicalOf(scraps);
    Cell cell{.box = typical.box(),
              .baseline = typical.baseline,
              .type = typical.type,
              .tag = typical.tag,
              .endsInSpace = scraps.back().precedesSpace};
    cell.words.reserve(scraps.size());
    for (const Scrap &scrap : scraps) {
        if (&scrap != scraps.data() && haveSpaceBetween((&scrap)[-1], scrap))
            cell.text += u' ';
        const auto begin = static_cast<std::int32_t>(cell.text.size());
        cell.text += scrap.text;
        const Style style = styleBeside(scrap, typical);
        cell.words.push_back({begin, static_cast<std::int32_t>(cell.text.size()),
                              static_cast<float>(scrap.left), static_cast<float>(scrap.right), style});
        cell.box.left = std::min(cell.box.left, scrap.left);
        cell.box.right = std::max(cell.box.right, scrap.right);
        const bool counts =
            hasLetterOrDigit(scrap) && !style.emphases.testFlag(Emphasis::Raised) && !style.isFormula;
        cell.type.isBold = cell.type.isBold && (scrap.type.isBold || !counts);
        cell.type.isFixedPitch = cell.type.isFixedPitch && (scrap.type.isFixedPitch || !counts);
    }
    if (std::ranges::any_of(cell.text, [](QChar character) { return isRightToLeft(character.unicode()); })) {
        cell.text = inLogicalOrder(cell.text, runsRightToLeft);
        cell.words = {{0, static_cast<std::int32_t>(cell.text.size()), static_cast<float>(cell.box.left),
                       static_cast<float>(cell.box.right), typical.style}};
    }
    return cell;
}

/// In a line of spaced letters, only the wider gaps are between words.
void closeUpSpacedLetters(Scraps &scraps)
{
    const auto letters = std::ranges::count_if(scraps, [](const Scrap &scrap) {
        return scrap.text.size() == 1 && scrap.text.front().isUpper() && !scrap.style.isFormula;
    });
    if (letters < 5 || letters * 5 < std::ssize(scraps) * 4)
        return;
    std::vector<double> gaps;
    for (std::size_t index = 1; index < scraps.size(); ++index)
        gaps.push_back(scraps[index].left - scraps[index - 1].right);
    const double usual = medianOf(gaps);
    const double em = scraps.front().type.size;
    for (std::size_t index = 1; index < scraps.size() && usual < 0.5 * em; ++index)
        scraps[index].followsSpace = gaps[index - 1] > usual + 0.15 * em;
}

class LineBuilder
{
public:
    LineBuilder(std::span<const Box> rules, bool runsRightToLeft)
        : m_runsRightToLeft(runsRightToLeft)
    {
        std::ranges::copy_if(rules, std::back_inserter(m_uprights),
                             [](const Box &rule) { return rule.height() > 2 * rule.width() + 2; });
        std::ranges::sort(m_uprights, {}, &Box::centreX);
    }

    std::vector<Line> linesOf(Scraps all) const
    {
        std::vector<Line> lines;
        for (Strand &strand : strandsOf(std::move(all))) {
            if (QString &first = strand.scraps.front().text; first.size() == 1 && isPrivate(first.front()))
                first = u"•"_s;
            closeUpSpacedLetters(strand.scraps);
            const std::span<const Scrap> scraps = strand.scraps;
            std::vector<Cell> cells;
            for (std::size_t begin = 0, end = 1; begin < scraps.size(); begin = end++) {
                while (end < scraps.size() && !startsCell(scraps, end))
                    ++end;
                cells.push_back(cellOf(scraps.subspan(begin, end - begin), m_runsRightToLeft));
            }
            lines.push_back(lineOf(std::move(cells)));
        }
        return lines;
    }

private:
    bool startsCell(std::span<const Scrap> scraps, std::size_t index) const
    {
        const Scrap &before = scraps[index - 1];
        const Scrap &scrap = scraps[index];
        const auto gapBefore = [&](std::size_t place) {
            return place > 0 && place < scraps.size() ? scraps[place].left - scraps[place - 1].right : 0;
        };
        const double em = std::max(before.type.size, scrap.type.size);
        const double gap = gapBefore(index);
        if (before.style.isField || scrap.style.isField || (gap > 0.1 * em && hasRuleBetween(before, scrap)))
            return true;
        // A justified line stretches all its spaces alike.
        const bool isStretched =
            gap < 2.5 * em && (before.text.front().isLower() || scrap.text.front().isLower())
            && std::min(std::abs(gapBefore(index - 1) - gap), std::abs(gapBefore(index + 1) - gap))
                   < 0.06 * em;
        const bool areFigures = before.text.back().isDigit() && !scrap.text.front().isLower()
                                && scrap.text.back().isDigit() && !scrap.style.isFormula;
        const double narrowest = areFigures ? 0.55 : 0.85;
        return gap > (scrap.type.isFixedPitch ? 1.1 : narrowest) * em && !isStretched;
    }

    bool hasRuleBetween(const Scrap &before, const Scrap &scrap) const
    {
        for (auto rule = std::ranges::lower_bound(m_uprights, before.right - 0.5, {}, &Box::centreX);
             rule != m_uprights.end() && rule->centreX() < scrap.left + 0.5; ++rule) {
            if (rule->sharedHeight(scrap.box()) > 0.6 * scrap.type.size)
                return true;
        }
        return false;
    }

    std::vector<Box> m_uprights;
    bool m_runsRightToLeft;
};

void moveLine(Line &line, const QTransform &transform)
{
    for (Cell &cell : line.cells) {
        cell.box = mapped(cell.box, transform);
        cell.baseline = cell.box.bottom - descent * cell.type.size;
        for (Word &word : cell.words) {
            const Box box = line.isSideways() ? cell.box : mapped({word.left, 0, word.right, 0}, transform);
            word.left = static_cast<float>(box.left);
            word.right = static_cast<float>(box.right);
        }
    }
    if (transform.determinant() < 0)
        std::ranges::reverse(line.cells);
    const int angle = line.angle;
    line = lineOf(std::move(line.cells));
    line.angle = angle;
}

/// A browser draws its bullets as shapes.
void addDrawnBullets(Page &page)
{
    std::vector<Box> dots;
    std::ranges::copy_if(page.figures, std::back_inserter(dots), [](const Box &box) {
        return box.width() < 10 && std::abs(box.width() - box.height()) < 0.5;
    });
    std::ranges::sort(dots, {}, &Box::centreY);
    for (Line &line : page.lines) {
        const double em = line.type.size;
        const auto level = std::ranges::subrange(
            std::ranges::lower_bound(dots, line.baseline - 0.5 * em, {}, &Box::centreY),
            std::ranges::lower_bound(dots, line.baseline - 0.15 * em, {}, &Box::centreY));
        const auto dot = std::ranges::find_if(level, [&](const Box &box) {
            return box.width() < 0.55 * em && std::abs(line.box.left - box.right - em) < 0.8 * em;
        });
        if (dot == level.end() || line.isSideways() || level.size() > 4)
            continue;
        const Word word{0, 1, static_cast<float>(dot->left), static_cast<float>(dot->right)};
        line.cells.insert(line.cells.begin(), {u"•"_s,
                                               {dot->left, line.box.top, dot->right, line.box.bottom},
                                               line.baseline,
                                               line.type,
                                               line.cells.front().tag,
                                               {word}});
        line = lineOf(std::move(line.cells));
    }
}

void addDrawings(Page &page, const DrawnPage &drawn, const QTransform &fromShown)
{
    for (const Box &rule : drawn.rules)
        page.rules.push_back(mapped(rule, fromShown));
    for (const auto &[box, colour] : drawn.shades)
        page.shades.push_back({mapped(box, fromShown), colour});
    for (const DrawnObject &object : drawn.objects) {
        if (object.kind == DrawnObject::Kind::Figure || object.kind == DrawnObject::Kind::Picture)
            page.figures.push_back(mapped(object.box, fromShown));
    }
    for (const Link &link : drawn.links)
        page.links.push_back(link.address);
}

} // namespace

Page pageOf(DrawnPage drawn)
{
    tidyGlyphs(drawn);
    std::map<int, std::size_t> angles{{0, 0}};
    std::size_t rightToLeft = 0;
    for (const Glyph &glyph : drawn.glyphs) {
        ++angles[glyph.angle];
        rightToLeft += isRightToLeft(glyph.character) ? 1 : 0;
    }
    const int usual = std::ranges::max_element(angles, {}, [](const auto &entry) {
                          return entry.first % 90 == 0 ? entry.second : 0;
                      })->first;
    const QSizeF size = usual % 180 == 0 ? drawn.size : drawn.size.transposed();
    const bool isMirrored = rightToLeft * 2 > drawn.glyphs.size();
    const QTransform fromShown = uprightTransform(drawn.size, usual)
                                 * (isMirrored ? QTransform(-1, 0, 0, 1, size.width(), 0) : QTransform());
    Page page{
        .width = size.width(), .height = size.height(), .toShown = fromShown.inverted(), .angle = usual};
    addDrawings(page, drawn, fromShown);
    for (const auto &[angle, count] : angles) {
        const QTransform upright = uprightTransform(drawn.size, angle);
        Scraps scraps = scrapsOf(drawn, angle);
        std::vector<Box> rules;
        if (angle == usual) {
            addFields(scraps, drawn, angle);
            for (const Box &rule : drawn.rules)
                rules.push_back(mapped(rule, upright));
        }
        for (Line &line : LineBuilder(rules, isMirrored).linesOf(std::move(scraps))) {
            line.angle = (angle - usual + 360) % 360;
            if (line.isSideways() || isMirrored)
                moveLine(line, upright.inverted() * fromShown);
            page.lines.push_back(std::move(line));
        }
    }
    addDrawnBullets(page);
    return page;
}

} // namespace cw::pdf
