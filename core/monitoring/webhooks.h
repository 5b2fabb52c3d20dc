#pragma once

#include "core/monitoring/event_record.h"

#include <QObject>
#include <QTimer>
#include <QUrl>

#include <deque>

class QNetworkAccessManager;

namespace cw {

/// Posts events to each address in order, without holding up the caller. Lives on the run's thread.
class Webhooks : public QObject
{
    Q_OBJECT

public:
    explicit Webhooks(const Settings &settings, QObject *parent = nullptr);
    ~Webhooks() override;

    void post(TimePoint time, const EventRecord &record);

    /// Emits drained() once all that was posted is delivered or given up on, or when the time is up.
    void drain(std::optional<Millis> patience);

signals:
    void drained();
    /// The receiver is named by its place in the list, since its address may hold a secret.
    void deliveryFailed(int receiver, int httpStatus);

private:
    struct Receiver
    {
        QUrl url;
        std::deque<QByteArray> queue; ///< The first is on its way.
        int silences = 0;             ///< Deliveries in a row that got no response.
    };

    void sendNext(int receiver);
    void finishDelivery(int receiver, int httpStatus);
    void reportIfDrained();

    std::vector<Receiver> m_receivers;
    std::unique_ptr<QNetworkAccessManager> m_network;
    QTimer m_deadline;
    bool m_isDraining = false;
};

} // namespace cw
