#include "tests/support/server/batch_counter.h"

#include "core/base/text.h"
#include "tests/support/server/response_writer.h"

#include <QDateTime>

namespace cw::test {
namespace {

Response jsonResponse(const Json &json)
{
    return {.rawBody = toJsonText(json)};
}

Response notFound()
{
    return {.text = "Not found.", .status = 404};
}

std::string linesOf(const Json &list)
{
    std::string lines;
    for (const Json &line : list)
        lines += toJsonText(line) + '\n';
    return lines;
}

Json listOfLines(const std::string &lines)
{
    Json list = Json::array();
    for (const QByteArray &line : toByteArray(lines).trimmed().split('\n'))
        list.push_back(parseJson(viewOf(line)).value_or(Json()));
    return list;
}

} // namespace

std::optional<Protocol> BatchCounter::protocolOf(const IncomingRequest &request)
{
    const QByteArray &target = request.target;
    if (target.startsWith("/v1/files") || target.startsWith("/v1/batches"))
        return Protocol::OpenAi;
    if (target.startsWith("/v1/messages/batches"))
        return Protocol::Anthropic;
    return target.startsWith("/v1beta/batches") || target.endsWith(":batchGenerateContent")
               ? std::optional(Protocol::Gemini)
               : std::nullopt;
}

OutgoingResponse BatchCounter::serve(Protocol protocol, const IncomingRequest &request, BatchConduct &conduct)
{
    // The collection, then an id, then what is wanted of that.
    const QByteArrayList path =
        request.target.split('?').first().replace("/messages", "").replace(':', '/').split('/').mid(2);
    if (path.first() == "files")
        return writeResponse(protocol, serveFiles(request, path));
    for (Batch &batch : m_batches) {
        if (batch.status == "in_progress" && !conduct.holds)
            finish(batch, false);
    }
    if (path.first() == "models" || path.size() == 1)
        return writeResponse(protocol,
                             request.method == "GET" ? list(protocol) : create(protocol, request, conduct));

    const auto batch = std::ranges::find(m_batches, path[1].toStdString(), &Batch::id);
    if (batch == m_batches.end() || batch->isDeleted)
        return writeResponse(protocol, notFound());
    batch->isDeleted = request.method == "DELETE";
    if (batch->status == "in_progress" && path.last() == "cancel")
        finish(*batch, true);
    return writeResponse(protocol, path.last() == "results" ? Response{.rawBody = linesOf(batch->results)}
                                                            : jsonResponse(described(*batch)));
}

int BatchCounter::textsKept() const
{
    const auto holdsText = [](const Batch &batch) {
        return batch.protocol != Protocol::OpenAi && !batch.isDeleted;
    };
    return static_cast<int>(std::ssize(m_files) + std::ranges::count_if(m_batches, holdsText));
}

Response BatchCounter::serveFiles(const IncomingRequest &request, const QByteArrayList &path)
{
    if (path.size() > 1) {
        const auto file = m_files.find(path[1].toStdString());
        if (file == m_files.end())
            return notFound();
        return {.rawBody = request.method == "DELETE" ? m_files.extract(file).key() : file->second};
    }

    if (request.method == "GET") {
        Json files = Json::array();
        for (const auto &[id, name] : m_uploadNames)
            files.push_back({{"id", id}, {"filename", name}});
        return jsonResponse({{"data", files}});
    }

    const std::string boundary =
        "\r\n--" + request.headers.value("content-type").split('=').last().toStdString();
    const std::size_t start = request.body.find("\r\n\r\n", request.body.find("filename="));
    if (request.body.find("name=\"purpose\"\r\n\r\nbatch" + boundary) == std::string::npos
        || start == std::string::npos || !request.body.ends_with(boundary + "--\r\n"))
        return {.text = "Bad form.", .status = 400};
    const std::string id = "file-" + std::to_string(m_uploadNames.size());
    m_uploadNames[id] =
        toByteArray(request.body.substr(request.body.find("filename="), 200)).split('"').at(1).toStdString();
    m_files[id] = request.body.substr(start, request.body.rfind(boundary) - start);
    return jsonResponse({{"id", id}});
}

Response BatchCounter::create(Protocol protocol, const IncomingRequest &request, BatchConduct &conduct)
{
    if (conduct.ordersToLose-- > 0)
        return {.mishap = Mishap::DropBeforeResponse};
    const Json order = parseJson(request.body).value_or(Json());
    const bool isGemini = protocol == Protocol::Gemini;
    Batch batch{protocol, "b" + std::to_string(m_batches.size()),
                stringAt(order, isGemini ? "batch/displayName" : "metadata/label"),
                stringAt(order, "input_file_id")};
    const Json items = protocol == Protocol::OpenAi
                           ? listOfLines(m_files.at(batch.inputFile))
                           : valueAt(order, isGemini ? "batch/inputConfig/requests/requests" : "requests");
    if (items.size() > conduct.mostItems && protocol != Protocol::OpenAi)
        return {.text = "Too large.", .status = 413};
    if (items.size() > conduct.mostItems)
        batch.status = "failed";

    for (const Json &item : items) {
        SeenRequest seen{.protocol = protocol,
                         .isInBatch = true,
                         .target = isGemini ? request.target : toByteArray(stringAt(item, "url")),
                         .headers = request.headers};
        for (const char *name : {"body", "params", "request"})
            seen.body += item.contains(name) ? toJsonText(item.at(name)) : std::string();
        batch.items.emplace_back(stringAt(item, isGemini ? "metadata/key" : "custom_id"), std::move(seen));
    }
    m_batches.push_back(std::move(batch));
    return conduct.repliesToLose-- > 0 ? Response{.mishap = Mishap::DropBeforeResponse}
                                       : jsonResponse(described(m_batches.back()));
}

Response BatchCounter::list(Protocol protocol) const
{
    Json batches = Json::array();
    for (const Batch &batch : m_batches) {
        if (!batch.isDeleted)
            batches.insert(batches.begin(), described(batch));
    }
    return jsonResponse({{protocol == Protocol::Gemini ? "operations" : "data", batches}});
}

void BatchCounter::finish(Batch &batch, bool isCancelled)
{
    batch.status = isCancelled ? "cancelled" : "completed";
    for (auto &[name, item] : batch.items) {
        const Response response = isCancelled && !batch.results.empty()
                                      ? Response{.status = 499, .errorCode = "cancelled"}
                                      : m_answer(item);
        batch.results.insert(batch.results.begin(), resultOf(name, item, response));
    }
    if (batch.protocol != Protocol::OpenAi)
        return;
    for (const Json &line : batch.results)
        m_files[batch.id + (integerAt(line, "response/status_code") == 200 ? "-output" : "-errors")] +=
            toJsonText(line) + '\n';
    m_files.try_emplace(batch.id + "-output");
    m_files.try_emplace(batch.id + "-errors");
}

Json BatchCounter::resultOf(const std::string &name, const SeenRequest &item, const Response &response)
{
    Response whole = response;
    whole.isStreamed = false;
    const Json body =
        parseJson(writeResponse(item.protocol, whole, item.usesResponses).chunks.front()).value_or(Json());
    const bool isCancelled = response.errorCode == "cancelled";
    const bool wasNotRun = isCancelled || response.errorCode == "expired";
    const bool isGood = response.status == 200;

    if (item.protocol == Protocol::Gemini) {
        const int failureCode = response.status == 400 ? 3 : 13;
        const Json error{{"code", isCancelled ? 1 : failureCode}, {"message", response.text}};
        return {{"metadata", {{"key", name}}}, {isGood ? "response" : "error", isGood ? body : error}};
    }
    if (item.protocol == Protocol::OpenAi) {
        if (wasNotRun)
            return {{"custom_id", name},
                    {"response", nullptr},
                    {"error", {{"code", "batch_" + response.errorCode}}}};
        return {{"custom_id", name},
                {"response", {{"status_code", response.status}, {"body", body}}},
                {"error", nullptr}};
    }
    if (wasNotRun)
        return {{"custom_id", name}, {"result", {{"type", isCancelled ? "canceled" : "expired"}}}};
    return {{"custom_id", name},
            {"result", {{"type", isGood ? "succeeded" : "errored"}, {isGood ? "message" : "error", body}}}};
}

Json BatchCounter::described(const Batch &batch)
{
    const bool hasEnded = batch.status != "in_progress";
    if (batch.protocol == Protocol::Anthropic) {
        return {{"id", batch.id},
                {"processing_status", hasEnded ? "ended" : "in_progress"},
                {"request_counts", {{"processing", batch.items.size()}}},
                {"created_at", QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString()}};
    }
    if (batch.protocol == Protocol::Gemini) {
        const std::string ending = batch.status == "completed" ? "SUCCEEDED" : "CANCELLED";
        Json metadata{{"displayName", batch.label},
                      {"state", "BATCH_STATE_" + (hasEnded ? ending : "RUNNING")}};
        metadata["output"]["inlinedResponses"]["inlinedResponses"] = batch.results;
        return {{"name", "batches/" + batch.id}, {"metadata", metadata}};
    }
    Json json{{"id", batch.id},
              {"status", batch.status},
              {"input_file_id", batch.inputFile},
              {"metadata", {{"label", batch.label}}}};
    if (batch.status == "failed")
        json["errors"]["data"][0] = {{"code", "token_limit_exceeded"},
                                     {"message", "Enqueued token limit reached."}};
    else if (hasEnded)
        json.update({{"output_file_id", batch.id + "-output"}, {"error_file_id", batch.id + "-errors"}});
    return json;
}

} // namespace cw::test
