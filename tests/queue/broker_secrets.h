#pragma once

#include <QString>

#include <string>

namespace cw::test {

/// Writes NAME.pem and NAME.key into the folder: a certificate that signs itself, for a subject such as
/// "IP:127.0.0.1".
void makeCertificate(const QString &folder, const QString &name, const QString &subject);

/// A made-up NATS operator with one account, and a user of it.
struct OperatorSetup
{
    std::string brokerConfiguration;
    std::string credentialsFile;
};

OperatorSetup makeOperator();

} // namespace cw::test
