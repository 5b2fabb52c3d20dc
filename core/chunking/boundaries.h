#pragma once

// Finding boundaries near one place. Nothing is worked out ahead, so a document costs only what its cuts
// cost.

#include "core/chunking/chunk.h"
#include "core/document/document.h"

namespace cw {

/// The best boundary of one kind after the window's begin, up to and at its end, and of equals the last.
/// Paragraph stands for the start of any block. There is none under a heading, and none inside a block that
/// is kept whole and lies between `chunkBegin` and the window's end.
std::optional<Cut> lastBoundary(const Document &document, CutKind kind, ByteRange window,
                                ByteOffset chunkBegin);

/// The first start of a block or sentence in the window, or else of a line or word, or else its begin.
/// Its end, if it holds only the end of a line of code or of a row.
ByteOffset firstBoundary(const Document &document, ByteRange window);

/// What a cut is that lies in the white space before a block or at its start. Line, if no block starts there.
CutKind edgeKindAt(const Document &document, ByteOffset offset);

/// The first offset from this one on that is not ASCII white space, if that is near.
ByteOffset skipSpace(std::string_view text, ByteOffset offset);

} // namespace cw
