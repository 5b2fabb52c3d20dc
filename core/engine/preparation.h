#pragma once

// From settings and documents to a job: Recipe::fromSettings(), a Chunker for each document with the recipe's
// tokenizer, then prepareJob(). All of it belongs on a worker thread.

#include "core/chunking/chunker.h"
#include "core/plan/job.h"
#include "core/provider/model.h"
#include "core/queue/broker_options.h"
#include "core/tasks/write/conversation.h"

#include <variant>

namespace cw {

class Store;

struct JobSource
{
    std::shared_ptr<const Chunker> chunker;
    CutConstraints constraints;
    int priority = 0;
    QString subfolder;
};

/// The chunking options, with the size lowered to what the model can take.
struct FittedChunking
{
    ChunkingOptions options;
    QString explanation; ///< Why the size was lowered. Empty if it was not.
};

Result<FittedChunking> fitChunking(const Recipe &recipe);

/// With a store, text that is unchanged since an earlier session keeps its cuts, so that its answers are
/// reused; that waits for the store's thread. A source with pinned cuts of its own keeps no others.
Result<Job> prepareJob(const Recipe &recipe, const std::vector<JobSource> &sources, Store *store = nullptr,
                       std::stop_token stop = {});

/// For a long answer, whose request is never cut. The document is from Conversation::toDocument().
Job jobForRequest(const Recipe &recipe, std::shared_ptr<const Document> request);

/// Refuses a task that the model cannot do, and a cap on a model with no price.
Result<> checkRunnable(const Recipe &recipe);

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

/// False if only a language model can do the task, and none is chosen.
bool modelSuitsTask(const Recipe &recipe);

/// What the user should know before running, besides FittedChunking::explanation.
QStringList noticesFor(const Recipe &recipe);

/// What was not read of the document, or was read less surely.
QStringList noticesFor(const Document &document);

} // namespace cw
