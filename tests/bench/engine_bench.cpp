// A model server that echoes after a fixed latency, in milliseconds. With a second number, one request in
// that many meets a fault. It prints its address, and serves until its standard input ends.

#include "tests/support/server/model_server.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const cw::Millis latency(QCoreApplication::arguments().value(1).toInt());
    const int faultEvery = QCoreApplication::arguments().value(2).toInt();
    const auto echo = [latency, faultEvery](const cw::test::SeenRequest &request) {
        using enum cw::test::Mishap;
        constexpr std::array mishaps{DropBeforeResponse, DropInStream, ErrorInStream, NoLastEvent, None};
        cw::test::Response response{.text = request.user, .latency = latency};
        if (faultEvery > 0 && request.number % faultEvery == 0) {
            response.mishap = mishaps.at(request.number / faultEvery % mishaps.size());
            response.status = response.mishap == None ? 503 : 200;
        }
        return response;
    };
    const cw::test::ModelServer server(echo, {.keepsRequests = false});
    std::cout << server.address(cw::Protocol::OpenAi).toStdString() << '\n' << std::flush;
    std::cin.ignore(std::numeric_limits<std::streamsize>::max());
}
