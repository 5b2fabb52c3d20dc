#include "app/cli/invocation.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"
#include "core/config/presets.h"
#include "core/config/retrieval_settings.h"
#include "core/config/run_settings.h"
#include "core/config/settings_sources.h"
#include "core/config/task_settings.h"
#include "core/plan/glossary.h"
#include "core/plan/target_languages.h"
#include "core/plan/term_table.h"
#include "core/provider/local/model_shelf.h"
#include "core/system/terminal.h"
#include "core/tasks/extract/schema_fields.h"
#include "core/text/text_form.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace cw::cli {
namespace {

/// The parser warns of a question about an option that the command does not have.
QStringList valuesOf(const QCommandLineParser &parser, const QString &name)
{
    const QStringList given = parser.optionNames();
    const bool isGiven = given.contains(name) || (name == "output"_L1 && given.contains("o"_L1));
    return isGiven ? parser.values(name) : QStringList();
}

QString lastValueOf(const QCommandLineParser &parser, const QString &name)
{
    const QStringList values = valuesOf(parser, name);
    return values.isEmpty() ? QString() : values.last();
}

Result<QVariant> asText(const QString &text)
{
    return text;
}

Result<QVariant> asNumber(const QString &text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? QVariant(number) : QVariant(text);
}

Result<QVariant> glossaryInFile(const QString &path)
{
    return TermTable::fromFile(path).map(
        [](const TermTable &terms) { return QVariant(toQString(terms.toCsv())); });
}

Result<QVariant> briefInFile(const QString &path)
{
    constexpr qint64 largestFile = 64 << 10;
    return readFile(path, largestFile)
        .and_then([&path](std::string &&bytes) { return decodeText(path, std::move(bytes)); })
        .map([](const DecodedText &decoded) { return QVariant(toQString(decoded.text)); });
}

Result<QVariant> schemaInFile(const QString &path)
{
    return loadJsonFile(path).map([](const Json &schema) { return QVariant(toQString(toJsonText(schema))); });
}

Result<QVariant> schemaForList(const QString &list)
{
    return parseFieldList(list).and_then(schemaOfFields).and_then(asText);
}

constexpr auto layoutFlags =
    std::to_array<std::pair<const char *, const char *>>({{"bilingual", "bilingual"},
                                                          {"track-changes", "tracked"},
                                                          {"review-table", "review_table"},
                                                          {"reflow", "reflowed"}});

Result<> takeListedFlags(const QCommandLineParser &parser, Settings &settings)
{
    QStringList memories;
    for (const QString &path : valuesOf(parser, u"memory"_s))
        memories.append(QFileInfo(path).absoluteFilePath());
    QStringList layouts;
    for (const auto &[option, layout] : layoutFlags) {
        if (parser.optionNames().contains(QLatin1StringView(option)))
            layouts.append(QLatin1StringView(layout));
    }
    if (layouts.size() > 1)
        return failure(ErrorKind::Input, Tr::tr("--bilingual, --track-changes, --review-table and --reflow "
                                                "each lay out the result; give only one."));
    if (parser.optionNames().contains("together"_L1))
        std::ignore = settings.set(keys::together.name(), true);
    if (parser.optionNames().contains("batch"_L1))
        std::ignore = settings.set(keys::batch.name(), true);
    if (parser.optionNames().contains("search"_L1))
        std::ignore = settings.set(keys::reading.name(), u"search"_s);
    return (memories.isEmpty() ? Result<>() : settings.set(keys::memory.name(), memories.join(u'\n')))
        .and_then([&] {
            return layouts.isEmpty() ? Result<>() : settings.set(keys::outputLayout.name(), layouts.first());
        });
}

Result<> checkGlossaryHasLanguages(const Settings &settings)
{
    const TermTable table = TermTable::fromCsv(settings.get(keys::glossary).toStdString());
    for (const QString &language : targetLanguages(settings)) {
        if (const auto terms = table.termsFor(language); terms && terms->empty())
            return failure(
                ErrorKind::Input,
                Tr::tr("The glossary has no term for %1; add a column for it, or leave the glossary out.")
                    .arg(language));
    }
    return {};
}

Result<Settings> settingsFromFlags(const QCommandLineParser &parser)
{
    struct Shorthand
    {
        QString option;
        QString key;
        Result<QVariant> (*read)(const QString &) = asText;
    };
    const std::vector<Shorthand> shorthands{{u"instruction"_s, keys::instruction.name()},
                                            {u"language"_s, keys::targetLanguage.name()},
                                            {u"glossary"_s, keys::glossary.name(), glossaryInFile},
                                            {u"brief"_s, keys::brief.name(), briefInFile},
                                            {u"words"_s, keys::targetWords.name(), asNumber},
                                            {u"fields"_s, keys::schema.name(), schemaForList},
                                            {u"schema"_s, keys::schema.name(), schemaInFile},
                                            {u"rows"_s, keys::rows.name()},
                                            {u"top"_s, keys::retrievedChunks.name(), asNumber}};
    if (!lastValueOf(parser, u"fields"_s).isEmpty() && !lastValueOf(parser, u"schema"_s).isEmpty())
        return failure(ErrorKind::Input,
                       Tr::tr("--fields and --schema both say what to extract; give only one."));
    auto settings = settingsFromAssignments(valuesOf(parser, u"set"_s));
    for (const Shorthand &shorthand : shorthands) {
        const QString text = lastValueOf(parser, shorthand.option);
        if (!settings || text.isEmpty())
            continue;
        if (const auto set = shorthand.read(text).and_then(
                [&](const QVariant &value) { return settings->set(shorthand.key, value); });
            !set)
            return failure(set);
    }
    return settings.and_then(
        [&parser](Settings &own) { return takeListedFlags(parser, own).map([&own] { return own; }); });
}

/// A rewrite takes each language, and any other task the last.
void takeLanguages(const QStringList &languages, Invocation &invocation)
{
    if (languages.size() < 2 || !appliesToTask(keys::otherLanguages.name(), invocation.settings))
        return;
    for (Settings *settings : {&invocation.settings, &invocation.flagSettings})
        settings->overlay(withTargetLanguages({}, languages));
}

/// A session has to find the same model from another folder, and after another has been downloaded.
void pinLocalModel(Settings &settings)
{
    const QString name = settings.get(keys::modelName).trimmed();
    if (name.endsWith(u".gguf", Qt::CaseInsensitive) && settings.get(keys::provider) == "local"_L1)
        std::ignore = settings.set(keys::modelName.name(), QFileInfo(name).absoluteFilePath());
    else if (name.isEmpty() && settings.get(keys::provider) == "local"_L1)
        std::ignore = settings.set(keys::modelName.name(), defaultLocalModel(false));
}

} // namespace

