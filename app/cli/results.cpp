#include "app/cli/results.h"

#include "app/cli/store_access.h"
#include "core/base/clock.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/formats/folder_listing.h"
#include "core/monitoring/progress.h"
#include "core/monitoring/report.h"
#include "core/project/delivery.h"
#include "core/results/record_table.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace cw::cli {
namespace {

ExportOptions exportOptionsOf(const Invocation &invocation, const Job &job,
                              const std::shared_ptr<Store> &store)
{
    Settings settings = job.settings;
    settings.overlay(invocation.settings);
    ExportOptions options = exportOptionsFor(settings, store);
    options.protectedFiles.add(invocation.settings);
    options.protectedFiles.addInputs(invocation.inputFiles);
    return options;
}

bool reportIsOutput(const Invocation &invocation)
{
    return !invocation.output.isEmpty() && resolvedPath(invocation.report) == resolvedPath(invocation.output);
}

/// The files of a session that could not be opened are not known, so a refusal replaces none that could be
/// one.
bool isPlaceOfAReport(const QString &path)
{
    const QFileInfo file(path);
    if (file.size() == 0)
        return true;
    const auto json = parseJson(readFile(path, file.size()).value_or(""));
    return json ? json->contains("conversation_id") : file.suffix() == "json"_L1;
}

/// A flag that would do nothing is refused, and so is a table for a terminal.
Result<> checkLayout(const Invocation &invocation, const Job &job)
{
    if (invocation.has("review-table") && invocation.output.isEmpty())
        return resultFormatFor(job, 0, {}, RewriteLayout::ReviewTable).map([](ResultFormat) {});
    const QString ending = QFileInfo(invocation.output).isDir() || job.documents.size() > 1
                               ? QString()
                               : QFileInfo(invocation.output).suffix();
    bool tracksSome = false;
    for (int document = 0; document < std::ssize(job.documents); ++document)
        tracksSome =
            tracksSome
            || (canTrackChanges(job, document)
                && (ending.isEmpty() || resultFormatFor(job, document, ending) == ResultFormat::Own));
    if (!invocation.has("track-changes") || (tracksSome && !invocation.output.isEmpty()))
        return {};
    return failure(ErrorKind::Input, Tr::tr("--track-changes writes a DOCX or ODT source back in its own "
                                            "format; name such a source, and a file or folder with -o."));
}

Result<> checkReport(const Invocation &invocation, const Job &job, const std::shared_ptr<Store> &store)
{
    if (invocation.report.isEmpty())
        return {};
    if (reportIsOutput(invocation))
        return failure(ErrorKind::Input,
                       Tr::tr("The report would replace the result; give them different names."));
    return checkWritable(job, invocation.report, exportOptionsOf(invocation, job, store));
}

/// A cause that stopped the whole run is told once, and not for each chunk.
void tellFlags(const SessionState &state)
{
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        for (const Stage stage : resultStages) {
            for (const Step &stored : state.plan.steps(document, stage)) {
                const Step step = state.quality ? withLateFinding(stored, *state.quality) : stored;
                const QString label = stepLabel(*state.job, step.id);
                if (step.state == StepState::Flagged)
                    tell(Tr::tr("%1 needs a look: %2").arg(label, step.reason()));
                else if (step.state == StepState::Failed && !state.stopReason.contains(step.reason()))
                    tell(Tr::tr("%1 failed: %2").arg(label, step.reason()));
            }
        }
    }
}

void tellTotals(const SessionState &state)
{
    const Progress progress = progressOf(state, wallTime());
    QStringList parts{
        Tr::tr("%Ln chunk(s) in %1", nullptr, progress.chunks).arg(formatDuration(progress.elapsed))};
    if (progress.reused > 0)
        parts.append(Tr::tr("%Ln reused", nullptr, progress.reused));
    if (!state.job->model.isBuiltIn() && state.job->settings.get(keys::trackCosts))
        parts.append(progress.ledger.unpriced > 0 ? Tr::tr("unpriced") : formatMoney(progress.ledger.cost));
    tell(Tr::tr("Finished %1.").arg(parts.join(listSeparator())));
    if (progress.flagged + progress.flaggedMerges > 0)
        tell(Tr::tr("To ask again for those that need a look: chunkwright-cli resume %1 --flagged")
                 .arg(state.id));
}

CommandResult deliverResult(const Invocation &invocation, const SessionState &state,
                            const std::shared_ptr<Store> &store)
{
    ExportOptions options = exportOptionsOf(invocation, *state.job, store);
    if (state.job->task->traits().result == ResultForm::Table)
        tell(tableSummary(*state.job->task->table(*state.job, state.plan, {})));
    if (invocation.output.isEmpty()) {
        return printResults(*state.job, state.plan, options.layout)
            .and_then([](const PrintedResults &printed) {
                std::ranges::for_each(printed.notices, tell);
                return print(printed.bytes);
            });
    }
    options.sessionFields = sessionFieldsOf(state);
    return exportResults(*state.job, state.plan, invocation.output, options)
        .map([](const QStringList &notices) {
            std::ranges::for_each(notices, tell);
            return ExitStatus::Complete;
        });
}

