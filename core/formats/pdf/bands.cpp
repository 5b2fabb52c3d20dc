#include "core/formats/pdf/bands.h"

namespace cw::pdf {
namespace {

/// The height of the runs that hold most of the text.
double usualHeightOf(std::span<const Box> runs)
{
    double area = 0;
    double width = 0;
    for (const Box &run : runs) {
        area += std::min(run.height(), run.width() * 3) * run.width();
        width += run.width();
    }
    return width > 0 ? area / width : 1;
}

bool isLevelWith(const Box &run, const Box &other)
{
    return run.sharedHeight(other) > 0.35 * std::min(run.height(), other.height());
}

bool followsOnLine(const Box &run, const Box &previous, const Box &widest, double usual)
{
    const auto isSpace = [usual](double gap) { return gap > -0.5 * usual && gap < 1.5 * usual; };
    const bool isNeighbour = isSpace(run.left - previous.right);
    const bool runsLeftwards = isSpace(previous.left - run.right)
                               && run.sharedHeight(widest) > std::min(run.height(), widest.height()) / 2;
    if (!isNeighbour && !runsLeftwards && run.left < previous.left - usual)
        return false;
    if (isLevelWith(run, previous) || isLevelWith(run, widest))
        return true;
    // A quotation mark lies wholly above a comma, and an underscore below any letter.
    return isNeighbour && std::min(run.height(), previous.height()) < 0.45 * usual
           && run.sharedHeight(previous) > -0.6 * usual;
}

Band bandOf(std::span<const Box> runs, bool isSideways)
{
    Band band{.box = runs.front(), .runs = runs.size(), .isSideways = isSideways};
    std::vector<Box> sorted(runs.begin(), runs.end());
    std::ranges::sort(sorted, {}, &Box::left);
    for (const Box &run : sorted)
        band.box = band.box.united(run);
    // A note's raised number says nothing of the size of the type.
    const double middle = band.box.bottom - 0.4 * band.box.height();
    double top = middle;
    for (const Box &run : sorted)
        top = run.bottom > middle ? std::min(top, run.top) : top;
    band.box.top = top;
    band.startsRaised = runs.front().bottom <= middle;
    const double widestSpace = 0.9 * band.box.height();
    for (Box &run : sorted) {
        run.top = run.bottom > top ? std::max(run.top, top) : run.top;
        if (band.parts.empty() || run.left - band.parts.back().right > widestSpace)
            band.parts.push_back(run);
        else
            band.parts.back() = band.parts.back().united(run);
    }
    return band;
}

Box transposed(const Box &box)
{
    return {box.top, box.left, box.bottom, box.right};
}

/// How much text runs from left to right, whether it is drawn by the line or by the letter.
double levelLengthOf(std::span<const Box> runs)
{
    double length = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Box &run = runs[index];
        length += std::max(0.0, run.width() - 2 * run.height());
        const double side = std::min(run.width(), run.height());
        if (index > 0 && isLevelWith(run, runs[index - 1]) && run.sharedWidth(runs[index - 1]) > -side)
            length += side;
    }
    return length;
}

} // namespace

double Band::ink() const
{
    double length = 0;
    for (const Box &part : parts)
        length += isSideways ? part.height() : part.width();
    return length;
}

std::vector<Band> bandsOf(std::span<const Box> runs)
{
    const double usual = usualHeightOf(runs);
    const auto isSideways = [usual](const Box &run) {
        return run.height() > std::max(4 * usual, 3 * run.width());
    };
    std::vector<Band> bands;
    for (std::size_t begin = 0, end = 0; begin < runs.size(); begin = end) {
        Box widest = runs[begin];
        for (end = begin + 1; end < runs.size() && !isSideways(runs[begin]) && !isSideways(runs[end])
                              && followsOnLine(runs[end], runs[end - 1], widest, usual);
             ++end)
            widest = runs[end].width() > widest.width() ? runs[end] : widest;
        bands.push_back(bandOf(runs.subspan(begin, end - begin), isSideways(runs[begin])));
    }
    return bands;
}

Band joinedBand(std::span<const Band> bands)
{
    Band joined{.box = bands.front().box};
    for (const Band &band : bands) {
        joined.box = joined.box.united(band.box);
        if (joined.parts.empty() || joined.parts.back().sharedWidth(band.box) < -band.box.height())
            joined.parts.push_back(band.box);
        else
            joined.parts.back() = joined.parts.back().united(band.box);
    }
    joined.isSideways = joined.box.height() > 6 * joined.box.width();
    return joined;
}

bool turnUpright(Page &page, std::span<Box> runs)
{
    std::vector<Box> turned(runs.size());
    std::ranges::transform(runs, turned.begin(), transposed);
    if (levelLengthOf(turned) <= 2 * levelLengthOf(runs))
        return false;

    // Lines that follow each other to the left are read downwards, and the others upwards.
    int leftwards = 0;
    for (std::size_t index = 1; index < runs.size(); ++index) {
        if (runs[index].sharedWidth(runs[index - 1]) < 0)
            leftwards += runs[index].left < runs[index - 1].left ? 1 : -1;
    }
    std::swap(page.width, page.height);
    std::ranges::transform(turned, runs.begin(), [&](const Box &box) {
        return leftwards > 0 ? Box{box.left, page.height - box.bottom, box.right, page.height - box.top}
                             : Box{page.width - box.right, box.top, page.width - box.left, box.bottom};
    });
    return true;
}

} // namespace cw::pdf
