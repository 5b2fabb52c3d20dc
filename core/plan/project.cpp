#include "core/plan/project.h"

#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/plan/term_table.h"

namespace cw {

namespace {

void copyText(const QString &key, const Settings &from, Settings &to)
{
    std::ignore = to.set(key, from.value(key).toString().isEmpty() ? QVariant() : from.value(key));
}

/// A column that names no language is for the first of the settings.
TermTable namedTermsIn(const Settings &settings)
{
    TermTable table = TermTable::fromCsv(settings.get(keys::glossary).toStdString());
    table.nameColumn(settings.get(keys::targetLanguage).simplified());
    return table;
}

} // namespace

bool Project::takes(const QString &runTask, const QSet<QString> &runDocuments) const
{
    return runTask == task && !runDocuments.isEmpty() && !documents.isEmpty()
           && (documents.contains(runDocuments) || runDocuments.contains(documents));
}

QString taskNameIn(const Settings &settings)
{
    const QString preset = settings.get(keys::preset);
    return preset == "none"_L1 ? settings.get(keys::taskKind) : preset;
}

const QStringList &projectResourceKeys()
{
    static const QStringList all{keys::glossary.name(), keys::memory.name(), keys::brief.name()};
    return all;
}

Settings projectSettingsIn(const Settings &settings)
{
    Settings own;
    for (const QString &key :
         QStringList{keys::taskKind.name(), keys::targetLanguage.name(), keys::otherLanguages.name()}
             + projectResourceKeys())
        copyText(key, settings, own);
    return own;
}

Settings withResourcesOf(const Settings &project, Settings settings)
{
    for (const QString &key : projectResourceKeys())
        copyText(key, project, settings);
    const bool isForOtherLanguage =
        project.get(keys::targetLanguage).compare(settings.get(keys::targetLanguage), Qt::CaseInsensitive)
        != 0;
    if (isForOtherLanguage && project.isSet(keys::glossary.name())
        && TermTable::fromCsv(project.get(keys::glossary).toStdString()).languages.contains(QString()))
        std::ignore = settings.set(keys::glossary.name(), toQString(namedTermsIn(project).toCsv()));
    return settings;
}

Settings completedFrom(const Settings &project, Settings settings)
{
    const Settings inherited = withResourcesOf(project, settings);
    for (const QString &key : projectResourceKeys()) {
        if (settings.value(key).toString().isEmpty())
            copyText(key, inherited, settings);
    }
    if (inherited.get(keys::glossary).isEmpty()
        || inherited.get(keys::glossary) == settings.get(keys::glossary))
        return settings;

    TermTable terms = namedTermsIn(settings);
    const TermTable earlier = namedTermsIn(project);
    int taken = 0;
    for (const QString &language : earlier.languages)
        taken += terms.takeTerms(earlier, language);
    if (taken > 0)
        std::ignore = settings.set(keys::glossary.name(), toQString(terms.toCsv()));
    return settings;
}

} // namespace cw
