#include "core/task/sizing.h"

#include "core/task/prompt.h"

#include <algorithm>

namespace cw {
namespace {

constexpr Tokens shortestNote{40};
constexpr Tokens longestNote{600};
constexpr Tokens shortestSummary{80};
constexpr Tokens longestSummary{900};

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

} // namespace

Tokens expectedAnswer(const Recipe &recipe, Tokens source)
{
    switch (recipe.task.kind) {
    case TaskKind::Rewrite:
        return source.scaled(recipe.task.changesLanguage ? translationGrowth : 1);
    case TaskKind::Map:
        return std::max(source / 2, shortestNote);
    case TaskKind::Summarize:
        break;
    }
    return noteLength(source, mergedNoteLength(recipe));
}

Tokens noteLength(Tokens source, Tokens longest)
{
    return std::min(std::max(source / 8, shortestNote), longest);
}

Tokens finalSummaryLength(const Recipe &recipe, Tokens document)
{
    return std::min(std::clamp(document / 12, shortestSummary, longestSummary), summaryCeiling(recipe));
}

Tokens mergedNoteLength(const Recipe &recipe)
{
    // Four notes then fit into a merge, so each round leaves far fewer than it found.
    return std::min({longestNote, summaryCeiling(recipe), std::max(mergeCapacity(recipe) / 4, Tokens(1))});
}

Tokens mergeCapacity(const Recipe &recipe)
{
    // Models skim a longer prompt, whatever their window.
    constexpr Tokens readWithCare{16'000};
    const Tokens answer = std::min(longestSummary, summaryCeiling(recipe)) * 2 + reasoningRoom(recipe.model);
    const Tokens room = assumedWindow(recipe.model) - answer - promptOverhead(recipe, StepKind::Merge);
    return std::clamp(room, Tokens(0), readWithCare);
}

Tokens answerLimit(const Recipe &recipe, StepKind kind, Tokens source, Tokens expected)
{
    if (kind != StepKind::Chunk || recipe.task.kind == TaskKind::Summarize)
        return expected * 3 + Tokens(256);
    if (recipe.task.kind == TaskKind::Rewrite)
        return expected * 2 + Tokens(128);
    // A bare instruction may well ask for the whole text back, or for a page about a line.
    return std::max({expected * 2, source.scaled(1.5), Tokens(1024)});
}

double answerRoomRatio(const Recipe &recipe)
{
    switch (recipe.task.kind) {
    case TaskKind::Rewrite:
        return recipe.task.changesLanguage ? 2 : 1.5;
    case TaskKind::Map:
        return 0.5;
    case TaskKind::Summarize:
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
