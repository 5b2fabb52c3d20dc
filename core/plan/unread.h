#pragma once

// What could not be read is a gap in the result, unless the user has left it out.

#include "core/plan/job.h"

namespace cw {

/// A sentence for the document's unread pages, and one for each other unread part.
QStringList unreadPartsOf(const JobDocument &entry);

/// The same for all documents, after a sentence for each file that could not be read at all.
QStringList unreadSourcesOf(const Job &job);

/// The files that were not read, or not in full.
int unreadFileCount(const Job &job);

} // namespace cw
