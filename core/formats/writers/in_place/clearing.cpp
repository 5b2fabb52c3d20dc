#include "core/formats/writers/in_place/clearing.h"

#include "core/base/text.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/glyph_order.h"
#include "core/formats/pdf/scraps.h"

#include <ranges>
#include <set>

namespace cw::pdf {
namespace {

/// Counts glyphs by the object that draws them.
using Tally = std::map<std::size_t, std::size_t>;

/// Other text that stands in the gaps of its lines.
std::vector<Box> strangersIn(const Frame &frame, std::span<const Placement> placements)
{
    const Box all = frame.box().grown(2);
    std::vector<Box> strangers;
    for (const Placement &other : placements) {
        const auto holdsIt = [&other](const Box &line) {
            return line.grown(2).holds(other.box) && other.box.width() < line.width() - 4;
        };
        if (all.holds(other.box) && (other.isLine() || other.kind == Placement::Kind::Fixed)
            && !frame.unit.covers(other.range) && std::ranges::any_of(frame.lines, holdsIt))
            strangers.push_back(other.box);
    }
    return strangers;
}

class Clearer
{
public:
    Clearer(const PdfFile &file, int page, std::span<Frame *const> frames,
            std::span<const Placement> placements)
        : m_file(file)
        , m_page(page)
        , m_drawn(file.drawnOn(page))
        , m_frames(frames)
        , m_glyphsOf(frames.size())
        , m_glyphCounts(m_drawn.objects.size())
        , m_clearing{m_drawn.size}
    {
        std::ranges::transform(frames, std::back_inserter(m_boxes), &Frame::box);
        for (const Frame *frame : frames)
            m_strangers.push_back(strangersIn(*frame, placements));
        markVerticalWriting(m_drawn);
        m_rules = std::exchange(m_drawn.rules, {});
        m_shades = std::exchange(m_drawn.shades, {});
    }

    Clearing run()
    {
        std::vector<Glyph> staying;
        for (const Glyph &glyph : m_drawn.glyphs) {
            ++m_glyphCounts[glyph.object];
            const std::optional<std::size_t> frame = frameOf(glyph);
            (frame ? m_glyphsOf[*frame] : staying).push_back(glyph);
            if (frame)
                m_removed.insert(glyph.object);
        }
        removeCopiesAndUnderlines();
        for (std::size_t index = 0; index < m_frames.size(); ++index)
            describe(*m_frames[index], m_glyphsOf[index]);
        noteWhatStays(std::move(staying));
        m_clearing.edit.toShown = m_drawn.toShown;
        for (std::size_t index = 0; index < m_drawn.objects.size(); ++index) {
            if (const DrawnObject &object = m_drawn.objects[index];
                object.kind == DrawnObject::Kind::Text || m_removed.contains(index))
                m_clearing.edit.objects[object.address] = {object.origin, m_removed.contains(index)};
        }
        m_clearing.objects = std::move(m_drawn.objects);
        return std::move(m_clearing);
    }

private:
    bool isInLine(std::size_t frame, const Box &box) const
    {
        const auto holdsIt = [&box](const Box &other) { return other.holdsCentreOf(box); };
        return holdsIt(m_boxes[frame]) && std::ranges::any_of(m_frames[frame]->lines, holdsIt)
               && std::ranges::none_of(m_strangers[frame], holdsIt);
    }

    std::optional<std::size_t> frameOf(const Glyph &glyph)
    {
        const Box box = m_drawn.boxOf(glyph);
        for (std::size_t tried = 0; tried < m_frames.size();
             ++tried, m_lastFrame = (m_lastFrame + 1) % m_frames.size()) {
            const Frame &frame = *m_frames[m_lastFrame];
            const Box &first = frame.lines.front();
            const bool isDropCap = box.height() > 1.8 * first.height() && std::abs(box.left - first.left) < 1
                                   && box.overlaps(first) && box.bottom > first.bottom;
            if (glyph.angle == frame.angle && (isDropCap || isInLine(m_lastFrame, box)))
                return m_lastFrame;
        }
        return std::nullopt;
    }

