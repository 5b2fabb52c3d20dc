#pragma once

#include "core/base/units.h"

#include <optional>
#include <vector>

namespace cw {

/// Adds those of a paragraph, in any script, each without the white space round it. Safe on any thread.
void appendSentences(std::string_view text, ByteRange paragraph, std::vector<ByteRange> &sentences);

// These look only at the text in and round the window, so their cost does not grow with the document. They
// find starts that follow closing punctuation and lie after the window's begin, up to and at its end.
std::optional<ByteOffset> firstSentenceStart(std::string_view text, ByteRange window);
std::optional<ByteOffset> lastSentenceStart(std::string_view text, ByteRange window);

/// Whether a sentence ends with the line, given what comes after it.
bool endsSentence(std::string_view text, ByteRange line);

} // namespace cw
