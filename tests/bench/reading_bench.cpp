// Reads a document and prints its text. Character recognition is off, since the peers do none.

#include "core/formats/reader.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const cw::Result<cw::Document> document =
        cw::readDocument(QCoreApplication::arguments().value(1), cw::ReadOptions{.recognisesScans = false});
    if (!document) {
        std::cerr << document.error().message.toStdString() << '\n';
        return 2;
    }
    std::cout << document->text;
}