    /// PDFium gives no glyphs for text that is drawn a second time.
    void removeCopiesAndUnderlines()
    {
        for (std::size_t index = 0; index < m_drawn.objects.size(); ++index) {
            const DrawnObject &object = m_drawn.objects[index];
            const bool isCopy = object.kind == DrawnObject::Kind::Text && m_glyphCounts[index] == 0;
            const bool isStroke = object.kind == DrawnObject::Kind::StraightPath && object.box.height() < 8;
            for (std::size_t frame = 0; (isCopy || isStroke) && frame < m_frames.size(); ++frame) {
                const auto holdsStroke = [&object](const Box &line) {
                    const double em = line.height();
                    return object.box.height() < std::max(2.5, 0.25 * em)
                           && Box{line.left - 0.3 * em, line.top + 1, line.right + 0.5 * em,
                                  line.bottom + 0.15 * em}
                                  .holds(object.box);
                };
                if (isCopy ? isInLine(frame, object.box)
                           : std::ranges::any_of(m_frames[frame]->lines, holdsStroke)) {
                    m_removed.insert(index);
                    if (isStroke)
                        m_strokes.push_back(index);
                }
            }
        }
    }

    Lettering letteringOf(const Tally &tally, const Box &line) const
    {
        const auto lookOf = [this](std::size_t object) {
            return std::tuple(m_drawn.objects[object].typeface, qRound(m_drawn.objects[object].size * 10),
                              m_drawn.objects[object].colour);
        };
        std::map<std::tuple<std::size_t, int, QRgb>, std::size_t> looks;
        for (const auto &[object, count] : tally)
            looks[lookOf(object)] += count;
        const DrawnObject &usual =
            m_drawn.objects[std::ranges::max_element(tally, {}, [&](const auto &entry) {
                                return looks[lookOf(entry.first)];
                            })->first];
        Lettering lettering{m_drawn.typefaces[usual.typeface], usual.size, usual.colour};
        lettering.typeface.isBold = usual.isBold;
        lettering.typeface.isItalic = usual.isItalic;
        lettering.isUnderlined = std::ranges::any_of(m_strokes, [&](std::size_t stroke) {
            const Box &box = m_drawn.objects[stroke].box;
            return box.sharedWidth(line) > 0.8 * line.width()
                   && std::abs(box.centreY() - line.bottom) < 0.25 * line.height();
        });
        return lettering;
    }

    void describe(Frame &frame, const std::vector<Glyph> &glyphs)
    {
        Tally all;
        Tally plain;
        for (const Glyph &glyph : glyphs) {
            const Box box = m_drawn.boxOf(glyph);
            if (m_drawn.objects[glyph.object].isInvisible)
                continue;
            ++all[glyph.object];
            if (std::ranges::none_of(frame.marks, [&box](const MarkSite &mark) {
                    return mark.placement.box.holdsCentreOf(box);
                }))
                ++plain[glyph.object];
        }
        for (MarkSite &mark : frame.marks)
            describe(mark, glyphs);
        frame.hasLeader = !std::ranges::search_n(glyphs, 5, U'.', {}, &Glyph::character).empty();
        const bool hasField = std::ranges::any_of(frame.marks, &MarkSite::isField);
        frame.isScanned = all.empty() && !hasField;
        if (all.empty()) {
            describeScan(frame);
            return;
        }
        frame.lettering = letteringOf(plain.empty() ? all : plain, frame.lines.front());
        if (hasField)
            leaveOutFields(frame, glyphs);
    }

