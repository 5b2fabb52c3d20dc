#pragma once

#include "core/plan/job.h"
#include "core/provider/model.h"
#include "core/queue/broker_options.h"

#include <map>
#include <variant>

namespace cw {

using Models = std::map<Stage, std::shared_ptr<const Model>>;

/// Refuses a missing or malformed key.
Result<Models> createModels(const Recipe &recipe, const QString &key);

/// Who answers a run's requests: models of its own, or the workers behind a broker.
using Answerers = std::variant<Models, BrokerOptions>;

/// With execution.queue, the key is not needed.
Result<Answerers> chooseAnswerers(const Recipe &recipe, const QString &key);

} // namespace cw
