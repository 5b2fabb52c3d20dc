#include "tests/support/runs/jobs.h"

#include "core/config/settings_sources.h"
#include "core/formats/reader.h"
#include "core/plan/reading_settings.h"
#include "core/project/preparation.h"
#include "tests/support/testing.h"

#include <charconv>

namespace cw::test {
namespace {

JobSource sourceOf(const std::string &text, int number, const Recipe &recipe)
{
    auto document = std::make_shared<const Document>(
        must(readDocument(u"text-%1.md"_s.arg(number), text, readOptionsFrom(recipe.settings))));
    return {.chunker = must(Chunker::create(std::move(document), recipe.tokenizer))};
}

} // namespace

Settings settingsOf(std::string_view assignments)
{
    return must(settingsFromAssignments(toQString(assignments).split(u' ', Qt::SkipEmptyParts)));
}

Settings jobSettings(std::string_view assignments)
{
    Settings settings = settingsOf("task.kind=rewrite task.keep_structure=false chunking.size=100 "
                                   "chunking.min_size=0 model.provider=openai "
                                   "model.name=test-model model.base_url=http://127.0.0.1:1/v1 "
                                   "model.tokenizer=o200k_base model.price.input=1 model.price.output=2");
    settings.overlay(settingsOf(assignments));
    return settings;
}

Job makeJob(const std::vector<std::string> &texts, const Settings &settings, Store *store)
{
    const Recipe recipe = must(Recipe::fromSettings(settings));
    std::vector<JobSource> sources;
    sources.reserve(texts.size());
    for (const std::string &text : texts)
        sources.push_back(sourceOf(text, static_cast<int>(sources.size()) + 1, recipe));
    return must(prepareJob(recipe, {sources}, store));
}

Job fileJob(const QString &path, const std::string &bytes, const Settings &settings)
{
    const Recipe recipe = must(Recipe::fromSettings(settings));
    Document document = must(readDocument(path.section(u'/', -1), bytes, readOptionsFrom(settings)));
    document.path = path;
    return must(prepareJob(
        recipe, {{{.chunker = must(Chunker::create(std::make_shared<const Document>(std::move(document)),
                                                   recipe.tokenizer))}}}));
}

AnsweredJob answeredJob(const std::vector<std::string> &chunks, const std::vector<const char *> &answers,
                        std::string_view assignments)
{
    std::string text;
    std::vector<ByteRange> ranges;
    for (const std::string &chunk : chunks) {
        ranges.push_back({text.size(), text.size() + chunk.size()});
        text += chunk;
    }
    const Recipe recipe = must(Recipe::fromSettings(jobSettings(assignments)));
    JobSource source = sourceOf(text, 1, recipe);
    source.constraints.pinnedChunks = ranges;
    AnsweredJob made{must(prepareJob(recipe, {.sources = {source}})), {}};
    made.plan = Plan(made.job);
    for (int index = 0; index < std::ssize(answers); ++index) {
        Step step = made.plan.at({0, Stage::Chunk, index});
        if (answers[index])
            step.segments.front().answer = QByteArray(answers[index]);
        step.deriveState();
        made.plan.put(step);
    }
    return made;
}

std::string paragraphs(int count, unsigned seed)
{
    // With six sentences, a paragraph has 55 to 75 tokens.
    const QStringList pool = toQString(prose(2 * count + 2, seed)).simplified().split(". "_L1);
    auto sentence = pool.begin();
    std::string text;
    for (int entry = 1; entry <= count; ++entry) {
        text += "Entry " + std::to_string(entry) + " of log " + std::to_string(seed) + " follows.";
        for (int taken = 0; taken < 6; ++sentence) {
            if (!sentence->startsWith("Entry"_L1)) {
                text += ' ' + sentence->toStdString() + '.';
                ++taken;
            }
        }
        text += entry < count ? "\n\n" : "\n";
    }
    return text;
}

int entryIn(std::string_view text)
{
    constexpr std::string_view lead = "Entry ";
    int number = 0;
    if (const auto at = text.rfind(lead); at != std::string_view::npos)
        std::from_chars(text.data() + at + lead.size(), text.data() + text.size(), number);
    return number;
}

std::string upperCased(std::string_view text)
{
    return toByteArray(text).toUpper().toStdString();
}

} // namespace cw::test