    void describe(MarkSite &mark, const std::vector<Glyph> &glyphs)
    {
        const Box &place = mark.placement.box;
        std::vector<Glyph> own;
        Tally tally;
        for (const Glyph &glyph : glyphs) {
            if (place.holdsCentreOf(m_drawn.boxOf(glyph)) && !m_drawn.objects[glyph.object].isInvisible) {
                ++tally[glyph.object];
                own.push_back(glyph);
            }
        }
        // A link that covers more than its words, such as a whole line of the contents, stays where it is.
        for (const Link &link : m_drawn.links) {
            if (link.box.holdsCentreOf(place) && link.box.width() < 1.5 * place.width() + 10
                && link.box.height() < 2 * place.height())
                mark.links.push_back(link.annotation);
        }
        mark.isField = tally.empty() && std::ranges::any_of(m_drawn.fields, [&place](const Field &field) {
                           return field.box.overlaps(place);
                       });
        if (tally.empty())
            return;
        mark.lettering = letteringOf(tally, place);
        mark.lettering.highlight = takeHighlight(place);
        mark.words = survivorsOf(std::move(own));
        std::ranges::copy_if(std::views::keys(tally), std::back_inserter(mark.objects),
                             [&](std::size_t object) { return tally[object] == m_glyphCounts[object]; });
        for (const std::size_t stroke : m_strokes) {
            if (const Box &bar = m_drawn.objects[stroke].box; place.grown(1).holds(bar))
                mark.bars.push_back({bar.left, bar.centreY() - 0.2, bar.right, bar.centreY() + 0.2});
        }
    }

    std::optional<QRgb> takeHighlight(const Box &words)
    {
        if (std::ranges::none_of(m_shades,
                                 [&words](const Shade &shade) { return words.holdsCentreOf(shade.box); }))
            return std::nullopt;
        const auto found = std::ranges::find_if(m_drawn.objects, [&words](const DrawnObject &object) {
            return object.kind == DrawnObject::Kind::StraightPath
                   && words.grown(0.5 * words.height()).holds(object.box)
                   && object.box.grown(0.3 * words.height()).holds(words);
        });
        if (found == m_drawn.objects.end() || std::erase_if(m_shades, [&found](const Shade &shade) {
                                                  return found->box.grown(0.5).holds(shade.box);
                                              }) == 0)
            return std::nullopt;
        m_removed.insert(found - m_drawn.objects.begin());
        return found->colour;
    }

    void leaveOutFields(Frame &frame, const std::vector<Glyph> &glyphs) const
    {
        std::vector<Box> lines;
        for (const Box &line : frame.lines) {
            std::optional<Box> words;
            for (const Glyph &glyph : glyphs) {
                if (const Box box = m_drawn.boxOf(glyph); line.holdsCentreOf(box))
                    words = box.united(words.value_or(box));
            }
            if (words)
                lines.push_back(*words);
        }
        if (!lines.empty())
            frame.lines = std::move(lines);
    }

    void describeScan(Frame &frame)
    {
        std::vector<double> heights;
        heights.reserve(frame.lines.size());
        for (const Box &line : frame.lines)
            heights.push_back(frame.angle % 180 == 0 ? line.height() : line.width());
        frame.lettering.size = std::max(medianOf(heights), 1.0);
        if (!frame.isScanned)
            return;
        const QRgb paper = paperBehind(frame.box());
        frame.lettering.colour = qGray(paper) < 100 ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
        for (const Box &line : frame.lines)
            m_clearing.fills.push_back({line.grown(0.2 * frame.lettering.size), paper});
    }

    /// Most of a line is paper, so that is the colour of middling brightness.
    QRgb paperBehind(const Box &box)
    {
        constexpr double pixelsPerPoint = 2;
        if (m_picture.isNull())
            m_picture = m_file.pictureOf(m_page, 72 * pixelsPerPoint);
        const double scale = m_picture.width() / std::max(m_drawn.size.width(), 1.0);
        const QRect area = QTransform::fromScale(scale, scale).mapRect(rectangleOf(box.grown(2))).toRect()
                           & m_picture.rect();
        std::vector<QRgb> colours{qRgb(255, 255, 255)};
        for (int row = area.top(); row <= area.bottom(); ++row) {
            for (int column = area.left(); column <= area.right(); ++column)
                colours.push_back(m_picture.pixel(column, row));
        }
        const auto middle = colours.begin() + std::ssize(colours) / 2;
        std::ranges::nth_element(colours, middle, {}, [](QRgb colour) { return qGray(colour); });
        return *middle;
    }

