#pragma once

#include "core/config/settings.h"

#include <QSet>

namespace cw {

using ProjectId = qint64;
inline constexpr ProjectId noProject = 0;

/// The runs of one task on some documents, and what they share.
struct Project
{
    ProjectId id = noProject;
    QString name;
    QString task;
    QSet<QString> documents; ///< Each by its documentName(), or by the id of a text that came from no file.
    Settings settings;       ///< Only its kind of task, languages, glossary, memory and brief.

    /// Whether a run of that task on those belongs to it: they are some of its own, or all of them and more.
    bool takes(const QString &runTask, const QSet<QString> &runDocuments) const;
};

/// The preset's name, or else the kind of task.
QString taskNameIn(const Settings &settings);

/// The keys of the glossary, the memory and the brief, which must not reach another client's work.
const QStringList &projectResourceKeys();

Settings projectSettingsIn(const Settings &settings);

/// The settings with the project's glossary, memory and brief in the place of their own.
Settings withResourcesOf(const Settings &project, Settings settings);

/// The settings with what they lack of the project's: its other terms, and its memory and brief.
Settings completedFrom(const Settings &project, Settings settings);

} // namespace cw
