#include "core/engine/answerers.h"

#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"

namespace cw {

Result<Models> createModels(const Recipe &recipe, const QString &key)
{
    const Millis silenceLimit(recipe.settings.get(keys::timeoutMs));
    return createModel(recipe.model, key, silenceLimit).and_then([&](const auto &main) {
        return createModel(recipe.summaryModel, key, silenceLimit).map([&main](const auto &summaries) {
            return Models{main, summaries};
        });
    });
}

Result<Answerers> chooseAnswerers(const Recipe &recipe, const QString &key)
{
    if (usesQueue(recipe.settings))
        return BrokerOptions::fromSettings(recipe.settings);
    return createModels(recipe, key);
}

} // namespace cw
