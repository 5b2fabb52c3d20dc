#include "core/formats/pdf/text_boxes.h"

#include "core/formats/pdf/hyphens.h"
#include "core/formats/pdf/line_roles.h"

#include <cmath>
#include <span>

namespace cw::pdf {
namespace {

struct BodyType
{
    double size = 0;
    double pitch = 0; ///< From one baseline to the next.
};

BodyType bodyTypeOf(const std::vector<Page> &pages)
{
    const double size = bodySizeOf(pages);
    std::vector<double> inSentences;
    std::vector<double> all;
    for (const Page &page : pages) {
        for (std::size_t index = 1; index < page.lines.size(); ++index) {
            const Line &above = page.lines[index - 1];
            const Line &line = page.lines[index];
            const double pitch = line.baseline - above.baseline;
            if (pitch < 0.8 * size || pitch > 3 * size || std::abs(above.size / size - 1) > 0.1)
                continue;
            all.push_back(pitch);
            if (above.text.size() > 20 && !closesSentence(above.text) && startsInLowerCase(line.text))
                inSentences.push_back(pitch);
        }
    }
    if (!inSentences.empty())
        return {size, medianOf(std::move(inSentences))};
    const double median = medianOf(all);
    std::erase_if(all, [median](double pitch) { return pitch > median; });
    return {size, all.empty() ? 1.2 * size : medianOf(std::move(all))};
}

/// A few letters tell too little of their size.
bool differInSize(const Line &line, const Line &other)
{
    const double tolerance = std::min(line.text.size(), other.text.size()) < 8 ? 1.45 : 1.17;
    return std::max(line.size, other.size) > tolerance * std::min(line.size, other.size);
}

bool isTableRow(const Line &line)
{
    const QString &first = line.cells.front().text;
    const bool isLabelled = first.size() <= itemLabelOf(line.text).size()
                            || (sectionDepthOf(line.text) > 1 && !first.contains(u' '));
    return line.cells.size() > (isLabelled ? 2U : 1U) && !isContentsEntry(line.text);
}

class ColumnReader
{
public:
    ColumnReader(std::span<const Line> lines, int page, BodyType body, std::vector<TextBox> &textBoxes)
        : m_lines(lines)
        , m_page(page)
        , m_body(body)
        , m_textBoxes(textBoxes)
    {}

    void read()
    {
        const std::size_t notes = startOfNotes();
        for (std::size_t index = 0; index < notes;) {
            if (const std::size_t end = endOfTable(index, notes); end > index) {
                start(Role::Table, index);
                for (; index < end; ++index)
                    m_textBoxes.back().lines.push_back({&m_lines[index]});
            } else {
                index = readBlock(index, notes);
            }
        }
        for (std::size_t index = notes; index < m_lines.size(); ++index) {
            if (index == notes || startsNote(index))
                start(Role::Footnote, index);
            m_textBoxes.back().lines.push_back({&m_lines[index], true});
        }
    }

private:
    void start(Role role, std::size_t index)
    {
        m_textBoxes.push_back({.role = role, .page = m_page, .startsColumn = index == 0});
    }

    /// In usual line pitches.
    double distanceAbove(std::size_t index) const
    {
        const Line &above = m_lines[index - 1];
        const Line &line = m_lines[index];
        const double scale = std::max(above.size, line.size) / m_body.size;
        return (line.baseline - above.baseline) / (m_body.pitch * (std::abs(scale - 1) < 0.12 ? 1 : scale));
    }

    bool startsNote(std::size_t index) const
    {
        const Line &above = m_lines[index - 1];
        return !noteLabelOf(m_lines[index].text).isEmpty()
               && (closesSentence(above.text) || above.box.right < m_lines[index].box.right - 4 * above.size
                   || m_lines[index].text.count(u' ') < 3 || above.text.count(u' ') < 4);
    }

    /// Notes are the small type at the foot of a column, from the first label on.
    std::size_t startOfNotes() const
    {
        std::size_t small = m_lines.size();
        while (small > 0
               && m_lines[small - 1].size < (m_lines[small - 1].text.size() < 12 ? 1.1 : 0.93) * m_body.size)
            --small;
        for (std::size_t index = small; small > 0 && index < m_lines.size(); ++index) {
            const Line &line = m_lines[index];
            if (!noteLabelOf(line.text).isEmpty() && line.size < 0.93 * m_body.size && !isTableRow(line)
                && (index == small || distanceAbove(index) > 1.3 || closesSentence(m_lines[index - 1].text)))
                return index;
        }
        return m_lines.size();
    }