    void noteWhatStays(std::vector<Glyph> staying)
    {
        for (const DrawnObject &object : m_drawn.objects) {
            if (object.kind == DrawnObject::Kind::Figure || object.kind == DrawnObject::Kind::Picture)
                m_clearing.drawings.push_back(object.box);
        }
        std::ranges::copy_if(m_rules, std::back_inserter(m_clearing.drawings), [this](const Box &rule) {
            return std::ranges::none_of(m_strokes, [&](std::size_t stroke) {
                return m_drawn.objects[stroke].box.grown(0.5).holds(rule);
            });
        });
        for (const Shade &shade : m_shades) {
            if (qGray(shade.colour) < 254)
                m_clearing.drawings.push_back(shade.box);
        }
        std::ranges::transform(m_drawn.fields, std::back_inserter(m_clearing.drawings), &Field::box);
        noteWords(staying);
        std::erase_if(staying, [this](const Glyph &glyph) {
            return !m_removed.contains(glyph.object) || m_drawn.objects[glyph.object].isInvisible;
        });
        m_clearing.survivors = survivorsOf(std::move(staying));
    }

    void noteWords(const std::vector<Glyph> &glyphs)
    {
        std::vector<Box> &words = m_clearing.words;
        for (const Glyph &glyph : glyphs) {
            const Box box = m_drawn.boxOf(glyph);
            if (words.empty() || std::abs(words.back().top - box.top) > 0.1
                || words.back().sharedWidth(box) < -0.5 * box.height())
                words.push_back(box);
            words.back() = words.back().united(box);
        }
    }

    std::vector<Survivor> survivorsOf(std::vector<Glyph> glyphs)
    {
        m_drawn.glyphs = std::move(glyphs);
        tidyGlyphs(m_drawn);
        std::set<int> angles;
        std::ranges::transform(m_drawn.glyphs, std::inserter(angles, angles.end()), &Glyph::angle);
        std::vector<Survivor> words;
        for (const int angle : angles) {
            const QTransform toShown = uprightTransform(m_drawn.size, angle).inverted();
            for (const Scrap &scrap : scrapsOf(m_drawn, angle)) {
                const bool isBullet = scrap.text.size() == 1 && isPrivate(scrap.text.front());
                words.push_back({isBullet ? u"•"_s : inLogicalOrder(scrap.text),
                                 letteringOf({{scrap.object, 1}}, {}),
                                 QTransform::fromTranslate(scrap.left, scrap.baseline) * toShown,
                                 scrap.right - scrap.left, scrap.object});
            }
        }
        return words;
    }

    const PdfFile &m_file;
    int m_page;
    DrawnPage m_drawn; ///< Its glyphs are used up in finding survivors, for which it needs no drawings.
    std::vector<Box> m_rules;
    std::vector<Shade> m_shades;
    std::span<Frame *const> m_frames;
    std::vector<Box> m_boxes; ///< By frame, like the next two.
    std::vector<std::vector<Box>> m_strangers;
    std::vector<std::vector<Glyph>> m_glyphsOf;
    std::vector<std::size_t> m_glyphCounts; ///< By object.
    std::vector<std::size_t>
        m_strokes; ///< The objects that underline old words, or are bars in their formulas.
    std::set<std::size_t> m_removed;
    std::size_t m_lastFrame = 0;
    QImage m_picture;
    Clearing m_clearing;
};

} // namespace

Clearing surveyAndClear(const PdfFile &file, int page, std::span<Frame *const> frames,
                        std::span<const Placement> placements)
{
    return Clearer(file, page, frames, placements).run();
}

} // namespace cw::pdf
