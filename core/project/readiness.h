#pragma once

// What keeps a job from running, and what the user should know before it does.

#include "core/plan/job.h"

namespace cw {

/// Refuses a task that the model cannot do, and a cap on a model with no price.
Result<> checkRunnable(const Recipe &recipe);

/// The same, and a key or a broker that cannot be used.
Result<> checkRunnableWith(const Recipe &recipe, const QString &key);

/// False if only a language model can do the task, and none is chosen.
bool modelSuitsTask(const Recipe &recipe);

/// What the user should know before running, besides FittedChunking::explanation.
QStringList noticesFor(const Recipe &recipe);

/// Names the terms that none of the documents has. Empty if there is none. It reads all the text.
QString unusedTermsNotice(const Job &job);

/// What was not read of the document, or was read less surely.
QStringList noticesFor(const Document &document);

} // namespace cw
