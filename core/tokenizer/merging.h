#pragma once

// Byte-pair encoding itself: from single bytes, keep joining the neighbours with the lowest rank, leftmost
// first.

#include "core/tokenizer/end_set.h"
#include "core/tokenizer/vocabulary.h"

namespace cw::bpe {

constexpr std::size_t maxScanMergeSize = 64;

/// For 1 to maxScanMergeSize bytes, where looking through all pairs for the best is quickest.
EndMask mergeByScan(const Vocabulary &vocabulary, std::string_view bytes);

/// The same for many, by turns, so that each one's look-ups are fetched from memory while the others work.
void mergeByTurns(const Vocabulary &vocabulary, std::span<const std::string_view> pieces,
                  std::span<EndMask> ends);

/// For one byte or more.
EndSet mergeByTournament(const Vocabulary &vocabulary, std::string_view bytes);

} // namespace cw::bpe
