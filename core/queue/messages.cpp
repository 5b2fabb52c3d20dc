#include "core/queue/messages.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/provider/model_profile.h"
#include "core/provider/wire.h"
#include "core/queue/broker.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

constexpr auto speakerNames =
    std::to_array<Named<Role>>({{Role::User, "user"}, {Role::Assistant, "assistant"}});

std::string sealed(std::string_view kind, const Json &fields, int version = messageVersion)
{
    Json json{{"version", version}, {"kind", kind}};
    json.update(fields);
    return toJsonText(json);
}

tl::unexpected<Error> malformed()
{
    return failure(ErrorKind::Remote, Tr::tr("it is not of the expected form"));
}

Result<Json> unsealed(std::string_view kind, std::string_view message, bool takesAnyVersion = false)
{
    return parseJson(message).and_then([&](Json &&json) -> Result<Json> {
        const auto version = integerAt(json, "version");
        if (version && *version != messageVersion && !takesAnyVersion)
            return failure(ErrorKind::Remote, Tr::tr("it is of version %1, and this program reads version %2")
                                                  .arg(*version)
                                                  .arg(messageVersion));
        if (!version || stringAt(json, "kind") != kind)
            return malformed();
        return std::move(json);
    });
}

/// Never negative, and small enough to be summed.
template<typename Count>
Count countAt(const Json &json, std::string_view path)
{
    return static_cast<Count>(
        std::clamp<std::int64_t>(integerAt(json, path).value_or(0), 0, std::numeric_limits<int>::max()));
}

std::optional<Millis> durationAt(const Json &json, std::string_view path)
{
    return integerAt(json, path) ? std::optional(countAt<Millis>(json, path)) : std::nullopt;
}

Json durationToJson(std::optional<Millis> duration)
{
    return duration ? Json(duration->count()) : Json();
}

Json requestToJson(const Request &request)
{
    Json messages = Json::array();
    for (const Message &message : request.messages)
        messages.push_back({{"role", nameIn(speakerNames, message.role)}, {"text", message.text}});
    Json passages = Json::array();
    for (const CitedText &passage : request.passages)
        passages.push_back({{"reference", passage.reference}, {"text", passage.text}});
    return {{"system", request.system},
            {"messages", std::move(messages)},
            {"prompt_tokens", request.promptTokens.count()},
            {"expected_output", request.expectedOutput.count()},
            {"output_limit", request.outputLimit.count()},
            {"passages", std::move(passages)},
            {"schema", request.schema}};
}

Request requestFromJson(const Json &json)
{
    Request request{.system = stringAt(json, "system"),
                    .promptTokens = countAt<Tokens>(json, "prompt_tokens"),
                    .expectedOutput = countAt<Tokens>(json, "expected_output"),
                    .outputLimit = countAt<Tokens>(json, "output_limit"),
                    .schema = stringAt(json, "schema")};
    for (const Json &message : valueAt(json, "messages"))
        request.messages.push_back({valueIn(speakerNames, stringAt(message, "role")).value_or(Role::User),
                                    stringAt(message, "text")});
    for (const Json &passage : valueAt(json, "passages"))
        request.passages.push_back({stringAt(passage, "reference"), stringAt(passage, "text")});
    return request;
}

Json replyToJson(const Reply &reply)
{
    Json json{{"text", reply.text},
              {"reasoning", reply.reasoning},
              {"stop", nameIn(stopReasonNames, reply.stop)},
              {"refusal", reply.refusal.toStdString()},
              {"usage_is_final", reply.usageIsFinal},
              {"may_be_billed", reply.mayBeBilled},
              {"request_id", reply.requestId.toStdString()},
              {"latency_ms", reply.latency.count()},
              {"first_token_ms", durationToJson(reply.firstToken)}};
    if (reply.charge)
        json["charge_usd"] = toDollars(*reply.charge);
    if (const auto &fault = reply.fault) {
        json["fault"] = {{"kind", nameIn(faultKindNames, fault->kind)},
                         {"message", fault->message.toStdString()},
                         {"http_status", fault->httpStatus},
                         {"retry_after_ms", durationToJson(fault->retryAfter)}};
    }
    if (const auto &usage = reply.usage) {
        json["usage"] = {{"input", usage->input.count()},
                         {"cache_read", usage->cacheRead.count()},
                         {"cache_write", usage->cacheWrite.count()},
                         {"output", usage->output.count()},
                         {"reasoning", usage->reasoning.count()}};
    }
    return json;
}

