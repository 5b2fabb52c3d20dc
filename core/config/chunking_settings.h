#pragma once

#include "core/config/setting_spec.h"

namespace cw {

SettingGroup chunkingSettings();

namespace keys {

inline constexpr Key<QString> chunkStrategy{"chunking.strategy"};
inline constexpr Key<qint64> chunkSize{"chunking.size"};
inline constexpr Key<QString> chunkSizeUnit{"chunking.size_unit"};
inline constexpr Key<qint64> chunkOverlap{"chunking.overlap"};
inline constexpr Key<QString> chunkOverlapUnit{"chunking.overlap_unit"};
inline constexpr Key<QString> overlapMode{"chunking.overlap_mode"};
inline constexpr Key<qint64> minChunkSize{"chunking.min_size"};
inline constexpr Key<qint64> maxParagraphTokens{"chunking.max_paragraph_tokens"};
inline constexpr Key<qint64> paragraphOverlapTokens{"chunking.paragraph_overlap_tokens"};
inline constexpr Key<bool> boundariesEnabled{"chunking.boundary_detection.enabled"};
inline constexpr Key<QStringList> preferredBoundaries{"chunking.boundary_detection.prefer"};
inline constexpr Key<qint64> maxSearchDistance{"chunking.boundary_detection.max_search_distance"};

} // namespace keys
} // namespace cw
