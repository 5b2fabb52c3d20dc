#include "core/formats/pdf/line_matching.h"

#include "core/formats/pdf/bands.h"
#include "core/formats/pdf/characters.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace cw::pdf {
namespace {

struct TextLine
{
    QStringView text;
    double ems = 0;
};

std::vector<TextLine> textLinesOf(QStringView text)
{
    std::vector<TextLine> lines;
    for (qsizetype begin = 0, end = 0; begin < text.size(); begin = end) {
        const auto breaksAfter = [text](qsizetype index) {
            return text[index] == u'\n'
                   || (text[index] == lineEndHyphen && index > 0 && text[index - 1].isLetter());
        };
        for (end = begin + 1; end < text.size() && !breaksAfter(end - 1);)
            ++end;
        if (const QStringView line = text.sliced(begin, end - begin).trimmed(); !line.isEmpty())
            lines.push_back({line, emsOf(line)});
    }
    return lines;
}

/// So many lines of text are so many bands. PDFium also ends a line at a raised or lowered character.
struct Match
{
    std::size_t lines = 0;
    std::size_t bands = 0;
};

/// The length of the lines that hold most of the text.
double usualLengthOf(std::vector<double> lengths)
{
    std::ranges::sort(lengths);
    double rest = std::reduce(lengths.begin(), lengths.end()) / 2;
    return std::max(*std::ranges::find_if(lengths, [&rest](double length) { return (rest -= length) <= 0; }),
                    0.1);
}

double heightOf(const Band &band)
{
    return band.isSideways ? band.box.width() : band.box.height();
}

/// The totals are misled by gaps and rules, and the usual lengths by lines that are joined. The height of the
/// ink says which of them is right.
double emsPerPointOf(std::span<const TextLine> lines, std::span<const Band> bands)
{
    if (bands.empty())
        return 1;
    std::vector<double> ems;
    std::vector<double> inks;
    std::vector<double> heights;
    std::ranges::transform(lines, std::back_inserter(ems), &TextLine::ems);
    std::ranges::transform(bands, std::back_inserter(inks), &Band::ink);
    std::ranges::transform(bands, std::back_inserter(heights), heightOf);
    const double byTotals = std::reduce(ems.begin(), ems.end()) / std::reduce(inks.begin(), inks.end());
    const double byUsual = usualLengthOf(std::move(ems)) / usualLengthOf(std::move(inks));
    const double byHeight = 0.9 / medianOf(std::move(heights));
    return std::abs(byTotals - byHeight) < std::abs(byUsual - byHeight) ? byTotals : byUsual;
}

class Aligner
{
public:
    Aligner(std::span<const TextLine> lines, std::span<const Band> bands)
        : m_lines(lines)
        , m_bands(bands)
        , m_emsPerPoint(emsPerPointOf(lines, bands))
    {
        for (const Band &band : bands)
            m_lengths.push_back({band.ink() * m_emsPerPoint, band.ink() / heightOf(band)});
    }

    std::vector<Match> align()
    {
        if (m_lines.size() == m_bands.size() && costOneToOne() < 2 * joinCost)
            return std::vector<Match>(m_lines.size(), {1, 1});
        m_steps.assign((m_lines.size() + 1) * (m_bands.size() + 1), {});
        m_steps.front().cost = 0;
        for (std::size_t line = 0; line <= m_lines.size(); ++line) {
            for (std::size_t band = 0; band <= m_bands.size(); ++band)
                stepFrom(line, band);
        }
        std::vector<Match> matches;
        for (std::size_t line = m_lines.size(), band = m_bands.size(); line + band > 0;) {
            const Step &last = at(line, band);
            matches.push_back({last.lines, last.bands});
            line -= last.lines;
            band -= last.bands;
        }
        std::ranges::reverse(matches);
        return matches;
    }

private:
    static constexpr double joinCost = 4; ///< In ems of misfit, like all costs.
    static constexpr std::size_t mostJoined = 32;

    /// Two guesses at how many ems a band holds.
    struct Length
    {
        double ems = 0; ///< If its type is of the page's usual size.
        double byHeight = 0;
    };

    struct Step
    {
        float cost = std::numeric_limits<float>::infinity();
        std::uint8_t lines = 0;
        std::uint8_t bands = 0;
    };

    /// A run can hide wide gaps, so too little text for a band proves less than too much.
    static double misfit(double ems, const Length &length)
    {
        const double excess = ems - 1.06 * std::max(length.ems, length.byHeight);
        const double lack = 0.94 * std::min(length.ems, length.byHeight) - ems;
        return std::max({0.0, excess, std::min(lack, joinCost + lack / 8)})
               + 0.05 * std::abs(ems - length.ems);
    }

    double costOneToOne() const
    {
        double cost = 0;
        for (std::size_t index = 0; index < m_lines.size(); ++index)
            cost += misfit(m_lines[index].ems, m_lengths[index]);
        return cost;
    }

    Step &at(std::size_t line, std::size_t band) { return m_steps[line * (m_bands.size() + 1) + band]; }

