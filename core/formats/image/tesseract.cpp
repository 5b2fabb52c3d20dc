#include "core/formats/image/tesseract.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace cw {

QString findTesseract()
{
    return QStandardPaths::findExecutable(u"tesseract"_s);
}

Result<QString> tesseractTableOf(const QString &program, const QByteArray &picture, const QString &languages,
                                 const QStringList &options, const std::stop_token &stop)
{
    constexpr int pollMilliseconds = 50;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Its threads spend more time waiting for each other than they save.
    environment.insert(u"OMP_THREAD_LIMIT"_s, u"1"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program,
                  QStringList{u"stdin"_s, u"stdout"_s, u"-l"_s, languages.isEmpty() ? u"eng"_s : languages}
                      + options + QStringList{u"tsv"_s});
    if (!process.waitForStarted())
        return failure(ErrorKind::Input, process.errorString());
    process.write(picture);
    process.closeWriteChannel();

    const QDeadlineTimer deadline(std::chrono::minutes(5));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return failure(ErrorKind::Cancelled, Tr::tr("it took too long"));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(ErrorKind::Input, excerpt(viewOf(process.readAllStandardError()), 300));
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace cw
