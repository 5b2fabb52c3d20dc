#pragma once

#include "core/plan/job.h"
#include "core/provider/model.h"
#include "core/queue/broker_options.h"

#include <variant>

namespace cw {

struct Models
{
    std::shared_ptr<const Model> main;
    std::shared_ptr<const Model> summaries;
};

/// Refuses a missing or malformed key.
Result<Models> createModels(const Recipe &recipe, const QString &key);

/// Who answers a run's requests: models of its own, or the workers behind a broker.
using Answerers = std::variant<Models, BrokerOptions>;

/// With execution.queue, the key is not needed.
Result<Answerers> chooseAnswerers(const Recipe &recipe, const QString &key);

} // namespace cw
