#include "core/provider/remote_batches.h"

namespace cw {
namespace {

/// The requests go up as a file, and the replies come down as two.
class OpenAiBatches final : public RemoteBatches
{
public:
    using RemoteBatches::RemoteBatches;

    BatchLimits limits() const override { return {50'000, 200'000'000}; }

    Submission submit(const std::string &label, std::span<const BatchItem> items,
                      const std::stop_token &stop) const override
    {
        const auto file = call(uploadOf(label, items), "id", stop);
        if (!file)
            return {.fault = file.error()};

        const std::string fileId = stringAt(*file, "id");
        const Json order{{"input_file_id", fileId},
                         {"endpoint", route()},
                         {"completion_window", "24h"},
                         {"metadata", {{"label", label}}}};
        Submission submission = create(requestTo(u"/batches"_s, toJsonText(order)), "id", stop);
        if (submission.fault && !submission.mayExist)
            discard({pathOfFile(fileId)}, stop);
        return submission;
    }

    OrFault<BatchSearch> find(const BatchTicket &ticket, const std::stop_token &stop) const override
    {
        return idOf(ticket, stop).map([&](const std::string &id) {
            return BatchSearch{.id = id,
                               .traces = id.empty() ? uploadsOf(ticket.label, stop) : QStringList()};
        });
    }

    OrFault<BatchState> look(const std::string &id, const std::stop_token &stop) const override
    {
        return call(requestTo("/batches/"_L1 + encoded(id)), "status", stop).and_then([&](const Json &batch) {
            return stateOf(batch, stop);
        });
    }

    OrFault<> cancel(const std::string &id, const std::stop_token &stop) const override
    {
        return post("/batches/"_L1 + encoded(id) + "/cancel"_L1, stop);
    }

private:
    static std::int64_t secondsOf(TimePoint time)
    {
        return time.time_since_epoch() / std::chrono::seconds(1);
    }
    static QString pathOfFile(const std::string &id) { return "/files/"_L1 + encoded(id); }

    const char *route() const
    {
        return model().dialect.usesResponses ? "/v1/responses" : "/v1/chat/completions";
    }

    /// Empty if there is no such batch.
    OrFault<std::string> idOf(const BatchTicket &ticket, const std::stop_token &stop) const
    {
        // The newest come first.
        for (std::string last;;) {
            const QString query = last.empty() ? u"limit=100"_s : "limit=100&after="_L1 + encoded(last);
            const auto page = call(requestTo(u"/batches"_s, {}, query), "data", stop);
            if (!page)
                return tl::unexpected(page.error());
            for (const Json &batch : arrayAt(*page, "data")) {
                if (stringAt(batch, "metadata/label") == ticket.label)
                    return stringAt(batch, "id");
                if (const auto made = integerAt(batch, "created_at");
                    made && *made < secondsOf(ticket.sentAt - clockError))
                    return {};
            }
            const std::string next = stringAt(*page, "last_id");
            if (!isTrueAt(*page, "has_more") || std::exchange(last, next) == next)
                return {};
        }
    }

    QStringList uploadsOf(const std::string &label, const std::stop_token &stop) const
    {
        const Json files =
            call(requestTo(u"/files"_s, {}, u"purpose=batch"_s), "data", stop).value_or(Json());
        QStringList paths;
        for (const Json &file : arrayAt(files, "data")) {
            if (stringAt(file, "filename") == label + ".jsonl")
                paths.append(pathOfFile(stringAt(file, "id")));
        }
        return paths;
    }

    HttpRequest uploadOf(const std::string &label, std::span<const BatchItem> items) const
    {
        // No line of JSON starts like the boundary.
        const std::string part = "--" + label + "\r\nContent-Disposition: form-data; name=";
        std::string form = part + "\"purpose\"\r\n\r\nbatch\r\n" + part + R"("file"; filename=")" + label
                           + ".jsonl\"\r\nContent-Type: application/jsonl\r\n\r\n";
        for (const BatchItem &item : items)
            form += toJsonText({{"custom_id", item.name},
                                {"method", "POST"},
                                {"url", route()},
                                {"body", bodyOf(item.request)}})
                    + '\n';
        form += "\r\n--" + label + "--\r\n";

        HttpRequest request = requestTo(u"/files"_s, std::move(form));
        request.headers["content-type"] = "multipart/form-data; boundary=" + toByteArray(label);
        return request;
    }

    OrFault<BatchState> stateOf(const Json &batch, const std::stop_token &stop) const
    {
        const std::string status = stringAt(batch, "status");
        BatchState state{.hasEnded = status == "completed" || status == "failed" || status == "expired"
                                     || status == "cancelled",
                         .finished = static_cast<int>(
                             tokensAt(batch, "request_counts/completed").value_or(Tokens()).count()),
                         .wasRefused = status == "failed"};
        if (!state.hasEnded)
            return state;

        if (state.wasRefused)
            state.others = failureIn(valueAt(batch, "errors/data/0"), 400);
        else if (status == "completed")
            state.others = replyFor(Ending::Lost);
        else
            state.others = replyFor(status == "expired" ? Ending::Expired : Ending::Cancelled);

        state.traces = {pathOfFile(stringAt(batch, "input_file_id"))};
        for (const char *name : {"output_file_id", "error_file_id"}) {
            const std::string file = stringAt(batch, name);
            if (file.empty())
                continue;
            state.traces.append(pathOfFile(file));
            const auto take = [&](const Json &line) {
                state.replies.emplace(stringAt(line, "custom_id"), replyOf(line));
            };
            const auto isWhole = forEachLine(requestTo(state.traces.last() + "/content"_L1), take, stop);
            if (!isWhole)
                return tl::unexpected(isWhole.error());
            state.isGarbled = state.isGarbled || !*isWhole;
        }
        return state;
    }

    Reply replyOf(const Json &line) const
    {
        const std::string code = stringAt(line, "error/code");
        if (code == "batch_expired" || code == "batch_cancelled")
            return replyFor(code == "batch_expired" ? Ending::Expired : Ending::Cancelled);
        const Json &body = valueAt(line, "response/body");
        if (body.is_null())
            return failureIn(valueAt(line, "error"));
        const auto status =
            std::clamp<std::int64_t>(integerAt(line, "response/status_code").value_or(200), 0, 999);
        return status < 300 ? replyIn(body) : failureIn(body, static_cast<int>(status));
    }
};

} // namespace

std::unique_ptr<BatchService> createOpenAiBatches(const ModelProfile &model, const QByteArray &key)
{
    return std::make_unique<OpenAiBatches>(model, key);
}

} // namespace cw
