#pragma once

#include "core/monitoring/session_state.h"

#include <QTimer>

namespace cw::cli {

/// One line on a terminal that shows how a run is going. Elsewhere it shows nothing.
class ProgressBar
{
public:
    explicit ProgressBar(const SessionState &state);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// Makes room for a message. The bar comes back below it.
    void erase();

private:
    void draw();

    const SessionState &m_state;
    QTimer m_timer;
    bool m_isDrawn = false;
};

} // namespace cw::cli
