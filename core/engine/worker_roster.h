#pragma once

#include "core/queue/messages.h"

#include <map>
#include <set>

namespace cw {

/// The workers that answer a run's roll calls, and how each has fared. It sees no clock and no I/O.
class WorkerRoster
{
public:
    /// A worker is forgotten when it has missed that many roll calls.
    explicit WorkerRoster(int mostMissedRounds)
        : m_mostMissedRounds(mostMissedRounds)
    {}

    void notePresence(Presence presence);
    void noteReply(const std::string &worker, const Reply &reply);
    void endRound();

    /// The requests that the model's workers can take together.
    std::int64_t capacityFor(const std::string &model) const;
    bool hasIdleWorker(const std::string &model) const;
    bool hasEverServed(const std::string &model) const { return m_modelsServed.contains(model); }

    /// Whether another of the model's workers was in less trouble with its last request than this one.
    bool hasBetterWorker(const std::string &model, const std::string &worker) const;

    /// Why nobody takes the model's requests, with the next step.
    QString explainAbsence(const std::string &model, const QString &address) const;

private:
    enum class Trouble : std::uint8_t { None, Passing, Lasting };

    struct Entry
    {
        Presence presence;
        int missedRounds = 0;

        bool serves(const std::string &model) const;
    };

    Trouble troubleOf(const std::string &worker) const;

    int m_mostMissedRounds;
    std::map<std::string, Entry> m_workers; ///< By id.
    std::map<std::string, Trouble> m_troubles;
    std::set<std::string> m_modelsServed;
};

/// Whether a worker's key, address or server may be to blame, and nothing was billed.
bool mayBeWorkersOwn(const Reply &reply);

} // namespace cw
