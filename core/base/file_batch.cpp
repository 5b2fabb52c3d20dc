#include "core/base/file_batch.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"

#include <QDir>

#include <filesystem>

namespace cw {
namespace {

std::filesystem::path nativePath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

/// Unlike QFile::rename(), replaces the target, and in one step.
std::error_code moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(nativePath(from), nativePath(to), error);
    return error;
}

/// A second name costs no space, but not every file system has them.
std::error_code keepAs(const QString &file, const QString &backup)
{
    std::error_code error;
    std::filesystem::create_hard_link(nativePath(file), nativePath(backup), error);
    if (error)
        std::filesystem::copy_file(nativePath(file), nativePath(backup), error);
    return error;
}

} // namespace

FileBatch::FileBatch()
    : m_prefix(".chunkwright-"_L1 + randomUuid() + u'-')
{}

FileBatch::~FileBatch()
{
    for (const Entry &entry : m_entries) {
        if (entry.isInPlace && !entry.backup.isEmpty()) {
            std::ignore = moveOver(entry.backup, entry.target);
            continue;
        }
        QFile::remove(entry.isInPlace ? entry.target : entry.staged);
        if (!entry.backup.isEmpty())
            QFile::remove(entry.backup);
    }
    for (const QString &folder : std::as_const(m_madeFolders))
        QDir().rmdir(folder);
}

Result<> FileBatch::add(const QString &path, std::string_view bytes)
{
    const QFileInfo target(resolvedPath(path));
    makeFolder(target.path());
    Entry &entry = m_entries.emplace_back(
        Entry{target.filePath(), target.dir().filePath(m_prefix + QString::number(m_entries.size()))});
    if (auto written = writeFile(entry.staged, bytes); !written) {
        written.error().message.replace(QDir::toNativeSeparators(entry.staged),
                                        QDir::toNativeSeparators(path));
        return written;
    }
    if (!target.exists())
        return {};
    QFile::setPermissions(entry.staged, target.permissions());
    entry.backup = entry.staged + ".old"_L1;
    if (const std::error_code error = keepAs(entry.target, entry.backup))
        return notWritten(path, QString::fromStdString(error.message()));
    return {};
}

Result<> FileBatch::commit()
{
    for (Entry &entry : m_entries) {
        if (const std::error_code error = moveOver(entry.staged, entry.target))
            return notWritten(entry.target, QString::fromStdString(error.message()));
        entry.isInPlace = true;
    }
    for (const Entry &entry : std::exchange(m_entries, {})) {
        if (!entry.backup.isEmpty())
            QFile::remove(entry.backup);
    }
    m_madeFolders.clear();
    return {};
}

/// A failure shows when the file is written.
void FileBatch::makeFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (folder.exists() || folder.isRoot())
        return;
    makeFolder(folder.path());
    if (QDir().mkdir(path))
        m_madeFolders.prepend(path);
}

} // namespace cw
