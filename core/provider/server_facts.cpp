#include "core/provider/server_facts.h"

#include "core/base/text.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/provider/catalogue.h"
#include "core/provider/faults.h"
#include "core/provider/transport.h"
#include "core/provider/wire.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

Json answerTo(const HttpRequest &request, const std::stop_token &stop)
{
    constexpr HttpLimits limits{Millis(5000), 32 << 20};
    const WholeResponse response = fetch(request, limits, stop);
    return response.isGood() ? parseJson(response.body).value_or(Json()) : Json();
}

void takeOllamasAccount(CatalogueEntry &entry, const Json &shown)
{
    static const QRegularExpression ownWindow(uR"(^num_ctx\s+([1-9]\d{0,8})\s*$)"_s,
                                              QRegularExpression::MultilineOption);
    const std::string architecture = stringAt(shown, "model_info/general.architecture");
    if (const auto window = tokensAt(shown, "model_info/" + architecture + ".context_length");
        window > Tokens(0))
        entry.contextWindow = window;
    if (const auto match = ownWindow.match(toQString(stringAt(shown, "parameters"))); match.hasMatch()) {
        const Tokens wanted(match.captured(1).toInt());
        entry.loadedWindow = std::min(wanted, entry.contextWindow.value_or(wanted));
    }

    const Json &capabilities = arrayAt(shown, "capabilities");
    if (capabilities.empty())
        return;
    entry.reasons = std::ranges::count(capabilities, Json("thinking")) > 0;
    if (!entry.reasons)
        entry.efforts = QStringList();
}

void takeListing(CatalogueEntry &entry, const ModelProfile &profile, const std::vector<ListedModel> &models)
{
    // llama.cpp has one model, and answers to any name.
    const auto listed = models.size() == 1 && profile.isLocal()
                            ? models.begin()
                            : std::ranges::find(models, profile.name, &ListedModel::name);
    if (listed == models.end())
        return;
    if (listed->contextWindow > Tokens(0))
        entry.contextWindow = listed->contextWindow;
    if (listed->maxOutput > Tokens(0))
        entry.maxOutput = listed->maxOutput;
    if (listed->rates) {
        entry.pricesFrom = {{QDate(), Prices{.standard = *listed->rates}}};
        entry.connection = profile.connection;
    }
}

} // namespace

bool knowsItsModel(const Settings &settings, const ModelProfile &profile)
{
    if (profile.isBuiltIn() || profile.isOwnServer() || usesQueue(settings))
        return false;
    if (profile.protocol == Protocol::Ollama || profile.connection == "openrouter"_L1)
        return !profile.name.isEmpty();
    return profile.protocol == Protocol::OpenAi && profile.isLocal() && !settings.get(keys::contextWindow);
}

bool learnFromServer(const ModelProfile &profile, const QString &key, std::stop_token stop)
{
    const auto catalogue = Catalogue::standard();
    if (!catalogue)
        return false;

    // OpenRouter's list needs no key.
    const QByteArray header = checkedKey(profile, key).value_or(QByteArray());
    const Wire &wire = wireOf(profile);
    HttpRequest request = wire.listRequest(profile, header);
    if (profile.protocol == Protocol::Ollama)
        request = {profile.urlOf(u"/api/show"_s), request.headers,
                   toJsonText({{"model", profile.name.toStdString()}})};
    else if (profile.connection == "lm-studio"_L1)
        request.url.setPath(u"/api/v0/models"_s);
    const Json answer = answerTo(request, stop);

    CatalogueEntry entry = (*catalogue)->describe(profile.name, profile.connection);
    if (answer.is_null() || entry.isUsersOwn)
        return false;
    entry.name = profile.name;
    if (profile.protocol == Protocol::Ollama)
        takeOllamasAccount(entry, answer);
    else if (const auto models = wire.readList(answer))
        takeListing(entry, profile, *models);
    return Catalogue::learn(profile.baseUrl, entry);
}

} // namespace cw
