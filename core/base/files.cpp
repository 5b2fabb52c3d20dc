#include "core/base/files.h"

#include "core/base/hardware.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QStandardPaths>

namespace cw {
namespace {

Result<std::string> readToEnd(QFile &file, const QString &name, qint64 maxBytes)
{
    constexpr qint64 pipeBlock = 1 << 16;
    std::string bytes;
    if (file.size() <= maxBytes) {
        constexpr std::size_t roomToReadAhead = 128; // With it, simdjson parses the bytes where they lie.
        bytes.reserve(static_cast<std::size_t>(file.size()) + roomToReadAhead);
        preferHugePages(bytes.data(), bytes.capacity());
        prefault(bytes.data(), bytes.capacity());
    }
    qint64 total = 0;
    while (std::max(total, file.size()) <= maxBytes) {
        // A byte more than the file holds, so that one read also finds its end.
        const qint64 wanted = file.size() > total ? file.size() - total + 1 : pipeBlock;
        bytes.resize(static_cast<std::size_t>(total + wanted));
        const qint64 got = file.read(bytes.data() + total, wanted);
        if (got < 0) {
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” could not be read (%2); check the disk and try again.")
                               .arg(name, file.errorString()));
        }
        total += got;
        if (got < wanted && total <= maxBytes) {
            bytes.resize(static_cast<std::size_t>(total));
            return bytes;
        }
    }
    return failure(ErrorKind::Input,
                   Tr::tr("“%1” is larger than the limit of %2; split it into smaller files.")
                       .arg(name, QLocale().formattedDataSize(maxBytes)));
}

} // namespace

Result<std::string> readFile(const QString &path, qint64 maxBytes)
{
    const QString name = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (!info.exists())
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” does not exist; check the name and the folder.").arg(name));
    if (info.isDir())
        return failure(ErrorKind::Input, Tr::tr("“%1” is a folder; choose a file in it.").arg(name));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” could not be opened (%2); check its permissions.").arg(name, file.errorString()));
    }
    return readToEnd(file, name, maxBytes);
}

Result<std::string> readStandardInput(qint64 maxBytes)
{
    QFile file;
    file.open(stdin, QIODevice::ReadOnly);
    return readToEnd(file, Tr::tr("standard input"), maxBytes);
}

Result<> writeFile(const QString &path, std::string_view bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes)
        && file.commit())
        return {};
    return failure(ErrorKind::Storage,
                   Tr::tr("“%1” could not be written (%2); choose another place or free some space.")
                       .arg(QDir::toNativeSeparators(path), file.errorString()));
}

QString userConfigFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/chunkwright"_L1;
}

QString userDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/chunkwright"_L1;
}

} // namespace cw
