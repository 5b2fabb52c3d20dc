#include "core/formats/pdf/page.h"

#include <array>

namespace cw::pdf {
namespace {

constexpr auto asciiEms = [] {
    std::array<double, 128> ems{};
    const auto give = [&ems](std::string_view characters, double width) {
        for (const char character : characters)
            ems[static_cast<unsigned char>(character)] = width;
    };
    ems.fill(0.53);
    give(" ijl.,:;'|!", 0.26);
    give("ftrI-()[]/\\`\"", 0.32);
    give("cksvxyzJ", 0.47);
    give("ABCDEFGHKLNOPQRSTUVXYZw&", 0.69);
    give("mMW%@", 0.84);
    return ems;
}();

double emsBeyondAscii(QChar character)
{
    if (character.isMark())
        return 0;
    if (character.unicode() >= 0x2E80 && character.unicode() <= 0xD7FF)
        return 1; // East Asian scripts.
    if (character.unicode() >= 0xFF01 && character.unicode() <= 0xFF60)
        return 1; // Their full-width forms.
    if (character == u'’' || character == u'‘')
        return 0.28;
    return character.isUpper() || character == u'—' ? 0.72 : 0.52;
}

/// How far the ink of a text reaches from its baseline, in ems.
struct Reach
{
    double up = 0.5;
    double down = 0;
};

Reach reachOf(QStringView text)
{
    Reach reach;
    for (const QChar character : text) {
        const bool isOfOtherScript = character.unicode() > 0x2FF && character.isLetter();
        if (isOfOtherScript || QStringView(u"gjpqyçQ()[]{}|@_").contains(character))
            reach.down = 0.21;
        else if (character == u',' || character == u';')
            reach.down = std::max(reach.down, 0.14);
        if (!QStringView(u"acegmnopqrsuvwxyz .,:;-_").contains(character))
            reach.up = 0.72;
        if (reach.up > 0.7 && reach.down > 0.2)
            break;
    }
    return reach;
}

} // namespace

Line lineOf(std::vector<Cell> cells)
{
    Line line{.box = cells.front().box};
    double ink = 0;
    for (const Cell &cell : cells) {
        line.text += line.text.isEmpty() ? cell.text : u' ' + cell.text;
        line.box = line.box.united(cell.box);
        ink += cell.box.width();
    }
    const Reach reach = reachOf(line.text);
    // A formula or a large initial makes a line high, but not wide.
    const double byWidth = 1.12 * ink / std::max(emsOf(line.text) - 0.2, 0.1);
    line.size = std::max(std::min(line.box.height() / (reach.up + reach.down), byWidth), 0.1);
    line.baseline = line.box.bottom - reach.down * line.size;
    line.cells = std::move(cells);
    return line;
}

double emsOf(QChar character)
{
    return character.unicode() < asciiEms.size() ? asciiEms[character.unicode()] : emsBeyondAscii(character);
}

double emsOf(QStringView text)
{
    double ems = 0;
    for (const QChar character : text)
        ems += emsOf(character);
    return ems;
}

bool shareAGap(const Line &line, const Line &other)
{
    for (std::size_t one = 1, two = 1; one < line.cells.size() && two < other.cells.size();) {
        const double end = line.cells[one].box.left;
        const double otherEnd = other.cells[two].box.left;
        if (std::min(end, otherEnd) > std::max(line.cells[one - 1].box.right, other.cells[two - 1].box.right))
            return true;
        ++(end < otherEnd ? one : two);
    }
    return false;
}

double bodySizeOf(const std::vector<Page> &pages)
{
    constexpr qsizetype charactersForAVote = 20;
    std::vector<double> sizes;
    for (const Page &page : pages) {
        for (const Line &line : page.lines)
            sizes.insert(sizes.end(), static_cast<std::size_t>(line.text.size() / charactersForAVote + 1),
                         line.size);
    }
    return medianOf(std::move(sizes));
}

double medianOf(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace cw::pdf
