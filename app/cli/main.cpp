#include "app/cli/commands.h"
#include "app/cli/store_access.h"
#include "core/base/application.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/value_check.h"
#include "core/formats/writers/writers.h"
#include "core/provider/local/llama_server.h"
#include "core/system/interrupt.h"
#include "core/tasks/built_in_tasks.h"

namespace cw::cli {
namespace {

enum class Operands : std::uint8_t {
    None,
    File,
    Files,
    Session,
    Request,
    Pair,
    SessionAndFile,
    SessionAndQuestion,
    OptionalFile,
    OptionalModel
};

struct Command
{
    QString name;
    Operands operands = Operands::None;
    QString options;
    QString summary;
    CommandResult (*run)(const Invocation &) = nullptr;
};

std::vector<Command> allCommands()
{
    const QString task =
        u"preset instruction language glossary memory brief words fields schema rows together search skip-pages skip-section "_s;
    const QString output = u"output bilingual track-changes review-table reflow report "_s;
    return {
        {u"run"_s, Operands::Files, task + output + "priority batch no-wait verbose"_L1,
         Tr::tr("Puts documents through a model. With no preset or instruction, summarises."), runDocuments},
        {u"follow-up"_s, Operands::SessionAndQuestion, u"last search words output report verbose"_s,
         Tr::tr("Asks the same documents a question that builds on an earlier one."), askFollowUp},
        {u"write"_s, Operands::Request, u"instruction language output report verbose"_s,
         Tr::tr("Plans a long answer, and writes it section by section."), writeLongAnswer},
        {u"serve"_s, Operands::None, u"port host"_s, Tr::tr("Answers POST /api/chat over HTTP."), serveChat},
        {u"estimate"_s, Operands::Files, task + "batch"_L1,
         Tr::tr("Prints the tokens, cost and time that a run would take."), printEstimate},
        {u"resume"_s, Operands::Session, output + "last flagged section batch no-wait cancel verbose"_L1,
         Tr::tr("Goes on with a session, and tries its failed chunks again."), resumeSession},
        {u"export"_s, Operands::Session, output + "last partial"_L1, Tr::tr("Writes a session’s result."),
         exportSession},
        {u"import"_s, Operands::SessionAndFile, u"last"_s,
         Tr::tr("Takes back the changes in a table for a reviewer."), importReview},
        {u"sessions"_s, Operands::None, u"json"_s, Tr::tr("Lists the stored sessions."), printSessions},
        {u"delete"_s, Operands::Session, u"last force"_s,
         Tr::tr("Deletes a session, with its sources and answers."), deleteStoredSession},
        {u"check"_s, Operands::Pair, u"language glossary json output"_s,
         Tr::tr("Compares a translation with its source, with no model."), checkPair},
        {u"align"_s, Operands::Pair, u"language output"_s,
         Tr::tr("Makes a TMX memory of a translation and its source, with no model."), alignPair},
        {u"brief"_s, Operands::Files, u"language skip-pages skip-section"_s,
         Tr::tr("Prints a brief for a rewrite, which the model proposes from a sample."), proposeBrief},
        {u"text"_s, Operands::File, {}, Tr::tr("Prints the text that would be chunked."), printText},
        {u"count"_s, Operands::File, {}, Tr::tr("Prints the number of tokens."), printCount},
        {u"chunk"_s, Operands::Files, task + "stats vectors"_L1, Tr::tr("Prints the chunks as JSON Lines."),
         printChunks},
        {u"evaluate"_s, Operands::Files, u"questions sweep top misses json skip-pages skip-section"_s,
         Tr::tr("Scores chunk settings by how well a search finds known answers."), evaluateChunking},
        {u"questions"_s, Operands::Files, u"count output skip-pages skip-section"_s,
         Tr::tr("Has the model write test questions for “evaluate”."), proposeQuestions},
        {u"worker"_s, Operands::None, u"verbose"_s,
         Tr::tr("Answers requests from execution.queue, with its own model and key."), runWorker},
        {u"models"_s,
         Operands::None,
         {},
         Tr::tr("Asks the provider for its models, which also tests the connection."),
         printModels},
        {u"download"_s,
         Operands::OptionalModel,
         {},
         Tr::tr("Downloads a model to run on this computer."),
         downloadLocalModel},
        {u"update-prices"_s,
         Operands::OptionalFile,
         {},
         Tr::tr("Brings the catalogue up to date from LiteLLM’s table, or a copy of it."),
         updatePrices},
        {u"settings"_s,
         Operands::None,
         {},
         Tr::tr("Prints every setting, with its default and its meaning."),
         printSettings},
    };
}

QString syntaxOf(const Command &command)
{
    const std::array operands{QString(),
                              Tr::tr(" FILE"),
                              Tr::tr(" FILE..."),
                              Tr::tr(" ID|--last"),
                              Tr::tr(" REQUEST [FILE...]"),
                              Tr::tr(" SOURCE RESULT"),
                              Tr::tr(" ID|--last FILE"),
                              Tr::tr(" ID|--last QUESTION"),
                              Tr::tr(" [FILE]"),
                              Tr::tr(" [MODEL]")};
    return command.name + operands.at(static_cast<std::size_t>(command.operands));
}

QString overview(const std::vector<Command> &commands)
{
    constexpr int syntaxWidth = 30;
    QString text = Tr::tr("Usage: chunkwright-cli COMMAND [OPTIONS]") + "\n\n"_L1;
    for (const Command &command : commands)
        text += "  "_L1 + syntaxOf(command).leftJustified(syntaxWidth) + command.summary + u'\n';
    return text + u'\n' + Tr::tr("“chunkwright-cli COMMAND --help” lists a command’s options.") + u'\n';
}

bool takes(const Command &command, const Invocation &invocation)
{
    const qsizetype count = invocation.operands.size();
    switch (command.operands) {
    case Operands::None:
        return count == 0;
    case Operands::File:
        return count == 1;
    case Operands::OptionalFile:
    case Operands::OptionalModel:
        return count <= 1;
    case Operands::Pair:
        return count == 2;
    case Operands::Files:
    case Operands::Request:
        return count >= 1;
    case Operands::SessionAndFile:
    case Operands::SessionAndQuestion:
        return count == (invocation.has("last") ? 1 : 2);
    case Operands::Session:
        break;
    }
    return count == (invocation.has("last") ? 0 : 1);
}

bool sizesRequests(const QString &command)
{
    return u"run write serve estimate brief questions"_s.split(u' ').contains(command);
}

CommandResult execute(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(optionsNamed(command.options.split(u' ')));
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Prints this help."));
    parser.addOption(help);
    const QString hint = Tr::tr("See “chunkwright-cli %1 --help”.").arg(command.name);
    if (!parser.parse(arguments))
        return failure(ErrorKind::Input, parser.errorText() + u' ' + hint);

    const QString usage = Tr::tr("Usage: chunkwright-cli %1 [OPTIONS]").arg(syntaxOf(command));
    if (parser.isSet(help))
        return print((usage + u'\n' + parser.helpText().section(u'\n', 1)).toStdString());
    return invocationFrom(parser).and_then([&](const Invocation &invocation) -> CommandResult {
        if (!takes(command, invocation))
            return failure(ErrorKind::Input, usage + ". "_L1 + hint);
        if (sizesRequests(command.name))
            askAboutModel(invocation.settings);
        return command.run(invocation);
    });
}

/// A result may be a PDF, which needs fonts. The other commands start faster without them.
bool writesResults(std::string_view command)
{
    return command == "run" || command == "write" || command == "resume" || command == "follow-up"
           || command == "export";
}

CommandResult dispatch(QStringList arguments)
{
    const auto commands = allCommands();
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == "--version"_L1)
        return print("chunkwright-cli " + QCoreApplication::applicationVersion().toStdString() + '\n');
    if (name == "--help"_L1 || name == "-h"_L1 || name == "help"_L1)
        return print(overview(commands).toStdString());
    if (name.isEmpty() || name.startsWith(u'-')) {
        std::ranges::for_each(overview(commands).trimmed().split(u'\n'), tell);
        return ExitStatus::BadInput;
    }
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return execute(*command, arguments);

    QStringList names;
    for (const Command &command : commands)
        names.append(command.name);
    return failure(ErrorKind::Input,
                   Tr::tr("There is no command “%1”; the nearest is “%2”, and --help lists them all.")
                       .arg(name, nearestOf(names, name)));
}

} // namespace
} // namespace cw::cli

int main(int argc, char *argv[])
{
    cw::installSignalHandlers(static_cast<int>(cw::cli::ExitStatus::Resumable));
    const auto application = cw::cli::writesResults(argc > 1 ? argv[1] : "")
                                 ? cw::makeApplicationWithFonts(argc, argv)
                                 : std::make_unique<QCoreApplication>(argc, argv);
    cw::setUpApplication();
    cw::installLanguage();
    cw::addBuiltInTasks();
    QObject::connect(&cw::LocalServers::instance(), &cw::LocalServers::loading, application.get(),
                     [](const QString &model) { cw::cli::tell(cw::Tr::tr("Loading “%1”…").arg(model)); });
    const auto status = cw::cli::dispatch(QCoreApplication::arguments());
    if (!status)
        cw::cli::tell(status.error().message);
    return static_cast<int>(status ? *status : cw::cli::exitStatusFor(status.error()));
}
