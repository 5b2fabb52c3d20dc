#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings_sources.h"
#include "core/monitoring/chunk_report.h"
#include "core/project/evaluation.h"
#include "core/project/model_questions.h"
#include "core/results/place_label.h"
#include "core/results/result_export.h"

namespace cw::cli {
namespace {

Corpus corpusOf(const Inputs &inputs, const Job &job)
{
    std::vector<CorpusDocument> documents;
    documents.reserve(inputs.batch.sources.size());
    const QStringList paths = documentPathsOf(job);
    for (qsizetype index = 0; const JobSource &source : inputs.batch.sources)
        documents.push_back({source.chunker, source.constraints, paths[index++]});
    return Corpus::of(std::move(documents));
}

Result<std::vector<TestQuestion>> questionsFor(const Corpus &corpus, std::span<const WrittenQuestion> written)
{
    PlacedQuestions placed = placeQuestions(corpus, written);
    if (!placed.notice().isEmpty())
        tell(placed.notice());
    if (placed.questions.empty())
        return failure(ErrorKind::Input,
                       Tr::tr("No question is for these documents; check its corpus_id and its quote."));
    if (const auto count = std::ranges::count(placed.questions, Author::Model, &TestQuestion::author);
        count > 0)
        tell(Tr::tr("%Ln question(s) written by a model.", nullptr, static_cast<int>(count)));
    return std::move(placed.questions);
}

QString nameOf(const Settings &changes)
{
    return changes == Settings() ? Tr::tr("as set") : toAssignments(changes).join(u' ');
}

std::string scoreTable(const Sweep &swept)
{
    const auto percent = [](double share) { return QLocale().toString(100 * share, 'f', 1); };
    QList<QStringList> rows{{Tr::tr("Recall %"), u"±"_s, Tr::tr("Precision %"), Tr::tr("IoU %"),
                             Tr::tr("Cut %"), Tr::tr("Tokens"), Tr::tr("Settings")}};
    for (std::size_t index = 0; const Score &score : swept.scores)
        rows.append({percent(score.recall), percent(score.recallMargin), percent(score.precision),
                     percent(score.iou), percent(score.answersCut), formatNumber(std::llround(score.tokens)),
                     nameOf(swept.changes[index++])});

    constexpr qsizetype narrowest = 6;
    QString table;
    for (const QStringList &row : std::as_const(rows)) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            table += row[column].rightJustified(std::max(narrowest, rows.first()[column].size())) + "  "_L1;
        table += row.last() + u'\n';
    }
    if (swept.scores.size() > 1)
        table += u'\n'
                 + Tr::tr("The cheapest that is not measurably worse than the best: %1")
                       .arg(nameOf(swept.changes[recommendedOf(swept.scores)]))
                 + u'\n';
    return table.toStdString();
}

Json passagesToJson(const Corpus &corpus, std::span<const IndexedPassage> passages)
{
    Json list = Json::array();
    for (const auto &[document, range] : passages)
        list.push_back({{"document", corpus.documents[document].path.toStdString()},
                        {"start_byte", range.begin},
                        {"end_byte", range.end}});
    return list;
}

Json missesToJson(const Corpus &corpus, std::span<const TestQuestion> questions, const Evaluation &evaluation)
{
    Json misses = Json::array();
    for (std::size_t index = 0; const SearchOutcome &outcome : evaluation.outcomes) {
        const TestQuestion &question = questions[index++];
        if (!outcome.missed.empty()) {
            misses.push_back({{"question", question.text},
                              {"recall", outcome.recall},
                              {"rank", outcome.rank ? Json(*outcome.rank) : Json()},
                              {"missed", passagesToJson(corpus, outcome.missed)},
                              {"cuts", passagesToJson(corpus, outcome.cuts)},
                              {"retrieved", passagesToJson(corpus, outcome.retrieved)}});
        }
    }
    return misses;
}

std::string missListing(const Corpus &corpus, std::span<const TestQuestion> questions,
                        const Evaluation &evaluation)
{
    const auto lines = [&corpus](const QString &label, std::span<const IndexedPassage> passages) {
        QString text;
        for (const auto &[document, range] : passages) {
            const CorpusDocument &source = corpus.documents[document];
            const QString place =
                QString(source.path + u' ' + placeLabel(source.document(), range)).trimmed();
            text +=
                "  "_L1
                + printable("%1 [%2] %3"_L1.arg(label, place, excerpt(range.of(source.document().text), 100)))
                + u'\n';
        }
        return text;
    };
    QString listing;
    for (std::size_t index = 0; const SearchOutcome &outcome : evaluation.outcomes) {
        const TestQuestion &question = questions[index++];
        if (!outcome.missed.empty())
            listing += u'\n' + printable(toQString(question.text).simplified()) + "\n  "_L1
                       + explainMiss(outcome) + u'\n' + lines(Tr::tr("Missed:"), outcome.missed)
                       + lines(Tr::tr("Retrieved:"), outcome.retrieved);
    }
    return listing.toStdString();
}

/// The table has the misses of the recommended settings, and JSON those of each.
Result<std::string> reportOf(const Invocation &invocation, Corpus &corpus,
                             std::span<const TestQuestion> questions, const Sweep &swept, Embedder &embedder)
{
    const bool isJson = invocation.has("json");
    const std::size_t recommended = recommendedOf(swept.scores);
    std::string report = isJson ? "" : scoreTable(swept);
    for (std::size_t index = 0; index < swept.scores.size(); ++index) {
        Json line = scoreToJson(invocation.settings, swept.changes[index], swept.scores[index]);
        line["recommended"] = index == recommended;
        if (invocation.has("misses") && (isJson || index == recommended)) {
            const auto evaluation =
                evaluate(corpus, questions, invocation.settings.with(swept.changes[index]), embedder);
            if (!evaluation)
                return failure(evaluation);
            line["misses"] = missesToJson(corpus, questions, *evaluation);
            report += isJson ? "" : missListing(corpus, questions, *evaluation);
        }
        report += isJson ? toJsonText(line) + '\n' : "";
    }
    return report;
}

} // namespace