    std::size_t endOfTable(std::size_t begin, std::size_t limit) const
    {
        if (m_lines[begin].cells.size() < 2 || !isTableRow(m_lines[begin]))
            return begin;
        std::size_t end = begin + 1;
        while (end < limit && shareAGap(m_lines[end - 1], m_lines[end]) && isTableRow(m_lines[end])
               && distanceAbove(end) < 4)
            ++end;
        return end - begin >= (m_lines[begin].cells.size() > 2 ? 2U : 3U) ? end : begin;
    }

    bool isSetApart(std::size_t index) const
    {
        const Line &above = m_lines[index - 1];
        const Line &line = m_lines[index];
        const bool isInSentence =
            startsInLowerCase(line.text) && !closesSentence(above.text) && above.text.size() > 25;
        if (isInSentence && Hyphens::endsInBrokenWord(above.text))
            return false;
        return distanceAbove(index) > (isInSentence ? 1.8 : 1.25)
               || (!isInSentence && differInSize(line, above));
    }

    /// Where the lines could have ended. A few lines do not show that, so then the column is asked.
    double marginOf(std::span<const Line> block) const
    {
        double margin = 0;
        for (const Line &line : block.size() > 3 ? block : m_lines) {
            if (!differInSize(line, block.front()))
                margin = std::max(margin, line.box.right);
        }
        constexpr double narrowestColumn = 11;
        return std::max(margin, block.front().box.left + narrowestColumn * block.front().size);
    }

    static bool isFull(const Line &line, const Line *next, double margin)
    {
        constexpr double usualWord = 4;
        if (line.box.width() < 8 * line.size || isRowOfFigures(line.text)
            || (line.cells.size() > 1
                && line.cells.back().box.left - line.cells.end()[-2].box.right > 4 * line.size))
            return false;
        const double room = margin - line.box.right;
        if (next && startsInLowerCase(next->text) && !closesSentence(line.text)
            && room < 0.3 * line.box.width())
            return true;
        const qsizetype space = next ? next->text.indexOf(u' ') : -1;
        const double word = space > 0 ? emsOf(QStringView(next->text).first(space)) : usualWord;
        return room < (1.15 * std::min(word, 3 * usualWord) + 2) * line.size;
    }

    static bool startsItem(const TextBox &textBox, const Line &line)
    {
        const QStringView label = itemLabelOf(line.text);
        const Line &above = textBox.last();
        const bool isLevelWithItem =
            textBox.role == Role::ListItem
            && std::abs(textBox.first().box.left - line.box.left) < line.size / 2
            && (above.box.left > line.box.left + line.size / 2 || textBox.lines.size() == 1);
        return !label.isEmpty()
               && (isBullet(label) || isLevelWithItem || !textBox.lines.back().isFull
                   || closesSentence(above.text) || above.text.endsWith(u';'));
    }

    static bool startsTextBox(const TextBox &textBox, const Line &line)
    {
        const Line &above = textBox.last();
        if (Hyphens::endsInBrokenWord(above.text))
            return false;
        if (startsItem(textBox, line) || isContentsEntry(above.text))
            return true;
        if (startsInLowerCase(line.text))
            return false;
        if (!textBox.lines.back().isFull)
            return closesSentence(above.text) || (textBox.lines.size() == 1 && sectionDepthOf(above.text) > 0)
                   || line.box.left < above.box.left - line.size;
        // A first line stands in or out, so only a later one shows where the others start.
        const double shift = std::abs(line.box.left - above.box.left);
        return closesSentence(above.text) && textBox.lines.size() > 1 && shift > 0.7 * line.size;
    }

    /// Reads up to the next gap, and returns where that is.
    std::size_t readBlock(std::size_t begin, std::size_t limit)
    {
        std::size_t end = begin + 1;
        while (end < limit && !isSetApart(end) && endOfTable(end, limit) == end)
            ++end;
        const double margin = marginOf(m_lines.subspan(begin, end - begin));
        for (std::size_t index = begin; index < end; ++index) {
            const Line &line = m_lines[index];
            if (index == begin || startsTextBox(m_textBoxes.back(), line))
                start(itemLabelOf(line.text).isEmpty() ? Role::Paragraph : Role::ListItem, index);
            m_textBoxes.back().lines.push_back(
                {&line, isFull(line, index + 1 < end ? &m_lines[index + 1] : nullptr, margin)});
        }
        return end;
    }

