#include "core/formats/pdf/text_boxes.h"

#include "core/base/text.h"
#include "core/formats/pdf/hyphens.h"
#include "core/formats/pdf/line_roles.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace cw::pdf {
namespace {

/// From one baseline to the next.
double usualPitchOf(const std::vector<Page> &pages, double size)
{
    std::vector<double> inSentences;
    std::vector<double> all;
    for (const Page &page : pages) {
        for (std::size_t index = 1; index < page.lines.size(); ++index) {
            const Line &above = page.lines[index - 1];
            const Line &line = page.lines[index];
            const double pitch = line.baseline - above.baseline;
            if (pitch < 0.8 * size || pitch > 3 * size || std::abs(above.type.size / size - 1) > 0.1)
                continue;
            all.push_back(pitch);
            if (above.text.size() > 20 && !closesSentence(above.text) && startsInLowerCase(line.text))
                inSentences.push_back(pitch);
        }
    }
    if (!inSentences.empty())
        return medianOf(std::move(inSentences));
    const double median = medianOf(all);
    std::erase_if(all, [median](double pitch) { return pitch > median; });
    return all.empty() ? 1.2 * size : medianOf(std::move(all));
}

/// The ink of a few letters tells too little of their size.
bool differInSize(const Line &line, const Line &other)
{
    const double ofInk = std::min(line.text.size(), other.text.size()) < 8 ? 1.45 : 1.17;
    const double tolerance = line.type.isGuessed ? ofInk : 1.07;
    return std::max(line.type.size, other.type.size) > tolerance * std::min(line.type.size, other.type.size);
}

enum class Notation : std::uint8_t { Words, Signs, Formula };

/// A formula on a line of its own has hardly a word, but for the name of a function or an "if".
Notation notationOf(const Line &line)
{
    bool hasFormula = false;
    const bool isEquation = line.text.contains(u'=');
    static const QRegularExpression equationNumber(uR"(\A\(\d[\d.]*[a-z]?\)\z)"_s);
    if (isEquation && line.cells.size() > 1 && line.cells.back().text.contains(equationNumber))
        return Notation::Formula;
    int shortWords = 0;
    for (const Cell &cell : line.cells) {
        for (const Word &word : cell.words) {
            const QStringView text = QStringView(cell.text).sliced(word.begin, word.end - word.begin);
            hasFormula = hasFormula || (word.style.isFormula && !isBullet(text));
            const bool isVariable = isEquation && word.style.emphases.testFlag(Emphasis::Italic);
            const bool isText =
                !word.style.isFormula && !isVariable && !word.style.emphases.testFlag(Emphasis::Lowered);
            const auto letters =
                isText ? std::ranges::count_if(text, [](QChar letter) { return letter.isLetter(); }) : 0;
            shortWords += letters > 3 ? 2
                                      : static_cast<int>(letters > 1 && text.front().isLetter()
                                                         && text.back().isLetter());
            if ((letters > 3 && !isEquation) || shortWords > 2)
                return Notation::Words;
        }
    }
    return hasFormula ? Notation::Formula : Notation::Signs;
}

int statedLevelOf(const Line &line)
{
    return line.headingLevel > 0 ? line.headingLevel : line.cells.front().tag.headingLevel;
}

class ColumnReader
{
public:
    ColumnReader(std::span<const Line> lines, int page, const Type &body, double pitch,
                 std::vector<TextBox> &textBoxes)
        : m_lines(lines)
        , m_page(page)
        , m_body(body)
        , m_pitch(pitch)
        , m_textBoxes(textBoxes)
    {}

    void read()
    {
        while (m_roles.size() < m_lines.size())
            m_roles.push_back(roleOf(m_roles.size()));
        const std::size_t notes = startOfNotes();
        for (std::size_t index = 0; index < notes;)
            index = readBlock(index, notes);
        for (std::size_t index = notes; index < m_lines.size(); ++index) {
            if (index + 1 == m_lines.size() && isPageNumber(m_lines[index].text)
                && distanceAbove(index) > 1.3)
                start(Role::Aside);
            else if (index == notes || startsNote(index))
                start(Role::Footnote);
            m_textBoxes.back().lines.push_back({&m_lines[index], true});
        }
    }

private:
    void start(Role role) { m_textBoxes.push_back({.role = role, .page = m_page}); }

    /// In usual line pitches.
    double distanceAbove(std::size_t index) const
    {
        const Line &above = m_lines[index - 1];
        const Line &line = m_lines[index];
        const double scale = std::max(above.type.size, line.type.size) / m_body.size;
        return (line.baseline - above.baseline) / (m_pitch * (std::abs(scale - 1) < 0.12 ? 1 : scale));
    }

    bool startsNote(std::size_t index) const
    {
        const Line &above = m_lines[index - 1];
        return !noteLabelOf(m_lines[index].text).isEmpty()
               && (m_lines[index].cells.front().words.front().style.emphases.testFlag(Emphasis::Raised)
                   || closesSentence(above.text)
                   || above.box.right < m_lines[index].box.right - 4 * above.type.size
                   || m_lines[index].text.count(u' ') < 3 || above.text.count(u' ') < 4);
    }

