#include "core/provider/model_profile.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/chunking_settings.h"
#include "core/config/model_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/provider/catalogue.h"
#include "core/provider/local/model_shelf.h"

#include <QLocale>

#include <nlohmann/json.hpp>

#include <bit>

namespace cw {
namespace {

/// Ollama's own default, 4,096, is too small for most chunks.
constexpr Tokens leastOllamaWindow{8192};
constexpr Tokens smallEmbeddingWindow{512};
constexpr qint64 daysOfWarning = 60;
constexpr qint64 daysUntilStale = 180;

std::optional<Tokens> settingOr(std::optional<qint64> setting, std::optional<Tokens> fallback)
{
    return setting ? Tokens(*setting) : fallback;
}

QString spelt(QDate day)
{
    return QLocale().toString(day, u"d MMMM yyyy");
}

QString defaultModelOf(const Endpoint &endpoint, const Catalogue &catalogue, QDate today, bool embeds)
{
    QString name;
    // The user's own entries come last.
    for (const CatalogueEntry &entry : catalogue.modelsOf(endpoint.connection, today, embeds)) {
        if (entry.isDefault)
            name = entry.name;
    }
    return name;
}

std::optional<Prices> pricesOf(const Settings &settings, bool billsCacheWrites, std::optional<Prices> listed)
{
    const auto input = settings.get(keys::inputPrice);
    const auto output = settings.get(keys::outputPrice);
    // With no discount known, none is counted. The surcharge for a write is the same wherever there is one.
    if (!listed && input && output)
        listed = Prices{.standard = {1, 1, billsCacheWrites ? 1.25 : 1, 1}};
    return listed ? std::optional(listed->overridden(input, output)) : std::nullopt;
}

/// The next higher level that the model takes, or else its highest. Empty if it takes none.
std::string nearestEffort(const std::string &asked, const std::optional<QStringList> &taken)
{
    if (asked.empty() || !taken)
        return asked;
    std::string nearest;
    bool isHighEnough = false;
    for (const auto &[room, level] : roomByEffort) {
        isHighEnough = isHighEnough || level == asked;
        if (!taken->contains(toQString(level)))
            continue;
        nearest = level;
        if (isHighEnough)
            break;
    }
    return nearest;
}

/// Ollama reserves memory for the whole window, so it is asked for the model's own only if that is small, or
/// if the chunks need it.
Tokens ollamaWindowFor(const Settings &settings, std::optional<Tokens> modelsOwn, Tokens reasoningRoom)
{
    if (!modelsOwn)
        return leastOllamaWindow;
    const bool hasOwnSize =
        settings.isSet(keys::chunkSize.name()) && settings.get(keys::chunkSizeUnit) == "tokens"_L1;
    const Tokens forChunks(hasOwnSize ? 3 * settings.get(keys::chunkSize) : 0);
    const Tokens wanted = std::max({leastOllamaWindow, forChunks + reasoningRoom, reasoningRoom * 4});
    return std::min(*modelsOwn, Tokens(static_cast<std::int64_t>(
                                    std::bit_ceil(static_cast<std::uint64_t>(wanted.count())))));
}

bool takesBatches(const Endpoint &endpoint, const CatalogueEntry &entry, const Settings &settings)
{
    static const QStringList sellers{u"openai"_s, u"anthropic"_s, u"gemini"_s};

    // An unknown server may pass requests on to one of them.
    if (endpoint.connection.isEmpty())
        return sellers.contains(endpoint.provider)
               && (entry.connection == endpoint.provider || settings.get(keys::batch));
    return sellers.contains(endpoint.connection);
}

Tokens roomForReasoning(const ModelProfile &profile, bool reasonsUnasked)
{

    Tokens room = valueIn(roomByEffort, profile.parameters.reasoningEffort)
                      .value_or(reasonsUnasked ? Tokens(4096) : Tokens());
    if (profile.maxOutput)
        room = std::min(room, *profile.maxOutput / 2);
    return profile.contextWindow ? std::min(room, *profile.contextWindow / 4) : room;
}

void fitLimits(ModelProfile &profile, const CatalogueEntry &entry, const Settings &settings)
{
    using namespace std::chrono_literals;
    const auto reasoningRoom = [&] {
        return *settingOr(settings.get(keys::reasoningTokens), roomForReasoning(profile, entry.reasons));
    };

    profile.maxOutput = settingOr(settings.get(keys::maxOutputTokens), entry.maxOutput);
    std::optional<Tokens> window = entry.contextWindow;
    if (taskKindIn(settings).embeds)
        window = window.value_or(smallEmbeddingWindow);
    else if (profile.protocol == Protocol::Ollama && !(entry.isUsersOwn && window))
        window = entry.loadedWindow.value_or(ollamaWindowFor(settings, window, reasoningRoom()));
    profile.contextWindow = settingOr(settings.get(keys::contextWindow), window);
    profile.reasoningAllowance = reasoningRoom();
    profile.expectedReasoning = profile.reasoningAllowance / 8;
    profile.maxReplyBytes = settings.get(keys::maxReplyBytes);

    // A local server says nothing while it loads the model, serves others first, or reads a long prompt.
    const Millis usualSilence = profile.isLocal() ? Millis(4h) : Millis(10min);
    profile.silenceLimit = Millis(settings.get(keys::timeoutMs).value_or(usualSilence.count()));
}

Dialect dialectOf(const ModelProfile &profile, const CatalogueEntry &entry, const Settings &settings)
{
    static const QStringList modern{u"openai"_s, u"azure"_s, u"openrouter"_s, u"groq"_s};
    static const QRegularExpression openAiName(uR"(^(gpt-\d|o\d))"_s);
    // An unknown server that offers OpenAI's models passes requests on, and those refuse the older name.
    const bool isModern = profile.connection.isEmpty() ? profile.name.contains(openAiName)
                                                       : modern.contains(profile.connection);
    const bool isMakers = profile.connection == "openai"_L1 || profile.connection == "azure"_L1;
    const bool isOpenAis = isMakers || (profile.connection.isEmpty() && isModern);
    const bool wantsResponses = (isOpenAis && entry.usesResponses)
                                || settings.get(keys::baseUrl).value_or(QString()).contains("/responses"_L1);
    const auto api = settings.get(keys::openAiApi);
    return {.limitField = settings.get(keys::limitField)
                              .value_or(isModern ? u"max_completion_tokens"_s : u"max_tokens"_s)
                              .toStdString(),
            .asksForUsage = settings.get(keys::asksForUsage) && profile.connection != "mistral"_L1,
            .marksCache = isMakers && entry.marksCache,
            .isOpenAis = isOpenAis,
            .usesResponses = api ? *api == "responses"_L1 : wantsResponses};
}

QStringList noticesOn(const ModelProfile &profile, const CatalogueEntry &entry, QDate catalogueDate,
                      QDate today)
{
    QStringList notices;
    if (const ModelParameters &sent = profile.parameters;
        sent.reasoningEffort != sent.askedEffort
        && !(sent.reasoningEffort.empty() && sent.askedEffort == "none")) {
        notices.append(
            sent.reasoningEffort.empty()
                ? Tr::tr("“%1” takes no reasoning effort.").arg(profile.name)
                : Tr::tr("“%1” lacks the reasoning effort “%2”, and gets “%3”.")
                      .arg(profile.name, toQString(sent.askedEffort), toQString(sent.reasoningEffort)));
    }
    if (profile.name.isEmpty() || (profile.isLoopback() && !profile.prices))
        return notices;
    if (entry.isRetiredOn(today)) {
        notices.append(Tr::tr("Its maker retired “%1” on %2; choose a newer model if it is refused.")
                           .arg(profile.name, spelt(entry.retires)));
    } else if (entry.isRetiredOn(today.addDays(daysOfWarning))) {
        notices.append(Tr::tr("Its maker retires “%1” on %2.").arg(profile.name, spelt(entry.retires)));
    }
    if (!profile.prices) {
        notices.append(
            Tr::tr("“%1” is unpriced; set model.price.input and model.price.output to see its cost.")
                .arg(profile.name));
    } else if (const auto listed = entry.pricesOn(today);
               listed && listed->standard == profile.prices->standard) {
        if (!entry.connection.isEmpty() && profile.needsKey() && profile.connection != entry.connection) {
            notices.append(Tr::tr("The prices are another seller’s; set model.price.input and "
                                  "model.price.output if %1 charges differently.")
                               .arg(profile.displayName()));
        }
        if (catalogueDate.daysTo(today) > daysUntilStale)
            notices.append(
                Tr::tr("The prices date from %1; check them with the provider.").arg(spelt(catalogueDate)));
    }
    return notices;
}

ModelProfile builtInProfile(ModelProfile profile, const Settings &settings)
{
    profile.name = profile.provider;
    profile.tokenizer = settings.get(keys::tokenizer).value_or(u"o200k_base"_s);
    profile.contextWindow = settingOr(settings.get(keys::contextWindow), {});
    profile.maxOutput = settingOr(settings.get(keys::maxOutputTokens), {});
    profile.prices = Prices();
    profile.notices.append(
        profile.protocol == Protocol::Offline
            ? Tr::tr("The offline summariser is not a language model: it picks sentences from the document.")
            : Tr::tr("This is a dry run: “echo” gives each chunk back unchanged."));
    return profile;
}

Result<ModelProfile> localProfile(ModelProfile profile, const Settings &settings)
{
    const bool embeds = taskKindIn(settings).embeds;
    profile.name = settings.get(keys::modelName).trimmed();
    if (profile.name.isEmpty())
        profile.name = defaultLocalModel(embeds);
    const auto local = planLocalModel(profile.name, embeds, settingOr(settings.get(keys::contextWindow), {}));
    if (!local)
        return failure(local);

    // On a processor, thinking takes minutes for each chunk.
    const std::string effort = settings.get(keys::reasoningEffort).value_or(u"none"_s).toStdString();
    profile.local = *local;
    profile.parameters = {settings.get(keys::temperature), settings.get(keys::topP), effort, effort};
    profile.tokenizer =
        settings.get(keys::tokenizer).value_or(local->countsExactly ? local->path : u"unknown"_s);
    profile.contextWindow = local->window;
    fitLimits(profile, {.contextWindow = local->window}, settings);
    profile.prices = pricesOf(settings, false, std::nullopt).value_or(Prices());
    return profile;
}

} // namespace

std::optional<Money> ModelProfile::costOf(const Usage &usage) const
{
    return prices ? std::optional(prices->costOf(usage)) : std::nullopt;
}

std::optional<Money> ModelProfile::worstCostOf(Tokens prompt, Tokens outputLimit) const
{
    return prices ? std::optional(prices->worstCostOf(prompt, outputLimit)) : std::nullopt;
}

bool ModelProfile::cachesInstructions(Tokens instructions) const
{
    return cacheMinimum && instructions >= *cacheMinimum;
}

std::string ModelProfile::answerIdentity() const
{
    const auto orNull = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    // A file is the same model wherever it lies.
    const QByteArray source = local ? local->fingerprint : baseUrl.toEncoded();
    return toJsonText(
        Json::array({provider.toStdString(), source.toStdString(), local ? "" : name.toStdString(),
                     orNull(parameters.temperature), orNull(parameters.topP), parameters.askedEffort}));
}

Result<ModelProfile> resolveModel(const Settings &settings)
{
    const auto catalogue = Catalogue::standard();
    if (!catalogue)
        return failure(catalogue);
    return resolveModel(settings, **catalogue, QDateTime::currentDateTimeUtc().date());
}

Result<ModelProfile> resolveModel(const Settings &settings, const Catalogue &catalogue, QDate today)
{
    const auto endpoint = resolveEndpoint(settings);
    if (!endpoint)
        return failure(endpoint);
    ModelProfile profile{*endpoint};
    if (profile.isBuiltIn())
        return builtInProfile(std::move(profile), settings);
    if (profile.isOwnServer())
        return localProfile(std::move(profile), settings);

    const bool embeds = taskKindIn(settings).embeds;
    profile.name = settings.get(keys::modelName).trimmed();
    if (profile.name.isEmpty())
        profile.name = defaultModelOf(profile, catalogue, today, embeds);
    const CatalogueEntry *learnt = catalogue.learnt(profile.baseUrl, profile.name);
    const CatalogueEntry entry = learnt ? *learnt : catalogue.describe(profile.name, profile.connection);

    const std::string effort = settings.get(keys::reasoningEffort).value_or(QString()).toStdString();
    profile.parameters = {settings.get(keys::temperature), settings.get(keys::topP),
                          nearestEffort(effort, entry.efforts), effort};
    profile.tokenizer = settings.get(keys::tokenizer).value_or(entry.tokenizer);
    fitLimits(profile, entry, settings);

    profile.dialect = dialectOf(profile, entry, settings);
    const bool billsCacheWrites =
        profile.protocol == Protocol::Anthropic || profile.dialect.isOpenAis || entry.marksCache;
    profile.prices = pricesOf(settings, billsCacheWrites, entry.pricesOn(today));
    profile.cacheMinimum = entry.cacheMinimum;
    profile.takesBatches = !embeds && takesBatches(profile, entry, settings);
    if (profile.protocol == Protocol::Anthropic || profile.name.contains("claude"_L1))
        profile.mostUnions = 16;
    profile.notices = noticesOn(profile, entry, catalogue.date(), today);
    return profile;
}

} // namespace cw
