#include "core/monitoring/webhooks.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/run_settings.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <nlohmann/json.hpp>

namespace cw {

Webhooks::Webhooks(const Settings &settings, QObject *parent)
    : QObject(parent)
{
    for (const QString &address : settings.get(keys::webhooks))
        m_receivers.push_back({QUrl(address), {}, 0});
    if (!m_receivers.empty())
        m_network = std::make_unique<QNetworkAccessManager>();
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (std::exchange(m_isDraining, false))
            emit drained();
    });
}

Webhooks::~Webhooks() = default;

void Webhooks::post(TimePoint time, const EventRecord &record)
{
    if (!record.isForWebhooks || m_receivers.empty())
        return;
    const QByteArray body = toByteArray(toJsonText({{"event", record.name},
                                                    {"timestamp", formatTimestamp(time).toStdString()},
                                                    {"data", record.data()}}));
    for (int receiver = 0; receiver < std::ssize(m_receivers); ++receiver) {
        auto &queue = m_receivers[receiver].queue;
        queue.push_back(body);
        if (queue.size() == 1)
            sendNext(receiver);
    }
}

void Webhooks::drain(std::optional<Millis> patience)
{
    m_isDraining = true;
    if (patience)
        m_deadline.start(*patience);
    reportIfDrained();
}

void Webhooks::sendNext(int receiver)
{
    constexpr Millis longestDelivery(5000);
    QNetworkRequest request(m_receivers[receiver].url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply *reply = m_network->post(request, m_receivers[receiver].queue.front());
    QTimer::singleShot(longestDelivery, reply, &QNetworkReply::abort);
    connect(reply, &QNetworkReply::readyRead, reply, [reply] { reply->skip(reply->bytesAvailable()); });
    connect(reply, &QNetworkReply::finished, this, [this, reply, receiver] {
        reply->deleteLater();
        finishDelivery(receiver, reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt());
    });
}

void Webhooks::finishDelivery(int receiver, int httpStatus)
{
    Receiver &target = m_receivers[receiver];
    target.queue.pop_front();
    target.silences = httpStatus == 0 ? target.silences + 1 : 0;
    if (httpStatus / 100 != 2)
        emit deliveryFailed(receiver, httpStatus);
    // A receiver that does not answer must not cost its timeout for every event that is left.
    if (m_isDraining && target.silences > 1)
        target.queue.clear();
    if (!target.queue.empty())
        sendNext(receiver);
    reportIfDrained();
}

void Webhooks::reportIfDrained()
{
    const auto isIdle = [](const Receiver &receiver) { return receiver.queue.empty(); };
    if (m_isDraining && std::ranges::all_of(m_receivers, isIdle)) {
        m_isDraining = false;
        emit drained();
    }
}

} // namespace cw
