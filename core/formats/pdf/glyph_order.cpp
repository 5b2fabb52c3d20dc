#include "core/formats/pdf/glyph_order.h"

#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/page.h"

#include <unicode/ubidi.h>

#include <numeric>

namespace cw::pdf {
namespace {

void dropCopies(DrawnPage &page)
{
    constexpr std::size_t mostCompared = 100;
    std::vector<Glyph> &glyphs = page.glyphs;
    std::vector<std::tuple<char32_t, float, std::uint32_t>> order;
    order.reserve(glyphs.size());
    for (const Glyph &glyph : glyphs)
        order.emplace_back(glyph.character, glyph.origin.x(), order.size());
    std::ranges::sort(order);
    std::vector<bool> isCopy(glyphs.size());
    for (std::size_t place = 1; place < order.size(); ++place) {
        const auto &[character, x, index] = order[place];
        const double tolerance = 0.12 * page.objects[glyphs[index].object].size;
        for (std::size_t back = 1; back <= std::min(place, mostCompared); ++back) {
            const auto &[otherCharacter, otherX, other] = order[place - back];
            if (otherCharacter != character || x - otherX > tolerance)
                break;
            // The letters of a ligature share a place.
            if (std::abs(glyphs[index].origin.y() - glyphs[other].origin.y()) < tolerance
                && glyphs[index].object != glyphs[other].object)
                isCopy[std::max(index, other)] = true;
        }
    }
    std::erase_if(glyphs, [&, first = glyphs.data()](const Glyph &glyph) { return isCopy[&glyph - first]; });
}

bool isAlef(char32_t character)
{
    return character == U'\u0627' || character == U'\u0622' || character == U'\u0623'
           || character == U'\u0625';
}

void sortLine(std::span<Glyph> line, const DrawnPage &page)
{
    // A vowel sign stands anywhere over its letter, and has to follow that when the line is turned round.
    for (Glyph &mark : line) {
        if (!QChar::isMark(mark.character))
            continue;
        const auto distance = [centre = mark.origin.x() + mark.width / 2](const Glyph &base) {
            return QChar::isMark(base.character) ? std::numeric_limits<double>::max()
                                                 : std::abs(base.origin.x() + base.width / 2 - centre);
        };
        constexpr std::ptrdiff_t reach = 3;
        const std::ptrdiff_t place = &mark - line.data();
        const Glyph base = *std::ranges::min_element(
            line.begin() + std::max<std::ptrdiff_t>(place - reach, 0),
            line.begin() + std::min(place + reach + 1, std::ssize(line)), {}, distance);
        mark.origin = base.origin + QPointF(isRightToLeft(base.character) ? -0.001 : 0.001, 0);
        mark.width = 0;
    }
    std::ranges::stable_sort(line, {}, [](const Glyph &glyph) { return glyph.origin.x(); });
    double reached = line.front().origin.x();
    for (std::size_t index = 0; index < line.size(); ++index) {
        Glyph &glyph = line[index];
        glyph.followsSpace = glyph.origin.x() - reached > 0.13 * page.objects[glyph.object].size;
        glyph.precedesSpace = false;
        reached = std::max(reached, glyph.origin.x() + glyph.width);
        // PDFium turns the letters of a ligature round, unless the font names it as one character.
        if (index > 0 && line[index].origin == line[index - 1].origin
            && line[index - 1].character == U'\u0644' && isAlef(line[index].character))
            std::swap(line[index].character, line[index - 1].character);
    }
}

/// Files differ in whether a bracket is named for its look or for its meaning, so its place decides.
void orientBrackets(QString &text)
{
    constexpr QStringView brackets = u"()[]{}";
    int depth = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const qsizetype kind = brackets.indexOf(text[index]);
        if (kind < 0)
            continue;
        const bool startsWord = index == 0 || text[index - 1].isSpace();
        const bool endsWord =
            index + 1 == text.size() || text[index + 1].isSpace() || text[index + 1].isPunct();
        const bool opens = startsWord == endsWord ? depth == 0 : startsWord;
        text[index] = brackets[kind / 2 * 2 + (opens ? 0 : 1)];
        depth = std::max(depth + (opens ? 1 : -1), 0);
    }
}

/// By the letters at its two ends, if those agree.
std::optional<bool> endsRunRightToLeft(const QString &visual)
{
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    const QChar *const first = std::ranges::find_if(visual, isLetter);
    const auto last = std::ranges::find_if(visual.rbegin(), visual.rend(), isLetter);
    if (first == visual.end() || isRightToLeft(first->unicode()) != isRightToLeft(last->unicode()))
        return std::nullopt;
    return isRightToLeft(first->unicode());
}

} // namespace

