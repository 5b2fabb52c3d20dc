#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/document_settings.h"
#include "core/document/reader.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace cw::cli {
namespace {

/// By the canonical path of each file.
Result<QHash<QString, int>> parsePriorities(const QStringList &assignments)
{
    QHash<QString, int> priorities;
    for (const QString &assignment : assignments) {
        bool isNumber = false;
        const short priority = assignment.section(u'=', -1).toShort(&isNumber);
        const QString path = assignment.section(u'=', 0, -2);
        if (isNumber && !path.isEmpty() && !QFileInfo::exists(path))
            return failure(ErrorKind::Input,
                           Tr::tr("--priority names “%1”, which does not exist; check the name.").arg(path));
        if (!isNumber || path.isEmpty()) {
            return failure(
                ErrorKind::Input,
                Tr::tr("“%1” is not a priority; write a file’s name, = and a whole number.").arg(assignment));
        }
        for (const QString &file : expandFolders({path}))
            priorities.insert(QFileInfo(file).canonicalFilePath(), priority);
    }
    return priorities;
}

} // namespace

Result<Document> readOperand(const QString &operand, const Settings &settings)
{
    if (operand != u'-')
        return readDocument(operand, settings);
    return readStandardInput(settings.get(keys::maxTextBytes)).and_then([&settings](std::string &&bytes) {
        return readDocument(u"stdin"_s, std::move(bytes), settings);
    });
}

Result<Inputs> Inputs::read(const Invocation &invocation, const Recipe &recipe)
{
    const auto fitted = fitChunking(recipe);
    if (!fitted)
        return failure(fitted);
    const auto priorities = parsePriorities(invocation.priorities);
    if (!priorities)
        return failure(priorities);
    const QStringList files = expandFolders(invocation.operands);

    QHash<QString, int> namesakes;
    for (const QString &file : files)
        ++namesakes[QFileInfo(file).fileName()];

    QElapsedTimer timer;
    timer.start();
    Inputs inputs{.recipe = recipe, .chunking = *fitted};
    for (const QString &file : files) {
        const auto chunker = readOperand(file, recipe.settings).and_then([&](Document &&document) {
            if (namesakes.value(document.name) > 1)
                document.name = file;
            return Chunker::create(std::make_shared<const Document>(std::move(document)), recipe.tokenizer);
        });
        if (chunker) {
            inputs.sources.push_back({*chunker, {}, priorities->value(QFileInfo(file).canonicalFilePath())});
        } else if (files.size() == 1) {
            return failure(chunker);
        } else {
            tell(chunker.error().message);
            inputs.unreadable.append(chunker.error().message);
        }
    }
    if (inputs.sources.empty())
        return failure(ErrorKind::Input,
                       Tr::tr("There is no document that can be read; name a text or Markdown file."));
    inputs.analysisTime = Millis(timer.elapsed());
    if (!fitted->explanation.isEmpty())
        tell(fitted->explanation);
    return inputs;
}

Result<Job> Inputs::job(Store *store) const
{
    auto job = prepareJob(recipe, sources, store);
    if (job)
        job->analysisTime = analysisTime;
    return job;
}

} // namespace cw::cli