QList<QCommandLineOption> optionsNamed(const QStringList &names)
{
    QList<QCommandLineOption> options{
        {u"preset"_s,
         Tr::tr("summarize, ask, extract, translate, glossary, proofread, clean-transcript, report, or one "
                "that you "
                "saved."),
         Tr::tr("NAME")},
        {u"instruction"_s, Tr::tr("What the model is to do, or the question to answer."), Tr::tr("TEXT")},
        {u"language"_s, Tr::tr("The language to write the result in. A translation can have several."),
         Tr::tr("NAME")},
        {u"glossary"_s, Tr::tr("Reads terms for a rewrite from CSV or TBX."), Tr::tr("FILE")},
        {u"memory"_s, Tr::tr("Takes approved translations from TMX. It can be given several times."),
         Tr::tr("FILE")},
        {u"brief"_s, Tr::tr("Reads what holds for the whole of a rewrite from a text file."), Tr::tr("FILE")},
        {u"words"_s, Tr::tr("The length of a summary or an answer."), Tr::tr("N")},
        {u"fields"_s, Tr::tr("What to extract, such as party,signed:date,fee:number."), Tr::tr("LIST")},
        {u"schema"_s, Tr::tr("Reads what to extract from a JSON Schema of one record."), Tr::tr("FILE")},
        {u"rows"_s, Tr::tr("“document” or “record”: what has a row in an extracted table."), Tr::tr("KIND")},
        {u"together"_s, Tr::tr("Gives one summary or answer for all the documents.")},
        {u"search"_s, Tr::tr("Answers a question from the best passages alone, which costs less.")},
        {u"vectors"_s, Tr::tr("Adds each chunk’s embedding.")},
        {u"questions"_s, Tr::tr("Reads questions with the quotes that answer them from CSV."),
         Tr::tr("FILE")},
        {u"sweep"_s, Tr::tr("Tries each of a setting’s values. It can be given for several settings."),
         Tr::tr("KEY=A,B")},
        {u"top"_s, Tr::tr("How many chunks are retrieved for each question."), Tr::tr("N")},
        {u"misses"_s, Tr::tr("Lists the questions that were missed, and why.")},
        {u"count"_s, Tr::tr("How many questions to ask for. The default is 50."), Tr::tr("N")},
        {u"section"_s, Tr::tr("Writes that section of a long answer again."), Tr::tr("N")},
        {u"port"_s, Tr::tr("The port to listen on. 0 takes any that is free."), Tr::tr("N")},
        {u"host"_s, Tr::tr("The address to listen on. Any but loopback needs CHUNKWRIGHT_SERVE_TOKEN."),
         Tr::tr("ADDRESS")},
        {u"priority"_s, Tr::tr("Runs a file before those with a lower number. The default is 0."),
         Tr::tr("FILE=N")},
        {u"skip-pages"_s, Tr::tr("Leaves out pages, such as 1-4,9, counted from the first of the file."),
         Tr::tr("LIST")},
        {u"skip-section"_s, Tr::tr("Leaves out the chapter or section with that title."), Tr::tr("TITLE")},
        {u"bilingual"_s, Tr::tr("Writes each block of a rewrite after its source, or each page of a PDF.")},
        {u"track-changes"_s,
         Tr::tr("Writes a rewrite of a DOCX or ODT file as revisions, with findings as comments.")},
        {u"review-table"_s, Tr::tr("Writes a rewrite beside its source, as a DOCX table for a reviewer.")},
        {u"reflow"_s, Tr::tr("Writes a rewrite of a PDF on new pages, and not into its own.")},
        {{u"o"_s, u"output"_s},
         Tr::tr("Writes to a file, or to a folder for several documents."),
         Tr::tr("PATH")},
        {u"report"_s, Tr::tr("Writes a JSON report of cost, timing and quality."), Tr::tr("FILE")},
        {u"batch"_s, Tr::tr("Sends the requests as a batch, at half the price.")},
        {u"no-wait"_s, Tr::tr("Ends as soon as only a batch is left to wait for.")},
        {u"cancel"_s, Tr::tr("Cancels the session’s batch, and keeps the answers that it has.")},
        {u"force"_s, Tr::tr("Deletes it even if its batch is at the provider.")},
        {u"verbose"_s, Tr::tr("Tells of every answer and every retry.")},
        {u"stats"_s, Tr::tr("Prints figures instead of the chunks.")},
        {u"last"_s, Tr::tr("Takes the most recent session.")},
        {u"flagged"_s, Tr::tr("Also asks again for the chunks that need a look.")},
        {u"partial"_s, Tr::tr("Exports an unfinished result, with its gaps marked.")},
        {u"json"_s, Tr::tr("Prints JSON.")},
    };
    options.removeIf(
        [&names](const QCommandLineOption &option) { return !names.contains(option.names().last()); });
    options.append({u"config"_s, Tr::tr("Reads settings from a JSON file."), Tr::tr("FILE")});
    options.append({u"set"_s, Tr::tr("Changes one setting. The value is JSON, or else plain text."),
                    Tr::tr("KEY=VALUE")});
    return options;
}

