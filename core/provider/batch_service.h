#pragma once

#include "core/base/exchange.h"
#include "core/base/result.h"
#include "core/provider/model_profile.h"

#include <map>
#include <memory>
#include <span>
#include <stop_token>

namespace cw {

/// What a request in a batch costs, against one that is answered at once.
inline constexpr double batchPriceFactor = 0.5;

template<typename T = void>
using OrFault = tl::expected<T, Fault>;

/// What is needed to find a batch again. It is stored before the batch is sent.
struct BatchTicket
{
    std::string label; ///< Ours, and unique. The name of each item starts with it.
    std::string id;    ///< The provider's. Empty until that is known.
    TimePoint sentAt;
    int size = 0;
};

struct BatchItem
{
    std::string name;
    Request request;
};

struct BatchLimits
{
    int items = 0;
    std::size_t bytes = 0;
};

struct Submission
{
    std::string id; ///< Empty with a fault.
    std::optional<Fault> fault;
    bool mayExist = false; ///< In spite of the fault.
};

struct BatchSearch
{
    std::string id;        ///< Empty if it was not found.
    bool isUnsure = false; ///< There is one that may be it, which only its results will tell.
    QStringList traces;    ///< For discard(), if it turns out never to have been made.
};

struct BatchState
{
    bool hasEnded = false;
    int finished = 0; ///< Items, if the provider tells.

    // Once it has ended.
    std::map<std::string, Reply> replies; ///< By the item's name.
    Reply others;                         ///< For each item that has none. It has a fault.
    bool wasRefused = false;              ///< As a whole.
    bool isGarbled = false;               ///< Replies that were paid for may be missing here.
    QStringList traces;                   ///< For discard().
};

/// One provider's batches, for one model. All but the first two calls block, and so belong on a worker.
class BatchService
{
public:
    virtual ~BatchService() = default;

    virtual BatchLimits limits() const = 0;
    virtual std::size_t bytesOf(const Request &request) const = 0;

    /// Sends it once. No provider can tell a repeat from a new batch.
    virtual Submission submit(const std::string &label, std::span<const BatchItem> items,
                              const std::stop_token &stop) const = 0;

    /// For a batch whose id never arrived.
    virtual OrFault<BatchSearch> find(const BatchTicket &ticket, const std::stop_token &stop) const = 0;

    virtual OrFault<BatchState> look(const std::string &id, const std::stop_token &stop) const = 0;

    /// It ends some minutes later, with the replies so far.
    virtual OrFault<> cancel(const std::string &id, const std::stop_token &stop) const = 0;

    /// Asks the provider to delete the prompts and the replies, which it would keep for a month.
    virtual void discard(const QStringList &traces, const std::stop_token &stop) const = 0;
};

/// Null for a protocol that has none.
std::unique_ptr<BatchService> createBatchService(const ModelProfile &model, const QByteArray &key);

} // namespace cw
