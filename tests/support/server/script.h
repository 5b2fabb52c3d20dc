#pragma once

// What a test sees of a request to its model server, and what it can have the server do.

#include "core/base/exchange.h"
#include "core/base/json.h"
#include "core/provider/endpoint.h"
#include "core/provider/http.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace cw::test {

struct SeenRequest
{
    int number = 0; ///< From 1, among the requests that reached the script. Zero for one that was rejected.
    Protocol protocol = Protocol::OpenAi;
    std::string model;
    std::string system;
    std::string user; ///< The last user turn.
    Tokens prompt;    ///< By the server's count.
    std::optional<Tokens> outputLimit;
    bool wantsUsage = true;
    bool isInBatch = false;
    bool usesResponses = false;
    Json schema;
    std::vector<std::string> texts; ///< To embed. The script can only refuse or delay that.

    QByteArray target; ///< Path and query.
    HttpHeaders headers;
    std::string body;
};

enum class Mishap : std::uint8_t {
    None,
    DropBeforeResponse,
    HangBeforeResponse,
    // These three come after half of the text.
    DropInStream,
    HangInStream,
    ErrorInStream,
    NoLastEvent, ///< All the text, and then the body ends cleanly.
};

struct Response
{
    std::string text; ///< Cut, with a length stop, where it passes the request's output limit.
    std::string reasoning;
    StopReason stop = StopReason::Finished;
    std::optional<Usage> usage; ///< Counted by the server unless given.
    bool reportsUsage = true;

    int status = 200; ///< From 300 on, `text` is the error's message and `errorCode` its code.
    std::string errorCode;
    HttpHeaders headers;
    std::optional<std::string> rawBody; ///< Sent in place of the protocol's own.

    Mishap mishap = Mishap::None;
    Millis latency{0};            ///< Before the first byte. Other connections go on meanwhile.
    Millis pace{0};               ///< Between events.
    std::size_t pieceBytes = 256; ///< Of text in each event.
    bool isStreamed = true;
};

/// Runs on the server's thread, for one request at a time.
using Script = std::function<Response(const SeenRequest &)>;

/// How the server treats batches. An item expires if the script gives it the error code "expired".
struct BatchConduct
{
    bool holds = false;    ///< They stay under way. A cancel then ends one with its first item answered.
    int repliesToLose = 0; ///< So many orders are carried out, but the connection drops.
    int ordersToLose = 0;  ///< So many are not carried out, and the connection drops.
    std::size_t mostItems = 1'000'000;
};

struct ServerOptions
{
    QByteArray key;                  ///< Empty takes any key, or none.
    std::vector<std::string> models; ///< Empty takes any name, and lists "test-model".
    Tokens contextWindow{1'000'000};
    Tokens maxOutput{1'000'000};
    bool takesSchemas = true;
    Json account;              ///< What Ollama shows of a model, or more members for a listed one.
    bool keepsRequests = true; ///< Off for a benchmark of memory.
};

/// The server's way to count: about 4 ASCII characters a token, and fewer of others.
Tokens serverTokens(std::string_view text);

} // namespace cw::test
