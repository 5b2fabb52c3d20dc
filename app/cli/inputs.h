#pragma once

#include "app/cli/invocation.h"
#include "core/engine/preparation.h"

namespace cw::cli {

/// "-" is standard input. Tells the user what was guessed or could not be read.
Result<Document> readOperand(const QString &operand, const Settings &settings);

/// The documents that a command names, ready to be cut.
struct Inputs
{
    Recipe recipe;
    FittedChunking chunking;
    std::vector<JobSource> sources;
    std::vector<UnreadFile> unread; ///< The user has been told.
    QStringList inputFiles;
    Millis analysisTime{0};

    /// Fails if the settings are wrong, or if no document can be read.
    static Result<Inputs> read(const Invocation &invocation, const Recipe &recipe);

    Result<Job> job(Store *store = nullptr) const;
};

} // namespace cw::cli
