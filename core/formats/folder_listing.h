#pragma once

#include <QHash>
#include <QStringList>

namespace cw {

struct Listing
{
    QStringList files;
    QStringList passedOver; ///< What lies in a folder and is no document by its ending.
    /// For each file of a folder, where it lies below the innermost folder that holds all those named.
    QHash<QString, QString> subfolders;

    /// Empty if no file was passed over.
    QString notice() const;
};

/// Replaces each folder by the documents below it, in order of name. Other paths stay as they are. So do a
/// document that cannot be read and a folder that cannot be listed, so that reading them says why.
Listing expandFolders(const QStringList &paths);

} // namespace cw
