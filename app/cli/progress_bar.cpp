#include "app/cli/progress_bar.h"

#include "app/cli/console.h"
#include "core/base/clock.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/monitoring/narration.h"
#include "core/monitoring/progress.h"
#include "core/system/terminal.h"

#include <iostream>

namespace cw::cli {
namespace {

constexpr std::string_view clearLine = "\r\x1B[K";

QString progressLine(const SessionState &state)
{
    constexpr int barWidth = 20;
    const TimePoint now = wallTime();
    const Progress progress = progressOf(state, now);
    const int filled = barWidth * progress.answered / std::max(progress.chunks, 1);
    QStringList parts{
        QString(filled, u'█') + QString(barWidth - filled, u'░') + u' '
        + Tr::tr("%1 of %2").arg(formatNumber(progress.answered), formatNumber(progress.chunks))};
    if (progress.projectedCost > Money() && state.job->settings.get(keys::trackCosts))
        parts.append(Tr::tr("%1 of about %2")
                         .arg(formatMoney(progress.ledger.cost), formatMoney(*progress.projectedCost)));
    if (state.status != SessionStatus::Running)
        parts.append(statusLabel(state.status));
    else if (state.throttle.waitingUntil || state.throttle.batched > 0
             || state.throttle.queue != QueueState::Flowing)
        parts.append(describeThrottle(state.throttle, now));
    else if (progress.answered == progress.chunks && progress.running > 0)
        parts.append(Tr::tr("merging"));
    else if (progress.remaining >= std::chrono::seconds(1))
        parts.append(Tr::tr("%1 left").arg(
            formatDuration(std::chrono::round<std::chrono::seconds>(*progress.remaining))));
    if (progress.retries > 0)
        parts.append(Tr::tr("%Ln repeat(s)", "requests that were sent again", progress.retries));
    if (progress.failed > 0)
        parts.append(Tr::tr("%Ln failed", nullptr, progress.failed));
    return parts.join(u" · "_s);
}

} // namespace

ProgressBar::ProgressBar(const SessionState &state)
    : m_state(state)
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { draw(); });
    if (isTerminalForMessages()) {
        m_timer.start(Millis(100));
        draw();
    }
}

ProgressBar::~ProgressBar()
{
    erase();
}

void ProgressBar::erase()
{
    if (std::exchange(m_isDrawn, false))
        std::cerr << clearLine;
}

void ProgressBar::draw()
{
    std::cerr << std::string(clearLine) + progressLine(m_state).left(terminalColumns() - 1).toStdString();
    m_isDrawn = true;
}

} // namespace cw::cli
