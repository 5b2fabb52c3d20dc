#pragma once

#include "core/provider/batch_service.h"
#include "core/provider/model_profile.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace cw {

/// Gets each delta of the answer, in whole code points and without reasoning. Returning false ends the
/// stream with StopReason::StoppedByReader.
using TextSink = std::function<bool(std::string_view delta)>;

class Model
{
public:
    virtual ~Model() = default;

    /// Makes exactly one request and blocks until its reply is over, so it belongs on a worker. Several
    /// threads may call it at once. A stop request ends it promptly with FaultKind::Cancelled.
    virtual Reply complete(const Request &request, const TextSink &sink, std::stop_token stop) const = 0;

    /// Null unless its provider takes batches.
    virtual std::unique_ptr<BatchService> batches() const { return nullptr; }
};

/// Refuses a hosted service with no key, and a key that cannot go into a header.
Result<std::shared_ptr<const Model>> createModel(const ModelProfile &profile, const QString &key);

} // namespace cw
