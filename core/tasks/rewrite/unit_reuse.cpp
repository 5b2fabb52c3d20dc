#include "core/tasks/rewrite/unit_reuse.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/chunking/whole_units.h"
#include "core/config/run_settings.h"
#include "core/document/extraction.h"
#include "core/marking/tags.h"
#include "core/marking/written_units.h"
#include "core/plan/answer_key.h"
#include "core/plan/context.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/text/text_measures.h"

#include <QHash>

namespace cw {
namespace {

/// With less substance than this, words such as "Yes" or "Total" mean what their neighbours make of them.
constexpr double standsAlone = 40;

struct SourceUnit
{
    ByteRange range;
    QByteArray key;
};

class UnitKeys
{
public:
    UnitKeys(const Job &job, StepId id)
        : m_job(job)
        , m_id(id)
        , m_document(job.documentOf(id))
        , m_scope(digestOf({job.prompting.instruction, job.prompting.promptTemplate,
                            job.model.answerIdentity(), viewOf(contextSettingsDigest(job.prompting))}))
    {}

    std::vector<SourceUnit> unitsIn(ByteRange range) const
    {
        std::vector<SourceUnit> units;
        if (sendsMarkers(m_job, m_id)) {
            for (const UnitPart &part : unitPartsIn(m_document, range)) {
                const std::string note(m_document.extraction ? m_document.extraction->noteOn(part.unit) : "");
                units.push_back(
                    {part.cut, keyOf(part.range, '[' + note + "] " + withTags(m_document.text, part))});
            }
        } else {
            for (const ByteRange unit : writtenUnitsIn(m_document, range))
                units.push_back(asWritten(unit));
        }
        return units;
    }

    SourceUnit asWritten(ByteRange range) const { return {range, keyOf(range, range.of(m_document.text))}; }

    bool leansOnNeighbours(ByteRange range) const
    {
        return substanceOf(headOf(range.of(m_document.text), 400)) < standsAlone;
    }

private:
    QByteArray keyOf(ByteRange range, std::string_view sent) const
    {
        const BlockIndex index = m_document.blockAt(range.begin);
        const Block block = index == noBlock ? Block() : m_document.blocks[index];

        // An item or a cell says what its heading and its table's header make of it.
        const bool isItem =
            block.parent != noBlock && m_document.blocks[block.parent].kind == BlockKind::ListItem;
        const bool isProse = block.kind == BlockKind::Paragraph && !isItem && !leansOnNeighbours(range);
        const Heading *heading =
            isProse || block.kind == BlockKind::Heading ? nullptr : m_document.headingBefore(range.begin);
        const ByteRange header = tableHeaderAbove(m_document, range.begin).value_or(ByteRange());
        return unitKey({viewOf(m_scope), sent, heading ? headOf(heading->title.of(m_document.text), 200) : "",
                        headOf(header.of(m_document.text), 2000), termsOf(range, sent)});
    }

    /// A note on a name in the block before may decide a pronoun here.
    std::string termsOf(ByteRange range, std::string_view sent) const
    {
        if (!m_job.prompting.glossary)
            return {};
        SentTerms terms = termsNamedIn(m_job, sent);
        const BlockIndex own = m_document.blockBefore(range.begin);
        if (own != noBlock && own > 0) {
            const ByteRange before{m_document.blocks[own - 1].range.begin, range.begin};
            terms.carried = termsNamedIn(m_job, tailOf(before.of(m_document.text), 2000)).named;
            std::erase_if(terms.carried, [](const Term *term) { return term->note.isEmpty(); });
        }
        return terms.text();
    }

    const Job &m_job;
    StepId m_id;
    const Document &m_document;
    QByteArray m_scope;
};

/// The units of an open segment, or the segment as one, in case its answer could not be divided.
std::vector<std::vector<SourceUnit>> divisionsOf(const Job &job, StepId id, const UnitKeys &keys,
                                                 const Segment &segment)
{
    std::vector<std::vector<SourceUnit>> divisions{keys.unitsIn(segment.source)};
    if (!sendsMarkers(job, id) && divisions.front().size() > 1)
        divisions.push_back({keys.asWritten(sentRange(job, id, segment))});
    return divisions;
}

/// The stored answers in a row, with a null before and after those of each step.
class StoredUnits
{
public:
    explicit StoredUnits(std::span<const Step> steps)
    {
        for (const Step &step : steps) {
            for (const Segment &segment : step.segments) {
                for (const UnitAnswer &unit : segment.units) {
                    m_places[unit.key].push_back(m_units.size());
                    m_units.push_back(&unit);
                }
            }
            m_units.push_back(nullptr);
        }
    }

