#include "core/task/task_options.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/chunking_settings.h"
#include "core/config/long_answer_settings.h"
#include "core/config/presets.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/task/sizing.h"

namespace cw {
namespace {

std::string wholeInstruction(const Settings &settings, TaskKind kind)
{
    constexpr QLatin1StringView languagePlace("{{language}}");
    const QString own = settings.get(keys::instruction).trimmed();
    const QString language = settings.get(keys::targetLanguage).simplified();
    const BuiltInPreset *preset = findBuiltInPreset(settings.get(keys::preset));
    // Some kinds have a preset of the same name, which says what the bare kind does not.
    if (!preset && (own.isEmpty() || kind != TaskKind::Summarize))
        preset = findBuiltInPreset(toQString(nameIn(taskKindNames, kind)));
    const QString prompt = preset ? preset->prompt : QString();

    QStringList parts{QString(prompt).replace(languagePlace, language.isEmpty()
                                                                 ? u"the language that is named below"_s
                                                                 : language),
                      own};
    if (!language.isEmpty() && !prompt.contains(languagePlace)) {
        parts.append(
            (kind == TaskKind::Extract ? "Write the values in %1, but not the quotes."_L1 : "Write in %1."_L1)
                .arg(language));
    }
    parts.removeAll(QString());
    return parts.isEmpty() ? "Give back the text as it is." : parts.join("\n\n"_L1).toStdString();
}

LongAnswerOptions longAnswerOptionsIn(const Settings &settings)
{
    return {.isEnabled = settings.get(keys::longAnswersEnabled),
            .threshold = settings.get(keys::detectsLongRequests)
                             ? std::optional(settings.get(keys::detectionThreshold))
                             : std::nullopt,
            .mostSections = static_cast<int>(settings.get(keys::mostSections)),
            .sectionLimit = Tokens(settings.get(keys::sectionTokens)),
            .outlineLimit = Tokens(settings.get(keys::outlineTokens)),
            .outlineAttempts = static_cast<int>(settings.get(keys::outlineRetries)) + 1};
}

Result<> takeGlossary(TaskOptions &options, const Settings &settings)
{
    if (options.kind != TaskKind::Rewrite)
        return {};
    return parseTerms(settings.get(keys::glossary).toStdString()).map([&options](std::vector<Term> &&terms) {
        if (!terms.empty())
            options.glossary = std::make_shared<const Glossary>(std::move(terms));
    });
}

Result<> takeSchema(TaskOptions &options, const Settings &settings)
{
    options.listsTerms = settings.get(keys::preset) == "glossary"_L1;
    // Fields that are left over from another task must not take the place of a glossary's.
    const auto schema = (options.listsTerms ? *loadPreset(u"glossary"_s) : settings).get(keys::schema);
    if (options.kind != TaskKind::Extract || !schema)
        return {};
    options.hasRowPerRecord = options.listsTerms || settings.get(keys::rows) == "record"_L1;
    return RecordSchema::parse(schema->toStdString()).map([&options](auto &&parsed) {
        options.schema = std::forward<decltype(parsed)>(parsed);
    });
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
    const QString preset = settings.get(keys::preset);
    options.keepsSpeakers = preset == "clean-transcript"_L1;
    options.keepsNumbers = options.keepsSpeakers || preset == "translate"_L1 || preset == "proofread"_L1;
    if (const auto words = settings.get(keys::targetWords); words && mergesNotes(options.kind))
        options.targetLength = tokensForWords(*words);
    options.longAnswer = longAnswerOptionsIn(settings);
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
    return takeGlossary(options, settings)
        .and_then([&] { return takeSchema(options, settings); })
        .map([&options] { return std::move(options); });
}

} // namespace cw
