#include "core/formats/pdf/page_map.h"

#include "core/base/text.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/page.h"
#include "core/formats/pdf/pdf_file.h"

#include <cmath>

namespace cw {
namespace {

bool holdsText(const Placement &placement)
{
    return placement.isLine() || placement.kind == Placement::Kind::Fixed;
}

ByteOffset startOf(const Placement &placement)
{
    return placement.range.begin;
}

} // namespace

Result<PageMap> PageMap::of(std::shared_ptr<const Document> document)
{
    const Result<pdf::PdfFile> file = pdf::PdfFile::open(document->extraction->file);
    if (!file)
        return failure(file);
    PageMap map;
    for (int page = 0; page < file->pageCount(); ++page)
        map.m_sizes.push_back(file->sizeOf(page).expandedTo({1, 1}));
    map.m_placements.resize(map.m_sizes.size());
    for (const Placement &placement : document->extraction->placements) {
        if (placement.page >= map.pageCount() || placement.isWithinLine())
            continue;
        map.m_placements[placement.page].push_back(placement);
        if (holdsText(placement)
            && (map.m_lines.empty() || placement.range.begin >= map.m_lines.back().range.end))
            map.m_lines.push_back(placement);
    }
    for (std::vector<Placement> &placements : map.m_placements)
        std::ranges::stable_sort(placements, {}, startOf);
    map.m_document = std::move(document);
    return map;
}

/// Only the box of the whole line is kept, so the usual widths of the letters divide it.
Box PageMap::partOf(const Placement &line, ByteRange range) const
{
    if (range.covers(line.range) || !line.isLine() || line.angle % 90 != 0)
        return line.box;
    const QString text = toQString(line.range.of(m_document->text));
    const auto shareBefore = [&](ByteOffset offset) {
        const ByteRange before{line.range.begin, std::clamp(offset, line.range.begin, line.range.end)};
        const double share =
            pdf::emsOf(toQString(before.of(m_document->text))) / std::max(pdf::emsOf(text), 0.1);
        return (line.angle >= 180) != pdf::isMostlyRightToLeft(text) ? 1 - share : share;
    };
    const auto [from, to] = std::minmax({shareBefore(range.begin), shareBefore(range.end)});
    const Box &box = line.box;
    if (line.angle % 180 == 0)
        return {std::lerp(box.left, box.right, from), box.top, std::lerp(box.left, box.right, to),
                box.bottom};
    return {box.left, std::lerp(box.top, box.bottom, from), box.right, std::lerp(box.top, box.bottom, to)};
}

std::vector<Placement> PageMap::linesOf(ByteRange range, int page) const
{
    std::vector<Placement> lines;
    for (const Placement &line : placementsOn(page)) {
        if (holdsText(line) && !range.empty() && line.range.begin < range.end && range.begin < line.range.end)
            lines.emplace_back(line).box = partOf(line, range);
    }
    return lines;
}

std::vector<Box> PageMap::areasOf(ByteRange range, int page) const
{
    std::vector<Box> tables;
    for (const Placement &placement : placementsOn(page)) {
        if (placement.kind == Placement::Kind::Table)
            tables.push_back(placement.box);
    }
    std::vector<Box> areas;
    for (const Placement &line : linesOf(range, page)) {
        Box box = line.box;
        if (const auto table =
                std::ranges::find_if(tables, [&box](const Box &each) { return each.holdsCentreOf(box); });
            table != tables.end())
            box = {table->left, box.top, table->right, box.bottom};
        constexpr double widestGap = 26;
        const auto adjoins = [&](const Box &area) {
            // The outline is not to take in a part of the next column.
            const auto standsBeside = [&](const Placement &other) {
                return holdsText(other) && other.box.overlaps(area.united(box)) && !other.box.overlaps(area)
                       && !other.box.overlaps(box)
                       && std::min(other.box.sharedWidth(area), other.box.sharedWidth(box)) <= 0;
            };
            return area.sharedWidth(box) > 0 && area.sharedHeight(box) > -widestGap && box.bottom > area.top
                   && (std::abs(area.width() - box.width()) < widestGap
                       || std::ranges::none_of(placementsOn(page), standsBeside));
        };
        if (const auto area = std::ranges::find_if(areas.rbegin(), areas.rend(), adjoins);
            area != areas.rend())
            *area = area->united(box);
        else
            areas.push_back(box);
    }
    return areas;
}

std::optional<Placement> PageMap::lineAt(ByteOffset offset) const
{
    const auto line =
        std::ranges::upper_bound(m_lines, offset, {}, [](const Placement &each) { return each.range.end; });
    return line == m_lines.end() ? std::nullopt : std::optional(*line);
}

std::optional<ByteOffset> PageMap::offsetAt(int page, QPointF point) const
{
    const auto distanceTo = [point](const Box &box) {
        const Box spot{point.x(), point.y(), point.x(), point.y()};
        return std::hypot(std::min(box.sharedWidth(spot), 0.0), 3 * std::min(box.sharedHeight(spot), 0.0));
    };
    const std::vector<Placement> lines = linesOf({0, m_document->text.size()}, page);
    if (lines.empty())
        return std::nullopt;
    const Placement &line =
        *std::ranges::min_element(lines, {}, [&](const Placement &each) { return distanceTo(each.box); });
    std::vector<ByteRange> words;
    for (ByteOffset begin = line.range.begin; begin < line.range.end; begin = words.back().end)
        words.push_back({begin, std::min(m_document->text.find(' ', begin), line.range.end - 1) + 1});
    return std::ranges::min(words, {}, [&](ByteRange word) { return distanceTo(partOf(line, word)); }).begin;
}

QImage PageMap::pictureOf(int page, int width) const
{
    const Result<pdf::PdfFile> file = pdf::PdfFile::open(m_document->extraction->file);
    return file ? file->pictureOf(page, 72 * width / sizeOf(page).width()) : QImage();
}

} // namespace cw
