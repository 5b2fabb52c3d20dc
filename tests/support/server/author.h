#pragma once

#include "tests/support/server/script.h"

namespace cw::test {

/// A model that plans the sections Walls, Cranes and Pilots, writes a sentence under each title that it is
/// given, and answers anything else with "You said: " and the request.
Response author(const SeenRequest &request);

} // namespace cw::test
