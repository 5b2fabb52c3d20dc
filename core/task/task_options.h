#pragma once

#include "core/base/units.h"
#include "core/config/settings.h"
#include "core/task/glossary.h"
#include "core/task/record_schema.h"
#include "core/task/task_kind.h"

namespace cw {

enum class ContextMode : std::uint8_t { Stateless, RollingSummary, FullHistory };

inline constexpr auto contextModeNames = std::to_array<Named<ContextMode>>({
    {ContextMode::Stateless, "stateless"},
    {ContextMode::RollingSummary, "rolling_summary"},
    {ContextMode::FullHistory, "full_history"},
});

struct LongAnswerOptions
{
    bool isEnabled = true;
    std::optional<double> threshold; ///< If set, the request's score decides instead.
    int mostSections = 0;
    Tokens sectionLimit;
    Tokens outlineLimit;
    int outlineAttempts = 0;
};

/// The task and its context as they will really be used, which is less than the settings ask for where
/// those conflict.
struct TaskOptions
{
    TaskKind kind = TaskKind::Summarize;
    std::string instruction; ///< The preset's prompt, the language and the user's own words.
    std::string promptTemplate;
    bool changesLanguage = false;
    bool keepsNumbers = false;
    bool keepsSpeakers = false;
    std::shared_ptr<const Glossary> glossary;   ///< Null if there are no terms.
    std::optional<Tokens> targetLength;         ///< Of a summary or an answer.
    std::shared_ptr<const RecordSchema> schema; ///< Null unless the task is to extract, and has fields.
    bool hasRowPerRecord = false;
    bool listsTerms = false; ///< Then records that have the same first field are one.
    LongAnswerOptions longAnswer;
    bool overlapIsContent = false;
    bool usesMarkers = false; ///< For the documents that have structure.

    ContextMode context = ContextMode::RollingSummary;
    int lookBack = 0;          ///< Chunks that a rolling summary covers.
    std::string summaryWriter; ///< "same" or a model's name. Empty for quick summaries.
    bool sendsPreviousAnswer = false;
    bool droppedContext = false; ///< Some was left out so that all chunks can run at once.

    bool sendsContext() const
    {
        return promptTemplate.empty() || promptTemplate.find("{{context}}") != std::string::npos;
    }
    bool writesSummaries() const { return !summaryWriter.empty(); }
    bool needsEarlierAnswers() const { return sendsPreviousAnswer || context == ContextMode::FullHistory; }

    static Result<TaskOptions> fromSettings(const Settings &settings);
};

} // namespace cw
