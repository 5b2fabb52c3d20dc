#pragma once

#include "core/base/names.h"
#include "core/base/units.h"
#include "core/config/settings.h"
#include "core/plan/glossary.h"

namespace cw {

enum class ContextMode : std::uint8_t { Stateless, RollingSummary, FullHistory };

inline constexpr auto contextModeNames = std::to_array<Named<ContextMode>>({
    {ContextMode::Stateless, "stateless"},
    {ContextMode::RollingSummary, "rolling_summary"},
    {ContextMode::FullHistory, "full_history"},
});

struct TaskTraits;

/// What prompts are made of besides the text, as it will really be used. That is less than the settings ask
/// for where those conflict.
struct Prompting
{
    std::string instruction; ///< The preset's prompt, the language, the user's own words and the brief.
    std::string promptTemplate;
    bool changesLanguage = false;
    std::shared_ptr<const Glossary> glossary; ///< Null if there are no terms.
    bool overlapIsContent = false;
    bool usesMarkers = false; ///< For the documents that have structure.

    ContextMode context = ContextMode::RollingSummary;
    int lookBack = 0;          ///< Chunks that a rolling summary covers.
    std::string summaryWriter; ///< "same" or a model's name. Empty for quick summaries.
    std::string secondReader;  ///< The same. Empty if there is no second reading.
    bool sendsPreviousAnswer = false;
    bool droppedContext = false; ///< Some was left out so that all chunks can run at once.

    bool sendsContext() const
    {
        return promptTemplate.empty() || promptTemplate.find("{{context}}") != std::string::npos;
    }
    bool writesSummaries() const { return !summaryWriter.empty(); }
    bool needsEarlierAnswers() const { return sendsPreviousAnswer || context == ContextMode::FullHistory; }

    static Result<Prompting> fromSettings(const Settings &settings, const TaskTraits &task);
};

bool changesLanguage(const Settings &settings);

/// Refuses a translation for which neither the language nor the instruction names a language.
Result<> checkHasLanguage(const Settings &settings);

} // namespace cw
