#include "core/plan/memory_matches.h"

#include "core/base/text.h"
#include "core/marking/styled_text.h"
#include "core/marking/tags.h"
#include "core/marking/written_units.h"
#include "core/plan/block_roles.h"
#include "core/plan/sent_text.h"
#include "core/plan/translation_memory.h"
#include "core/plan/unit_answers.h"
#include "core/text/text_measures.h"

#include <set>

namespace cw {
namespace {

struct SentUnit
{
    int chunk = 0;
    ByteRange range;
    std::optional<UnitPart> part; ///< Empty if it travels as it is written.
    std::string text;
    std::optional<std::string> match;
};

void addSentUnits(std::vector<SentUnit> &units, const Job &job, StepId id, ByteRange range)
{
    const Document &document = job.documentOf(id);
    if (sendsMarkers(job, id)) {
        for (const UnitPart &part : unitPartsIn(document, range))
            units.push_back({id.index, part.cut, part, withTags(document.text, part)});
    } else {
        for (const ByteRange unit : writtenUnitsIn(document, range))
            units.push_back({id.index, unit, {}, std::string(unit.of(document.text))});
    }
}

bool mayBeTaken(const Job &job, std::span<const SentUnit> units, std::size_t index)
{
    // With less substance than this, words such as "Yes" or "Total" mean what their neighbours make of them.
    constexpr double standsAlone = 20;
    const SentUnit &unit = units[index];
    const Glossary *glossary = job.prompting.glossary.get();
    if (!unit.match
        || (glossary
            && !glossary->missingTerms(withMarksBlanked(unit.text), withMarksBlanked(*unit.match)).isEmpty()))
        return false;
    return substanceOf(withMarksBlanked(unit.text)) >= standsAlone
           || (units.size() > 1 && (index == 0 || units[index - 1].match)
               && (index + 1 == units.size() || units[index + 1].match));
}

std::string withoutTags(std::string_view tagged)
{
    return toQString(plainText(styledText(tagged)))
        .remove(QChar::ObjectReplacementCharacter)
        .simplified()
        .toStdString();
}

} // namespace

void applyMemory(const Job &job, Plan &plan)
{
    for (int document = 0; job.memory && answersByUnit(job, {}) && document < plan.documentCount();
         ++document) {
        std::vector<SentUnit> units;
        for (const Step &step : plan.steps(document, Stage::Chunk))
            addSentUnits(units, job, step.id, step.source());
        for (std::size_t index = 0; index < units.size(); ++index)
            units[index].match =
                job.memory->exactMatch(units[index].text, index > 0 ? units[index - 1].text : "");

        std::map<int, std::vector<UnitAnswer>> answers;
        for (std::size_t index = 0; index < units.size(); ++index) {
            const SentUnit &unit = units[index];
            // The forms of a message have one source and different answers, which a memory cannot tell apart.
            if (mayBeTaken(job, units, index)
                && (!unit.part || !isOneOfSeveralForms(job.documentOf({document}), unit.part->unit))) {
                answers[unit.chunk].push_back(
                    unit.part ? taggedAnswer(job.documentOf({document}), *unit.part, *unit.match,
                                             AnswerOrigin::Memory)
                              : UnitAnswer{unit.range, {toByteArray(*unit.match), {}, AnswerOrigin::Memory}});
            }
        }
        for (auto &[chunk, found] : answers) {
            Step step = plan.at({document, Stage::Chunk, chunk});
            const std::vector<UnitAnswer> decided = step.units();
            std::erase_if(found, [&decided](const UnitAnswer &unit) {
                return !answersReaching(decided, unit.source).empty();
            });
            placeUnits(job, step, std::move(found));
            plan.put(std::move(step));
        }
    }
}

std::string memoryExamples(const Job &job, StepId id, const Segment &segment)
{
    constexpr std::size_t modestSize = 1000;
    std::vector<SentUnit> units;
    if (job.memory)
        addSentUnits(units, job, id, segment.source);
    std::set<const MemoryEntry *> shown;
    std::string examples;
    for (const SentUnit &unit : units) {
        for (const MemoryMatch &match : examples.size() < std::max(segment.source.size(), modestSize)
                                            ? job.memory->nearMatches(unit.text)
                                            : std::vector<MemoryMatch>()) {
            if (shown.insert(match.entry).second)
                examples +=
                    withoutTags(match.entry->source) + "\n= " + withoutTags(match.entry->translation) + '\n';
        }
    }
    return examples;
}

} // namespace cw
