#pragma once

#include <httplib.h>

namespace cw {

/// A server that takes one request on each connection, bounds all that it reads in size and time, and lets a
/// handler see whether its client is still there. The library's own does none of these.
class HttpListener final : public httplib::Server
{
public:
    HttpListener(std::size_t mostBodyBytes, std::size_t threads);

    /// For a handler, about the connection that it serves.
    static bool isClientThere();

private:
    bool process_and_close_socket(socket_t socket) override;

    std::size_t m_mostBytes;
};

} // namespace cw
