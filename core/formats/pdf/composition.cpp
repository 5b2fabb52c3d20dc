#include "core/formats/pdf/composition.h"

#include "core/formats/extraction_builder.h"
#include "core/formats/pdf/hyphens.h"
#include "core/formats/pdf/line_roles.h"
#include "core/formats/pdf/text_boxes.h"

#include <utility>

namespace cw::pdf {
namespace {

bool haveOneSize(const TextBox &textBox, const TextBox &other)
{
    const double tolerance =
        std::min(textBox.first().text.size(), other.first().text.size()) < 12 ? 1.4 : 1.12;
    return std::max(textBox.size, other.size) < tolerance * std::min(textBox.size, other.size);
}

/// Whether a paragraph can pass it by on its way to the next column.
bool floatsBeside(const TextBox &other, const TextBox &paragraph)
{
    return other.role == Role::Footnote || other.role == Role::Table || other.role == Role::Aside
           || isCaption(other.first().text)
           || (other.size < paragraph.size && !haveOneSize(paragraph, other));
}

bool readsOn(const TextBox &textBox, const TextBox &next)
{
    if (next.role != Role::Paragraph || !haveOneSize(textBox, next))
        return false;
    const bool isFull = textBox.lines.back().isFull;
    const bool isInSentence = !closesSentence(textBox.last().text);
    if (startsInLowerCase(next.first().text))
        return isFull || (isInSentence && textBox.last().text.contains(u' '));
    return isInSentence && isFull && next.startsColumn
           && (next.lines.front().isFull || closesSentence(next.first().text));
}

bool isProse(const TextBox &textBox)
{
    return std::ranges::count_if(textBox.lines, &TextBoxLine::isFull) >= 2
           && closesSentence(textBox.last().text) && !isRowOfFigures(textBox.first().text);
}

constexpr std::size_t mostPassed = 100;

/// The rest of a note stands in the same small type at the foot of the next column.
std::optional<std::size_t> restOfNote(std::span<const TextBox> textBoxes, std::size_t index)
{
    const TextBox &note = textBoxes[index];
    if (closesSentence(note.last().text) || index + 1 == textBoxes.size()
        || !textBoxes[index + 1].startsColumn)
        return std::nullopt;
    for (std::size_t later = index + 2;
         later < std::min(textBoxes.size(), index + mostPassed) && !textBoxes[later].startsColumn; ++later) {
        const TextBox &next = textBoxes[later];
        if (next.role == Role::Paragraph && haveOneSize(note, next)
            && !haveOneSize(textBoxes[later - 1], next) && startsInLowerCase(next.first().text))
            return later;
    }
    return std::nullopt;
}

std::optional<std::size_t> continuationOf(std::span<const TextBox> textBoxes, std::size_t index)
{
    const TextBox &textBox = textBoxes[index];
    if (textBox.role == Role::Footnote)
        return restOfNote(textBoxes, index);
    if ((textBox.role != Role::Paragraph && textBox.role != Role::ListItem)
        || isContentsEntry(textBox.last().text) || isCaption(textBox.first().text))
        return std::nullopt;
    bool hasLeftColumn = false;
    bool isInFigure = false; // Scraps of text are passed only if a caption closes them.
    for (std::size_t later = index + 1; later < std::min(textBoxes.size(), index + mostPassed); ++later) {
        const TextBox &next = textBoxes[later];
        hasLeftColumn = hasLeftColumn || next.startsColumn;
        if (next.page > textBox.page + 1 || next.first().isFurniture)
            break;
        if (floatsBeside(next, textBox)) {
            isInFigure = isInFigure && !isCaption(next.first().text);
            continue;
        }
        if (hasLeftColumn && !isInFigure && readsOn(textBox, next))
            return later;
        if (!hasLeftColumn || isProse(next) || closesSentence(textBox.last().text)
            || !textBox.lines.back().isFull)
            break;
        isInFigure = true;
    }
    return std::nullopt;
}

/// The column of the fullest row that lies nearest to the cell.
std::size_t columnOf(const Cell &cell, const Line &fullest)
{
    const auto nearest = std::ranges::max_element(
        fullest.cells, {}, [&](const Cell &other) { return other.box.sharedWidth(cell.box); });
    return static_cast<std::size_t>(nearest - fullest.cells.begin());
}

class Composer
{
public:
    Composer(const std::vector<Page> &pages, ExtractionBuilder &builder)
        : m_textBoxes(textBoxesOf(pages))
        , m_isWritten(m_textBoxes.size())
        , m_hyphens(pages)
        , m_builder(builder)
    {}

