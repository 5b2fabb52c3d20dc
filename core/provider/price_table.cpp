#include "core/provider/price_table.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"
#include "core/provider/catalogue.h"
#include "core/provider/transport.h"
#include "core/provider/wire.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <cmath>

namespace cw {
namespace {

/// Null unless it has all of a price.
Json ratesIn(const Json &model, const std::string &tier)
{
    Json rates = Json::object();
    for (const auto &[ours, theirs] :
         {std::pair("input", "input_cost_per_token"), std::pair("cache_read", "cache_read_input_token_cost"),
          std::pair("cache_write", "cache_creation_input_token_cost"),
          std::pair("output", "output_cost_per_token")}) {
        // Rounding takes away the noise of the multiplication.
        if (const auto perToken = numberAt(model, theirs + tier); perToken > 0 && perToken <= 1)
            rates[ours] = std::round(*perToken * 1e12) / 1e6;
    }
    if (stringAt(model, "mode") == "embedding")
        rates["output"] = 0;
    return rates.contains("input") && rates.contains("output") ? rates : Json();
}

Json pricesIn(const Json &model)
{
    static const QRegularExpression tierName(uR"(^input_cost_per_token(_above_(\d{1,4})k_tokens)$)"_s);
    Json prices = ratesIn(model, {});
    for (const auto &member : model.items()) {
        const QRegularExpressionMatch tier = tierName.match(toQString(member.key()));
        Json rates = tier.hasMatch() ? ratesIn(model, tier.captured(1).toStdString()) : Json();
        if (prices.is_null() || rates.is_null() || tier.captured(2).toInt() == 0)
            continue;
        rates["over"] = tier.captured(2).toInt() * 1000;
        prices["long_context"] = std::move(rates);
    }
    return prices;
}

/// Null where the table does not tell.
Json effortsIn(const Json &model, const std::string &seller)
{
    const Json &listed = arrayAt(model, "reasoning_effort_levels");
    const bool reasons = isTrueAt(model, "supports_reasoning");
    const bool isClaude = seller == "anthropic";
    if (reasons && listed.empty() && !isClaude && seller != "openai" && seller != "gemini")
        return {};

    const auto takes = [&](std::string_view level) {
        if (!listed.empty())
            return std::ranges::count(listed, Json(level)) > 0;
        if (isClaude && level == "none")
            return !isTrueAt(model, "thinking_always_on");
        const Json &flag = valueAt(model, "supports_" + std::string(level) + "_reasoning_effort");
        const bool isUsual = level == "low" || level == "medium" || level == "high";
        return flag.is_boolean() ? flag.get<bool>()
                                 : isUsual && (!isClaude || isTrueAt(model, "supports_output_config"));
    };
    Json levels = Json::array();
    for (const auto &[room, level] : roomByEffort) {
        if (reasons && takes(level))
            levels.push_back(level);
    }
    return levels;
}

bool reasonsUnasked(const Json &model, const std::string &seller)
{
    if (seller == "anthropic")
        return isTrueAt(model, "thinking_always_on") || isTrueAt(model, "thinking_on_by_default");
    return isTrueAt(model, "supports_reasoning") && stringAt(model, "default_reasoning_effort") != "none";
}

/// Null for a model that is of no use here.
Json entryFor(const std::string &key, const Json &model)
{
    static const QRegularExpression otherWork(
        u"^ft:|audio|voxtral|tts|realtime|image|search|robotics|omni|genie|guard|computer-use|live"_s);
    const std::string seller = stringAt(model, "litellm_provider");
    const std::string name = key.starts_with(seller + '/') ? key.substr(seller.size() + 1) : key;
    const std::string mode = stringAt(model, "mode");
    const Connection *connection = findConnection(toQString(seller));
    const bool isMaker = connection && !connection->isLocal && seller != "openrouter" && seller != "azure";
    const Json prices = pricesIn(model);
    const auto window = tokensAt(model, "max_input_tokens");
    const auto output = tokensAt(model, "max_output_tokens");
    const bool writes = (mode == "chat" || mode == "responses") && output > Tokens(0);
    if (!isMaker || (!writes && mode != "embedding") || prices.is_null() || window <= Tokens(0)
        || name.empty() || toQString(name).contains(otherWork))
        return {};

    Json entry{{"name", name}, {"connection", seller}, {"context_window", window->count()}};
    if (writes) {
        entry["max_output_tokens"] = output->count();
        entry["reasons"] = reasonsUnasked(model, seller);
        if (const Json efforts = effortsIn(model, seller); !efforts.is_null())
            entry["efforts"] = efforts;
    }
    for (const auto &[flag, isSet] :
         {std::pair("embeds", !writes), std::pair("responses", mode == "responses"),
          std::pair("marks_cache", isTrueAt(model, "supports_prompt_cache_breakpoint"))}) {
        if (isSet)
            entry[flag] = true;
    }
    if (const auto least = tokensAt(model, "prompt_cache_min_tokens"); least > Tokens(0))
        entry["cache_minimum"] = least->count();
    if (const std::string day = stringAt(model, "deprecation_date");
        QDate::fromString(toQString(day), Qt::ISODate).isValid())
        entry["retires"] = day;
    entry["prices"] = Json::array({prices});
    return entry;
}

Result<std::string> bytesAt(const QUrl &source, std::stop_token stop)
{
    constexpr HttpLimits limits{Millis(30'000), 32 << 20};
    if (source.isLocalFile())
        return readFile(source.toLocalFile(), limits.maxBytes);
    WholeResponse response = fetch({source}, limits, std::move(stop));
    if (response.isGood())
        return std::move(response.body);
    const HttpOutcome &outcome = response.outcome;
    const QString detail = outcome.detail.isEmpty() ? Tr::tr("no response") : outcome.detail;
    return failure(ErrorKind::Remote,
                   Tr::tr("The prices could not be fetched from %1 (%2); try again later.")
                       .arg(source.host(), outcome.isRefusal() ? u"HTTP %1"_s.arg(outcome.status) : detail));
}

} // namespace

QUrl publicPriceTableUrl()
{
    return QUrl(
        u"https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json"_s);
}

Result<std::string> catalogueFromPriceTable(const Json &table, QDate day)
{
    std::map<std::string, Json> entries;
    for (const auto &member : table.items()) {
        if (Json entry = entryFor(member.key(), member.value()); !entry.is_null())
            entries.try_emplace(stringAt(entry, "name"), entry);
    }
    if (entries.empty())
        return failure(ErrorKind::Input,
                       Tr::tr("That is not LiteLLM’s table of prices; the catalogue stays as it is."));

    std::string lines;
    for (const auto &[name, entry] : entries) {
        // The catalogue knows a snapshot by its model.
        const auto model = entries.find(withoutSnapshotDate(toQString(name)).toStdString());
        const bool isLikeItsModel = model != entries.end() && model->first != name
                                    && valueAt(model->second, "prices") == valueAt(entry, "prices")
                                    && valueAt(model->second, "retires") == valueAt(entry, "retires");
        if (!isLikeItsModel)
            lines.append(lines.empty() ? "" : ",\n").append(toJsonText(entry));
    }
    return R"({"date":")" + day.toString(Qt::ISODate).toStdString() + R"(","models":[)" + '\n' + lines
           + "\n]}\n";
}

Result<> updatePriceTable(const QUrl &source, std::stop_token stop)
{
    return bytesAt(source, std::move(stop))
        .and_then([](const std::string &bytes) {
            return catalogueFromPriceTable(parseJson(bytes).value_or(Json()),
                                           QDateTime::currentDateTimeUtc().date());
        })
        .and_then([](const std::string &catalogue) {
            QDir().mkpath(userConfigFolder());
            return writeFile(Catalogue::downloadedTablePath(), catalogue);
        })
        .and_then(Catalogue::reload);
}

} // namespace cw
