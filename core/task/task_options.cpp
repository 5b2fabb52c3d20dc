#include "core/task/task_options.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/chunking_settings.h"
#include "core/config/presets.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"

namespace cw {
namespace {

std::string wholeInstruction(const Settings &settings, TaskKind kind)
{
    QStringList parts;
    if (const BuiltInPreset *preset = findBuiltInPreset(settings.get(keys::preset)))
        parts.append(preset->prompt);
    parts.append(settings.get(keys::instruction).trimmed());
    parts.removeAll(QString());

    const QString language = settings.get(keys::targetLanguage).simplified();
    if (parts.isEmpty() && kind == TaskKind::Summarize)
        parts.append(findBuiltInPreset(u"summarize"_s)->prompt);
    if (!language.isEmpty())
        parts.append("Write in %1."_L1.arg(language));
    if (parts.isEmpty())
        parts.append(u"Give back the text as it is."_s);
    return parts.join("\n\n"_L1).toStdString();
}

void takeContext(TaskOptions &options, const Settings &settings)
{
    options.context = *valueIn(contextModeNames, settings.get(keys::contextMode).toStdString());
    if (options.context == ContextMode::Stateless)
        return;

    options.lookBack = static_cast<int>(settings.get(keys::maxContextChunks));
    options.sendsPreviousAnswer = settings.get(keys::includePreviousOutputs);
    const QString writer = settings.get(keys::summaryModel).trimmed();
    if (options.context == ContextMode::RollingSummary && options.lookBack > 0 && options.sendsContext()
        && writer != "quick"_L1)
        options.summaryWriter = writer.toStdString();

    if (settings.get(keys::executionMode) == "parallel"_L1) {
        options.droppedContext = options.needsEarlierAnswers() || options.writesSummaries();
        options.context = ContextMode::RollingSummary;
        options.sendsPreviousAnswer = false;
        options.summaryWriter.clear();
    }
}

} // namespace

Result<TaskOptions> TaskOptions::fromSettings(const Settings &settings)
{
    TaskOptions options;
    options.kind = *valueIn(taskKindNames, settings.get(keys::taskKind).toStdString());
    options.instruction = wholeInstruction(settings, options.kind);
    options.changesLanguage = settings.get(keys::preset) == "translate"_L1
                              || !settings.get(keys::targetLanguage).trimmed().isEmpty();
    options.overlapIsContent = settings.get(keys::overlapMode) == "content"_L1;
    options.usesMarkers =
        options.kind == TaskKind::Rewrite && settings.get(keys::keepsStructure) && !options.overlapIsContent;
    options.promptTemplate = settings.get(keys::promptTemplate).toStdString();
    if (!options.promptTemplate.empty() && options.promptTemplate.find("{{text}}") == std::string::npos) {
        return failure(
            ErrorKind::Input,
            Tr::tr("task.template would send none of the document; put {{text}} where the chunk belongs."));
    }
    takeContext(options, settings);
    return options;
}

} // namespace cw