    /// Notes are the small type at the foot of a column, from the first label on.
    std::size_t startOfNotes() const
    {
        std::size_t small = m_lines.size();
        while (small > 0
               && m_lines[small - 1].type.size
                      < (m_lines[small - 1].text.size() < 12 ? 1.1 : 0.93) * m_body.size)
            --small;
        for (std::size_t index = small; small > 0 && index < m_lines.size(); ++index) {
            const Line &line = m_lines[index];
            if (!noteLabelOf(line.text).isEmpty() && line.type.size < 0.93 * m_body.size
                && line.cells.size() < 3
                && (index == small || distanceAbove(index) > 1.3 || closesSentence(m_lines[index - 1].text)))
                return index;
        }
        return m_lines.size();
    }

    /// Takes those of the lines above.
    Role roleOf(std::size_t index) const
    {
        const Line &line = m_lines[index];
        const bool isNear = index > 0 && distanceAbove(index) < 1.15;
        const bool endsParagraph =
            isNear && m_roles.back() == Role::Paragraph && !closesSentence(m_lines[index - 1].text)
            && std::abs(m_lines[index - 1].box.left - line.box.left) < 2 * line.type.size;
        if (statedLevelOf(line) > 0)
            return Role::Heading;
        if (endsParagraph)
            return Role::Paragraph;
        if (line.type.isFixedPitch && !m_body.isFixedPitch)
            return Role::Code;
        const Notation notation = notationOf(line);
        return notation == Notation::Formula
                       || (notation == Notation::Signs && isNear && m_roles.back() == Role::Formula)
                   ? Role::Formula
                   : Role::Paragraph;
    }

    bool isSetApart(std::size_t index) const
    {
        const Line &above = m_lines[index - 1];
        const Line &line = m_lines[index];
        const bool isInSentence =
            startsInLowerCase(line.text) && !closesSentence(above.text) && above.text.size() > 25;
        const Role role = m_roles[index];
        if (role != m_roles[index - 1] || statedLevelOf(line) != statedLevelOf(above))
            return true;
        if (role == Role::Code || role == Role::Formula)
            return distanceAbove(index) > 2.5;
        if (distanceAbove(index) < 0.4 && line.box.sharedWidth(above.box) < -2 * line.type.size)
            return true;
        if (isInSentence && Hyphens::endsInBrokenWord(above.text))
            return false;
        const bool changesLook =
            line.type.isBold != above.type.isBold
            && (line.type.isBold ? closesSentence(above.text) || above.box.width() < 0.7 * line.box.width()
                                 : !startsInLowerCase(line.text));
        return distanceAbove(index) > (isInSentence ? 1.8 : 1.25)
               || (!isInSentence && (changesLook || differInSize(line, above)));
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
        return std::max(margin, block.front().box.left + narrowestColumn * block.front().type.size);
    }

    static bool isFull(const Line &line, const Line *next, double margin)
    {
        constexpr double usualWord = 4;
        if (line.box.width() < 8 * line.type.size || isRowOfFigures(line.text)
            || (line.cells.size() > 1
                && line.cells.back().box.left - line.cells.end()[-2].box.right > 4 * line.type.size))
            return false;
        const double room = margin - line.box.right;
        if (next && startsInLowerCase(next->text) && !closesSentence(line.text)
            && room < 0.3 * line.box.width())
            return true;
        const qsizetype space = next ? next->text.indexOf(u' ') : -1;
        const double word = space > 0 ? emsOf(QStringView(next->text).first(space)) : usualWord;
        return room < (1.15 * std::min(word, 3 * usualWord) + 2) * line.type.size;
    }

    static bool startsItem(const TextBox &textBox, const Line &line)
    {
        const QStringView label = itemLabelOf(line.text);
        const Line &above = textBox.last();
        const bool isLevelWithItem =
            textBox.role == Role::ListItem
            && std::abs(textBox.first().box.left - line.box.left) < line.type.size / 2
            && (above.box.left > line.box.left + line.type.size / 2 || textBox.lines.size() == 1);
        return !label.isEmpty()
               && (isBullet(label) || isLevelWithItem || !textBox.lines.back().isFull
                   || closesSentence(above.text) || above.text.endsWith(u';'));
    }

    static bool startsTextBox(const TextBox &textBox, const Line &line)
    {
        const Line &above = textBox.last();
        if (Hyphens::endsInBrokenWord(above.text))
            return false;
        if (startsItem(textBox, line) || leadsToPage(above))
            return true;
        if (startsInLowerCase(line.text))
            return false;
        if (!textBox.lines.back().isFull)
            return closesSentence(above.text) || (textBox.lines.size() == 1 && sectionDepthOf(above.text) > 0)
                   || line.box.left < above.box.left - line.type.size;
        // A first line stands in or out, so only a later one shows where the others start.
        const double shift = std::abs(line.box.left - above.box.left);
        return closesSentence(above.text) && textBox.lines.size() > 1 && shift > 0.7 * line.type.size;
    }

