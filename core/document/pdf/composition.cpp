#include "core/document/pdf/composition.h"

#include "core/document/extraction_builder.h"
#include "core/document/pdf/hyphens.h"
#include "core/document/pdf/line_roles.h"
#include "core/document/pdf/pieces.h"

#include <utility>

namespace cw::pdf {
namespace {

bool haveOneSize(const Piece &piece, const Piece &other)
{
    const double tolerance = std::min(piece.first().text.size(), other.first().text.size()) < 12 ? 1.4 : 1.12;
    return std::max(piece.size, other.size) < tolerance * std::min(piece.size, other.size);
}

/// Whether a paragraph can pass it by on its way to the next column.
bool floatsBeside(const Piece &other, const Piece &paragraph)
{
    return other.role == Role::Footnote || other.role == Role::Table || other.role == Role::Aside
           || isCaption(other.first().text)
           || (other.size < paragraph.size && !haveOneSize(paragraph, other));
}

bool readsOn(const Piece &piece, const Piece &next)
{
    if (next.role != Role::Paragraph || !haveOneSize(piece, next))
        return false;
    const bool isFull = piece.lines.back().isFull;
    const bool isInSentence = !closesSentence(piece.last().text);
    if (startsInLowerCase(next.first().text))
        return isFull || (isInSentence && piece.last().text.contains(u' '));
    return isInSentence && isFull && next.startsColumn
           && (next.lines.front().isFull || closesSentence(next.first().text));
}

bool isProse(const Piece &piece)
{
    return std::ranges::count_if(piece.lines, &PieceLine::isFull) >= 2 && closesSentence(piece.last().text)
           && !isRowOfFigures(piece.first().text);
}

constexpr std::size_t mostPassed = 100;

/// The rest of a note stands in the same small type at the foot of the next column.
std::optional<std::size_t> restOfNote(std::span<const Piece> pieces, std::size_t index)
{
    const Piece &note = pieces[index];
    if (closesSentence(note.last().text) || index + 1 == pieces.size() || !pieces[index + 1].startsColumn)
        return std::nullopt;
    for (std::size_t later = index + 2;
         later < std::min(pieces.size(), index + mostPassed) && !pieces[later].startsColumn; ++later) {
        const Piece &next = pieces[later];
        if (next.role == Role::Paragraph && haveOneSize(note, next) && !haveOneSize(pieces[later - 1], next)
            && startsInLowerCase(next.first().text))
            return later;
    }
    return std::nullopt;
}

std::optional<std::size_t> continuationOf(std::span<const Piece> pieces, std::size_t index)
{
    const Piece &piece = pieces[index];
    if (piece.role == Role::Footnote)
        return restOfNote(pieces, index);
    if ((piece.role != Role::Paragraph && piece.role != Role::ListItem) || isContentsEntry(piece.last().text)
        || isCaption(piece.first().text))
        return std::nullopt;
    bool hasLeftColumn = false;
    bool isInFigure = false; // Scraps of text are passed only if a caption closes them.
    for (std::size_t later = index + 1; later < std::min(pieces.size(), index + mostPassed); ++later) {
        const Piece &next = pieces[later];
        hasLeftColumn = hasLeftColumn || next.startsColumn;
        if (next.page > piece.page + 1 || next.first().isFurniture)
            break;
        if (floatsBeside(next, piece)) {
            isInFigure = isInFigure && !isCaption(next.first().text);
            continue;
        }
        if (hasLeftColumn && !isInFigure && readsOn(piece, next))
            return later;
        if (!hasLeftColumn || isProse(next) || closesSentence(piece.last().text)
            || !piece.lines.back().isFull)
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
        : m_pieces(piecesOf(pages))
        , m_isWritten(m_pieces.size())
        , m_hyphens(pages)
        , m_builder(builder)
    {}

    void writeAll(int pageCount)
    {
        for (std::size_t index = 0; index < m_pieces.size() && !m_builder.isHalted(); ++index) {
            if (m_isWritten[index])
                continue;
            turnTo(m_pieces[index].page);
            m_builder.setAnchor(static_cast<std::uint32_t>(m_pieces[index].page + 1));
            // Rows are better left as lines than cut in the wrong places.
            const auto isGuessed = [](const PieceLine &row) { return row.line->hasGuessedCells(); };
            if (m_pieces[index].role == Role::Table && std::ranges::none_of(m_pieces[index].lines, isGuessed))
                writeTable(m_pieces[index]);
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

    void writeTable(const Piece &table)
    {
        const Line &fullest = *std::ranges::max(table.lines, {}, [](const PieceLine &row) {
                                   return row.line->cells.size();
                               }).line;
        m_builder.openTable();
        for (const PieceLine &row : table.lines) {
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

    /// The text from a piece on, and the bytes at which it enters further pages.
    std::pair<QString, std::vector<ByteOffset>> textFrom(std::size_t first, qsizetype labelSize)
    {
        QString text;
        std::vector<qsizetype> pageStarts;
        bool wasFull = true;
        for (std::optional index = first; index; index = continuationOf(m_pieces, *index)) {
            const Piece &piece = m_pieces[*index];
            if (m_isWritten[*index])
                break;
            m_isWritten[*index] = true;
            for (const auto &[line, isFull] : piece.lines) {
                const bool runsOn = wasFull || piece.role == Role::Heading || Hyphens::endsInBrokenWord(text)
                                    || (line == &piece.first());
                if (!text.isEmpty() && runsOn)
                    m_hyphens.prepareToJoin(text, line->text);
                else if (!text.isEmpty())
                    text += u'\n';
                for (; m_page < piece.page; ++m_page)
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
        const Piece &piece = m_pieces[index];
        QStringView label;
        if (piece.role == Role::ListItem) {
            label = itemLabelOf(piece.first().text);
            m_builder.openListItem(isBullet(label) || label == u"·" ? "-" : label.toString().toStdString());
        } else if (piece.role == Role::Footnote) {
            label = noteLabelOf(piece.first().text);
            m_builder.openFootnote(label.toString().toStdString());
        }
        const auto [text, pageStarts] = textFrom(index, label.size());
        const std::string words = text.toStdString();
        const std::optional<ByteRange> unit = piece.role == Role::Heading
                                                  ? m_builder.addHeading(piece.level, {words})
                                                  : m_builder.addParagraph({words});
        for (const ByteOffset start : pageStarts)
            m_builder.startPageAt(unit.value_or(ByteRange()).begin + start);
        if (piece.role == Role::ListItem || piece.role == Role::Footnote)
            m_builder.close();
    }

    std::vector<Piece> m_pieces;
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
