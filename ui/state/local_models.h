#pragma once

#include "core/base/result.h"
#include "core/provider/local/model_shelf.h"
#include "ui/state/background.h"

#include <QTimer>

#include <atomic>

namespace cw::ui {

/// What is happening to the models on this computer. A download goes on after its dialog is closed.
class LocalModels : public QObject
{
    Q_OBJECT

public:
    explicit LocalModels(QObject *parent = nullptr);

    /// Pauses any other.
    void download(const OfferedModel &model);
    void pause();
    void remove(const OfferedModel &model);

    /// The name of the model that is being downloaded, if one is.
    QString downloading() const { return m_download.isRunning() ? m_name : QString(); }
    int permille() const;

    /// Of a download, or of a model that is being loaded. Empty if neither goes on.
    QString activity() const;

signals:
    void activityChanged();
    /// One has arrived or gone.
    void shelfChanged();
    void downloaded(const QString &name);
    void failed(const cw::Error &error);

private:
    /// Written by the thread that downloads.
    struct Bytes
    {
        std::atomic<qint64> received = 0;
        std::atomic<qint64> total = 0;
    };

    LatestJob m_download;
    QString m_name;
    std::shared_ptr<Bytes> m_bytes = std::make_shared<Bytes>();
    QTimer m_refresh;
    QString m_loading;
};

} // namespace cw::ui
