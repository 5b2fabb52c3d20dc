#include "core/provider/local/model_download.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/provider/transport.h"
#include "core/system/disk.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QLockFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QStorageInfo>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

constexpr Millis silenceLimit{60'000};
constexpr qint64 blockBytes = 4 << 20;

struct HubFile
{
    qint64 bytes = 0;
    QByteArray sha256; ///< In hexadecimal.
};

tl::unexpected<Error> notFetched(const QString &cause)
{
    return failure(ErrorKind::Remote, Tr::tr("The model could not be fetched from %1 (%2); try again, and "
                                             "the download goes on where it stopped.")
                                          .arg(modelHub().host(), cause));
}

tl::unexpected<Error> paused()
{
    return failure(ErrorKind::Cancelled, Tr::tr("The download is paused."));
}

QUrl atHub(const QString &path)
{
    return QUrl(modelHub().toString(QUrl::StripTrailingSlash) + path);
}

/// The name of each has the checksum that it is to reach, so that a new version is not added to an old one.
QFileInfoList partsOf(const OfferedModel &model)
{
    return QDir(modelsFolder()).entryInfoList({model.fileName + ".*.part"_L1}, QDir::Files);
}

Result<HubFile> askHub(const OfferedModel &model, const std::stop_token &stop)
{
    static const QRegularExpression checksum(uR"(\A[0-9a-f]{64}\z)"_s);
    const WholeResponse list =
        fetch({atHub("/api/models/%1/tree/main"_L1.arg(model.repository))}, {silenceLimit, blockBytes}, stop);
    if (stop.stop_requested())
        return paused();
    if (!list.isGood())
        return notFetched(list.outcome.isRefusal() ? u"HTTP %1"_s.arg(list.outcome.status)
                                                   : list.outcome.detail);
    for (const Json &file : parseJson(list.body).value_or(Json())) {
        const std::string sha256 = stringAt(file, "lfs/oid");
        if (toQString(stringAt(file, "path")) == model.fileName && integerAt(file, "size") > 0
            && toQString(sha256).contains(checksum))
            return HubFile{*integerAt(file, "size"), toByteArray(sha256)};
    }
    return failure(
        ErrorKind::Remote,
        Tr::tr("%1 no longer lists “%2”; choose another model.").arg(modelHub().host(), model.fileName));
}

/// Unlike a request to a model, this one has no key, and so may follow the hub's redirect to its storage.
Result<> fetchRest(const QUrl &url, QFile &part, qint64 total, const DownloadProgress &progress,
                   const std::stop_token &stop)
{
    QNetworkRequest request(url);
    request.setRawHeader("Range", "bytes=" + QByteArray::number(part.size()) + '-');
    request.setRawHeader("Accept-Encoding", "identity");
    request.setTransferTimeout(static_cast<int>(silenceLimit.count()));
    QNetworkAccessManager network;
    QNetworkReply &reply = *network.get(request);
    reply.setReadBufferSize(blockBytes);

    const auto status = [&reply] {
        return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    };
    bool hasBegun = false;
    bool isWritten = true;
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, [&] {
        const QByteArray bytes = reply.readAll();
        if (status() / 100 != 2)
            return;
        // A server that knows no ranges sends it all.
        if (!std::exchange(hasBegun, true) && status() != 206)
            isWritten = part.resize(0);
        isWritten = isWritten && part.write(bytes) == bytes.size();
        if (!isWritten || part.size() > total)
            reply.abort();
        progress(std::min(part.size(), total), total);
    });
    const std::stop_callback onStop(
        stop, [&reply] { QMetaObject::invokeMethod(&reply, &QNetworkReply::abort, Qt::QueuedConnection); });
    loop.exec();

    if (!isWritten)
        return notWritten(part.fileName(), part.errorString());
    if (part.size() >= total)
        return {};
    if (stop.stop_requested())
        return paused();
    if (status() >= 300)
        return notFetched(u"HTTP %1"_s.arg(status()));
    const bool isSilent =
        reply.error() == QNetworkReply::NoError || reply.error() == QNetworkReply::OperationCanceledError;
    return notFetched(isSilent ? Tr::tr("no response") : reply.errorString());
}

Result<> checkAndName(QFile &part, const HubFile &wanted, const QString &path, const std::stop_token &stop)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    part.seek(0);
    for (QByteArray block; !stop.stop_requested() && !(block = part.read(blockBytes)).isEmpty();)
        hash.addData(block);
    if (stop.stop_requested())
        return paused();
    if (hash.result().toHex() != wanted.sha256) {
        part.remove();
        return failure(ErrorKind::Remote,
                       Tr::tr("The download does not have the hub’s checksum, and was deleted; try again."));
    }
    if (!syncToDisk(part) || !part.rename(path))
        return notWritten(path, part.errorString());
    return {};
}

} // namespace

QUrl modelHub()
{
    return QUrl(qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s));
}

Result<> downloadModel(const OfferedModel &model, const DownloadProgress &progress,
                       const std::stop_token &stop)
{
    constexpr Millis timeForLastTryToEnd{2000};
    QDir().mkpath(modelsFolder());
    makePrivate(userDataFolder());
    QLockFile lock(model.path() + ".lock"_L1);
    lock.setStaleLockTime(0);
    if (!lock.tryLock(timeForLastTryToEnd) && lock.error() == QLockFile::LockFailedError)
        return failure(ErrorKind::Locked,
                       Tr::tr("Another Chunkwright is downloading this model; wait for it."));
    if (model.isDownloaded())
        return {};
    const auto wanted = askHub(model, stop);
    if (!wanted)
        return failure(wanted);

    QFile part(u"%1.%2.part"_s.arg(model.path(), QString::fromLatin1(wanted->sha256.first(16))));
    for (const QFileInfo &other : partsOf(model)) {
        if (other != QFileInfo(part))
            QFile::remove(other.filePath());
    }
    const qint64 lacking = wanted->bytes - part.size();
    if (const qint64 room = QStorageInfo(modelsFolder()).bytesAvailable(); room >= 0 && room < lacking) {
        return failure(
            ErrorKind::Storage,
            Tr::tr("The model needs %1 more in “%2”, where %3 are free; make room and try again.")
                .arg(formatBytes(lacking), QDir::toNativeSeparators(modelsFolder()), formatBytes(room)));
    }
    if (!part.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        return notWritten(part.fileName(), part.errorString());

    progress(std::min(part.size(), wanted->bytes), wanted->bytes);
    const QUrl source = atHub("/%1/resolve/main/%2"_L1.arg(model.repository, model.fileName));
    return (lacking > 0 ? fetchRest(source, part, wanted->bytes, progress, stop) : Result<>()).and_then([&] {
        return checkAndName(part, *wanted, model.path(), stop);
    });
}

qint64 bytesDownloaded(const OfferedModel &model)
{
    return partsOf(model).value(0).size();
}

Result<> deleteModel(const OfferedModel &model)
{
    const QFileInfoList files = partsOf(model) << QFileInfo(model.path());
    for (const QFileInfo &info : files) {
        if (QFile file(info.filePath()); file.exists() && !file.remove())
            return notWritten(file.fileName(), file.errorString());
    }
    return {};
}

} // namespace cw
