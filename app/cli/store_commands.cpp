#include "app/cli/commands.h"
#include "app/cli/store_access.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings_table.h"
#include "core/monitoring/narration.h"

#include <QDateTime>

#include <nlohmann/json.hpp>

namespace cw::cli {
namespace {

Json summaryToJson(const SessionSummary &session)
{
    return {{"session_id", session.id.toStdString()},
            {"title", session.title.toStdString()},
            {"task", session.task.toStdString()},
            {"model", session.model.toStdString()},
            {"language", session.language.isEmpty() ? Json() : Json(session.language.toStdString())},
            {"awaits_batch", session.awaitsBatch},
            {"status", nameIn(sessionStatusNames, session.status)},
            {"is_trial", session.isTrial},
            {"created", formatTimestamp(session.createdAt).toStdString()},
            {"updated", formatTimestamp(session.updatedAt).toStdString()},
            {"documents", session.documents},
            {"chunks_total", session.chunks},
            {"chunks_completed", session.answered},
            {"cost_usd", session.cost ? Json(toDollars(*session.cost)) : Json()}};
}

QString standingOf(const SessionSummary &session)
{
    if (session.awaitsBatch)
        return Tr::tr("In a batch");
    return session.isTrial ? Tr::tr("Trial") : statusLabel(session.status);
}

} // namespace

CommandResult printSessions(const Invocation &invocation)
{
    const auto sessions = openStoreFor(invocation.settings).and_then([](const auto &store) {
        return await(store->sessions());
    });
    if (!sessions)
        return failure(sessions);
    if (invocation.has("json")) {
        Json list = Json::array();
        std::ranges::transform(*sessions, std::back_inserter(list), summaryToJson);
        return print(toPrettyJsonText(list));
    }
    if (sessions->empty()) {
        tell(Tr::tr("There are no sessions yet."));
        return ExitStatus::Complete;
    }
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("UPDATED"), Tr::tr("STATUS"), Tr::tr("CHUNKS"),
                             Tr::tr("COST"), Tr::tr("TASK"), Tr::tr("TITLE")}};
    for (const SessionSummary &session : *sessions) {
        const auto updated = QDateTime::fromMSecsSinceEpoch(session.updatedAt.time_since_epoch().count());
        rows.append({session.id, updated.toString(u"yyyy-MM-dd HH:mm"), standingOf(session),
                     formatNumber(session.answered) + u'/' + formatNumber(session.chunks),
                     session.cost ? formatMoney(*session.cost) : Tr::tr("unpriced"), session.task,
                     session.title});
    }
    return print(alignedColumns(rows));
}

CommandResult deleteStoredSession(const Invocation &invocation)
{
    return openStoreFor(invocation.settings).and_then([&invocation](const auto &store) {
        return chosenSession(*store, invocation)
            .and_then([&](const QString &id) -> Result<> {
                const auto sessions = await(store->sessions()).value_or(std::vector<SessionSummary>());
                const auto session = std::ranges::find(sessions, id, &SessionSummary::id);
                if (session != sessions.end() && session->awaitsBatch && !invocation.has("force"))
                    return failure(ErrorKind::Input,
                                   Tr::tr("The session’s batch would go on and be billed; cancel it with "
                                          "resume --cancel, or delete with --force."));
                return await(store->remove(id));
            })
            .map([] { return ExitStatus::Complete; });
    });
}

CommandResult printSettings(const Invocation & /*invocation*/)
{
    return print(settingsReference().toStdString());
}

} // namespace cw::cli
