#pragma once

#include "core/monitoring/session_state.h"
#include "ui/state/background.h"

#include <QTimer>

namespace cw::ui {

/// Keeps the quality of a session's result up to date while a person changes it.
class ResultQuality : public QObject
{
    Q_OBJECT

public:
    ResultQuality();

    const std::optional<AssemblyQuality> &value() const { return m_value; }

    /// For another session.
    void reset();

    /// The state is as the event has left it.
    void takeEvent(const RunEvent &event, const SessionState &state);

    /// Starts an assessment if one is needed. Call it only while nothing runs.
    void refresh(const SessionState &state);

signals:
    void changed();

    /// The typing has paused, so refresh() has work again.
    void due();

private:
    std::optional<AssemblyQuality> m_value;
    LatestJob m_assessment;
    QTimer m_pause; ///< So that typing does not have a whole book assessed again and again.
    bool m_isStale = true;
};

} // namespace cw::ui
