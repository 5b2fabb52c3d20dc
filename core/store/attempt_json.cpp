#include "core/store/attempt_json.h"

#include "core/plan/step_memory.h"
#include "core/store/json_fields.h"
#include "core/store/step_json.h"

namespace cw {
namespace {

/// What is needed to accept its answer.
Json verdictToJson(const Verdict &verdict)
{
    return {{"answer", verdict.answer},
            {"findings", listToJson(verdict.findings, findingToJson)},
            {"usual_ratio", valueOrNull(verdict.usualLengthRatio)},
            {"coherence", valueOrNull(verdict.coherence)},
            {"blocks", listToJson(verdict.blocks, valueOrNull<std::string>)},
            {"sentences", verdict.sentences},
            {"reasoning", verdict.reasoning}};
}

std::optional<Verdict> verdictFromJson(const Json &json)
{
    if (!json.is_object())
        return std::nullopt;
    const auto block = [](const Json &text) {
        return text.is_string() ? std::optional(stringAt(text, {})) : std::nullopt;
    };
    return Verdict{.answer = stringAt(json, "answer"),
                   .findings = listAt(json, "findings", findingFromJson),
                   .usualLengthRatio = numberAt(json, "usual_ratio"),
                   .coherence = numberAt(json, "coherence"),
                   .blocks = listAt(json, "blocks", block),
                   .sentences = wholesAt(json, "sentences"),
                   .reasoning = stringAt(json, "reasoning")};
}

Json memoryToJson(const StepMemory &memory)
{
    return {{"strikes", memory.strikes},
            {"continuations", memory.continuations},
            {"advice", memory.adjustments.advice},
            {"more_context", memory.adjustments.moreContext},
            {"context_cap", amountToJson(memory.adjustments.contextCap)},
            {"limit_factor", memory.adjustments.limitFactor},
            {"adjustment", memory.adjustment},
            {"best_doubtful", memory.bestDoubtful ? verdictToJson(*memory.bestDoubtful) : Json()}};
}

std::shared_ptr<const StepMemory> memoryFromJson(const Json &json)
{
    if (!json.is_object())
        return nullptr;
    return std::make_shared<const StepMemory>(
        StepMemory{.strikes = wholeAt(json, "strikes"),
                   .continuations = wholeAt(json, "continuations"),
                   .adjustments = {.advice = stringAt(json, "advice"),
                                   .moreContext = isTrueAt(json, "more_context"),
                                   .contextCap = amountAt<Tokens>(json, "context_cap"),
                                   .limitFactor = numberAt(json, "limit_factor").value_or(1)},
                   .adjustment = stringAt(json, "adjustment"),
                   .bestDoubtful = verdictFromJson(valueAt(json, "best_doubtful"))});
}

Json batchPlaceToJson(const std::optional<BatchPlace> &place)
{
    if (!place)
        return {};
    const BatchTicket &ticket = place->ticket;
    return {{"label", ticket.label},
            {"id", ticket.id},
            {"sent", ticket.sentAt.time_since_epoch().count()},
            {"size", ticket.size},
            {"digest", place->digest.toHex().toStdString()},
            {"memory", place->memory ? memoryToJson(*place->memory) : Json()}};
}

std::optional<BatchPlace> batchPlaceFromJson(const Json &json)
{
    if (!json.is_object())
        return std::nullopt;
    return BatchPlace{{stringAt(json, "label"), stringAt(json, "id"),
                       TimePoint(wholeAt<Millis>(json, "sent")), wholeAt(json, "size")},
                      QByteArray::fromHex(toByteArray(stringAt(json, "digest"))),
                      memoryFromJson(valueAt(json, "memory"))};
}

} // namespace

Json attemptToJson(const Attempt &attempt)
{
    const Usage &usage = attempt.usage;
    return {{"id", attempt.id},
            {"step", stepIdToJson(attempt.step)},
            {"source", rangeToJson(attempt.source)},
            {"known_units", attempt.knownUnits},
            {"provider", attempt.provider.toStdString()},
            {"model", attempt.model.toStdString()},
            {"adjustment", attempt.adjustment},
            {"started", attempt.startedAt.time_since_epoch().count()},
            {"run_time_ms", attempt.runTime.count()},
            {"lane", attempt.lane},
            {"worker", attempt.worker.toStdString()},
            {"batch", batchPlaceToJson(attempt.batch)},
            {"outcome", nameIn(outcomeNames, attempt.outcome)},
            {"cause", attempt.cause},
            {"message", attempt.message.toStdString()},
            {"stop", nameIn(stopReasonNames, attempt.stop)},
            {"request_id", attempt.requestId.toStdString()},
            {"latency_ms", attempt.latency.count()},
            {"first_token_ms", amountToJson(attempt.firstToken)},
            {"retry_delay_ms", amountToJson(attempt.retryDelay)},
            {"usage", Json::array({usage.input.count(), usage.cacheRead.count(), usage.cacheWrite.count(),
                                   usage.output.count(), usage.reasoning.count()})},
            {"usage_is_estimated", attempt.usageIsEstimated},
            {"nanodollars", amountToJson(attempt.cost)},
            {"prompt_sent", attempt.promptSent.count()},
            {"output_limit", attempt.outputLimit.count()},
            {"highest_nanodollars", attempt.highestCost.count()}};
}

Attempt attemptFromJson(const Json &json)
{
    const auto tokens = [&json](std::string_view place) {
        return wholeAt<Tokens>(valueAt(json, "usage"), place);
    };
    return {.id = wholeAt(json, "id"),
            .step = stepIdFromJson(valueAt(json, "step")),
            .source = rangeAt(json, "source").value_or(ByteRange()),
            .knownUnits = wholeAt(json, "known_units"),
            .provider = qStringAt(json, "provider"),
            .model = qStringAt(json, "model"),
            .adjustment = stringAt(json, "adjustment"),
            .startedAt = TimePoint(wholeAt<Millis>(json, "started")),
            .runTime = wholeAt<Millis>(json, "run_time_ms"),
            .lane = wholeAt(json, "lane"),
            .worker = qStringAt(json, "worker"),
            .batch = batchPlaceFromJson(valueAt(json, "batch")),
            .outcome = enumAt(outcomeNames, json, "outcome"),
            .cause = stringAt(json, "cause"),
            .message = qStringAt(json, "message"),
            .stop = enumAt(stopReasonNames, json, "stop"),
            .requestId = qStringAt(json, "request_id"),
            .latency = wholeAt<Millis>(json, "latency_ms"),
            .firstToken = amountAt<Millis>(json, "first_token_ms"),
            .retryDelay = amountAt<Millis>(json, "retry_delay_ms"),
            .usage = {tokens("0"), tokens("1"), tokens("2"), tokens("3"), tokens("4")},
            .usageIsEstimated = isTrueAt(json, "usage_is_estimated"),
            .cost = amountAt<Money>(json, "nanodollars"),
            .promptSent = wholeAt<Tokens>(json, "prompt_sent"),
            .outputLimit = wholeAt<Tokens>(json, "output_limit"),
            .highestCost = wholeAt<Money>(json, "highest_nanodollars")};
}

} // namespace cw
