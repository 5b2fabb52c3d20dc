#include "core/project/readiness.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/leaving_out.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/document/extraction.h"
#include "core/engine/answerers.h"
#include "core/plan/target_languages.h"
#include "core/plan/translation_memory.h"

#include <QSet>

namespace cw {

Result<> checkRunnable(const Recipe &recipe)
{
    const Settings &settings = recipe.settings;
    if (!modelSuitsTask(recipe)) {
        return failure(ErrorKind::Input,
                       Tr::tr("The offline summariser is not a language model and can only pick "
                              "sentences for a summary; connect a model by setting model.provider "
                              "and model.name."));
    }
    if (auto runnable =
            recipe.task->checkRunnable(recipe).and_then([&] { return checkGlossaryFitsLanguages(settings); });
        !runnable)
        return runnable;
    if (settings.get(keys::batch) && usesQueue(settings))
        return failure(ErrorKind::Input,
                       Tr::tr("Workers send no batches; turn off execution.batch or execution.queue."));
    if (settings.get(keys::batch) && !recipe.model.takesBatches && !recipe.model.isBuiltIn()
        && !recipe.model.isLocal() && !taskKindIn(settings).embeds)
        return failure(ErrorKind::Input, Tr::tr("Only OpenAI, Anthropic and Gemini take batches; turn off "
                                                "execution.batch to pay %1 the full price.")
                                             .arg(recipe.model.displayName()));
    for (const ModelProfile *model : {&recipe.model, &recipe.summaryModel, &recipe.readerModel}) {
        if (settings.get(keys::maxCost) && !model->costOf({})) {
            return failure(ErrorKind::Input,
                           Tr::tr("The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; "
                                  "set model.price.input and model.price.output.")
                               .arg(model->name));
        }
    }
    return {};
}

Result<> checkRunnableWith(const Recipe &recipe, const QString &key)
{
    return checkRunnable(recipe)
        .and_then([&] { return chooseAnswerers(recipe, key); })
        .map([](const Answerers &) {});
}

bool modelSuitsTask(const Recipe &recipe)
{
    return recipe.model.protocol != Protocol::Offline
           || (recipe.task->traits().worksOffline && !recipe.prompting.changesLanguage);
}

QStringList noticesFor(const Recipe &recipe)
{
    QStringList notices = recipe.model.notices;
    if (recipe.memory && recipe.memory->size() == 0)
        notices.append(
            Tr::tr("The memory has no translation into %1.").arg(recipe.settings.get(keys::targetLanguage)));
    if (recipe.model.protocol == Protocol::Offline
        && !recipe.settings.get(keys::instruction).trimmed().isEmpty())
        notices.append(Tr::tr("The offline summariser cannot follow your instruction."));
    if (recipe.model.protocol == Protocol::Offline
        && (recipe.settings.isSet(keys::modelName.name()) || recipe.settings.isSet(keys::baseUrl.name())))
        notices.append(Tr::tr("model.name and model.base_url have no effect until model.provider is set."));
    const std::string &pattern = recipe.prompting.promptTemplate;
    if (!pattern.empty() && pattern.find("{{instruction}}") == std::string::npos
        && !recipe.settings.get(keys::instruction).trimmed().isEmpty())
        notices.append(
            Tr::tr("task.template has no {{instruction}}, so the chunks are not sent your instruction."));
    if (recipe.prompting.glossary && !recipe.prompting.sendsContext())
        notices.append(Tr::tr("task.template has no {{context}}, so the chunks are not sent the glossary."));
    if (recipe.settings.get(keys::batch) && !recipe.runsInBatches())
        notices.append(Tr::tr("This job cannot go as a batch, and runs at once."));
    notices += recipe.task->notices(recipe);
    if (recipe.prompting.droppedContext) {
        notices.append(
            recipe.settings.get(keys::batch)
                ? Tr::tr("In a batch, context that would need an earlier answer is left out; quick summaries "
                         "are sent instead.")
                : Tr::tr("In parallel mode, context that would need an earlier answer is left out; quick "
                         "summaries are sent instead."));
    }
    return notices;
}

QString unusedTermsNotice(const Job &job)
{
    constexpr qsizetype mostListed = 20;
    const Glossary *glossary = job.prompting.glossary.get();
    if (!glossary)
        return {};
    QSet<const Term *> used;
    for (const JobDocument &entry : job.documents) {
        for (auto chunk = entry.chunks.begin();
             chunk != entry.chunks.end() && used.size() < std::ssize(glossary->terms()); ++chunk) {
            for (const Term *term : glossary->termsIn(chunk->range.of(entry.document->text)))
                used.insert(term);
        }
    }
    QStringList unused;
    for (const Term &term : glossary->terms()) {
        if (!used.contains(&term))
            unused.append(term.source);
    }
    if (unused.isEmpty())
        return {};
    return Tr::tr("%Ln term(s) of the glossary matched nowhere: %1", nullptr, static_cast<int>(unused.size()))
        .arg(unused.mid(0, mostListed).join(listSeparator())
             + (unused.size() > mostListed ? u" …"_s : QString()));
}

QStringList noticesFor(const Document &document)
{
    if (!document.extraction)
        return {};
    const Extraction &extraction = *document.extraction;
    QStringList notices;
    if (const auto &pages = extraction.unreadPages; !pages.empty()) {
        notices.append((pages.size() == 1
                            ? Tr::tr("Page %1 of “%2” has no text that could be read, and is left out.")
                            : Tr::tr("Pages %1 of “%2” have no text that could be read, and are left out."))
                           .arg(pageList(pages), document.name));
    }
    if (const auto &pages = extraction.recognisedPages; !pages.empty()) {
        notices.append(
            (pages.size() == 1
                 ? Tr::tr("Page %1 of “%2” was read by character recognition, which makes mistakes.")
                 : Tr::tr("Pages %1 of “%2” were read by character recognition, which makes mistakes."))
                .arg(pageList(pages), document.name));
    }
    return notices + extraction.unreadParts + extraction.notices;
}

} // namespace cw
