#pragma once

// Zip archives in memory. The name of an entry is only ever a key: nothing is read from or written to a disk.

#include "core/base/result.h"
#include "core/formats/read_options.h"

#include <QHash>

#include <memory>
#include <span>
#include <string>
#include <string_view>

struct zip;

namespace cw {

class ZipReader
{
public:
    /// The bytes must outlive the reader. Refuses an archive that would unpack to more than the limit.
    static Result<ZipReader> open(std::string_view bytes, const ReadOptions &options);

    bool contains(const std::string &name) const { return indexOf(name) >= 0; }

    std::vector<std::string> names() const;

    /// Refuses an entry that is missing, encrypted, larger than `maxBytes`, or not what its header says.
    Result<std::string> read(const std::string &name, qint64 maxBytes);

private:
    struct ArchiveDeleter
    {
        void operator()(zip *archive) const;
    };

    ZipReader(zip *archive, const ReadOptions &options);
    qint64 indexOf(const std::string &name) const;

    std::unique_ptr<zip, ArchiveDeleter> m_archive;
    QHash<QByteArray, qint64>
        m_indexesInAnyCase; ///< The library would search all names for each that is missing.
    qint64 m_maxUnpackedBytes;
    qint64 m_unpackedBytes = 0; ///< An entry that is read twice counts twice.
    std::stop_token m_stop;
};

struct ZipEntry
{
    std::string name;
    std::string bytes;
    bool isCompressed = true;
};

/// A new archive of the entries, in their order. The same entries give the same bytes.
Result<std::string> writeZip(std::span<const ZipEntry> entries);

/// The archive with these entries replaced or added. The others keep their place and their compressed bytes.
Result<std::string> replaceInZip(std::string_view archive, std::span<const ZipEntry> entries);

/// False if an entry is so damaged that it cannot even be copied.
bool canReplaceInZip(std::string_view archive);

} // namespace cw
