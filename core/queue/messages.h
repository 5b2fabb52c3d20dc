#pragma once

// What a run and its workers tell each other, as JSON. No message has a field for an address or a key.
//
// A run puts an Offer into the work queue. The worker that gets it sends Reports to the run, and each is
// answered by a Directive. The first report claims the attempt, and the run grants one claim only: so however
// often an offer is delivered, one line of the ledger is one call of a model.

#include "core/base/exchange.h"
#include "core/base/result.h"

namespace cw {

struct ModelProfile;

inline constexpr int messageVersion = 1;

// Subjects that all workers listen to.
inline constexpr const char *rollCallSubject = "chunkwright.roll-call";
inline constexpr const char *runEndedSubject = "chunkwright.run-ended";

/// What a run and a worker must agree on: the model's name, and the parameters that shape its answers.
std::string queueNameOf(const ModelProfile &model);

struct Offer
{
    std::string run; ///< The id of its broker client.
    int attempt = 0;
    Request request;
    bool stopsRepetition = true;
};

struct WorkerIdentity
{
    std::string id; ///< New at each start.
    QString name;
};

/// A claim, a sign of life with the latest text, or the end of an attempt. Each may come more than once.
struct WorkerReport
{
    WorkerIdentity worker;
    int attempt = 0;
    std::int64_t claim = 0; ///< Tells apart the deliveries of one offer to one worker.
    ByteOffset offset = 0;  ///< Where the text belongs in the answer.
    std::string text;
    std::optional<Reply> reply; ///< Without its quota, which is that of one worker's key.
};

struct Directive
{
    bool goesOn = false;     ///< If not, the attempt is over or is another's.
    ByteOffset received = 0; ///< Of the answer's text.
    bool mustRest = false;   ///< The worker has failed where others may not.
};

/// A worker's answer to a roll call. The first three fields are read in every version.
struct Presence
{
    int version = messageVersion;
    WorkerIdentity worker;
    std::string model;
    int capacity = 0; ///< Zero for a worker that is leaving.
    bool wantsWork = false;
};

/// The body of a roll call, and of the news that a run has ended.
struct RunNotice
{
    std::string run;
};

std::string encode(const Offer &offer);
std::string encode(const WorkerReport &report);
std::string encode(const Directive &directive);
std::string encode(const Presence &presence);
std::string encode(const RunNotice &notice);

// Each refuses another kind of message and, but for a presence, another version. The error is a clause.
Result<Offer> decodeOffer(std::string_view message);
Result<WorkerReport> decodeReport(std::string_view message);
Result<Directive> decodeDirective(std::string_view message);
Result<Presence> decodePresence(std::string_view message);
Result<RunNotice> decodeRunNotice(std::string_view message);

} // namespace cw
