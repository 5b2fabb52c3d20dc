#pragma once

// An edit would move every later cut, and so change every later chunk. Finding the old chunks in the new text
// keeps them, and their answers, whatever the file is now called.

#include "core/store/records.h"

namespace cw {

class Database;

/// A document's chunks, in a form in which they can be found again without their text.
std::string describePieces(const JobDocument &entry);

/// Each description is from describePieces(), the newest first.
std::vector<EarlierChunk> findPieces(std::string_view text, const std::vector<std::string> &descriptions);

std::vector<EarlierChunk> findEarlierChunks(Database &database, const Document &document,
                                            const std::string &cuttingKey);

} // namespace cw
