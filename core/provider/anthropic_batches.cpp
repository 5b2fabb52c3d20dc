#include "core/provider/remote_batches.h"

#include <QDateTime>

namespace cw {
namespace {

class AnthropicBatches final : public RemoteBatches
{
public:
    using RemoteBatches::RemoteBatches;

    BatchLimits limits() const override { return {100'000, 256'000'000}; }

    Submission submit(const std::string & /*label*/, std::span<const BatchItem> items,
                      const std::stop_token &stop) const override
    {
        std::string list;
        for (const BatchItem &item : items)
            list.append(list.empty() ? "" : ",")
                .append(toJsonText({{"custom_id", item.name}, {"params", bodyOf(item.request)}}));
        return create(requestTo(route, R"({"requests":[)" + list + "]}"), "id", stop);
    }

    /// A batch here has no label. One of the same time and size may be ours, and the names in its results
    /// tell.
    OrFault<BatchSearch> find(const BatchTicket &ticket, const std::stop_token &stop) const override
    {
        const auto candidates = batchesLike(ticket, stop);
        if (!candidates)
            return tl::unexpected(candidates.error());

        BatchSearch search;
        for (const Json &batch : *candidates) {
            // The owner of another may have deleted it meanwhile.
            const auto state = stateOf(batch, stop);
            if (!state && state.error().httpStatus != 404)
                return tl::unexpected(state.error());
            if (state && !state->replies.empty() && state->replies.begin()->first.starts_with(ticket.label))
                return BatchSearch{stringAt(batch, "id")};
            search.isUnsure =
                search.isUnsure
                || (state && (!state->hasEnded || (state->isGarbled && state->replies.empty())));
        }
        return search;
    }

    OrFault<BatchState> look(const std::string &id, const std::stop_token &stop) const override
    {
        return call(requestTo(pathOf(id)), "processing_status", stop).and_then([&](const Json &batch) {
            return stateOf(batch, stop);
        });
    }

    OrFault<> cancel(const std::string &id, const std::stop_token &stop) const override
    {
        return post(pathOf(id) + "/cancel"_L1, stop);
    }

private:
    static constexpr QLatin1StringView route{"/v1/messages/batches"};

    static QString pathOf(const std::string &id) { return route + u'/' + encoded(id); }

    static Tokens sizeOf(const Json &batch)
    {
        Tokens size;
        for (const Json &count : valueAt(batch, "request_counts"))
            size += tokensAt(count, {}).value_or(Tokens());
        return size;
    }

    OrFault<std::vector<Json>> batchesLike(const BatchTicket &ticket, const std::stop_token &stop) const
    {
        // The newest come first.
        std::vector<Json> found;
        for (std::string last;;) {
            const QString query = last.empty() ? u"limit=100"_s : "limit=100&after_id="_L1 + encoded(last);
            const auto page = call(requestTo(route, {}, query), "data", stop);
            if (!page)
                return tl::unexpected(page.error());
            for (const Json &batch : arrayAt(*page, "data")) {
                const QDateTime made =
                    QDateTime::fromString(toQString(stringAt(batch, "created_at")), Qt::ISODateWithMs);
                if (made.isValid()
                    && TimePoint(Millis(made.toMSecsSinceEpoch())) < ticket.sentAt - clockError)
                    return found;
                if (sizeOf(batch).count() == ticket.size)
                    found.push_back(batch);
            }
            const std::string next = stringAt(*page, "last_id");
            if (!isTrueAt(*page, "has_more") || std::exchange(last, next) == next)
                return found;
        }
    }

    OrFault<BatchState> stateOf(const Json &batch, const std::stop_token &stop) const
    {
        if (stringAt(batch, "processing_status") != "ended")
            return BatchState();

        // The key must not follow the address to another origin.
        const QString path = pathOf(stringAt(batch, "id"));
        HttpRequest request = requestTo(path + "/results"_L1);
        const QUrl given(toQString(stringAt(batch, "results_url")));
        if (Endpoint{.baseUrl = given}.origin() == model().origin())
            request.url = given;

        BatchState state{.hasEnded = true, .others = replyFor(Ending::Lost), .traces = {path}};
        const auto take = [&](const Json &line) {
            state.replies.emplace(stringAt(line, "custom_id"), replyOf(valueAt(line, "result")));
        };
        return forEachLine(request, take, stop).map([&state](bool isWhole) {
            state.isGarbled = !isWhole;
            return std::move(state);
        });
    }

    Reply replyOf(const Json &result) const
    {
        const std::string type = stringAt(result, "type");
        if (type == "expired" || type == "canceled")
            return replyFor(type == "expired" ? Ending::Expired : Ending::Cancelled);
        return type == "succeeded" ? replyIn(valueAt(result, "message"))
                                   : failureIn(valueAt(result, "error"));
    }
};

} // namespace

std::unique_ptr<BatchService> createAnthropicBatches(const ModelProfile &model, const QByteArray &key)
{
    return std::make_unique<AnthropicBatches>(model, key);
}

} // namespace cw