    void stepFrom(std::size_t line, std::size_t band)
    {
        const double before = at(line, band).cost;
        const auto offer = [&](std::size_t lines, std::size_t bands, double cost) {
            Step &step = at(line + lines, band + bands);
            if (before + cost < step.cost)
                step = {static_cast<float>(before + cost), static_cast<std::uint8_t>(lines),
                        static_cast<std::uint8_t>(bands)};
        };
        if (line < m_lines.size())
            offer(1, 0, m_lines[line].ems + 2 * joinCost);
        if (band < m_bands.size())
            offer(0, 1, m_lengths[band].ems + joinCost);
        if (line == m_lines.size() || band == m_bands.size())
            return;

        // A raised number is a line of its own to PDFium, and too short to show by its length where it
        // belongs.
        const double reward = m_bands[band].startsRaised && m_lines[line].ems < 2 ? 1 : 0;
        double ems = 0;
        std::size_t runs = 0;
        const std::size_t mostLines = std::min(mostJoined, m_lines.size() - line);
        for (std::size_t count = 0;
             count < mostLines && runs < m_bands[band].runs && ems < 2 * m_lengths[band].ems + 1; ++count) {
            ems += m_lines[line + count].ems;
            // The same sign stands for a glyph with no character, which can be inside a run.
            runs += m_lines[line + count].text.endsWith(lineEndHyphen) ? 0 : 1;
            offer(count + 1, 1,
                  misfit(ems, m_lengths[band]) + joinCost * static_cast<double>(count) - reward);
        }
        Length length = m_lengths[band];
        double joins = 0;
        const std::size_t mostBands = std::min(mostJoined, m_bands.size() - band);
        for (std::size_t count = 1; count < mostBands && length.ems < 1.5 * m_lines[line].ems; ++count) {
            length.ems += m_lengths[band + count].ems;
            length.byHeight += m_lengths[band + count].byHeight;
            // The parts of one line do not lie above each other.
            const double stacked = m_bands[band + count].box.sharedWidth(m_bands[band + count - 1].box);
            joins += joinCost + std::max(stacked, 0.0) * m_emsPerPoint;
            offer(1, count + 1, misfit(m_lines[line].ems, length) + joins);
        }
    }

    std::span<const TextLine> m_lines;
    std::span<const Band> m_bands;
    double m_emsPerPoint;
    std::vector<Length> m_lengths;
    std::vector<Step> m_steps;
};

/// Shares the words of a line out among the parts of its band.
class CellCutter
{
public:
    CellCutter(const DrawnPage &drawn, std::span<const Band> bands, bool isMirrored)
        : m_drawn(drawn)
        , m_bands(bands)
        , m_isMirrored(isMirrored)
    {}

    /// The text is a view of the page's. `index` is that of the band, and nothing for a joined one.
    std::vector<Cell> cut(QStringView text, const Band &band, std::optional<std::size_t> index)
    {
        if (band.parts.size() == 1 || isMostlyRightToLeft(text) != m_isMirrored)
            return {{cleaned(text), band.box}};
        std::vector<Cell> cells;
        double inkLeft = band.ink();
        double ink = 0;
        Box box = band.parts.front();
        for (std::size_t part = 1; part < band.parts.size(); ++part) {
            const Box &next = band.parts[part];
            ink += band.parts[part - 1].width();
            const bool isCut = !index || partsCells(*index, {box.right, 0, next.left, 0});
            Choice choice = isCut ? spaceAt(text, ink / inkLeft, band.parts.size() - part) : Choice();
            if (choice.space <= 0) {
                box = box.united(next);
                continue;
            }
            if (choice.isInDoubt)
                choice = located(text, choice, box, next);
            cells.push_back({cleaned(text.first(choice.space)), std::exchange(box, next), choice.isInDoubt});
            text = text.sliced(choice.space).trimmed();
            inkLeft -= std::exchange(ink, 0);
        }
        cells.push_back({cleaned(text), box});
        return cells;
    }

private:
    struct Choice
    {
        qsizetype space = -1;
        bool isInDoubt = false;
    };

    /// Unlike a stretched space, such a gap is very wide or runs on in the next line.
    bool partsCells(std::size_t index, const Box &gap) const
    {
        const auto hasGap = [&gap](const Band &band) {
            return std::ranges::adjacent_find(band.parts,
                                              [&](const Box &part, const Box &next) {
                                                  return gap.sharedWidth({part.right, 0, next.left, 0})
                                                         > 0.7 * band.box.height();
                                              })
                   != band.parts.end();
        };
        return gap.width() > 2 * m_bands[index].box.height() || (index > 0 && hasGap(m_bands[index - 1]))
               || (index + 1 < m_bands.size() && hasGap(m_bands[index + 1]));
    }

