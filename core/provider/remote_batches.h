#pragma once

#include "core/base/text.h"
#include "core/provider/batch_service.h"
#include "core/provider/faults.h"
#include "core/provider/wire.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace cw {

/// What the providers' batches have in common. Paths are percent-encoded, and follow the base URL.
class RemoteBatches : public BatchService
{
public:
    RemoteBatches(const ModelProfile &model, const QByteArray &key);

    std::size_t bytesOf(const Request &request) const override;
    void discard(const QStringList &traces, const std::stop_token &stop) const override;

protected:
    enum class Ending : std::uint8_t { Lost, Expired, Cancelled };

    /// A clock may be wrong by so much.
    static constexpr std::chrono::hours clockError{24};

    static QString encoded(const std::string &name)
    {
        return QString::fromLatin1(QUrl::toPercentEncoding(toQString(name)));
    }

    const ModelProfile &model() const { return m_model; }
    Json bodyOf(const Request &request) const { return wireOf(m_model).chatBody(m_model, request); }

    HttpRequest requestTo(const QString &path, std::string body = {}, const QString &query = {}) const;

    /// Fails unless the answer is an object with that member.
    OrFault<Json> call(const HttpRequest &request, std::string_view member,
                       const std::stop_token &stop) const;
    OrFault<> post(const QString &path, const std::stop_token &stop) const;

    /// The answer has the new batch's id under that name.
    Submission create(const HttpRequest &request, std::string_view idName, const std::stop_token &stop) const;

    /// Of JSON Lines. False if the last cannot be read, so that more may be missing.
    OrFault<bool> forEachLine(const HttpRequest &request, const std::function<void(const Json &)> &take,
                              const std::stop_token &stop) const;

    /// Each of these is for one item.
    Reply replyIn(const Json &body) const;
    Reply failureIn(const Json &error, int httpStatus = 0) const;
    Reply replyFor(Ending ending) const;

private:
    ModelProfile m_model;
    QByteArray m_key;
    HttpLimits m_limits;
    FaultExplainer m_explainer;
};

std::unique_ptr<BatchService> createOpenAiBatches(const ModelProfile &model, const QByteArray &key);
std::unique_ptr<BatchService> createAnthropicBatches(const ModelProfile &model, const QByteArray &key);
std::unique_ptr<BatchService> createGeminiBatches(const ModelProfile &model, const QByteArray &key);

} // namespace cw
