#pragma once

#include "core/plan/job.h"

namespace cw {

/// The job that the body of a POST to /api/chat asks of a server with those settings.
Result<Job> jobForChat(std::string_view body, const Settings &serverSettings);

/// The server's settings as those of a long answer, which has an outline only if they ask for one.
Settings chatSettings(Settings settings);

} // namespace cw