    /// Takes the share of the ink that lies before the gap, and how many gaps there are from it on.
    static Choice spaceAt(QStringView text, double share, std::size_t gaps)
    {
        const qsizetype firstSpace = text.indexOf(u' ');
        if (text.count(u' ') == static_cast<qsizetype>(gaps) && !text.contains(u'\n'))
            return {firstSpace, false};
        const double wanted = (emsOf(text) - static_cast<double>(gaps) * emsOf(u' ')) * share;
        const double slack = 2 + 0.16 * wanted;
        Choice choice;
        double best = std::numeric_limits<double>::max();
        double second = best;
        double ems = 0;
        for (qsizetype index = 1; index < text.size() && ems < wanted + 2 * slack; ++index) {
            ems += emsOf(text[index - 1]);
            if (!text[index].isSpace() || text[index - 1].isSpace())
                continue;
            const double error = std::abs(ems - wanted);
            second = std::min(second, std::max(error, best));
            if (error < best) {
                best = error;
                choice.space = index;
            }
        }
        constexpr double typewriterEms = 0.6;
        const bool mayBeOneTypedWord =
            choice.space != firstSpace
            && std::abs(typewriterEms * static_cast<double>(firstSpace) - wanted) < 1;
        choice.isInDoubt = second < 1.2 + 0.04 * wanted + best || mayBeOneTypedWord;
        return best < slack ? choice : Choice();
    }

    /// Moves from space to space until the letters round it lie in both boxes.
    Choice located(QStringView text, Choice guess, const Box &before, const Box &after)
    {
        const qsizetype begin = text.data() - m_drawn.text.constData();
        qsizetype space = guess.space;
        for (int tries = 0; tries < 4 && space > 0 && m_drawn.locate && m_questionsLeft > 0; ++tries) {
            --m_questionsLeft;
            const qsizetype nextWord = text.size() - text.sliced(space).trimmed().size();
            const std::optional<Box> letters = m_drawn.locate(begin + space - 1, begin + nextWord + 1);
            const auto touches = [&](const Box &box) {
                return letters->sharedWidth(box) > 0 && letters->sharedHeight(box) > 0;
            };
            if (!letters)
                break;
            if (touches(before) && touches(after))
                return {space, false};
            space = touches(before) ? text.indexOf(u' ', nextWord)
                                    : text.first(space).trimmed().lastIndexOf(u' ');
        }
        return guess;
    }

    const DrawnPage &m_drawn;
    std::span<const Band> m_bands;
    bool m_isMirrored;
    int m_questionsLeft = 256;
};

QStringView stretchOf(std::span<const TextLine> lines)
{
    return lines.empty() ? QStringView() : QStringView(lines.front().text.begin(), lines.back().text.end());
}

/// For text that cannot be placed: as if it were typed below the line before.
Box boxBelow(const Page &page, double ems)
{
    const Box last =
        page.lines.empty() ? Box{0, page.height / 3, 0, page.height / 3 + 9} : page.lines.back().box;
    return {last.left, last.bottom + 3, last.left + 10 * ems, last.bottom + 12};
}

void addLine(Page &page, std::vector<Cell> cells, bool isSideways)
{
    std::erase_if(cells, [](const Cell &cell) { return cell.text.isEmpty(); });
    if (cells.empty())
        return;
    Line &line = page.lines.emplace_back(lineOf(std::move(cells)));
    line.isSideways = isSideways && line.text.size() > 3;
}

} // namespace

Page matchLines(DrawnPage drawn)
{
    Page page{drawn.width, drawn.height};
    std::erase_if(drawn.runs, [](const Box &run) {
        const bool hasInk = run.width() > 0.05 && run.height() > 0.05;
        return !hasInk || !std::isfinite(run.width() + run.height());
    });
    const bool isTurned = turnUpright(page, drawn.runs);
    const bool isMirrored = isMostlyRightToLeft(drawn.text);
    if (isMirrored) {
        for (Box &run : drawn.runs)
            run = {page.width - run.right, run.top, page.width - run.left, run.bottom};
    }
    if (isTurned || isMirrored)
        drawn.locate = nullptr;

    const std::vector<TextLine> lines = textLinesOf(drawn.text);
    const std::vector<Band> bands = bandsOf(drawn.runs);
    constexpr std::size_t largestAlignment = 4'000'000;
    const std::vector<Match> matches = lines.size() * bands.size() <= largestAlignment && !lines.empty()
                                           ? Aligner(lines, bands).align()
                                           : std::vector<Match>(lines.size(), {1, 0});
    CellCutter cutter(drawn, bands, isMirrored);
    Match done;
    for (const Match &match : matches) {
        const QStringView text = stretchOf(std::span(lines).subspan(done.lines, match.lines));
        if (match.lines > 0 && match.bands == 0) {
            addLine(page, {{cleaned(text), boxBelow(page, emsOf(text))}}, false);
        } else if (match.lines > 0 && match.bands == 1) {
            addLine(page, cutter.cut(text, bands[done.bands], done.bands), bands[done.bands].isSideways);
        } else if (match.lines > 0) {
            const Band band = joinedBand(std::span(bands).subspan(done.bands, match.bands));
            for (Cell &cell : cutter.cut(text, band, std::nullopt))
                addLine(page, {std::move(cell)}, band.isSideways);
        }
        done = {done.lines + match.lines, done.bands + match.bands};
    }
    return page;
}

} // namespace cw::pdf
