#include "core/formats/package/zip.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QLocale>
#include <QScopeGuard>

#include <zip.h>

#include <array>

namespace cw {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource sourceOver(std::string_view bytes)
{
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), &zip_source_free};
}

/// Lets libzip read one archive and write another. Its own buffers share memory between the two, and in
/// version 1.7 write into the first and free it.
class ArchiveCopy
{
public:
    explicit ArchiveCopy(std::string_view original)
        : m_original(original)
    {}

    ZipSource source()
    {
        const auto callback = [](void *self, void *data, zip_uint64_t length, zip_source_cmd_t command) {
            return static_cast<ArchiveCopy *>(self)->serve(data, length, command);
        };
        return {zip_source_function_create(callback, this, nullptr), &zip_source_free};
    }

    std::string takeWritten() { return std::move(m_written); }

private:
    zip_int64_t serve(void *data, zip_uint64_t length, zip_source_cmd_t command)
    {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t *>(data)->size = m_original.size();
            static_cast<zip_stat_t *>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            length = m_original.copy(static_cast<char *>(data), length, m_readOffset);
            m_readOffset += length;
            return static_cast<zip_int64_t>(length);
        case ZIP_SOURCE_WRITE:
            m_written.replace(m_writeOffset, length, static_cast<const char *>(data), length);
            m_writeOffset += length;
            return static_cast<zip_int64_t>(length);
        case ZIP_SOURCE_SEEK:
            return seek(m_readOffset, m_original.size(), data, length);
        case ZIP_SOURCE_SEEK_WRITE:
            return seek(m_writeOffset, m_written.size(), data, length);
        case ZIP_SOURCE_TELL:
            return static_cast<zip_int64_t>(m_readOffset);
        case ZIP_SOURCE_TELL_WRITE:
            return static_cast<zip_int64_t>(m_writeOffset);
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&m_error, data, length);
        default:
            return 0;
        }
    }

    zip_int64_t seek(std::size_t &offset, std::size_t size, void *data, zip_uint64_t length)
    {
        const zip_int64_t target = zip_source_seek_compute_offset(offset, size, data, length, &m_error);
        if (target < 0)
            return -1;
        offset = target;
        return 0;
    }

    std::string_view m_original;
    std::string m_written;
    std::size_t m_readOffset = 0;
    std::size_t m_writeOffset = 0;
    zip_error_t m_error{};
};

/// The archive takes a reference of its own to the source.
zip_t *openArchive(const ZipSource &source, int flags)
{
    zip_t *archive = source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr;
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

/// Archives in the wild differ in case from the names that refer to them.
zip_int64_t locate(zip_t *archive, const std::string &name)
{
    const zip_int64_t index = zip_name_locate(archive, name.c_str(), 0);
    return index >= 0 ? index : zip_name_locate(archive, name.c_str(), ZIP_FL_NOCASE | ZIP_FL_ENC_RAW);
}

tl::unexpected<Error> unpacksTooLarge(qint64 limit)
{
    return failure(ErrorKind::Input,
                   Tr::tr("It unpacks to more than the limit of %1; split it into smaller files.")
                       .arg(QLocale().formattedDataSize(limit)));
}

tl::unexpected<Error> damagedArchive()
{
    return failure(ErrorKind::Input, Tr::tr("It is cut off or damaged; get a fresh copy of the file."));
}

tl::unexpected<Error> damagedEntry(const std::string &name)
{
    return failure(ErrorKind::Input,
                   Tr::tr("Its part “%1” is damaged; get a fresh copy of the file.").arg(excerpt(name, 80)));
}

bool putEntry(zip_t *archive, const ZipEntry &entry)
{
    constexpr std::time_t startOf2000 = 946'728'000;
    constexpr zip_uint32_t usualLevel = 6;
    zip_int64_t index = locate(archive, entry.name);
    zip_stat_t old{.mtime = startOf2000};
    ZipSource source = sourceOver(entry.bytes);
    if (!source)
        return false;
    if (index < 0)
        index = zip_file_add(archive, entry.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    else if (zip_stat_index(archive, index, 0, &old) < 0
             || zip_file_replace(archive, index, source.get(), 0) < 0)
        return false;
    if (index < 0)
        return false;
    zip_source_keep(source.get());
    return zip_file_set_mtime(archive, index, old.mtime, 0) == 0
           && zip_set_file_compression(archive, index, entry.isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                       entry.isCompressed ? usualLevel : 0)
                  == 0;
}

Result<std::string> changeArchive(std::string_view bytes, int flags, std::span<const ZipEntry> entries)
{
    const auto failed = [] {
        return failure(ErrorKind::Storage,
                       Tr::tr("The file could not be packed; export it in another format."));
    };
    ArchiveCopy copy(bytes);
    const ZipSource source = copy.source();
    zip_t *archive = openArchive(source, flags);
    if (!archive)
        return failed();
    const auto put = [&](const ZipEntry &entry) { return putEntry(archive, entry); };
    if (!std::ranges::all_of(entries, put) || zip_close(archive) < 0) {
        zip_discard(archive);
        return failed();
    }
    return copy.takeWritten();
}

} // namespace

void ZipReader::ArchiveDeleter::operator()(zip *archive) const
{
    zip_discard(archive);
}

ZipReader::ZipReader(zip *archive, const ReadOptions &options)
    : m_archive(archive)
    , m_maxUnpackedBytes(options.maxUnpackedBytes)
    , m_stop(options.stop)
{
    for (zip_int64_t index = zip_get_num_entries(archive, 0); index-- > 0;)
        m_indexesInAnyCase.insert(QByteArray(zip_get_name(archive, index, ZIP_FL_ENC_RAW)).toLower(), index);
}

Result<ZipReader> ZipReader::open(std::string_view bytes, const ReadOptions &options)
{
    zip_t *archive = openArchive(sourceOver(bytes), ZIP_RDONLY);
    if (!archive)
        return damagedArchive();
    ZipReader reader(archive, options);
    zip_uint64_t packedRoom = bytes.size();
    auto room = static_cast<zip_uint64_t>(options.maxUnpackedBytes);
    for (zip_int64_t index = zip_get_num_entries(archive, 0) - 1; index >= 0; --index) {
        zip_stat_t entry{};
        if (zip_stat_index(archive, index, 0, &entry) == 0 && entry.size > room)
            return unpacksTooLarge(options.maxUnpackedBytes);
        room -= entry.size;
        // Entries that share their bytes would each be copied when the archive is written again.
        if (entry.comp_size > packedRoom)
            return damagedArchive();
        packedRoom -= entry.comp_size;
    }
    return reader;
}

qint64 ZipReader::indexOf(const std::string &name) const
{
    const zip_int64_t index = zip_name_locate(m_archive.get(), name.c_str(), 0);
    return index >= 0 ? index : m_indexesInAnyCase.value(toByteArray(name).toLower(), -1);
}

std::vector<std::string> ZipReader::names() const
{
    std::vector<std::string> all;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        if (const char *name = zip_get_name(m_archive.get(), index, 0))
            all.emplace_back(name);
    }
    return all;
}

