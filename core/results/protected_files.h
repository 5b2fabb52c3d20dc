#pragma once

#include "core/plan/job.h"

#include <QSet>

namespace cw {

/// The files that a run reads, which nothing that it writes may replace.
class ProtectedFiles
{
public:
    void addSources(const QStringList &paths);
    /// A glossary, a schema or a settings file.
    void addInputs(const QStringList &paths);
    /// The store, the user's presets and catalogue, and the files that settings name.
    void add(const Settings &settings);
    /// All of those, and the files that could not be read too.
    void add(const Job &job);

    /// Refuses a path that leads to one of them.
    Result<> check(const QString &path) const;

private:
    bool isOfStore(const QString &resolved) const;

    // Each with its links followed.
    QSet<QString> m_sources;
    QSet<QString> m_inputs;
    QSet<QString> m_storeFolders;
    QString m_configFolder;

    QSet<QString> m_sourceNames; ///< Of the unread files whose folders a store of format 1 did not keep.
};

} // namespace cw
