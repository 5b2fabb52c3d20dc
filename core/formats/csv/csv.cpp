#include "core/formats/csv/csv.h"

#include "core/base/text.h"
#include "core/formats/block_builder.h"
#include "core/text/lines.h"

#include <array>
#include <map>
#include <unordered_set>
#include <utility>

namespace cw {
namespace {

struct CsvCell
{
    ByteRange content; ///< Inside any quotes.
    ByteOffset end = 0;
    bool endsRow = false;
};

class CellReader
{
public:
    CellReader(std::string_view text, char separator, ByteOffset offset = 0)
        : m_text(text)
        , m_separator(separator)
        , m_offset(offset)
    {}

    bool atEnd() const { return m_offset >= m_text.size(); }
    ByteOffset offset() const { return std::min(m_offset, m_text.size()); }

    CsvCell next()
    {
        const ByteOffset begin = offset();
        const std::optional<ByteRange> quoted = quotedAt(begin);
        ByteOffset end = quoted ? quoted->end : begin;
        while (!endsCell(end))
            ++end;
        m_offset = end + (m_text.substr(end).starts_with("\r\n") ? 2 : 1);
        return {quoted.value_or(ByteRange{begin, end}), end,
                end == m_text.size() || m_text[end] != m_separator};
    }

private:
    bool endsCell(ByteOffset offset) const
    {
        return offset == m_text.size() || m_text[offset] == m_separator || m_text[offset] == '\n'
               || m_text[offset] == '\r';
    }

    ByteOffset afterSpaces(ByteOffset offset) const
    {
        return std::min(m_text.find_first_not_of(' ', offset), m_text.size());
    }

    /// A quote that does not close its cell is only a character, so that one bad row spoils no other.
    std::optional<ByteRange> quotedAt(ByteOffset begin) const
    {
        if (!m_text.substr(begin).starts_with('"'))
            return std::nullopt;
        for (ByteOffset quote = m_text.find('"', begin + 1); quote != std::string_view::npos;
             quote = m_text.find('"', quote + 2)) {
            if (!m_text.substr(quote + 1).starts_with('"'))
                return endsCell(afterSpaces(quote + 1)) ? std::optional(ByteRange{begin + 1, quote})
                                                        : std::nullopt;
        }
        return std::nullopt;
    }

