#include "core/provider/remote_batches.h"

namespace cw {
namespace {

/// The requests go inside the order, which leaves no file behind. An id is a name such as "batches/123".
class GeminiBatches final : public RemoteBatches
{
public:
    using RemoteBatches::RemoteBatches;

    BatchLimits limits() const override { return {50'000, 19'000'000}; }

    Submission submit(const std::string &label, std::span<const BatchItem> items,
                      const std::stop_token &stop) const override
    {
        Json order{{"batch", {{"displayName", label}}}};
        Json &list = order["batch"]["inputConfig"]["requests"]["requests"];
        for (const BatchItem &item : items)
            list.push_back({{"request", bodyOf(item.request)}, {"metadata", {{"key", item.name}}}});
        return create(requestTo(geminiModelPath(model()) + ":batchGenerateContent"_L1, toJsonText(order)),
                      "name", stop);
    }

    OrFault<BatchSearch> find(const BatchTicket &ticket, const std::stop_token &stop) const override
    {
        for (std::string token;;) {
            const QString query =
                token.empty() ? u"pageSize=100"_s : "pageSize=100&pageToken="_L1 + encoded(token);
            const auto page = call(requestTo(u"/v1beta/batches"_s, {}, query), {}, stop);
            if (!page)
                return tl::unexpected(page.error());
            for (const Json &batch : arrayAt(*page, "operations")) {
                if (stringAt(batch, "metadata/displayName") == ticket.label)
                    return BatchSearch{stringAt(batch, "name")};
            }
            const std::string next = stringAt(*page, "nextPageToken");
            if (next.empty() || std::exchange(token, next) == next)
                return BatchSearch();
        }
    }

    OrFault<BatchState> look(const std::string &id, const std::stop_token &stop) const override
    {
        return call(requestTo(pathOf("batches", id)), "metadata/state", stop)
            .and_then([&](const Json &batch) { return stateOf(id, batch, stop); });
    }

    OrFault<> cancel(const std::string &id, const std::stop_token &stop) const override
    {
        return post(pathOf("batches", id) + ":cancel"_L1, stop);
    }

private:
    static QString pathOf(const char *collection, const std::string &name)
    {
        return "/v1beta/"_L1 + QLatin1StringView(collection) + u'/'
               + encoded(name.substr(name.find('/') + 1));
    }

    OrFault<BatchState> stateOf(const std::string &id, const Json &batch, const std::stop_token &stop) const
    {
        const QString status = toQString(stringAt(batch, "metadata/state")).section("_STATE_"_L1, -1);
        BatchState state{.hasEnded = true,
                         .finished =
                             toQString(stringAt(batch, "metadata/batchStats/successfulRequestCount")).toInt(),
                         .wasRefused = status == "FAILED"_L1,
                         .traces = {pathOf("batches", id)}};
        if (state.wasRefused)
            state.others = failureOf(valueAt(batch, "error"));
        else if (status.endsWith("SUCCEEDED"_L1))
            state.others = replyFor(Ending::Lost);
        else if (status == "EXPIRED"_L1 || status == "CANCELLED"_L1)
            state.others = replyFor(status == "EXPIRED"_L1 ? Ending::Expired : Ending::Cancelled);
        else
            return BatchState{.finished = state.finished};

        const auto take = [&](const Json &item) {
            const Json &response = valueAt(item, "response");
            state.replies.emplace(stringAt(item, item.contains("key") ? "key" : "metadata/key"),
                                  response.is_null() ? failureOf(valueAt(item, "error")) : replyIn(response));
        };
        const Json &own = valueAt(batch, "metadata/output");
        const Json &output = own.is_null() ? valueAt(batch, "response") : own;
        std::ranges::for_each(arrayAt(output, "inlinedResponses/inlinedResponses"), take);
        if (const std::string file = stringAt(output, "responsesFile"); !file.empty()) {
            const auto isWhole = forEachLine(
                requestTo(pathOf("files", file) + ":download"_L1, {}, u"alt=media"_s), take, stop);
            if (!isWhole)
                return tl::unexpected(isWhole.error());
            state.isGarbled = !*isWhole;
        }
        state.isGarbled = state.isGarbled || (state.replies.empty() && status.endsWith("SUCCEEDED"_L1));
        return state;
    }

    /// Its code is one of gRPC's.
    Reply failureOf(const Json &error) const
    {
        static const std::map<std::int64_t, int> httpStatuses{{3, 400}, {5, 404},  {7, 403}, {8, 429},
                                                              {9, 400}, {11, 400}, {16, 401}};
        const std::int64_t code = integerAt(error, "code").value_or(0);
        if (code == 1)
            return replyFor(Ending::Cancelled);
        const auto status = httpStatuses.find(code);
        return failureIn(error, status == httpStatuses.end() ? 0 : status->second);
    }
};

} // namespace

std::unique_ptr<BatchService> createGeminiBatches(const ModelProfile &model, const QByteArray &key)
{
    return std::make_unique<GeminiBatches>(model, key);
}

} // namespace cw
