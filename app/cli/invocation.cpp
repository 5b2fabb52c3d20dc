#include "app/cli/invocation.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/presets.h"
#include "core/config/settings_sources.h"
#include "core/config/task_settings.h"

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

Result<Settings> settingsFromFlags(const QCommandLineParser &parser)
{
    auto settings = settingsFromAssignments(valuesOf(parser, u"set"_s));
    for (const auto &[option, key] :
         {std::pair(u"instruction"_s, keys::instruction), std::pair(u"language"_s, keys::targetLanguage)}) {
        const QString value = lastValueOf(parser, option);
        if (const auto set = settings && !value.isEmpty() ? settings->set(key.name(), value) : Result<>();
            !set)
            return failure(set);
    }
    if (settings && parser.optionNames().contains("bilingual"_L1))
        std::ignore = settings->set(keys::outputLayout.name(), u"bilingual"_s);
    return settings;
}

} // namespace

QList<QCommandLineOption> optionsNamed(const QStringList &names)
{
    QList<QCommandLineOption> options{
        {u"preset"_s, Tr::tr("summarize, translate, proofread, clean-transcript, or one that you saved."),
         Tr::tr("NAME")},
        {u"instruction"_s, Tr::tr("What the model is to do."), Tr::tr("TEXT")},
        {u"language"_s, Tr::tr("The language to write the result in."), Tr::tr("NAME")},
        {u"priority"_s, Tr::tr("Runs a file before those with a lower number. The default is 0."),
         Tr::tr("FILE=N")},
        {u"skip-pages"_s, Tr::tr("Leaves out pages, such as 1-4,9, counted from the first of the file."),
         Tr::tr("LIST")},
        {u"skip-section"_s, Tr::tr("Leaves out the chapter or section with that title."), Tr::tr("TITLE")},
        {u"bilingual"_s, Tr::tr("Writes each block of a rewrite after its source.")},
        {{u"o"_s, u"output"_s},
         Tr::tr("Writes to a file, or to a folder for several documents."),
         Tr::tr("PATH")},
        {u"report"_s, Tr::tr("Writes a JSON report of cost, timing and quality."), Tr::tr("FILE")},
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
                          .switches = {given.begin(), given.end()}};
    for (const auto &layer : layers) {
        if (!layer)
            return failure(layer);
        invocation.settings.overlay(*layer);
    }
    invocation.flagSettings = *layers.back();
    if (invocation.output == u'-')
        invocation.output.clear();
    return invocation;
}

} // namespace cw::cli
