#pragma once

#include "core/base/result.h"
#include "core/provider/model_profile.h"
#include "core/provider/transport.h"

namespace cw {

/// Says what went wrong with a request to one model, in words that never hold its key.
class FaultExplainer
{
public:
    FaultExplainer(ModelProfile model, QString key, HttpLimits limits);

    /// For a response with a status of 300 or more, and for one that did not end well.
    Fault ofTransfer(const HttpOutcome &outcome) const;

    /// For an error that came inside a successful response.
    Fault ofErrorEvent(std::string_view event, const HttpOutcome &outcome) const;

    Fault ofStrangeStop(std::string_view stopName) const;
    Fault ofGarbledEvent() const;

    /// For a successful response that is not in the model's protocol.
    Fault ofForeignReply() const;

    /// Some words of the server: short, on one line and without the key.
    QString quote(std::string_view words) const;

private:
    Fault ofError(int status, std::string_view body, const HttpOutcome &outcome) const;
    QString sentenceFor(FaultKind kind, int status, const QString &detail) const;

    ModelProfile m_model;
    QString m_key;
    HttpLimits m_limits;
};

/// Refuses a missing key where one is needed, and a key that cannot go into a header. Trims what it takes.
Result<QByteArray> checkedKey(const Endpoint &endpoint, const QString &key);

} // namespace cw
