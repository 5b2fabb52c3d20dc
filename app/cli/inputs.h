#pragma once

#include "app/cli/invocation.h"
#include "core/project/preparation.h"

namespace cw::cli {

/// "-" is standard input. Tells the user what was guessed or could not be read.
Result<Document> readOperand(const QString &operand, const Settings &settings);

/// The documents that a command names, ready to be cut.
struct Inputs
{
    Recipe recipe;
    FittedChunking chunking;
    Batch batch; ///< The user has been told of its unread files.

    /// Fails if the settings are wrong, or if no document can be read.
    static Result<Inputs> read(const Invocation &invocation, const Recipe &recipe);

    Result<Job> job(Store *store = nullptr) const { return prepareJob(recipe, batch, store); }
};

} // namespace cw::cli
