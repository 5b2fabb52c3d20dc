#include "core/results/protected_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"
#include "core/plan/translation_memory.h"

#include <QDir>

namespace cw {
namespace {

void addExisting(QSet<QString> &files, const QStringList &paths)
{
    for (const QString &path : paths)
        files.insert(QFileInfo(path).canonicalFilePath());
    files.remove(QString());
}

} // namespace

void ProtectedFiles::addSources(const QStringList &paths)
{
    addExisting(m_sources, paths);
}

void ProtectedFiles::addInputs(const QStringList &paths)
{
    addExisting(m_inputs, paths);
}

void ProtectedFiles::add(const Settings &settings)
{
    m_storeFolders.insert(resolvedPath(storeFolderIn(settings)));
    m_configFolder = resolvedPath(userConfigFolder()) + u'/';
    addInputs({settings.get(keys::tokenizer).value_or(QString()), settings.get(keys::brokerCaFile),
               settings.get(keys::brokerCertificateFile), settings.get(keys::brokerKeyFile),
               settings.get(keys::brokerCredentialsFile)});
    addInputs(memoryFilesIn(settings));
}

void ProtectedFiles::add(const Job &job)
{
    add(job.settings);
    addInputs(job.inputFiles);
    for (const JobDocument &entry : job.documents)
        addSources({entry.document->path});
    for (const UnreadFile &file : job.unread) {
        addSources({file.path});
        if (file.path.isEmpty())
            m_sourceNames.insert(QFileInfo(file.name).fileName());
    }
}

Result<> ProtectedFiles::check(const QString &path) const
{
    const QString resolved = resolvedPath(path);
    const auto refusal = [&path](const QString &message) {
        return failure(ErrorKind::Input, message.arg(QDir::toNativeSeparators(path)));
    };
    if (m_sources.contains(resolved)
        || (m_sourceNames.contains(QFileInfo(path).fileName()) && QFileInfo::exists(path)))
        return refusal(Tr::tr("“%1” is a source, which is never replaced; choose another name."));
    if (isOfStore(resolved))
        return refusal(Tr::tr("“%1” belongs to the store of sessions; choose another name."));
    if (m_inputs.contains(resolved) || (!m_configFolder.isEmpty() && resolved.startsWith(m_configFolder)))
        return refusal(Tr::tr("“%1” is read by the run, and is never replaced; choose another name."));
    return {};
}

/// The store's folder may hold the user's own files too.
bool ProtectedFiles::isOfStore(const QString &resolved) const
{
    const QFileInfo file(resolved);
    const QFileInfo folder(file.path());
    if (folder.fileName() == "logs"_L1 && file.suffix() == "jsonl"_L1
        && m_storeFolders.contains(folder.path()))
        return true;
    return m_storeFolders.contains(folder.filePath())
           && (file.fileName().startsWith("sessions.sqlite"_L1) || file.suffix() == "lock"_L1);
}

} // namespace cw
