#pragma once

#include "tests/support/server/http_connection.h"
#include "tests/support/server/script.h"

namespace cw::test {

/// By its path and headers. Empty for a path that no service has.
std::optional<Protocol> protocolOf(const IncomingRequest &request);

/// The error with which the real service would answer this key, if any.
std::optional<Response> rejectionOfKey(const IncomingRequest &request, Protocol protocol,
                                       const ServerOptions &options);

/// Fills in what the body says, and gives the error with which the real service would answer it, if any.
std::optional<Response> readChatRequest(SeenRequest &request, const ServerOptions &options);

} // namespace cw::test