CommandResult evaluateChunking(const Invocation &invocation)
{
    if (invocation.questions.isEmpty())
        return failure(ErrorKind::Input, Tr::tr("Scoring needs questions; name a CSV file with --questions, "
                                                "or have the model write one with “questions”."));
    const auto changes = sweepOf(invocation.sweeps);
    const auto written =
        changes.and_then([&](const auto &) { return readQuestionFile(invocation.questions); });
    // The settings need go together only once the sweep has changed them.
    Invocation reading = invocation;
    for (const QString &key : invocation.settings.keysThatAreSet().filter("chunking."_L1))
        reading.settings.reset(key);
    const auto inputs = written.and_then([&](const auto &) { return Inputs::readForSample(reading); });
    const auto job = inputs.and_then([](const Inputs &read) { return read.job(); });
    if (!job)
        return failure(job);

    Corpus corpus = corpusOf(*inputs, *job);
    const auto questions = questionsFor(corpus, *written);
    auto embedder = questions.and_then([&](const auto &) {
        return embedderFor(invocation.settings, std::ranges::any_of(*changes, [&](const Settings &change) {
                               return needsVectors(invocation.settings.with(change));
                           }));
    });
    return embedder
        .and_then(
            [&](Embedder &ready) { return sweep(corpus, *questions, invocation.settings, *changes, ready); })
        .and_then([&](const Sweep &swept) {
            if (!swept.refusals.isEmpty())
                tell(Tr::tr("%Ln combination(s) left out. %1", nullptr,
                            static_cast<int>(swept.refusals.size()))
                         .arg(swept.refusals.first()));
            tellOfVectors(*embedder);
            return reportOf(invocation, corpus, *questions, swept, *embedder);
        })
        .and_then(print)
        .map([&inputs](ExitStatus status) {
            return inputs->batch.unread.empty() ? status : ExitStatus::BadInput;
        });
}

CommandResult proposeQuestions(const Invocation &invocation)
{
    constexpr int usualCount = 50;
    const int count = invocation.count.isEmpty() ? usualCount : invocation.count.toUShort();
    if (count == 0)
        return failure(ErrorKind::Input, Tr::tr("--count needs a number from 1 to 65535."));
    const auto inputs = Inputs::readForSample(invocation);
    const auto job = inputs.and_then([](const Inputs &read) { return read.job(); });
    const auto state =
        job.and_then([&](const Job &made) {
               return invocation.output.isEmpty() ? Result<>() : checkWritable(made, invocation.output, {});
           })
            .and_then([&] { return jobForQuestions(*job, count); })
            .and_then(std::bind_front(runTrial, invocation));
    if (!state)
        return failure(state);
    if (!state->isAnswered())
        return failure(ErrorKind::Remote, state->stopReason);

    const Corpus corpus = corpusOf(*inputs, *job);
    std::vector<WrittenQuestion> written;
    for (const TestQuestion &question :
         placeQuestions(corpus, questionsWrittenIn(*state->job, state->plan)).questions)
        written.push_back(writtenQuestion(corpus, question));
    const QString yield = describeYield(written.size(), *state->job);
    if (written.empty())
        return failure(ErrorKind::Remote, yield);
    tell(yield);
    const std::string csv = questionsAsCsv(written);
    return invocation.output.isEmpty()
               ? print(csv)
               : writeFile(invocation.output, csv).map([] { return ExitStatus::Complete; });
}

} // namespace cw::cli