/// With the flags that no session keeps.
QString resumeArguments(const Invocation &invocation, const SessionState &state)
{
    QString arguments = state.id;
    for (auto [flag, path] :
         {std::pair("-o"_L1, invocation.output), std::pair("--report"_L1, invocation.report)}) {
        if (!path.isEmpty())
            arguments += u" %1 '%2'"_s.arg(flag, path.replace(u'\'', "'\\''"_L1));
    }
    return arguments;
}

ExitStatus concludeUnanswered(const Invocation &invocation, const SessionState &state)
{
    tell(state.stopReason);
    const Progress progress = progressOf(state, wallTime());
    if (progress.answered > 0 || progress.batched > 0) {
        tell(Tr::tr("%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3")
                 .arg(formatNumber(progress.answered), formatNumber(progress.chunks),
                      resumeArguments(invocation, state)));
    }
    if (progress.answered > 0 && state.job->task->traits().result == ResultForm::Table)
        tell(Tr::tr("For the table as far as it goes: chunkwright-cli export %1 --partial").arg(state.id));
    return state.status == SessionStatus::Error ? ExitStatus::Failure : ExitStatus::Resumable;
}

} // namespace

Result<> checkOutputs(const Invocation &invocation, const Job &job, const std::shared_ptr<Store> &store)
{
    return checkLayout(invocation, job)
        .and_then([&] { return checkReport(invocation, job, store); })
        .and_then([&] {
            return invocation.output.isEmpty()
                       ? Result<>()
                       : checkDestination(job, invocation.output, exportOptionsOf(invocation, job, store));
        });
}

Result<> writeReport(const Invocation &invocation, const SessionState &state)
{
    return invocation.report.isEmpty()
               ? Result<>()
               : writeFile(invocation.report, toPrettyJsonText(sessionReport(state, wallTime())));
}

void reportRefusal(const Invocation &invocation, const Error &error)
{
    if (invocation.report.isEmpty() || reportIsOutput(invocation))
        return;
    ProtectedFiles files;
    files.add(invocation.settings);
    files.addInputs(invocation.inputFiles);
    files.addSources(expandFolders(invocation.operands).files);
    if (isPlaceOfAReport(invocation.report) && files.check(invocation.report))
        std::ignore = writeFile(invocation.report, toPrettyJsonText(refusalReport(error)));
}

CommandResult conclude(const Invocation &invocation, const SessionState &state,
                       const std::shared_ptr<Store> &store)
{
    tellFlags(state);
    const auto reported = writeReport(invocation, state);
    if (!reported)
        tell(reported.error().message);
    if (!state.isAnswered())
        return concludeUnanswered(invocation, state);

    const bool hasGaps = !state.isComplete();
    if (hasGaps)
        tell(state.answeredStatus().reason);
    if (!reported || (hasGaps && !invocation.output.isEmpty())) {
        tell(Tr::tr("Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 "
                    "-o PATH")
                 .arg(hasGaps ? state.id + " --partial"_L1 : state.id));
        return reported ? ExitStatus::BadInput : ExitStatus::Failure;
    }
    return deliverResult(invocation, state, store).map([&](ExitStatus delivered) {
        tellTotals(state);
        return hasGaps ? ExitStatus::BadInput : delivered;
    });
}

CommandResult exportSession(const Invocation &invocation)
{
    const auto store = openStoreFor(invocation.settings);
    auto state = store.and_then([&](const auto &opened) { return chosenSession(*opened, invocation); })
                     .and_then([&store](const QString &id) { return await((*store)->read(id)); });
    if (!state)
        return failure(state);
    state->quality = assessQuality(*state->job, state->plan);
    const auto ready = checkFlagsApply(invocation, state->job->settings)
                           .and_then([&] { return checkLayout(invocation, *state->job); })
                           .and_then([&] { return checkReport(invocation, *state->job, *store); })
                           .and_then([&] { return writeReport(invocation, *state); });
    if (!ready)
        return failure(ready);
    const bool allowsGaps = invocation.has("partial");
    if (!state->isAnswered() && !allowsGaps) {
        tell(Tr::tr(
            "The session is not complete; resume it, or add --partial for a result with its gaps marked."));
        return ExitStatus::Resumable;
    }
    tellFlags(*state);
    std::ranges::for_each(state->quality->issues, tell);
    return deliverResult(invocation, *state, *store).map([&](ExitStatus delivered) {
        if (allowsGaps || state->isComplete())
            return delivered;
        tell(state->answeredStatus().reason);
        return ExitStatus::BadInput;
    });
}

} // namespace cw::cli