    /// Reads up to the next gap, and returns where that is.
    std::size_t readBlock(std::size_t begin, std::size_t limit)
    {
        std::size_t end = begin + 1;
        while (end < limit && !isSetApart(end))
            ++end;
        const double margin = marginOf(m_lines.subspan(begin, end - begin));
        const Role role = m_roles[begin];
        for (std::size_t index = begin; index < end; ++index) {
            const Line &line = m_lines[index];
            if (index == begin && role != Role::Paragraph) {
                start(role);
                m_textBoxes.back().level = statedLevelOf(line);
            } else if (index == begin
                       || (role == Role::Paragraph && startsTextBox(m_textBoxes.back(), line))) {
                start(itemLabelOf(line.text).isEmpty() ? Role::Paragraph : Role::ListItem);
            }
            m_textBoxes.back().lines.push_back(
                {&line, isFull(line, index + 1 < end ? &m_lines[index + 1] : nullptr, margin)});
        }
        return end;
    }

    std::span<const Line> m_lines;
    int m_page;
    Type m_body;
    double m_pitch;
    std::vector<Role> m_roles; ///< Of each line, as far as it tells that alone.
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
            sizes.push_back(entry.line->type.size);
    }
    return medianOf(std::move(sizes));
}

Box boxOf(const TextBox &textBox)
{
    Box box = textBox.first().box;
    for (const TextBoxLine &entry : textBox.lines)
        box = box.united(entry.line->box);
    return box;
}

/// The numerators, denominators and limits of a formula are lines of their own, and may be words.
std::vector<TextBox> withFormulasGathered(std::vector<TextBox> textBoxes)
{
    const auto isFragment = [](const TextBox &textBox) {
        return textBox.role == Role::Formula
               || (textBox.role == Role::Paragraph
                   && std::ranges::all_of(textBox.lines, [](const TextBoxLine &entry) {
                          return entry.line->text.size() < 40 && entry.line->text.count(u' ') < 4
                                 && !entry.line->text.endsWith(u':');
                      }));
    };
    const auto belongTogether = [&](const TextBox &one, const TextBox &next) {
        constexpr std::size_t mostLines = 200;
        return (one.role == Role::Formula || next.role == Role::Formula) && one.page == next.page
               && one.lines.size() < mostLines && isFragment(one) && isFragment(next)
               && boxOf(one).sharedHeight(boxOf(next)) > -0.15 * one.first().type.size
               && boxOf(one).sharedWidth(boxOf(next)) > -3 * one.first().type.size;
    };
    std::vector<TextBox> gathered;
    for (TextBox &textBox : textBoxes) {
        gathered.push_back(std::move(textBox));
        for (; gathered.size() > 1 && belongTogether(gathered.end()[-2], gathered.back());
             gathered.pop_back()) {
            TextBox &formula = gathered.end()[-2];
            formula.role = Role::Formula;
            std::ranges::copy(gathered.back().lines, std::back_inserter(formula.lines));
        }
    }
    return gathered;
}

bool continuesColumn(const Line &line, const Line &above)
{
    return !line.isFurniture && !line.isSideways() && !line.table
           && line.box.bottom > above.box.top - above.type.size;
}

} // namespace

bool leadsToPage(const Line &line)
{
    return isContentsEntry(line.text)
           || (line.cells.size() > 1 && isPageNumber(line.cells.back().text)
               && line.cells.back().box.left - line.cells.end()[-2].box.right > 3 * line.type.size);
}

std::vector<TextBox> textBoxesOf(const std::vector<Page> &pages, const Type &body)
{
    const double pitch = usualPitchOf(pages, body.size);
    std::vector<TextBox> textBoxes;
    for (int page = 0; page < std::ssize(pages); ++page) {
        const std::span<const Line> lines = pages[static_cast<std::size_t>(page)].lines;
        for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
            end = begin + 1;
            if (lines[begin].isFurniture || lines[begin].isSideways() || lines[begin].table) {
                textBoxes.push_back(
                    {lines[begin].table ? Role::Table : Role::Aside, page, {{&lines[begin]}}});
                continue;
            }
            while (end < lines.size() && continuesColumn(lines[end], lines[end - 1]))
                ++end;
            ColumnReader(lines.subspan(begin, end - begin), page, body, pitch, textBoxes).read();
        }
    }
    textBoxes = withFormulasGathered(std::move(textBoxes));
    const TextBox *before = nullptr;
    for (TextBox &textBox : textBoxes) {
        textBox.size = sizeOf(textBox);
        textBox.startsColumn = !before || before->page != textBox.page
                               || textBox.first().box.bottom <= before->last().box.top - before->size;
        before = textBox.role == Role::Aside ? before : &textBox;
    }

    return textBoxes;
}

} // namespace cw::pdf
