#pragma once

// Translation Memory eXchange.

#include "core/base/result.h"

#include <span>
#include <string>
#include <vector>

namespace cw {

/// Both have tags as in marking/tags.h, numbered in the order of the source.
struct MemoryEntry
{
    std::string source;
    std::string translation;

    bool operator==(const MemoryEntry &) const = default;
};

/// The translations into that language, from any other, in the order of the file.
Result<std::vector<MemoryEntry>> readTmx(const QString &name, std::string_view bytes,
                                         const QString &language);

/// Translations between two languages, each given by its tag.
struct MemorySection
{
    QString sourceLanguage;
    QString targetLanguage;
    std::vector<MemoryEntry> entries;
};

/// Version 1.4.
std::string writeTmx(std::span<const MemorySection> sections);

} // namespace cw