Result<std::string> ZipReader::read(const std::string &name, qint64 maxBytes)
{
    const qint64 index = indexOf(name);
    zip_stat_t entry{};
    if (index < 0 || zip_stat_index(m_archive.get(), index, 0, &entry) < 0) {
        return failure(ErrorKind::Input,
                       Tr::tr("It is damaged, as its part “%1” is missing; get a fresh copy "
                              "of the file.")
                           .arg(excerpt(name, 80)));
    }
    if (entry.encryption_method != ZIP_EM_NONE)
        return failure(ErrorKind::Input, Tr::tr("It is encrypted; save a copy without a password."));
    const auto size = static_cast<qint64>(entry.size);
    if (size > maxBytes)
        return unpacksTooLarge(maxBytes);
    if (m_unpackedBytes += size; m_unpackedBytes > m_maxUnpackedBytes)
        return unpacksTooLarge(m_maxUnpackedBytes);

    zip_file_t *file = zip_fopen_index(m_archive.get(), index, 0);
    if (!file)
        return damagedEntry(name);
    const auto closeFile = qScopeGuard([file] { zip_fclose(file); });
    // The header may lie either way, so memory is touched only as the bytes come. The checksum is compared
    // when a read finds the end.
    constexpr std::size_t step = std::size_t{1} << 20U;
    std::string bytes;
    bytes.reserve(entry.size + 1);
    for (zip_int64_t got = 1; got > 0;) {
        if (m_stop.stop_requested())
            return failure(ErrorKind::Cancelled, Tr::tr("Reading was cancelled."));
        const std::size_t done = bytes.size();
        bytes.resize(std::min<std::size_t>(done + step, entry.size + 1));
        got = zip_fread(file, bytes.data() + done, bytes.size() - done);
        if (got < 0 || done + got > entry.size)
            return damagedEntry(name);
        bytes.resize(done + got);
    }
    if (bytes.size() != entry.size)
        return damagedEntry(name);
    return bytes;
}

bool canReplaceInZip(std::string_view archive)
{
    return replaceInZip(archive, std::array{ZipEntry{.name = "trial"}}).has_value();
}

Result<std::string> writeZip(std::span<const ZipEntry> entries)
{
    return changeArchive({}, ZIP_TRUNCATE, entries);
}

Result<std::string> replaceInZip(std::string_view archive, std::span<const ZipEntry> entries)
{
    if (entries.empty())
        return std::string(archive);
    return changeArchive(archive, 0, entries);
}

} // namespace cw
