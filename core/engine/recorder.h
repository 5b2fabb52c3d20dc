#pragma once

#include "core/base/clock.h"
#include "core/store/journal.h"

namespace cw {

/// Keeps a run's state, and changes it only by events: what is to be stored is announced once it has been
/// stored.
class Recorder
{
public:
    using Listener = std::function<void(const RunEvent &event, const SessionState &state)>;
    using Continuation = std::function<void(const Result<> &stored)>;

    Recorder(SessionState state, Journal &journal, const Clock &clock, Listener listener);

    const SessionState &state() const { return m_state; }
    TimePoint now() const { return m_clock.now(); }
    bool isWriting() const { return m_writes > 0; }

    RunEvent stamped(RunEvent::What what) const { return {m_clock.now(), std::move(what)}; }
    void announce(RunEvent::What what) { publish(stamped(std::move(what))); }

    /// If the store fails, only the status and the ledger's lines are announced: the money was spent all the
    /// same.
    void record(Commit commit, Continuation then);

    /// For text that has been announced as it came.
    void storeQuietly(RunEvent::What what, Continuation then);

private:
    void publish(const RunEvent &event);

    SessionState m_state;
    Journal &m_journal;
    const Clock &m_clock;
    Listener m_listener;
    int m_writes = 0;
};

} // namespace cw
