#include "core/engine/worker_roster.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/engine/provider_health.h"

namespace cw {

bool WorkerRoster::Entry::serves(const std::string &model) const
{
    return presence.version == messageVersion && presence.model == model && presence.capacity > 0;
}

void WorkerRoster::notePresence(Presence presence)
{
    if (presence.version == messageVersion)
        m_modelsServed.insert(presence.model);
    Entry &entry = m_workers[presence.worker.id];
    entry = {std::move(presence)};
}

void WorkerRoster::noteReply(const std::string &worker, const Reply &reply)
{
    if (mayBeWorkersOwn(reply))
        m_troubles[worker] = stopsRun(reply.fault->kind) ? Trouble::Lasting : Trouble::Passing;
    else
        m_troubles.erase(worker);
}

void WorkerRoster::endRound()
{
    for (auto &[id, entry] : m_workers)
        ++entry.missedRounds;
    std::erase_if(m_workers,
                  [this](const auto &worker) { return worker.second.missedRounds > m_mostMissedRounds; });
}

std::int64_t WorkerRoster::capacityFor(const std::string &model) const
{
    std::int64_t capacity = 0;
    for (const auto &[id, entry] : m_workers)
        capacity += entry.serves(model) ? entry.presence.capacity : 0;
    return capacity;
}

bool WorkerRoster::hasIdleWorker(const std::string &model) const
{
    return std::ranges::any_of(m_workers, [&model](const auto &worker) {
        return worker.second.serves(model) && worker.second.presence.wantsWork;
    });
}

bool WorkerRoster::hasBetterWorker(const std::string &model, const std::string &worker) const
{
    return std::ranges::any_of(m_workers, [&](const auto &other) {
        return other.second.serves(model) && troubleOf(other.first) < troubleOf(worker);
    });
}

QString WorkerRoster::explainAbsence(const std::string &model, const QString &address) const
{
    constexpr qsizetype longestName = 120;
    const QString wanted = toQString(model);
    QStringList others;
    for (const auto &[id, entry] : m_workers) {
        const Presence &presence = entry.presence;
        if (presence.model != model) {
            others.append(Tr::tr("“%1”").arg(excerpt(presence.model, longestName)));
        } else if (presence.version != messageVersion) {
            return Tr::tr("The worker “%1” has messages of version %2, and this program of version %3; "
                          "install the same release on both.")
                .arg(presence.worker.name, QString::number(presence.version),
                     QString::number(messageVersion));
        }
    }
    others.sort();
    others.removeDuplicates();
    if (others.isEmpty())
        return Tr::tr("No worker at %1 serves “%2”; start one with “chunkwright-cli worker”.")
            .arg(address, wanted);
    return Tr::
        tr("No worker at %1 serves “%2”, only %3; start one, or change the model’s name and parameters here.")
            .arg(address, wanted, QLocale().createSeparatedList(others));
}

WorkerRoster::Trouble WorkerRoster::troubleOf(const std::string &worker) const
{
    const auto found = m_troubles.find(worker);
    return found == m_troubles.end() ? Trouble::None : found->second;
}

bool mayBeWorkersOwn(const Reply &reply)
{
    return reply.fault && !reply.mayBeBilled && (stopsRun(reply.fault->kind) || isPassing(reply.fault->kind));
}

} // namespace cw