    std::span<const Line> m_lines;
    int m_page;
    BodyType m_body;
    std::vector<TextBox> &m_textBoxes;
};

/// That of its longer lines.
double sizeOf(const TextBox &textBox)
{
    qsizetype longest = 0;
    for (const TextBoxLine &entry : textBox.lines)
        longest = std::max(longest, entry.line->text.size());
    std::vector<double> sizes;
    for (const TextBoxLine &entry : textBox.lines) {
        if (entry.line->text.size() * 2 >= longest)
            sizes.push_back(entry.line->size);
    }
    return medianOf(std::move(sizes));
}

/// Zero if it is no heading. Bold type cannot be seen, so a heading is larger than the body, or numbered.
/// One without a number ranks with the numbered sections if its type is as large.
int headingLevelOf(const TextBox &textBox, double bodySize, std::optional<double> sectionSize = {})
{
    const QString &text = textBox.first().text;
    const QString &last = textBox.last().text;
    if ((textBox.role != Role::Paragraph && textBox.role != Role::ListItem) || textBox.lines.size() > 3
        || text.size() > 120 || startsInLowerCase(text) || QStringView(u".,;。").contains(last.back())
        || isContentsEntry(last) || isCaption(text))
        return 0;
    const double scale = textBox.size / bodySize;
    if (const int depth = sectionDepthOf(text); depth > 0 && !isTableRow(textBox.first())) {
        const bool isShort = textBox.lines.size() == 1 && (!textBox.lines.front().isFull || text.size() < 45);
        if (scale > 1.06 || (depth > 1 && isShort && scale > 0.9))
            return std::min(depth, 6);
    }
    const auto letters = std::ranges::count_if(text, [](QChar character) { return character.isLetter(); });
    const bool isWords = letters * 10 >= text.size() * 6 && emsOf(text) > 1.9;
    if (!isWords || isBullet(itemLabelOf(text)))
        return 0;
    const bool ranksWithSections = sectionSize && textBox.size > 0.97 * *sectionSize
                                   && (scale >= 1.16 || (textBox.lines.size() == 1 && text.size() < 45));
    if (ranksWithSections || scale > 1.6)
        return 1;
    if (scale < 1.16)
        return 0;
    return scale > 1.3 ? 2 : 3;
}

/// That of the headings with a number such as "3", if there are several.
std::optional<double> sectionSizeOf(const std::vector<TextBox> &textBoxes, double bodySize)
{
    std::vector<double> sizes;
    for (const TextBox &textBox : textBoxes) {
        if (sectionDepthOf(textBox.first().text) == 1 && headingLevelOf(textBox, bodySize) == 1)
            sizes.push_back(textBox.size);
    }
    return sizes.size() < 3 ? std::nullopt : std::optional(medianOf(std::move(sizes)));
}

bool continuesColumn(const Line &line, const Line &above)
{
    return !line.isFurniture && !line.isSideways && line.box.bottom > above.box.top - above.size;
}

} // namespace

std::vector<TextBox> textBoxesOf(const std::vector<Page> &pages)
{
    const BodyType body = bodyTypeOf(pages);
    std::vector<TextBox> textBoxes;
    for (int page = 0; page < std::ssize(pages); ++page) {
        const std::span<const Line> lines = pages[static_cast<std::size_t>(page)].lines;
        for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
            end = begin + 1;
            if (lines[begin].isFurniture || lines[begin].isSideways) {
                textBoxes.push_back({Role::Aside, page, {{&lines[begin]}}});
                continue;
            }
            while (end < lines.size() && continuesColumn(lines[end], lines[end - 1]))
                ++end;
            ColumnReader(lines.subspan(begin, end - begin), page, body, textBoxes).read();
        }
    }
    for (TextBox &textBox : textBoxes)
        textBox.size = sizeOf(textBox);
    const std::optional<double> sectionSize = sectionSizeOf(textBoxes, body.size);
    for (TextBox &textBox : textBoxes) {
        textBox.level = headingLevelOf(textBox, body.size, sectionSize);
        textBox.role = textBox.level > 0 ? Role::Heading : textBox.role;
    }
    return textBoxes;
}

} // namespace cw::pdf
