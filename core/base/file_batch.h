#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <string_view>
#include <vector>

namespace cw {

/// Writes several files, or none: until commit() has succeeded, destroying it leaves all as it was.
class FileBatch
{
public:
    FileBatch();
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    /// Makes the folders above the file, and keeps the bytes beside it under a hidden name.
    Result<> add(const QString &path, std::string_view bytes);
    Result<> commit();

private:
    struct Entry
    {
        QString target;
        QString staged;
        QString backup; ///< Of the file that was there. Empty if there was none.
        bool isInPlace = false;
    };

    void makeFolder(const QString &path);

    QString m_prefix;
    std::vector<Entry> m_entries;
    QStringList m_madeFolders; ///< The innermost first.
};

} // namespace cw
