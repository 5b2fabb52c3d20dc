#include "core/task/sizing.h"

#include "core/task/prompt.h"

#include <algorithm>

namespace cw {
namespace {

constexpr Tokens shortestNote{40};
constexpr Tokens longestNote{600};
constexpr Tokens shortestSummary{80};
constexpr Tokens longestSummary{900};

constexpr double wordsPerToken = 0.7;
/// Most languages take more tokens than English does.
constexpr double translationGrowth = 1.3;

/// The longest that a summary may be asked to be, so that it fits the model even at twice the length.
Tokens summaryCeiling(const Recipe &recipe)
{
    const ModelProfile &model = recipe.model;
    Tokens room = assumedWindow(model) / 4;
    if (model.maxOutput)
        room = std::min(room, *model.maxOutput - reasoningRoom(model));
    return std::max(room / 2, Tokens(1));
}

Tokens expectedRecords(const TaskOptions &task, Tokens source)
{
    constexpr Tokens valueWithQuote{40};
    const Tokens record = valueWithQuote * (task.schema ? task.schema->fields().size() : 1);
    return task.hasRowPerRecord ? std::max(record, source / 4) : record;
}

} // namespace

Tokens tokensForWords(std::int64_t words)
{
    return Tokens(std::llround(std::ceil(static_cast<double>(words) / wordsPerToken)));
}

std::int64_t wordsForTokens(Tokens tokens)
{
    return std::max<std::int64_t>(1, tokens.scaled(wordsPerToken).count() / 10) * 10;
}

Tokens expectedAnswer(const Recipe &recipe, Tokens source)
{
    switch (recipe.task.kind) {
    case TaskKind::Rewrite:
        return source.scaled(recipe.task.changesLanguage ? translationGrowth : 1);
    case TaskKind::Map:
        return std::max(source / 2, shortestNote);
    case TaskKind::Extract:
        return expectedRecords(recipe.task, source);
    case TaskKind::Write:
        return recipe.task.longAnswer.sectionLimit.scaled(0.8);
    case TaskKind::Summarize:
    case TaskKind::Ask:
        break;
    }
    return noteLength(recipe.task, source, {}, mergedNoteLength(recipe));
}

Tokens noteLength(const TaskOptions &task, Tokens source, Tokens document, Tokens longest)
{
    Tokens length = std::max(source / 8, shortestNote);
    if (lengthensNotes(task) && document > Tokens(0)) {
        // The notes together are half as long again as the text that is made of them.
        const Tokens share = task.targetLength->scaled(1.5 * source.toDouble() / document.toDouble());
        length = std::max(length, std::min(share, source / 2));
    }
    return std::min(length, longest);
}

bool lengthensNotes(const TaskOptions &task)
{
    return task.targetLength > longestNote;
}

Tokens finalSummaryLength(const Recipe &recipe, Tokens document)
{
    constexpr Tokens longestAnswer{400};
    const Tokens usual = std::clamp(document / 12, shortestSummary,
                                    recipe.task.kind == TaskKind::Ask ? longestAnswer : longestSummary);
    return std::min(recipe.task.targetLength.value_or(usual), summaryCeiling(recipe));
}

Tokens mergedNoteLength(const Recipe &recipe)
{
    const Tokens wanted = lengthensNotes(recipe.task) ? *recipe.task.targetLength : longestNote;
    // Four notes then fit into a merge, so each round leaves far fewer than it found.
    return std::min({wanted, summaryCeiling(recipe), std::max(mergeCapacity(recipe) / 4, Tokens(1))});
}

Tokens mergeCapacity(const Recipe &recipe)
{
    // Models skim a longer prompt, whatever their window.
    constexpr Tokens readWithCare{16'000};
    const Tokens longest = std::max(longestSummary, recipe.task.targetLength.value_or(Tokens()));
    const Tokens answer = std::min(longest, summaryCeiling(recipe)) * 2 + reasoningRoom(recipe.model);
    const Tokens room = assumedWindow(recipe.model) - answer - promptOverhead(recipe, StepKind::Merge);
    return std::clamp(room, Tokens(0), std::max(readWithCare, longest * 2));
}

Tokens answerLimit(const Recipe &recipe, StepKind kind, Tokens source, Tokens expected)
{
    if (kind != StepKind::Chunk || mergesNotes(recipe.task.kind))
        return expected * 3 + Tokens(256);
    if (recipe.task.kind == TaskKind::Rewrite)
        return expected * 2 + Tokens(128);
    if (recipe.task.kind == TaskKind::Extract)
        return expected * 3 + Tokens(512);
    // A bare instruction may well ask for the whole text back, or for a page about a line.
    return std::max({expected * 2, source.scaled(1.5), Tokens(1024)});
}

double answerRoomRatio(const Recipe &recipe)
{
    switch (recipe.task.kind) {
    case TaskKind::Rewrite:
        return recipe.task.changesLanguage ? 2 : 1.5;
    case TaskKind::Map:
    case TaskKind::Extract:
        return 0.5;
    case TaskKind::Summarize:
    case TaskKind::Ask:
    case TaskKind::Write:
        break;
    }
    return 0.25;
}

Tokens reasoningRoom(const ModelProfile &model)
{
    const Tokens room = std::min(model.reasoningAllowance, assumedWindow(model) / 4);
    return model.maxOutput ? std::min(room, *model.maxOutput / 2) : room;
}

Tokens assumedWindow(const ModelProfile &model)
{
    return model.contextWindow.value_or(Tokens(128'000));
}

} // namespace cw