    /// Of several with one key, it takes the one that goes on from the last, or else one with a like
    /// neighbour.
    std::vector<const UnitAnswer *> answersFor(std::span<const SourceUnit> wanted, const UnitKeys &keys,
                                               bool bordersAnswer) const
    {
        const auto wantedKey = [wanted](std::size_t index) {
            return index < wanted.size() ? wanted[index].key : QByteArray("edge");
        };
        const auto storedKey = [this](std::size_t place) {
            return m_units[place] ? m_units[place]->key : QByteArray("edge");
        };
        std::vector<const UnitAnswer *> answers;
        std::size_t place = 0;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const auto likeNeighbours = [&](std::size_t other) {
                return (storedKey(other - 1) == wantedKey(index - 1) ? 1 : 0)
                       + (storedKey(other + 1) == wantedKey(index + 1) ? 1 : 0);
            };
            if (place > 0 && storedKey(place + 1) == wanted[index].key)
                ++place;
            else if (const auto found = m_places.constFind(wanted[index].key); found != m_places.constEnd())
                place = std::ranges::max(*found, {}, likeNeighbours);
            else
                place = 0;
            const bool isBesideAnswer = bordersAnswer && wanted.size() == 1;
            if (place > 0 && likeNeighbours(place) == 0 && !isBesideAnswer
                && keys.leansOnNeighbours(wanted[index].range))
                place = 0;
            answers.push_back(m_units[place]);
        }
        return answers;
    }

private:
    std::vector<const UnitAnswer *> m_units{nullptr};
    QHash<QByteArray, std::vector<std::size_t>> m_places;
};

/// Each run of changed units takes a request, so among many a few words between two go along.
void bridgeShortRuns(std::vector<const UnitAnswer *> &answers, std::span<const SourceUnit> units)
{
    constexpr std::size_t mostRequests = 12;
    constexpr std::size_t fewWords = 120;
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    std::optional<std::size_t> lastOpen;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index])
            continue;
        if (lastOpen && *lastOpen + 1 < index)
            runs.emplace_back(*lastOpen + 1, index);
        lastOpen = index;
    }
    for (const auto &[first, end] : runs) {
        if (runs.size() >= mostRequests && units[end].range.begin - units[first].range.begin < fewWords)
            std::ranges::fill(std::span(answers).subspan(first, end - first), nullptr);
    }
}

bool reusesUnits(const Job &job, const Step &step)
{
    return answersByUnit(job, step.id) && job.settings.get(keys::reuseAnswers);
}

} // namespace

void keySoundUnits(const Job &job, Step &step)
{
    const UnitKeys keys(job, step.id);
    for (Segment &segment : step.segments) {
        for (UnitAnswer &unit : segment.units) {
            const auto isDoubt = [&unit](const Finding &finding) {
                return (finding.severity != Severity::Note
                        || (finding.kind == FindingKind::PromptCut && !unit.isReviewed))
                       && finding.source.value_or(unit.source).overlaps(unit.source);
            };
            if (!unit.key.isEmpty() || unit.chosen.origin >= AnswerOrigin::Memory
                || std::ranges::any_of(segment.findings, isDoubt))
                continue;
            const std::vector<SourceUnit> own =
                unit.chosen.tagged ? keys.unitsIn(unit.source) : std::vector{keys.asWritten(unit.source)};
            if (own.size() == 1)
                unit.key = own.front().key;
        }
    }
}

std::vector<QByteArray> keysOfOpenUnits(const Job &job, const Step &step)
{
    std::vector<QByteArray> wanted;
    const UnitKeys keys(job, step.id);
    for (const Segment &segment : step.segments) {
        if (segment.answer || !segment.units.empty() || !reusesUnits(job, step))
            continue;
        for (const std::vector<SourceUnit> &units : divisionsOf(job, step.id, keys, segment))
            std::ranges::transform(units, std::back_inserter(wanted), &SourceUnit::key);
    }
    return wanted;
}

void takeUnchangedUnits(const Job &job, Step &step, std::span<const Step> stored)
{
    const UnitKeys keys(job, step.id);
    const StoredUnits storedUnits(stored);
    std::vector<UnitAnswer> taken;
    for (const Segment &segment : step.segments) {
        if (segment.answer || !segment.units.empty() || !reusesUnits(job, step))
            continue;
        std::vector<UnitAnswer> best;
        for (const std::vector<SourceUnit> &units : divisionsOf(job, step.id, keys, segment)) {
            std::vector<const UnitAnswer *> answers =
                storedUnits.answersFor(units, keys, step.segments.size() > 1);
            bridgeShortRuns(answers, units);
            std::vector<UnitAnswer> found;
            for (std::size_t index = 0; index < units.size(); ++index) {
                if (auto moved = answers[index] ? movedAnswer(job.documentOf(step.id), *answers[index],
                                                              units[index].range)
                                                : std::nullopt) {
                    moved->chosen.origin = AnswerOrigin::Reused;
                    found.push_back(*std::move(moved));
                }
            }
            const bool isWhole = found.size() == units.size();
            if (isWhole || best.empty())
                best = std::move(found);
            if (isWhole)
                break;
        }
        std::ranges::move(best, std::back_inserter(taken));
    }
    placeUnits(job, step, std::move(taken));
}

} // namespace cw