    void writeAll(int pageCount)
    {
        for (std::size_t index = 0; index < m_textBoxes.size() && !m_builder.isHalted(); ++index) {
            if (m_isWritten[index])
                continue;
            turnTo(m_textBoxes[index].page);
            m_builder.setLocator({.part = static_cast<std::uint32_t>(m_textBoxes[index].page + 1)});
            // Rows are better left as lines than cut in the wrong places.
            const auto isGuessed = [](const TextBoxLine &row) { return row.line->hasGuessedCells(); };
            if (m_textBoxes[index].role == Role::Table
                && std::ranges::none_of(m_textBoxes[index].lines, isGuessed))
                writeTable(m_textBoxes[index]);
            else
                writeRunningText(index);
        }
        turnTo(pageCount - 1);
    }

private:
    void turnTo(int page)
    {
        for (; m_page < page; ++m_page)
            m_builder.startPage();
    }

    void writeTable(const TextBox &table)
    {
        const Line &fullest = *std::ranges::max(table.lines, {}, [](const TextBoxLine &row) {
                                   return row.line->cells.size();
                               }).line;
        m_builder.openTable();
        for (const TextBoxLine &row : table.lines) {
            m_builder.startRow();
            const std::vector<Cell> &cells = row.line->cells;
            std::size_t started = 0;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const std::size_t latest = fullest.cells.size() - (cells.size() - index);
                for (const std::size_t column = std::clamp(columnOf(cells[index], fullest), started, latest);
                     started <= column; ++started)
                    m_builder.startCell();
                m_builder.addParagraph({cells[index].text.toStdString()});
            }
            for (; started < fullest.cells.size(); ++started)
                m_builder.startCell();
        }
        m_builder.close();
    }

    /// The text from a text box on, and the bytes at which it enters further pages.
    std::pair<QString, std::vector<ByteOffset>> textFrom(std::size_t first, qsizetype labelSize)
    {
        QString text;
        std::vector<qsizetype> pageStarts;
        bool wasFull = true;
        for (std::optional index = first; index; index = continuationOf(m_textBoxes, *index)) {
            const TextBox &textBox = m_textBoxes[*index];
            if (m_isWritten[*index])
                break;
            m_isWritten[*index] = true;
            for (const auto &[line, isFull] : textBox.lines) {
                const bool runsOn = wasFull || textBox.role == Role::Heading
                                    || Hyphens::endsInBrokenWord(text) || (line == &textBox.first());
                if (!text.isEmpty() && runsOn)
                    m_hyphens.prepareToJoin(text, line->text);
                else if (!text.isEmpty())
                    text += u'\n';
                for (; m_page < textBox.page; ++m_page)
                    pageStarts.push_back(text.size());
                text += QStringView(line->text).sliced(std::exchange(labelSize, 0)).trimmed();
                wasFull = isFull;
            }
        }
        std::vector<ByteOffset> offsets;
        qsizetype counted = 0;
        for (const qsizetype start : pageStarts) {
            const auto bytes = QStringView(text).sliced(counted, start - counted).toUtf8().size();
            offsets.push_back((offsets.empty() ? 0 : offsets.back()) + static_cast<ByteOffset>(bytes));
            counted = start;
        }
        return {std::move(text), std::move(offsets)};
    }

    void writeRunningText(std::size_t index)
    {
        const TextBox &textBox = m_textBoxes[index];
        QStringView label;
        if (textBox.role == Role::ListItem) {
            label = itemLabelOf(textBox.first().text);
            m_builder.openListItem(isBullet(label) || label == u"·" ? "-" : label.toString().toStdString());
        } else if (textBox.role == Role::Footnote) {
            label = noteLabelOf(textBox.first().text);
            m_builder.openFootnote(label.toString().toStdString());
        }
        const auto [text, pageStarts] = textFrom(index, label.size());
        const std::string words = text.toStdString();
        const std::optional<ByteRange> unit = textBox.role == Role::Heading
                                                  ? m_builder.addHeading(textBox.level, {words})
                                                  : m_builder.addParagraph({words});
        for (const ByteOffset start : pageStarts)
            m_builder.startPageAt(unit.value_or(ByteRange()).begin + start);
        if (textBox.role == Role::ListItem || textBox.role == Role::Footnote)
            m_builder.close();
    }

    std::vector<TextBox> m_textBoxes;
    std::vector<bool> m_isWritten;
    Hyphens m_hyphens;
    ExtractionBuilder &m_builder;
    int m_page = 0;
};

} // namespace

void compose(const std::vector<Page> &pages, ExtractionBuilder &builder)
{
    Composer(pages, builder).writeAll(static_cast<int>(pages.size()));
}

} // namespace cw::pdf