    std::string_view m_text;
    char m_separator;
    ByteOffset m_offset;
};

struct CsvRow
{
    ByteRange range;
    int cells = 0;
    int filled = 0;
    int spaced = 0; ///< Cells that start with a space, as the parts of a sentence do.
};

CsvRow nextRow(CellReader &reader, std::string_view text)
{
    CsvRow row{.range = {reader.offset(), reader.offset()}};
    for (CsvCell cell; !cell.endsRow;) {
        cell = reader.next();
        ++row.cells;
        row.filled += cell.content.empty() ? 0 : 1;
        row.spaced += cell.content.of(text).starts_with(' ') ? 1 : 0;
        row.range.end = cell.end;
    }
    return row;
}

struct CsvShape
{
    char separator = ',';
    int columns = 1; ///< The commonest number above one.
    int evenRows = 0;
    int rows = 0;
    int spacedRows = 0;
};

CsvShape shapeWith(std::string_view text, char separator, int sampledRows)
{
    CsvShape shape{.separator = separator};
    std::map<int, int> rowsByColumns;
    for (CellReader reader(text, separator); !reader.atEnd() && shape.rows < sampledRows;) {
        const CsvRow row = nextRow(reader, text);
        if (row.range.empty())
            continue;
        ++shape.rows;
        shape.spacedRows += row.spaced > 0 ? 1 : 0;
        if (row.cells > 1 && ++rowsByColumns[row.cells] >= shape.evenRows) {
            shape.evenRows = rowsByColumns[row.cells];
            shape.columns = row.cells;
        }
    }
    return shape;
}

CsvShape shapeOf(std::string_view text, int sampledRows = 100)
{
    constexpr std::string_view hint = "sep="; // Excel's.
    if (text.starts_with(hint) && text.size() > hint.size() && isAscii(text[hint.size()]))
        return shapeWith(text, text[hint.size()], sampledRows);
    CsvShape best;
    // Commas come last and must do better, since they are also found in sentences and numbers.
    for (const char separator : {'\t', ';', '|', ','}) {
        const CsvShape shape = shapeWith(text, separator, sampledRows);
        if (shape.evenRows * 2 >= shape.rows
            && shape.evenRows * std::max(best.rows, 1) > best.evenRows * shape.rows)
            best = shape;
    }
    return best;
}

/// Where the header starts: below any lines that fill only one cell of a wider table.
ByteOffset headerStartOf(std::string_view text, const CsvShape &shape)
{
    constexpr int mostTitleRows = 10;
    CellReader reader(text, shape.separator);
    for (int count = 0; count < mostTitleRows && !reader.atEnd(); ++count) {
        const CsvRow row = nextRow(reader, text);
        const bool isTitle = row.filled <= 1 && (row.cells < shape.columns || shape.columns > 2);
        if (row.filled > 0 && !isTitle && !row.range.of(text).starts_with("sep="))
            return row.range.begin;
    }
    return 0;
}

bool startsLikeFormula(std::string_view cell)
{
    static constexpr auto signs =
        std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
    // A spreadsheet skips a stray quote.
    cell =
        trimmed(cell.substr(leadingRun(cell, [](char byte) { return byte == '"' || byte == ' '; }).size()));
    const bool isNumber = (cell.starts_with('-') || cell.starts_with('+'))
                          && cell.find_first_not_of("0123456789.,% ", 1) == std::string_view::npos;
    return !isNumber
           && std::ranges::any_of(signs, [cell](std::string_view sign) { return cell.starts_with(sign); });
}

} // namespace

char csvSeparatorOf(std::string_view text)
{
    return shapeOf(text).separator;
}

bool looksLikeCsv(std::string_view text)
{
    // Most other text gives itself away in its first rows.
    if (const CsvShape opening = shapeOf(text, 5); opening.rows == 0 || opening.evenRows < opening.rows)
        return false;
    const CsvShape shape = shapeOf(text);
    CellReader reader(text, shape.separator);
    const CsvRow header = nextRow(reader, text);
    return shape.rows >= 3 && shape.evenRows == shape.rows && shape.spacedRows * 2 < shape.rows
           && header.filled == shape.columns && header.spaced == 0;
}

void findCsvBlocks(std::string_view text, BlockBuilder &blocks)
{
    const CsvShape shape = shapeOf(text);
    const ByteOffset start = headerStartOf(text, shape);
    if (const ByteRange title = trimmedRange(text.substr(0, start)); !title.empty()) {
        blocks.open(BlockKind::Paragraph, title.begin).leadsIn = true;
        blocks.close(title.end);
    }

    ByteOffset end = start;

    for (CellReader reader(text, shape.separator, start); !reader.atEnd();) {
        const ByteRange row = nextRow(reader, text).range;
        if (row.empty())
            continue;

        const bool isHeader = blocks.depth() == 0;
        if (isHeader)
            blocks.open(BlockKind::Table, row.begin);
        blocks.open(BlockKind::Record, row.begin).leadsIn = isHeader;
        blocks.close(end = row.end);
    }
    if (blocks.depth() > 0)
        blocks.close(end);
}

bool hasCommasBetweenCells(const Document &document)
{
    constexpr std::size_t sampleSize = 1 << 16;
    return document.format.syntax == TextSyntax::Rows && !document.extraction
           && csvSeparatorOf(std::string_view(document.text).substr(0, sampleSize)) == ',';
}

std::string withSemicolonsBetweenCells(std::string_view rows)
{
    std::string changed(rows);
    for (CellReader reader(rows, ','); !reader.atEnd();) {
        if (const CsvCell cell = reader.next(); !cell.endsRow)
            changed[cell.end] = ';';
    }
    return changed;
}

std::string defuseFormulas(std::string_view source, std::string_view rewritten)
{
    const char separator = csvSeparatorOf(source);
    std::unordered_set<std::string_view> usersOwn;
    for (CellReader reader(source, separator); !reader.atEnd();) {
        if (const std::string_view cell = reader.next().content.of(source); startsLikeFormula(cell))
            usersOwn.insert(cell);
    }
    std::string defused;
    defused.reserve(rewritten.size());
    ByteOffset copied = 0;
    for (CellReader reader(rewritten, separator); !reader.atEnd();) {
        const ByteRange content = reader.next().content;
        if (startsLikeFormula(content.of(rewritten)) && !usersOwn.contains(content.of(rewritten))) {
            defused += ByteRange{std::exchange(copied, content.begin), content.begin}.of(rewritten);
            defused += '\'';
        }
    }
    return defused.append(rewritten.substr(copied));
}

std::vector<std::vector<std::string>> csvRows(std::string_view text)
{
    CellReader reader(text, csvSeparatorOf(text));
    if (text.starts_with("sep="))
        nextRow(reader, text);
    std::vector<std::vector<std::string>> rows;
    while (!reader.atEnd()) {
        std::vector<std::string> row;
        for (CsvCell cell; !cell.endsRow;) {
            const ByteOffset begin = reader.offset();
            cell = reader.next();
            QByteArray content = toByteArray(trimmed(cell.content.of(text)));
            if (cell.content.begin > begin)
                content.replace("\"\"", "\"");
            const bool wasDefused = content.startsWith('\'') && startsLikeFormula(viewOf(content).substr(1));
            row.push_back(content.sliced(wasDefused ? 1 : 0).toStdString());
        }
        if (!std::ranges::all_of(row, &std::string::empty))
            rows.push_back(std::move(row));
    }
    return rows;
}

PlacedRows placedRowsOf(std::string_view text)
{
    const CsvShape shape = shapeOf(text);
    const ByteOffset headerStart = headerStartOf(text, shape);
    PlacedRows table;
    CellReader reader(text, shape.separator);
    if (text.starts_with("sep="))
        nextRow(reader, text);
    while (!reader.atEnd()) {
        table.header += reader.offset() < headerStart ? 1 : 0;
        std::vector<PlacedCell> &row = table.rows.emplace_back();
        for (CsvCell cell; !cell.endsRow;) {
            const ByteOffset begin = reader.offset();
            cell = reader.next();
            QByteArray content = toByteArray(cell.content.of(text));
            row.push_back(
                {{begin, cell.end},
                 (cell.content.begin > begin ? content.replace("\"\"", "\"") : content).toStdString()});
        }
    }
    return table;
}

void appendCsvCell(std::string &csv, std::string_view cell)
{
    csv += startsLikeFormula(cell) || cell.starts_with('\t') || cell.starts_with('\r') ? "\"'" : "\"";
    for (const char byte : cell)
        csv.append(byte == '"' ? 2 : 1, byte);
    csv += '"';
}

} // namespace cw
