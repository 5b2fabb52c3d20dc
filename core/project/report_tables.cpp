#include "core/project/report_tables.h"

#include "core/base/clock.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/monitoring/narration.h"
#include "core/monitoring/progress.h"

namespace cw {
namespace {

ReportTable qualityTable(const SessionState &state, const Progress &progress, const AssemblyQuality &quality)
{
    ReportTable table{
        Tr::tr("Quality"),
        {},
        {{Tr::tr("Status"), statusLabel(state.status)},
         {Tr::tr("Model"), modelLabel(state.job->settings)},
         {Tr::tr("Chunks answered"),
          Tr::tr("%1 of %2").arg(formatNumber(progress.answered), formatNumber(progress.chunks))},
         {Tr::tr("Flagged"), formatNumber(progress.flagged)},
         {Tr::tr("Failed"), formatNumber(progress.failed)},
         {Tr::tr("Reused from earlier runs"), formatNumber(progress.reused)}}};
    if (const QString checks =
            checkSummary(state.job->task->traits().result, quality, progress.unitsAskedAgain);
        !checks.isEmpty())
        table.rows.push_back({Tr::tr("Checks"), checks});
    return table;
}

ReportTable findingsTable(const SessionState &state, const AssemblyQuality &quality, std::size_t most)
{
    ReportTable table{Tr::tr("What needs a look")};
    QStringList findings = quality.issues + quality.warnings;
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        for (const Stage stage : resultStages) {
            for (const Step &planned : state.plan.steps(document, stage)) {
                const Step step = withLateFinding(planned, quality);
                if (step.state == StepState::Flagged || step.state == StepState::Failed)
                    findings.append(Tr::tr("%1: %2").arg(stepLabel(*state.job, step.id), step.reason()));
            }
        }
    }
    for (const QString &finding : findings) {
        if (table.rows.size() == most) {
            table.rows.push_back({Tr::tr("The exported report lists %Ln more.", nullptr,
                                         static_cast<int>(findings.size() - most))});
            break;
        }
        table.rows.push_back({finding});
    }
    if (findings.isEmpty())
        table.rows.push_back({Tr::tr("Nothing.")});
    return table;
}

ReportTable costTable(const Progress &progress)
{
    const LedgerTotal &ledger = progress.ledger;
    const auto count = [](Tokens tokens) { return formatNumber(tokens.count()); };
    const Usage &usage = ledger.usage;
    ReportTable table{
        Tr::tr("Cost"),
        {},
        {{Tr::tr("Spent"),
          ledger.unpriced > 0 && ledger.cost == Money() ? costLabel({}) : formatMoney(ledger.cost)},
         {Tr::tr("Estimate"), costLabel(progress.estimatedCost)},
         {Tr::tr("Requests"), formatNumber(ledger.attempts)},
         {Tr::tr("Tokens in"),
          Tr::tr("%1, of which %2 from the cache").arg(count(usage.prompt()), count(usage.cacheRead))},
         {Tr::tr("Tokens out"),
          Tr::tr("%1, of which %2 reasoning").arg(count(usage.output), count(usage.reasoning))}}};
    if (progress.readings.attempts > 0)
        table.rows.insert(table.rows.begin() + 1,
                          {Tr::tr("Of that, the second reading"), progress.readings.unpriced > 0
                                                                      ? costLabel({})
                                                                      : formatMoney(progress.readings.cost)});
    if (ledger.unpriced > 0)
        table.rows.push_back({Tr::tr("Requests with no price"), formatNumber(ledger.unpriced)});
    if (ledger.estimated > 0)
        table.rows.push_back({Tr::tr("Requests with estimated tokens"), formatNumber(ledger.estimated)});
    return table;
}

ReportTable timeTable(const Progress &progress)
{
    ReportTable table{Tr::tr("Time: %1 in all").arg(formatDuration(progress.elapsed)),
                      {QString(), Tr::tr("Median"), Tr::tr("p95"), Tr::tr("p99"), Tr::tr("Longest")}};
    for (const auto &[label, times] : {std::pair(Tr::tr("Whole answer"), progress.latency),
                                       std::pair(Tr::tr("First token"), progress.firstToken)}) {
        if (times) {
            table.rows.push_back({label, formatDuration(times->median), formatDuration(times->p95),
                                  formatDuration(times->p99), formatDuration(times->maximum)});
        }
    }
    return table;
}

} // namespace

std::vector<ReportTable> reportTables(const SessionState &state, std::size_t mostFindings)
{
    const Progress progress = progressOf(state, wallTime());
    const AssemblyQuality quality = state.quality ? *state.quality : assessQuality(*state.job, state.plan);
    return {qualityTable(state, progress, quality), findingsTable(state, quality, mostFindings),
            costTable(progress), timeTable(progress)};
}

} // namespace cw
