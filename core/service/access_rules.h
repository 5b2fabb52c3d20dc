#pragma once

#include "core/base/result.h"

#include <optional>

namespace cw {

struct HttpRefusal
{
    int status = 400;
    std::string_view code; ///< A name for programs.
    QString message;
};

struct CallerHeaders
{
    QString host;
    std::optional<QString> origin;
    QString authorization;
};

/// Who may spend the user's credit. A web page must not, even one that has its own name point at this
/// machine.
class AccessRules
{
public:
    /// Refuses an address that other machines can reach, unless there is a token.
    static Result<AccessRules> forAddress(const QString &address, const QString &token);

    std::optional<HttpRefusal> refusalFor(const CallerHeaders &headers) const;

private:
    bool isOwnName(const QString &name) const;

    QString m_address;
    QByteArray m_tokenDigest; ///< Empty if no token is needed.
};

} // namespace cw
