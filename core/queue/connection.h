#pragma once

// All that is needed of libnats. A build without the library has no_connection.cpp behind this header.

#include "core/queue/broker_options.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace cw {

struct BrokerMessage
{
    std::string subject;
    std::string data;
    std::string replyTo;
    int status = 0; ///< Set in a message of the broker's own, as in HTTP.
};

/// One connection to the broker, which is not renewed when it breaks. Its calls may block. An error of the
/// kind Input will not pass by itself.
class BrokerConnection
{
public:
    /// Called on the library's threads, and never once the connection is destroyed.
    struct Listener
    {
        std::function<void(BrokerMessage message)> onMessage;
        std::function<void()> onClosed;
    };

    virtual ~BrokerConnection() = default;

    virtual std::size_t largestMessage() const = 0;
    virtual Result<> publish(const BrokerMessage &message) = 0;

    /// Fails once the connection has broken, or the broker has forbidden a subject.
    virtual Result<> check() = 0;
};

Result<> checkBrokerSupport();

Result<std::unique_ptr<BrokerConnection>> connectToBroker(const BrokerOptions &options,
                                                          const std::vector<std::string> &subjects,
                                                          const BrokerConnection::Listener &listener);

} // namespace cw
