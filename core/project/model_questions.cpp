#include "core/project/model_questions.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/boundaries.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/formats/reader.h"
#include "core/quality/quote_finder.h"

#include <QRegularExpression>

namespace cw {
namespace {

constexpr QLatin1StringView
    questionRequest("Write one question that a person might type into a search box, and that a sentence or "
                    "two of the text answer. "
                    "It must make sense to someone who has not seen the text, and use other words than the "
                    "text where it can. "
                    "Write it in the language of the text. Reply with two lines:\n"
                    "QUESTION: the question\n"
                    "QUOTE: the sentence or two that answer it, copied letter for letter");

std::vector<IndexedPassage> keptRangesOf(const Job &job)
{
    std::vector<IndexedPassage> kept;
    for (int index = 0; const JobDocument &entry : job.documents) {
        for (const Chunk &chunk : entry.chunks) {
            if (kept.empty() || kept.back().document != index || kept.back().range.end != chunk.ownedBegin)
                kept.push_back({index, chunk.owned()});
            kept.back().range.end = chunk.range.end;
        }
        ++index;
    }
    return kept;
}

std::vector<std::string_view> samplesOf(const Job &job, std::size_t count)
{
    constexpr std::size_t longestSample = 1600;
    constexpr std::size_t shortestSample = 200;
    const std::vector<IndexedPassage> kept = keptRangesOf(job);
    std::size_t total = 0;
    for (const IndexedPassage &passage : kept)
        total += passage.range.size();
    const std::size_t stride = std::max((total + count - 1) / count, shortestSample);

    std::vector<std::string_view> samples;
    std::size_t ahead = 0;
    for (const auto &[index, range] : kept) {
        const Document &document = *job.documents[index].document;
        const auto boundaryFrom = [&, whole = range](ByteOffset offset) {
            const ByteRange window{
                codePointStart(document.text, offset),
                codePointStart(document.text, std::min(whole.end, offset + shortestSample))};
            return offset == whole.begin || offset >= whole.end ? std::min(offset, whole.end)
                                                                : firstBoundary(document, window);
        };
        for (; ahead < range.size(); ahead += stride) {
            const ByteOffset start = range.begin + ahead;
            const ByteOffset begin = boundaryFrom(start);
            const ByteRange sample{begin,
                                   std::max(begin, boundaryFrom(start + std::min(stride, longestSample)))};
            if (hasLetter(sample.of(document.text)))
                samples.push_back(trimmed(sample.of(document.text)));
        }
        ahead -= range.size();
    }
    return samples;
}

} // namespace

Result<Job> jobForQuestions(const Job &job, int count)
{
    Settings settings = job.settings;
    for (const QString &key : job.settings.keysThatAreSet()) {
        if (key.startsWith("task."_L1) || key == keys::batch.name())
            settings.reset(key);
    }
    auto recipe =
        settings.set(keys::taskKind.name(), u"map"_s)
            .and_then([&] { return settings.set(keys::instruction.name(), QString(questionRequest)); })
            .and_then([&] { return settings.set(keys::contextMode.name(), u"stateless"_s); })
            .and_then([&] { return Recipe::fromSettings(settings); });
    if (!recipe)
        return failure(recipe);

    std::string text;
    JobDocument entry;
    for (const std::string_view sample : samplesOf(job, count)) {
        const ByteOffset begin = text.size();
        text.append(sample).append("\n\n");
        entry.chunks.push_back(
            {{begin, text.size()}, begin, recipe->tokenizer->count(sample), CutKind::Paragraph});
        entry.tokens += entry.chunks.back().tokens;
    }
    if (entry.chunks.empty())
        return failure(ErrorKind::Input, Tr::tr("The documents have no words to ask about."));
    Document samples = parseDocument(std::move(text), {});
    samples.name = Tr::tr("Questions for %1").arg(job.documents.front().document->name);
    entry.document = std::make_shared<const Document>(std::move(samples));

    Job run = Job().withRecipe(*std::move(recipe));
    run.cuttingKey = "questions";
    run.documents.push_back(std::move(entry));
    return run;
}

std::vector<WrittenQuestion> questionsWrittenIn(const Job &run, const Plan &plan)
{
    constexpr std::size_t shortestQuote = 12;
    static const QRegularExpression lines(uR"(QUESTION\**:\**\s*(.+?)\s*\n\W*QUOTE\**:\**\s*(.+))"_s,
                                          QRegularExpression::CaseInsensitiveOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    std::vector<WrittenQuestion> questions;
    for (const Step &step : plan.steps(0, Stage::Chunk)) {
        const std::string_view passage = step.source().of(run.documentOf(step.id).text);
        const QRegularExpressionMatch reply = lines.match(toQString(step.joinedAnswer()));
        const auto quote =
            reply.hasMatch() ? QuoteFinder(passage).find(reply.captured(2).toStdString()) : std::nullopt;
        if (quote && quote->size() >= shortestQuote)
            questions.push_back({.text = reply.captured(1).simplified().toStdString(),
                                 .quotes = {{std::string(quote->of(passage))}},
                                 .author = Author::Model});
    }
    return questions;
}

QString describeYield(std::size_t kept, const Job &run)
{
    return Tr::tr("%1 of %Ln model-written question(s) had a quote that is in the text.", nullptr,
                  run.chunkCount())
        .arg(formatNumber(static_cast<std::int64_t>(kept)));
}

} // namespace cw
