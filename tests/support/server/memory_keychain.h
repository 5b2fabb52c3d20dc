#pragma once

#include "core/base/text.h"
#include "core/provider/keychain.h"

namespace cw::test {

class MemoryKeychain final : public Keychain
{
public:
    QFuture<Result<QString>> read(const QString &name) override
    {
        return answer<QString>(secrets.value(name));
    }

    QFuture<Result<>> write(const QString &name, const QString &secret) override
    {
        if (isAvailable)
            secrets.insert(name, secret);
        return answer<void>({});
    }

    QFuture<Result<>> remove(const QString &name) override
    {
        if (isAvailable)
            secrets.remove(name);
        return answer<void>({});
    }

    QHash<QString, QString> secrets;
    bool isAvailable = true; ///< False plays a system with no keychain.

private:
    template<typename T>
    QFuture<Result<T>> answer(Result<T> result) const
    {
        if (!isAvailable)
            result = failure(ErrorKind::Storage, u"There is no keychain."_s);
        return QtFuture::makeReadyFuture(std::move(result));
    }
};

} // namespace cw::test
