#include "core/service/chat_request.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/long_answer_settings.h"
#include "core/config/task_settings.h"
#include "core/project/preparation.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

Result<> checkChatOptions(const Json &request, const QString &ownModel)
{
    const Json &model = valueAt(request, "model");
    const Json &chunked = valueAt(request, "chunked_enabled");
    if (!model.is_null() && model != "core" && model != ownModel.toStdString()) {
        return failure(ErrorKind::Input, Tr::tr("There is no model %1 here; ask for \"core\", which is the "
                                                "one that the server is set up with.")
                                             .arg(excerpt(toJsonText(model), 60)));
    }
    if (!chunked.is_null() && !chunked.is_boolean())
        return failure(ErrorKind::Input, Tr::tr("“chunked_enabled” must be true or false."));
    return {};
}

Result<> checkFits(const Document &request, const Recipe &recipe)
{
    const Tokens size = recipe.tokenizer->count(Conversation::of(request).request());
    if (!recipe.model.contextWindow || size < *recipe.model.contextWindow)
        return {};
    return failure(ErrorKind::Input,
                   Tr::tr("The request has %1 tokens, and the model takes %2 at most; shorten it.")
                       .arg(formatNumber(size.count()), formatNumber(recipe.model.contextWindow->count())));
}

} // namespace

Settings chatSettings(Settings settings)
{
    const bool isEnabled =
        settings.isSet(keys::longAnswersEnabled.name()) && settings.get(keys::longAnswersEnabled);
    // These are values of the settings table, so none can be refused.
    std::ignore = settings.set(keys::longAnswersEnabled.name(), isEnabled);
    std::ignore = settings.set(keys::preset.name(), u"write"_s);
    settings.reset(keys::taskKind.name());
    return settings;
}

Result<Job> jobForChat(std::string_view body, const Settings &serverSettings)
{
    const auto request = parseJson(body);
    if (!request)
        return failure(ErrorKind::Input,
                       Tr::tr("The body is not valid JSON: %1.").arg(request.error().message));
    const auto conversation = Conversation::fromJson(valueAt(*request, "messages"));
    if (!conversation)
        return failure(conversation);

    Settings settings = chatSettings(serverSettings);
    const bool hasTools = !valueAt(*request, "tools").empty();
    if (hasTools || valueAt(*request, "chunked_enabled").is_boolean()) {
        std::ignore =
            settings.set(keys::longAnswersEnabled.name(), !hasTools && isTrueAt(*request, "chunked_enabled"));
        settings.reset(keys::detectsLongRequests.name());
    }
    return Recipe::fromSettings(settings).and_then([&](const Recipe &recipe) {
        const auto document = std::make_shared<const Document>(conversation->toDocument());
        return checkChatOptions(*request, recipe.model.name)
            .and_then([&] { return checkFits(*document, recipe); })
            .map([&] { return jobForRequest(recipe, document); });
    });
}

} // namespace cw
