#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace cw {

struct Listing
{
    QStringList files;
    QStringList passedOver; ///< What lies in a folder and is no document by its ending.
    /// For each file of a folder, where it lies below the innermost folder that holds all those named.
    QHash<QString, QString> subfolders;

    QSet<QString> sharedNames; ///< Those that more than one of the files has.
    QString commonFolder;      ///< The innermost that holds all the paths that were named.

    /// What a file is called in results and tables: its name, or its path if another has that name too.
    QString nameOf(const QString &file) const;
    /// The same for a person who has typed no path: it starts at the folder that holds all the files.
    QString shortNameOf(const QString &file) const;
    /// Empty if no file was passed over.
    QString notice() const;
};

/// Replaces each folder by the documents below it, in order of name. Other paths stay as they are. So do a
/// document that cannot be read and a folder that cannot be listed, so that reading them says why.
Listing expandFolders(const QStringList &paths);

} // namespace cw
