#include "core/service/access_rules.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QHostAddress>
#include <QSysInfo>
#include <QUrl>

namespace cw {
namespace {

bool namesLoopback(const QString &name)
{
    return name == "localhost"_L1 || QHostAddress(name).isLoopback();
}

} // namespace

Result<AccessRules> AccessRules::forAddress(const QString &address, const QString &token)
{
    AccessRules rules;
    rules.m_address = address.toLower();
    if (!token.trimmed().isEmpty())
        rules.m_tokenDigest = sha256(token.trimmed().toStdString());
    else if (!namesLoopback(rules.m_address))
        return failure(
            ErrorKind::Input,
            Tr::tr(
                "Other machines can reach “%1”, so clients need a token; set one in CHUNKWRIGHT_SERVE_TOKEN.")
                .arg(address));
    return rules;
}

bool AccessRules::isOwnName(const QString &name) const
{
    if (namesLoopback(name) || namesLoopback(m_address))
        return namesLoopback(name);
    // Only a name can be made to point here; a page at a bare address is at that address.
    return name == m_address || !QHostAddress(name).isNull() || name == QSysInfo::machineHostName().toLower();
}

std::optional<HttpRefusal> AccessRules::refusalFor(const CallerHeaders &headers) const
{
    const QString self = "http://"_L1 + headers.host.toLower();
    if (const QUrl url(self, QUrl::StrictMode);
        !url.isValid() || !url.userInfo().isEmpty() || !url.path().isEmpty() || !isOwnName(url.host()))
        return HttpRefusal{403, "foreign_host",
                           Tr::tr("The Host header does not name this server; call it by its address.")};
    if (headers.origin && headers.origin->toLower() != self)
        return HttpRefusal{403, "foreign_origin", Tr::tr("Requests from web pages are refused.")};

    const bool isBearer = headers.authorization.section(u' ', 0, 0).toLower() == "bearer"_L1;
    // Digests are compared, so the time that it takes tells nothing about the token.
    if (m_tokenDigest.isEmpty()
        || (isBearer
            && sha256(headers.authorization.section(u' ', 1).trimmed().toStdString()) == m_tokenDigest))
        return std::nullopt;
    return HttpRefusal{401, "unauthorized",
                       Tr::tr("The token is missing or wrong; send it as “Authorization: Bearer TOKEN”.")};
}

} // namespace cw
