#pragma once

// An edit would move every later cut, and so change every later chunk. Finding the old chunks in the new text
// keeps them, and their answers, whatever the file is now called.

#include "core/store/records.h"

namespace cw {

class Database;

/// A document's chunks, in a form in which they can be found again without their text.
std::string describeChunks(const JobDocument &entry);

/// For each of the documents.
std::vector<EarlierChunks> findEarlierChunks(Database &database,
                                             const std::vector<std::shared_ptr<const Document>> &documents,
                                             const std::string &cuttingKey);

} // namespace cw
