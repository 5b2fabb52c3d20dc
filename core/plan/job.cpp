#include "core/plan/job.h"

#include "core/base/text.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"
#include "core/plan/task_registry.h"
#include "core/plan/translation_memory.h"

#include <numeric>

namespace cw {
namespace {

Result<ModelProfile> resolveHelperModel(Settings settings, const std::string &writer, const ModelProfile &own)
{
    if (writer.empty() || writer == "same")
        return own;
    if (const auto named = settings.set(keys::modelName.name(), toQString(writer)); !named)
        return failure(named);
    return resolveModel(withCataloguedFigures(std::move(settings)));
}

} // namespace

Settings withCataloguedFigures(Settings settings)
{
    Settings catalogued = settings;
    for (const QString &key : {keys::inputPrice.name(), keys::outputPrice.name(), keys::contextWindow.name(),
                               keys::maxOutputTokens.name()})
        catalogued.reset(key);
    const auto profile = resolveModel(catalogued);
    return profile && profile->costOf({}) ? std::move(catalogued) : std::move(settings);
}

Result<Recipe> Recipe::withTaskOf(const Settings &settings)
{
    return createTask(settings).and_then([&settings](const std::shared_ptr<const Task> &made) {
        return Prompting::fromSettings(settings, made->traits()).map([&](Prompting &&options) {
            return Recipe{.settings = settings, .task = made, .prompting = std::move(options)};
        });
    });
}

Result<Recipe> Recipe::fromSettings(const Settings &settings)
{
    auto bare = withTaskOf(settings);
    if (!bare)
        return bare;
    auto model = resolveModel(settings);
    if (!model)
        return failure(model);
    auto summaryModel = resolveHelperModel(settings, bare->prompting.summaryWriter, *model);
    if (!summaryModel)
        return failure(summaryModel);
    auto readerModel = resolveHelperModel(settings, bare->prompting.secondReader, *model);
    if (!readerModel)
        return failure(readerModel);
    auto tokenizer = loadTokenizer(model->tokenizer);
    if (!tokenizer)
        return failure(tokenizer);
    auto memory = TranslationMemory::fromSettings(settings);
    if (!memory)
        return failure(memory);
    return Recipe{settings,
                  bare->task,
                  std::move(bare->prompting),
                  *std::move(model),
                  *std::move(summaryModel),
                  *std::move(readerModel),
                  *std::move(tokenizer),
                  *std::move(memory)};
}

const ModelProfile &Recipe::modelFor(Stage stage) const
{
    if (stage == Stage::Reading)
        return readerModel;
    return stage == Stage::Summary ? summaryModel : model;
}

bool Recipe::canRunInBatches() const
{
    return model.takesBatches && !task->traits().takesRequest && !usesQueue(settings);
}

bool Recipe::runsInBatches() const
{
    return settings.get(keys::batch) && canRunInBatches();
}

int Job::chunkCount() const
{
    return std::accumulate(documents.begin(), documents.end(), 0, [](int sum, const JobDocument &entry) {
        return sum + static_cast<int>(entry.chunks.size());
    });
}

bool Job::isJoint() const
{
    const Joining joining = task->traits().joining;
    return joining == Joining::Always
           || (joining == Joining::Several && documents.size() + unread.size() > 1);
}

Job Job::withRecipe(Recipe recipe) const
{
    Job job = *this;
    static_cast<Recipe &>(job) = std::move(recipe);
    return job;
}

} // namespace cw
