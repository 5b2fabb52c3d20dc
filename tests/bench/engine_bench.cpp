// A model server that echoes after a fixed latency, in milliseconds. It prints its address, and serves until
// its standard input ends.

#include "tests/support/server/model_server.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const cw::Millis latency(QCoreApplication::arguments().value(1).toInt());
    const auto echo = [latency](const cw::test::SeenRequest &request) {
        return cw::test::Response{.text = request.user, .latency = latency};
    };
    const cw::test::ModelServer server(echo, {.keepsRequests = false});
    std::cout << server.address(cw::Protocol::OpenAi).toStdString() << '\n' << std::flush;
    std::cin.ignore(std::numeric_limits<std::streamsize>::max());
}