void markVerticalWriting(DrawnPage &page)
{
    constexpr char32_t firstWideCharacter = 0x2E80;
    const auto endsColumn = [&page](const Glyph &glyph, const Glyph &next) {
        const double em = page.objects[glyph.object].size;
        const QPointF step = next.origin - glyph.origin;
        return glyph.character < firstWideCharacter || next.character < firstWideCharacter || glyph.angle != 0
               || std::abs(step.x()) > 0.6 * em || step.y() < 0.4 * em || step.y() > 1.12 * em;
    };
    for (auto begin = page.glyphs.begin(); begin != page.glyphs.end();) {
        auto end = std::adjacent_find(begin, page.glyphs.end(), endsColumn);
        end += end == page.glyphs.end() ? 0 : 1;
        const double left = begin->origin.x();
        for (Glyph &glyph : end - begin >= 3 ? std::span(begin, end) : std::span<Glyph>()) {
            glyph.width = page.objects[glyph.object].size;
            glyph.origin = {left + descent * glyph.width, glyph.origin.y() - ascent * glyph.width};
            glyph.angle = 90;
        }
        begin = end;
    }
}

void tidyGlyphs(DrawnPage &page)
{
    const Box paper{0, 0, page.size.width(), page.size.height()};
    std::erase_if(page.glyphs, [&](const Glyph &glyph) {
        return !paper.holds(glyph.origin.x(), glyph.origin.y()) && !paper.holdsCentreOf(page.boxOf(glyph));
    });
    dropCopies(page);
    markVerticalWriting(page);
}

bool isRightToLeft(char32_t character)
{
    constexpr char32_t firstHebrew = 0x590;
    return character >= firstHebrew
           && (QChar::direction(character) == QChar::DirR || QChar::direction(character) == QChar::DirAL);
}

void putInVisualOrder(std::vector<Glyph> &glyphs, const DrawnPage &page)
{
    const auto endsLine = [&page](const Glyph &glyph, const Glyph &next) {
        return std::abs(next.origin.y() - glyph.origin.y()) > 0.9 * page.objects[glyph.object].size;
    };
    // On a page with some right-to-left text, PDFium may turn the words of any line round.
    const auto jumpsBack = [&page](const Glyph &glyph, const Glyph &next) {
        return glyph.object == next.object
               && glyph.origin.x() - next.origin.x() > page.objects[glyph.object].size;
    };
    for (auto begin = glyphs.begin(); begin != glyphs.end();) {
        auto end = std::adjacent_find(begin, glyphs.end(), endsLine);
        end += end == glyphs.end() ? 0 : 1;
        if (std::ranges::any_of(begin, end, isRightToLeft, &Glyph::character)
            || std::adjacent_find(begin, end, jumpsBack) != end)
            sortLine({begin, end}, page);
        begin = end;
    }
}

QString inLogicalOrder(const QString &visual, bool isOnRightToLeftPage)
{
    if (std::ranges::none_of(visual, [](QChar character) { return isRightToLeft(character.unicode()); }))
        return visual;
    const bool runsRightToLeft =
        isOnRightToLeftPage || endsRunRightToLeft(visual).value_or(isMostlyRightToLeft(visual));
    const auto size = static_cast<std::int32_t>(visual.size());
    const icu::LocalUBiDiPointer bidi(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setReorderingMode(bidi.getAlias(), UBIDI_REORDER_INVERSE_LIKE_DIRECT);
    ubidi_setPara(bidi.getAlias(), QStringView(visual).utf16(), size, runsRightToLeft ? 1 : 0, nullptr,
                  &status);
    std::u16string logical(visual.size(), u' ');
    ubidi_writeReordered(bidi.getAlias(), logical.data(), size, 0, &status);
    QString text = U_SUCCESS(status) ? QString::fromStdU16String(logical) : visual;
    orientBrackets(text);
    return text;
}

} // namespace cw::pdf
