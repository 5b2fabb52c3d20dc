#include "ui/state/result_quality.h"

namespace cw::ui {

ResultQuality::ResultQuality()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(Millis(1000));
    connect(&m_pause, &QTimer::timeout, this, &ResultQuality::due);
}

void ResultQuality::reset()
{
    m_assessment.cancel();
    m_value.reset();
    m_isStale = true;
}

void ResultQuality::takeEvent(const RunEvent &event, const SessionState &state)
{
    const auto *change = event.as<StepChanged>();
    if (change || event.as<CellsDecided>() || event.as<Assembled>()) {
        m_assessment.cancel();
        m_isStale = !state.quality;
        if (!change || !change->isByPerson || !state.isAnswered())
            m_value = state.quality;
    }
    if (event.as<RevisionsStored>())
        m_pause.start();
}

void ResultQuality::refresh(const SessionState &state)
{
    if (!m_isStale || m_assessment.isRunning() || m_pause.isActive() || !state.isAnswered())
        return;
    m_assessment.start(
        this,
        [job = state.job, plan = state.plan](const std::stop_token &) { return assessQuality(*job, plan); },
        [this](const AssemblyQuality &quality) {
            m_value = quality;
            m_isStale = false;
            emit changed();
        });
}

} // namespace cw::ui
