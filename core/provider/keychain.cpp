#include "core/provider/keychain.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QPromise>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace cw {
namespace {

/// Time to type the password of a locked keyring. Without a limit, a prompt that nobody sees would hang a
/// command.
constexpr std::chrono::seconds keychainPatience{30};

class SystemKeychain final : public Keychain
{
public:
    QFuture<Result<QString>> read(const QString &name) override
    {
        auto *job = new QKeychain::ReadPasswordJob(service());
        return run<QString>(job, name, [job] { return job->textData(); });
    }

    QFuture<Result<>> write(const QString &name, const QString &secret) override
    {
        auto *job = new QKeychain::WritePasswordJob(service());
        job->setTextData(secret);
        return run<void>(job, name, [] { return Result<>(); });
    }

    QFuture<Result<>> remove(const QString &name) override
    {
        return run<void>(new QKeychain::DeletePasswordJob(service()), name, [] { return Result<>(); });
    }

private:
    static QString service() { return u"chunkwright"_s; }

    static tl::unexpected<Error> unavailable(const QString &reason)
    {
        return failure(ErrorKind::Storage,
                       Tr::tr("The system keychain cannot be used (%1); start or unlock a keyring, or use an "
                              "environment variable.")
                           .arg(reason));
    }

    /// The job deletes itself once it has finished.
    template<typename T>
    static QFuture<Result<T>> run(QKeychain::Job *job, const QString &name, std::function<Result<T>()> value)
    {
        auto promise = std::make_shared<QPromise<Result<T>>>();
        promise->start();
        const auto settle = [promise](Result<T> result) {
            if (promise->future().isFinished())
                return;
            promise->addResult(std::move(result));
            promise->finish();
        };
        QObject::connect(job, &QKeychain::Job::finished, job, [job, settle, value = std::move(value)] {
            const bool worked =
                job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound;
            settle(worked ? value() : unavailable(job->errorString()));
        });
        QTimer::singleShot(keychainPatience, job,
                           [settle] { settle(unavailable(Tr::tr("it did not answer"))); });
        job->setKey(name);
        job->start();
        return promise->future();
    }
};

} // namespace

std::unique_ptr<Keychain> createSystemKeychain()
{
    return std::make_unique<SystemKeychain>();
}

} // namespace cw
