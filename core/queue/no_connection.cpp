#include "core/base/tr.h"
#include "core/queue/connection.h"

namespace cw {

Result<> checkBrokerSupport()
{
    return failure(ErrorKind::Input, Tr::tr("This build has no support for workers; install libnats-dev and "
                                            "build again, or do without execution.queue."));
}

Result<std::unique_ptr<BrokerConnection>> connectToBroker(const BrokerOptions & /*options*/,
                                                          const std::vector<std::string> & /*subjects*/,
                                                          const BrokerConnection::Listener & /*listener*/)
{
    return failure(checkBrokerSupport());
}

} // namespace cw