Result<Invocation> invocationFrom(const QCommandLineParser &parser)
{
    std::vector<Result<Settings>> layers;
    for (const QString &preset : valuesOf(parser, u"preset"_s))
        layers.push_back(loadPreset(preset));
    for (const QString &file : valuesOf(parser, u"config"_s))
        layers.push_back(loadSettingsFile(file));
    layers.push_back(settingsFromEnvironment(QProcessEnvironment::systemEnvironment()));
    layers.push_back(settingsFromFlags(parser));

    const QStringList given = parser.optionNames();
    Invocation invocation{.operands = parser.positionalArguments(),
                          .output = lastValueOf(parser, u"output"_s),
                          .report = lastValueOf(parser, u"report"_s),
                          .priorities = valuesOf(parser, u"priority"_s),
                          .skippedPages = valuesOf(parser, u"skip-pages"_s).join(u','),
                          .skippedSections = valuesOf(parser, u"skip-section"_s),
                          .sections = valuesOf(parser, u"section"_s),
                          .questions = lastValueOf(parser, u"questions"_s),
                          .sweeps = valuesOf(parser, u"sweep"_s),
                          .count = lastValueOf(parser, u"count"_s),
                          .host = lastValueOf(parser, u"host"_s),
                          .port = lastValueOf(parser, u"port"_s),
                          .switches = {given.begin(), given.end()}};
    for (const auto &layer : layers) {
        if (!layer)
            return failure(layer);
        invocation.settings.overlay(*layer);
    }
    pinLocalModel(invocation.settings);
    invocation.flagSettings = *layers.back();
    takeLanguages(valuesOf(parser, u"language"_s), invocation);
    QStringList read = valuesOf(parser, u"config"_s) + valuesOf(parser, u"glossary"_s)
                       + valuesOf(parser, u"brief"_s) + valuesOf(parser, u"schema"_s);
    if (invocation.operands.contains("-"_L1))
        read.append(standardInputPath());
    for (const QString &path : std::as_const(read)) {
        if (const QFileInfo file(path); file.isFile())
            invocation.inputFiles.append(file.canonicalFilePath());
    }
    if (invocation.output == u'-')
        invocation.output.clear();
    return invocation;
}

