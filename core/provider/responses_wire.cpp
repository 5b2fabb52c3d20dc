#include "core/base/text.h"
#include "core/provider/wire.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// OpenAI's Responses API. Its keys and its list of models are those of Chat Completions.
class ResponsesWire final : public Wire
{
public:
    HttpHeaders headers(const Endpoint &endpoint, const QByteArray &key) const override
    {
        return openAiWire().headers(endpoint, key);
    }

    Json chatBody(const ModelProfile &model, const Request &request) const override
    {
        // Unless told not to, OpenAI keeps the document for a month.
        const Json marked = markedInstructions(model, request, "input_text");
        Json body{{"model", model.name.toStdString()},
                  {"input", chatMessages(request, marked)},
                  {"max_output_tokens", std::max(request.outputLimit, lowestLimit).count()},
                  {"store", false}};
        if (marked.is_null() && !request.system.empty())
            body["instructions"] = request.system;
        if (model.dialect.marksCache)
            body["prompt_cache_options"] = {{"mode", "explicit"}};
        if (const Json schema = schemaOf(request); !schema.is_null())
            body["text"]["format"] = {
                {"type", "json_schema"}, {"name", "answer"}, {"strict", true}, {"schema", schema}};
        addSampling(body, model.parameters);
        if (!model.parameters.reasoningEffort.empty())
            body["reasoning"] = {{"effort", model.parameters.reasoningEffort}};
        return body;
    }

    HttpRequest chatRequest(const ModelProfile &model, const QByteArray &key,
                            const Request &request) const override
    {
        Json body = chatBody(model, request);
        body["stream"] = true;
        return {model.urlOf(u"/responses"_s), headers(model, key), toJsonText(body)};
    }

    void readEvent(const Json &event, StreamState &state) const override
    {
        const std::string type = stringAt(event, "type");
        if (type == "response.output_text.delta")
            state.text += stringAt(event, "delta");
        else if (type == "response.refusal.delta")
            addRefusal(stringAt(event, "delta"), state);
        else if (type == "response.reasoning_summary_text.delta" || type == "response.reasoning_text.delta")
            state.reasoning += stringAt(event, "delta");
        else if (type == "response.completed" || type == "response.incomplete" || type == "response.failed")
            readEnding(valueAt(event, "response"), std::string_view(type).substr(type.find('.') + 1), state);
        else if (type.empty() && event.contains("output"))
            readEnding(event, stringAt(event, "status"), state);
    }

    std::span<const Named<StopReason>> stopNames() const override
    {
        static constexpr auto names = std::to_array<Named<StopReason>>({
            {StopReason::Finished, "completed"},
            {StopReason::OutputLimit, "max_output_tokens"},
            {StopReason::Refused, "content_filter"},
        });
        return names;
    }

    HttpRequest listRequest(const Endpoint &endpoint, const QByteArray &key) const override
    {
        return openAiWire().listRequest(endpoint, key);
    }

    std::optional<std::vector<ListedModel>> readList(const Json &list) const override
    {
        return openAiWire().readList(list);
    }

private:
    static constexpr Tokens lowestLimit{16};

    static void addRefusal(const std::string &words, StreamState &state)
    {
        state.text += words;
        state.stopDetails += words;
        state.isRefusal = state.isRefusal || !words.empty();
    }

    static void readEnding(const Json &response, std::string_view status, StreamState &state)
    {
        // The output repeats what a stream has said.
        if (state.text.empty()) {
            for (const Json &item : arrayAt(response, "output"))
                readItem(item, state);
        }
        const std::string reason = stringAt(response, "incomplete_details/reason");
        state.stopName = reason.empty() ? status : reason;
        state.isComplete = true;
        readUsage(valueAt(response, "usage"), state);
    }

    static void readItem(const Json &item, StreamState &state)
    {
        for (const Json &part : arrayAt(item, "content")) {
            if (stringAt(part, "type") == "output_text")
                state.text += stringAt(part, "text");
            addRefusal(stringAt(part, "refusal"), state);
        }
    }

    static void readUsage(const Json &json, StreamState &state)
    {
        const auto count = [&json](std::string_view path) { return tokensAt(json, path).value_or(Tokens()); };
        const Tokens prompt = count("input_tokens");
        if (prompt == Tokens())
            return;
        Usage usage{.cacheRead = std::min(prompt, count("input_tokens_details/cached_tokens")),
                    .output = count("output_tokens"),
                    .reasoning = count("output_tokens_details/reasoning_tokens")};
        usage.cacheWrite =
            std::min(prompt - usage.cacheRead, count("input_tokens_details/cache_write_tokens"));
        usage.input = prompt - usage.cacheRead - usage.cacheWrite;
        state.usage = usage;
        state.usageIsFinal = true;
        state.charge = dollarsAt(json, "cost");
    }
};

} // namespace

const Wire &responsesWire()
{
    static const ResponsesWire wire;
    return wire;
}

} // namespace cw
