#pragma once

// One exchange with a model, in the terms that all protocols share.

#include "core/base/names.h"
#include "core/base/units.h"
#include "core/base/vectors.h"

#include <QString>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace cw {

enum class Role : std::uint8_t { User, Assistant };

struct Message
{
    Role role = Role::User;
    std::string text;
};

struct CitedText
{
    std::string reference; ///< How a summary cites it, such as "chunk 12". Empty if it is not to be cited.
    std::string text;
    std::string document; ///< Its name, where the text stands among those of others.
};

/// Asks for a vector for each passage, in the place of an answer.
struct EmbeddingOptions
{
    bool areQuestions = false;
    std::optional<std::int64_t> dimensions;
};

struct Request
{
    std::string system; ///< The same for every chunk of a run, so that a provider can cache it. May be empty.
    std::vector<Message> messages;
    Tokens promptTokens;   ///< By our own count.
    Tokens expectedOutput; ///< The likely length of the answer, without reasoning.
    Tokens outputLimit;    ///< Reasoning included.

    /// The text to work on, without the prompt round it. Of language models, only the built-in ones read it.
    std::vector<CitedText> passages;
    std::optional<EmbeddingOptions> embedding;
    std::string schema; ///< JSON Schema of the answer, in the subset of reply_schema.h. Empty for prose.
};

enum class StopReason : std::uint8_t {
    None, ///< The reply has a fault instead.
    Finished,
    OutputLimit,
    Refused,
    StoppedByReader, ///< The receiver of the stream had seen enough.
};

inline constexpr auto stopReasonNames = std::to_array<Named<StopReason>>({
    {StopReason::None, "none"},
    {StopReason::Finished, "finished"},
    {StopReason::OutputLimit, "output_limit"},
    {StopReason::Refused, "refused"},
    {StopReason::StoppedByReader, "stopped_early"},
});

enum class FaultKind : std::uint8_t {
    // No request will fare better until the user acts.
    Unauthorized,
    NoCredit,    ///< Also a spending limit or a daily quota.
    BadEndpoint, ///< An unknown model, a wrong path, a redirect or a bad certificate.
    NoQueue,     ///< The broker is out of reach, or has no worker for the model.
    // This request will not fare better as it is.
    BadRequest,
    PromptTooLong,
    ReplyTooLarge,
    SchemaRefused,

    // Worth another try.
    RateLimited,
    ServerError,
    Unreachable,
    Interrupted, ///< The connection dropped, or the stream lacks its last event.
    Timeout,
    WorkerLost,
    BatchExpired,
    // The user's wish.
    Cancelled,
};

inline constexpr auto faultKindNames = std::to_array<Named<FaultKind>>({
    {FaultKind::Unauthorized, "unauthorized"},
    {FaultKind::NoCredit, "no_credit"},
    {FaultKind::BadEndpoint, "bad_endpoint"},
    {FaultKind::NoQueue, "no_queue"},
    {FaultKind::BadRequest, "bad_request"},
    {FaultKind::PromptTooLong, "prompt_too_long"},
    {FaultKind::ReplyTooLarge, "reply_too_large"},
    {FaultKind::SchemaRefused, "schema_refused"},
    {FaultKind::RateLimited, "rate_limit"},
    {FaultKind::ServerError, "server_error"},
    {FaultKind::Unreachable, "connection_error"},
    {FaultKind::Interrupted, "interrupted"},
    {FaultKind::Timeout, "timeout"},
    {FaultKind::WorkerLost, "worker_lost"},
    {FaultKind::BatchExpired, "batch_expired"},
    {FaultKind::Cancelled, "cancelled"},
});

struct Fault
{
    FaultKind kind = FaultKind::ServerError;
    QString
        message; ///< One sentence with the cause and the next step. It may quote the server, but never a key.
    int httpStatus = 0;
    std::optional<Millis> retryAfter;
    bool isOneWorkers = false; ///< It says nothing about the request, or about the queue's other workers.
};

/// The first four do not overlap, whatever the protocol's own way of counting.
struct Usage
{
    Tokens input; ///< At the full price.
    Tokens cacheRead;
    Tokens cacheWrite;
    Tokens output;
    Tokens reasoning; ///< A part of the output.

    Tokens prompt() const { return input + cacheRead + cacheWrite; }
    Usage &operator+=(const Usage &other);
    bool operator==(const Usage &) const = default;
};

/// What a provider's headers say about one of its rate limits.
struct Allowance
{
    std::optional<std::int64_t> perMinute;
    std::optional<std::int64_t> remaining;
    std::optional<Millis> resetsIn;
};

struct Quota
{
    Allowance requests;
    Allowance tokens;
};

struct Reply
{
    std::string text; ///< As far as it came, even with a fault.
    std::string reasoning;
    StopReason stop = StopReason::None;
    QString refusal; ///< The provider's reason for refusing, if it gives one.
    std::optional<Fault> fault;

    std::optional<Usage> usage;
    bool usageIsFinal = false; ///< False if the stream broke after it gave only its opening counts.
    bool mayBeBilled = false;  ///< The request was sent, and was not refused with an HTTP error.

    std::optional<Money> charge; ///< What the provider says that it has billed.
    Quota quota;
    QString requestId;
    Millis latency{0};
    std::optional<Millis> firstToken;
    std::vector<Vector> vectors;
};

} // namespace cw