Reply replyFromJson(const Json &json)
{
    Reply reply{.text = stringAt(json, "text"),
                .reasoning = stringAt(json, "reasoning"),
                .stop = valueIn(stopReasonNames, stringAt(json, "stop")).value_or(StopReason::None),
                .refusal = toQString(stringAt(json, "refusal")),
                .usageIsFinal = isTrueAt(json, "usage_is_final"),
                .mayBeBilled = isTrueAt(json, "may_be_billed"),
                .charge = dollarsAt(json, "charge_usd"),
                .requestId = toQString(stringAt(json, "request_id")),
                .latency = countAt<Millis>(json, "latency_ms"),
                .firstToken = durationAt(json, "first_token_ms")};
    if (const Json &fault = valueAt(json, "fault"); fault.is_object()) {
        reply.fault = Fault{valueIn(faultKindNames, stringAt(fault, "kind")).value_or(FaultKind::ServerError),
                            toQString(stringAt(fault, "message")), countAt<int>(fault, "http_status"),
                            durationAt(fault, "retry_after_ms")};
    }
    if (const Json &usage = valueAt(json, "usage"); usage.is_object()) {
        reply.usage = Usage{countAt<Tokens>(usage, "input"), countAt<Tokens>(usage, "cache_read"),
                            countAt<Tokens>(usage, "cache_write"), countAt<Tokens>(usage, "output"),
                            countAt<Tokens>(usage, "reasoning")};
    }
    return reply;
}

Json identityToJson(const WorkerIdentity &worker)
{
    return {{"id", worker.id}, {"name", worker.name.toStdString()}};
}

WorkerIdentity identityIn(const Json &json)
{
    constexpr qsizetype longestName = 80;
    return {stringAt(json, "worker/id"), excerpt(stringAt(json, "worker/name"), longestName)};
}

} // namespace

std::string queueNameOf(const ModelProfile &model)
{
    QString name = model.name.isEmpty() ? model.connection : model.name;
    const ModelParameters &parameters = model.parameters;
    if (parameters.temperature)
        name += u", temperature "_s + QString::number(*parameters.temperature);
    if (parameters.topP)
        name += u", top_p "_s + QString::number(*parameters.topP);
    if (!parameters.reasoningEffort.empty())
        name += u", reasoning_effort "_s + toQString(parameters.reasoningEffort);
    return name.toStdString();
}

std::string encode(const Offer &offer)
{
    return sealed("offer", {{"run", offer.run},
                            {"attempt", offer.attempt},
                            {"request", requestToJson(offer.request)},
                            {"stops_repetition", offer.stopsRepetition}});
}

std::string encode(const WorkerReport &report)
{
    return sealed("report", {{"worker", identityToJson(report.worker)},
                             {"attempt", report.attempt},
                             {"claim", report.claim},
                             {"offset", report.offset},
                             {"text", report.text},
                             {"reply", report.reply ? replyToJson(*report.reply) : Json()}});
}

std::string encode(const Directive &directive)
{
    return sealed(
        "directive",
        {{"goes_on", directive.goesOn}, {"received", directive.received}, {"must_rest", directive.mustRest}});
}

std::string encode(const Presence &presence)
{
    return sealed("presence",
                  {{"worker", identityToJson(presence.worker)},
                   {"model", presence.model},
                   {"capacity", presence.capacity},
                   {"wants_work", presence.wantsWork}},
                  presence.version);
}

std::string encode(const RunNotice &notice)
{
    return sealed("run", {{"run", notice.run}});
}

Result<Offer> decodeOffer(std::string_view message)
{
    return unsealed("offer", message).and_then([](const Json &json) -> Result<Offer> {
        Offer offer{stringAt(json, "run"), countAt<int>(json, "attempt"),
                    requestFromJson(valueAt(json, "request")), isTrueAt(json, "stops_repetition")};
        // The id becomes part of a subject.
        if (!Broker::isId(offer.run) || offer.request.messages.empty())
            return malformed();
        return offer;
    });
}

Result<WorkerReport> decodeReport(std::string_view message)
{
    return unsealed("report", message).and_then([](const Json &json) -> Result<WorkerReport> {
        WorkerReport report{identityIn(json), countAt<int>(json, "attempt"),
                            integerAt(json, "claim").value_or(0), countAt<ByteOffset>(json, "offset"),
                            stringAt(json, "text")};
        if (const Json &reply = valueAt(json, "reply"); reply.is_object())
            report.reply = replyFromJson(reply);
        const bool lacksEnding =
            report.reply && !report.reply->fault && report.reply->stop == StopReason::None;
        if (report.worker.id.empty() || report.worker.name.isEmpty() || lacksEnding)
            return malformed();
        return report;
    });
}

Result<Directive> decodeDirective(std::string_view message)
{
    return unsealed("directive", message).map([](const Json &json) {
        return Directive{isTrueAt(json, "goes_on"), countAt<ByteOffset>(json, "received"),
                         isTrueAt(json, "must_rest")};
    });
}

Result<Presence> decodePresence(std::string_view message)
{
    return unsealed("presence", message, true).map([](const Json &json) {
        return Presence{countAt<int>(json, "version"), identityIn(json), stringAt(json, "model"),
                        countAt<int>(json, "capacity"), isTrueAt(json, "wants_work")};
    });
}

Result<RunNotice> decodeRunNotice(std::string_view message)
{
    return unsealed("run", message).map([](const Json &json) { return RunNotice{stringAt(json, "run")}; });
}

} // namespace cw
