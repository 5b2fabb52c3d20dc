#include "core/formats/csv/csv_cells.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"
#include "core/formats/placeholders.h"

namespace cw {
namespace {

std::vector<bool> columnsToRewrite(const PlacedRows &table, const QStringList &named)
{
    const std::vector<PlacedCell> &header = table.rows[table.header];
    std::vector<int> balance(header.size()); // Cells with words, less those with anything else.
    for (const std::vector<PlacedCell> &row : std::span(table.rows).subspan(table.header + 1)) {
        for (std::size_t column = 0; column < std::min(row.size(), header.size()); ++column) {
            if (hasLetter(row[column].text))
                balance[column] += isWording(row[column].text) ? 1 : -1;
        }
    }
    std::vector<bool> chosen;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const QString name = toQString(header[column].text).trimmed();
        const auto isNamed = [&name](const QString &other) {
            return other.trimmed().compare(name, Qt::CaseInsensitive) == 0;
        };
        chosen.push_back(named.isEmpty() ? balance[column] >= 0 && !namesCodes(header[column].text)
                                         : std::ranges::any_of(named, isNamed));
    }
    return chosen;
}

/// "Unit price" is for a reader, and "price" or "SKU" for a program.
bool isHeaderForReaders(std::string_view text)
{
    const QString name = toQString(text).trimmed();
    return isWording(text) && !namesCodes(text) && (name.contains(u' ') || !name.front().isLower());
}

/// In quotes if it was, or has to be.
std::string spelledCell(const std::string &text, std::string_view old, char separator)
{
    std::string quoted;
    appendCsvCell(quoted, text);
    const bool needsQuotes = old.starts_with('"') || quoted.size() != text.size() + 2
                             || text.find_first_of(std::string("\r\n,;") + separator) != std::string::npos;
    return needsQuotes ? quoted : text;
}

} // namespace

Result<> addCsvCells(std::string_view file, CataloguePass &catalogue)
{
    const PlacedRows table = placedRowsOf(file);
    if (table.header >= table.rows.size())
        return {};
    const QStringList &named = catalogue.options().columns;
    const std::vector<bool> chosen = columnsToRewrite(table, named);
    if (!named.isEmpty() && std::ranges::count(chosen, true) == 0)
        return failure(ErrorKind::Input,
                       Tr::tr("It has no column “%1”; write document.columns as in its header.")
                           .arg(named.front().trimmed()));
    const auto isWanted = [&](std::size_t row, std::size_t column, std::string_view text) {
        if (row <= table.header)
            return named.isEmpty() && isHeaderForReaders(text);
        return column < chosen.size()
                   ? chosen[column] && !text.starts_with('=') && (!named.isEmpty() || isWording(text))
                   : named.isEmpty() && isWording(text);
    };
    const char separator = csvSeparatorOf(file);
    ExtractionBuilder &blocks = catalogue.blocks();
    for (std::size_t row = 0; row < table.rows.size() && !blocks.isHalted(); ++row) {
        if (row == table.header)
            blocks.openTable();
        blocks.startRow();
        for (std::size_t column = 0; const PlacedCell &cell : table.rows[row]) {
            blocks.startCell();
            // The answers know which columns were chosen.
            if (!isWanted(row, column++, cell.text) && !catalogue.isWriting()) {
                blocks.addCode(cell.text);
                blocks.noteUnchanged(cell.text);
            } else if (const auto words = catalogue.add(Phrase(cell.text), {cell.range.begin});
                       words && *words != cell.text) {
                catalogue.changes().replace(cell.range, spelledCell(*words, cell.range.of(file), separator));
            }
        }
    }
    return {};
}

} // namespace cw
