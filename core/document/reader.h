#pragma once

#include "core/base/result.h"
#include "core/config/settings.h"
#include "core/document/document.h"
#include "core/document/read_options.h"

#include <QHash>

namespace cw {

ReadOptions readOptionsFrom(const Settings &settings);

/// Refuses a file that is missing, empty, blank, damaged, too large or of a format that cannot be read.
Result<Document> readDocument(const QString &path, const ReadOptions &options = {});

/// The same for bytes that came from no file, such as standard input or the clipboard.
Result<Document> readDocument(const QString &name, std::string bytes, const ReadOptions &options = {});

/// Finds the blocks of text that has been read before, such as a stored session's. Text that was extracted
/// gets only those of plain text.
Document parseDocument(std::string text, DocumentFormat format);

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
