#include "core/formats/folder_listing.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/format_registry.h"

#include <QDirIterator>

namespace cw {
namespace {

bool isClosedFolder(const QFileInfo &entry)
{
    return entry.isDir() && !(entry.isReadable() && entry.isExecutable());
}

/// With the links that lead to no file, and the folders that cannot be listed.
QStringList filesBelow(const QString &folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const bool counts = entry.isFile() || isClosedFolder(entry)
                            || (entry.isSymLink() && (entry.isDir() || !entry.exists()));
        // Word keeps such a file beside each document that is open.
        if (counts && !entry.fileName().startsWith("~$"_L1))
            files.append(entry.filePath());
    }
    files.sort(Qt::CaseInsensitive);
    return files;
}

bool isDocumentByEnding(const QString &path)
{
    static const QStringList unreadable =
        u"azw azw3 djvu doc dot mobi msg odp ods pages ppt rtf wpd xls"_s.split(u' ');
    // Beside documents these are mostly illustrations. Named on their own, they are read.
    if (u"png jpg jpeg"_s.split(u' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return false;
    return FormatRegistry::instance().byEnding(path)
           || unreadable.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QDir folderHolding(const QStringList &folders)
{
    QDir common(QDir(folders.value(0)).absolutePath());
    for (const QString &folder : folders) {
        while ((common.relativeFilePath(QDir(folder).absolutePath()) + u'/').startsWith("../"_L1)
               && common.cdUp()) {
        }
    }
    return common;
}

} // namespace

QString Listing::nameOf(const QString &file) const
{
    const QString name = QFileInfo(file).fileName();
    return sharedNames.contains(name) ? file : name;
}

QString Listing::shortNameOf(const QString &file) const
{
    const QString name = nameOf(file);
    return name == file ? QFileInfo(commonFolder).dir().relativeFilePath(file) : name;
}

QString Listing::notice() const
{
    if (passedOver.isEmpty())
        return {};
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (const QString &path : passedOver.mid(0, mostNamed))
        names.append(QFileInfo(path).fileName());
    if (passedOver.size() > mostNamed)
        names.append(u"…"_s);
    return Tr::tr("Passed over %Ln file(s) of a kind that cannot be read: %1", nullptr,
                  static_cast<int>(passedOver.size()))
        .arg(names.join(listSeparator()));
}

Listing expandFolders(const QStringList &paths)
{
    QStringList folders = paths;
    folders.removeIf([](const QString &path) { return !QFileInfo(path).isDir(); });
    const QDir root = folderHolding(folders);

    QStringList places;
    for (const QString &path : paths)
        places.append(QFileInfo(path).isDir() ? path : QFileInfo(path).path());

    Listing listing{.commonFolder = folderHolding(places).path()};
    for (const QString &path : paths) {
        if (const QFileInfo named(path); !named.isDir() || isClosedFolder(named)) {
            listing.files.append(path);
            continue;
        }
        for (const QString &file : filesBelow(path)) {
            const QFileInfo entry(file);
            (isDocumentByEnding(file) || isClosedFolder(entry) ? listing.files : listing.passedOver)
                .append(file);
            if (const QString below = root.relativeFilePath(entry.absolutePath()); below != u'.')
                listing.subfolders.insert(file, below);
        }
    }
    QHash<QString, int> namesakes;
    for (const QString &file : std::as_const(listing.files)) {
        if (const QString name = QFileInfo(file).fileName(); ++namesakes[name] > 1)
            listing.sharedNames.insert(name);
    }
    return listing;
}

} // namespace cw