Result<> checkFlagsApply(const Invocation &invocation, const Settings &settings)
{
    const QString forRewrites =
        Tr::tr("%1 applies only to a rewrite, such as a translation; leave it out, or choose another task.");
    const QString forMergedTexts =
        Tr::tr("%1 applies only to a summary or a question; leave it out, or choose another task.");
    const QString forTables =
        Tr::tr("%1 applies only to the preset “extract”; leave it out, or choose that task.");
    const auto *layoutFlag = std::ranges::find_if(
        layoutFlags, [&invocation](const auto &flag) { return invocation.has(flag.first); });
    const std::vector<std::tuple<QString, const char *, QString>> flags{
        {keys::glossary.name(), "glossary", forRewrites},
        {keys::memory.name(), "memory", forRewrites},
        {keys::brief.name(), "brief", forRewrites},
        {keys::outputLayout.name(), layoutFlag == layoutFlags.end() ? "bilingual" : layoutFlag->first,
         forRewrites},
        {keys::targetWords.name(), "words", forMergedTexts},
        {keys::together.name(), "together", forMergedTexts},
        {keys::reading.name(), "search",
         Tr::tr("%1 applies only to the preset “ask”; leave it out, or choose that task.")},
        {keys::schema.name(), invocation.has("fields") ? "fields" : "schema", forTables},
        {keys::rows.name(), "rows", forTables}};
    for (const auto &[key, option, refusal] : flags) {
        const bool asksForChange = invocation.flagSettings.isSet(key)
                                   && invocation.flagSettings.value(key) != settings.defaultValue(key);
        if ((asksForChange || invocation.has(option)) && !appliesToTask(key, settings))
            return failure(ErrorKind::Input,
                           refusal.arg(invocation.has(option) ? "--"_L1 + QLatin1StringView(option) : key));
    }
    return invocation.has("glossary") ? checkGlossaryHasLanguages(settings) : Result<>();
}

} // namespace cw::cli
