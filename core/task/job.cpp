#include "core/task/job.h"

#include "core/base/text.h"
#include "core/config/model_settings.h"

#include <numeric>

namespace cw {
namespace {

Result<ModelProfile> resolveSummaryModel(Settings settings, const std::string &writer,
                                         const ModelProfile &own)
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

Result<Recipe> Recipe::fromSettings(const Settings &settings)
{
    auto task = TaskOptions::fromSettings(settings);
    if (!task)
        return failure(task);
    auto model = resolveModel(settings);
    if (!model)
        return failure(model);
    auto summaryModel = resolveSummaryModel(settings, task->summaryWriter, *model);
    if (!summaryModel)
        return failure(summaryModel);
    auto tokenizer = loadTokenizer(model->tokenizer);
    if (!tokenizer)
        return failure(tokenizer);
    return Recipe{settings, *std::move(task), *std::move(model), *std::move(summaryModel),
                  *std::move(tokenizer)};
}

int Job::chunkCount() const
{
    return std::accumulate(documents.begin(), documents.end(), 0, [](int sum, const JobDocument &entry) {
        return sum + static_cast<int>(entry.chunks.size());
    });
}

Job Job::withRecipe(Recipe recipe) const
{
    Job job = *this;
    static_cast<Recipe &>(job) = std::move(recipe);
    return job;
}

} // namespace cw
