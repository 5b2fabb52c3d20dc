#pragma once

// Tables whose cells are parted by commas, semicolons, tabs or bars.

#include "core/document/document.h"

namespace cw {

class BlockBuilder;

/// One table, with a record for each row. The first is its header, and any title stands before it.
void findCsvBlocks(std::string_view text, BlockBuilder &blocks);

/// The separator that gives the first rows the most even shape.
char csvSeparatorOf(std::string_view text);

/// Whether text with no telling name is such a table beyond doubt.
bool looksLikeCsv(std::string_view text);

bool hasCommasBetweenCells(const Document &document);

/// Such rows, with a semicolon for each comma that ends a cell. Every byte stays in its place.
std::string withSemicolonsBetweenCells(std::string_view rows);

/// Puts an apostrophe before each cell that a spreadsheet would take for a formula, unless the source has the
/// very same cell. Plain numbers, such as -5, are left alone.
std::string defuseFormulas(std::string_view source, std::string_view rewritten);

/// The cells of each row that has any text, without their quotes and the white space at their edges.
std::vector<std::vector<std::string>> csvRows(std::string_view text);

struct PlacedCell
{
    ByteRange range; ///< With any quotes.
    std::string text;
};

struct PlacedRows
{
    std::vector<std::vector<PlacedCell>> rows;
    std::size_t header = 0; ///< The rows above it are a title.
};

PlacedRows placedRowsOf(std::string_view text);

/// Adds a cell in quotes, with an apostrophe before one that a spreadsheet would take for a formula.
void appendCsvCell(std::string &csv, std::string_view cell);

} // namespace cw
