#include "core/plan/decision_search.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/format_registry.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/text/text_measures.h"

#include <map>
#include <unordered_set>

namespace cw {
namespace {

/// Fewer bytes may well stand elsewhere by chance.
constexpr std::size_t tellingLength = 60;

double likenessOf(std::string_view one, std::string_view other)
{
    const HashBag first = phrasesOf(wordsOf(one), 1);
    const HashBag second = phrasesOf(wordsOf(other), 1);
    return std::sqrt(shareFound(first, second) * shareFound(second, first));
}

/// Looks for one decision's place in a document.
class AnchorSearch
{
public:
    /// The shift is how far the text before it has moved.
    AnchorSearch(const Document &document, const Decision &decision, ByteOffset shift)
        : m_document(document)
        , m_text(document.text)
        , m_anchor(decision.anchor)

        , m_expected(m_anchor.offset + shift > m_text.size() ? std::min(m_anchor.offset, m_text.size())
                                                             : m_anchor.offset + shift)
    {}

    struct Match
    {
        ByteRange range;
        int sides = 0; ///< On which the old neighbours still stand.
    };

    /// Of several, the one with the most of its old neighbours, and then the nearest.
    std::optional<Match> unchanged() const
    {
        const std::string_view source = m_anchor.source;
        const auto rank = [this](const Match &match) {
            return std::pair(-match.sides, distanceTo(match.range.begin));
        };
        if (const ByteRange same{m_expected, m_expected + source.size()};
            same.of(m_text) == source && sidesOf(same) == 2 && keepsEdges(same))
            return Match{same, 2};
        std::optional<Match> best;
        for (ByteOffset at = m_text.find(source); at != std::string_view::npos;
             at = m_text.find(source, at + 1)) {
            const Match match{{at, at + source.size()}, sidesOf({at, at + source.size()})};
            if ((match.sides > 0 || source.size() >= tellingLength) && (!best || rank(match) < rank(*best))
                && keepsEdges(match.range))
                best = match;
        }
        return best;
    }

    /// What stands between its old neighbours, or has most of its old words.
    std::optional<Match> changed() const
    {
        const std::optional<ByteRange> before =
            m_anchor.before.empty() ? ByteRange() : nearest(m_anchor.before);
        const std::optional<ByteRange> after =
            m_anchor.after.empty() ? ByteRange{m_text.size(), m_text.size()} : nearest(m_anchor.after);
        if (before && contextAfter(m_text, before->end) == m_anchor.after
            && m_anchor.after != contextAfter(m_anchor.source, 0))
            return std::nullopt;
        const std::vector<ByteRange> clues = cluesBetween(before, after);
        std::optional<Match> best;
        double bestScore = 0.5;
        for (const ByteRange first : clues) {
            for (const ByteRange last : clues) {
                // A part of a unit has no edge to go by but its neighbour's.
                const ByteRange range{m_anchor.startsUnit ? first.begin
                                                          : before.value_or(ByteRange{0, m_text.size()}).end,
                                      m_anchor.endsUnit ? last.end : after.value_or(ByteRange()).begin};
                if (range.begin >= range.end || range.size() > reach()
                    || (m_anchor.isTagged && first != last))
                    continue;
                if (const double score = scoreOf(range, first == last); score >= bestScore) {
                    bestScore = score;
                    best = {trimmedIn(m_text, range), sidesOf(range)};
                }
            }
        }
        return best;
    }

private:
    /// The units that follow and precede its old neighbours, and those that start or end as it did.
    std::vector<ByteRange> cluesBetween(std::optional<ByteRange> before, std::optional<ByteRange> after) const
    {
        std::vector<ByteRange> clues;
        for (const auto &clue :
             {before ? unitAt(before->end, true) : std::nullopt,
              after ? unitAt(after->begin, false) : std::nullopt, unitWith(headOf(m_anchor.source, 32)),
              unitWith(tailOf(m_anchor.source, 32))}) {
            if (clue)
                clues.push_back(*clue);
        }
        return clues;
    }

    double scoreOf(ByteRange range, bool isOneUnit) const
    {
        const int sides = sidesOf(range);
        const bool isEnclosed = sides == 2 && !(m_anchor.before.empty() && m_anchor.after.empty());
        const double likeness = sides > 0 || m_anchor.source.size() >= tellingLength
                                    ? likenessOf(m_anchor.source, range.of(m_text))
                                    : 0;
        return isEnclosed && isOneUnit ? 1 + likeness : likeness;
    }

    /// The longest that a changed source is taken to be.
    std::size_t reach() const { return 3 * m_anchor.source.size() + 1000; }
    std::size_t distanceTo(ByteOffset offset) const
    {
        return std::max(offset, m_expected) - std::min(offset, m_expected);
    }

    int sidesOf(ByteRange range) const
    {
        return (contextBefore(m_text, range.begin) == m_anchor.before ? 1 : 0)
               + (contextAfter(m_text, range.end) == m_anchor.after ? 1 : 0);
    }

    bool keepsEdges(ByteRange range) const
    {
        const ByteRange words = trimmedIn(m_text, range);
        const std::vector<ByteRange> units = unitsAround(m_document, words, m_anchor.isTagged);
        return (!m_anchor.startsUnit || std::ranges::count(units, words.begin, &ByteRange::begin) > 0)
               && (!m_anchor.endsUnit || std::ranges::count(units, words.end, &ByteRange::end) > 0);
    }

    std::optional<ByteRange> nearest(std::string_view words) const
    {
        const ByteOffset below = m_text.rfind(words, m_expected);
        const ByteOffset above = m_text.find(words, m_expected);
        const ByteOffset at = distanceTo(below) < distanceTo(above) ? below : above;
        return at == std::string_view::npos ? std::nullopt : std::optional(ByteRange{at, at + words.size()});
    }

    /// The first unit that ends after the offset, or the last that starts before it.
    std::optional<ByteRange> unitAt(ByteOffset offset, bool looksAhead) const
    {
        const std::vector<ByteRange> units = unitsAround(
            m_document, {offset - std::min(offset, reach()), offset + reach()}, m_anchor.isTagged);
        const auto next = std::ranges::partition_point(
            units, [=](ByteRange unit) { return looksAhead ? unit.end <= offset : unit.begin < offset; });
        if (next == (looksAhead ? units.end() : units.begin()))
            return std::nullopt;
        return looksAhead ? *next : *std::prev(next);
    }

    std::optional<ByteRange> unitWith(std::string_view words) const
    {
        const auto found = nearest(words);
        return found ? unitAt(found->begin, true) : std::nullopt;
    }

    const Document &m_document;
    std::string_view m_text;
    const Anchor &m_anchor;

    ByteOffset m_expected;
};

using Decisions = std::vector<const Decision *>;

/// How units and lines begin, which rules most decisions out without a search.
using Openings = std::unordered_set<std::string_view>;

std::string_view openingOf(std::string_view text)
{
    const std::string_view head = headOf(text, 40);
    return trimmed(head.substr(0, head.find_first_of("\r\n")));
}

Openings openingsOf(const Document &document)
{
    Openings openings;
    for (const TextUnit &unit : unitsOf(document))
        openings.insert(openingOf(unit.range.of(document.text)));
    for (const ByteRange line : linesOf(document.text))
        openings.insert(openingOf(line.of(document.text)));
    return openings;
}

/// Whether those of another file may be meant for this one too, judged by a few of them.
bool mayBeRenamed(const Document &document, const Openings &openings, const Decisions &decisions)
{
    constexpr std::size_t samples = 8;
    for (std::size_t index = 0; index < decisions.size(); index += decisions.size() / samples + 1) {
        if (const Anchor &anchor = decisions[index]->anchor;
            anchor.startsUnit && anchor.endsUnit && !openings.contains(openingOf(anchor.source)))
            continue;
        const auto match = AnchorSearch(document, *decisions[index], 0).unchanged();
        if (match && match->sides >= (match->range.size() < tellingLength ? 2 : 1))
            return true;
    }
    return false;
}

std::optional<Finding> doubtFor(const Decision &decision, const Premises &now)
{
    const Premises &then = decision.premises;
    if (now.source != then.source)
        return Finding{FindingKind::SourceChanged, Severity::Doubt,
                       Tr::tr("Your edit was kept, but its source has changed; it read “%1”.")
                           .arg(excerpt(decision.anchor.source, 300))};
    if (now.terms != then.terms)
        return Finding{FindingKind::ContextChanged, Severity::Doubt,
                       Tr::tr("Your version of “%1” was kept, but its terms in the glossary have changed.")
                           .arg(excerpt(decision.anchor.source, 50))};
    if (now.instruction != then.instruction)
        return Finding{FindingKind::ContextChanged, Severity::Doubt,
                       Tr::tr("Your version of “%1” was kept, but it was made under another instruction.")
                           .arg(excerpt(decision.anchor.source, 50))};
    return decision.doubt;
}

/// Places the decisions for one document.
class DecisionPlacer
{
public:
    DecisionPlacer(const Job &job, int document)
        : m_job(job)
        , m_id{.document = document}
        , m_document(job.documentOf(m_id))
        , m_chunks(job.documents[document].chunks)
    {}

    /// The edits of the latest session that have no place.
    int lost() const { return m_lost; }

    /// Only in its own document does an edit
    /// follow a changed source: a like text of another may differ in just the names and sums.
    void find(Decisions decisions, bool isOwn)
    {
        m_latestSession = std::ranges::max(decisions, {}, &Decision::session)->session;
        std::ranges::sort(decisions, {}, [](const Decision *decision) { return decision->anchor.offset; });
        std::map<qint64, ByteOffset> shifts;
        for (const Decision *decision : decisions) {
            ByteOffset &shift = shifts[decision->session];
            const AnchorSearch search(m_document, *decision, shift);
            const bool isPick = decision->answer && decision->answer->chosen.origin == AnswerOrigin::Picked;
            auto match = search.unchanged();
            if (const auto changed =
                    isOwn && !isPick && (!match || match->sides == 0) ? search.changed() : std::nullopt;
                changed && (!match || changed->sides == 2))
                match = changed;
            if (match)
                shift = match->range.begin - decision->anchor.offset;
            const bool isPlaced = match && take(*decision, match->range);
            m_lost +=
                !isPlaced && decision->answer && !isPick && decision->session == m_latestSession ? 1 : 0;
        }
    }

    void applyTo(Plan &plan)
    {
        std::map<int, std::vector<UnitAnswer>> units;
        std::map<int, std::vector<Finding>> findings;
        std::map<int, ByteRange> sources;
        const auto sourceOf = [&](int chunk) -> ByteRange & {
            return sources.try_emplace(chunk, m_chunks[chunk].owned()).first->second;
        };
        for (const auto &[begin, found] : newestAtEachPlace()) {
            if (!found.decision->answer)
                continue;
            const ByteRange range = found.unit.source;
            const int owner = chunkAt(range.begin);
            UnitAnswer &unit = units[owner].emplace_back(found.unit);
            const Premises premises = premisesOf(m_job, m_id, unit);
            if (premises.source != found.decision->premises.source)
                std::erase_if(unit.others, [](const AnswerVersion &version) {
                    return version.origin != AnswerOrigin::Edited;
                });
            if (auto doubt = doubtFor(*found.decision, premises)) {
                doubt->source = range;
                findings[owner].push_back(*std::move(doubt));
            }

            // It is never sent, so it can stay whole where a new cut runs through it.
            sourceOf(owner).end = std::max(sourceOf(owner).end, range.end);
            for (int chunk = owner + 1; chunk <= chunkAt(range.end - 1); ++chunk)
                sourceOf(chunk).begin = std::min(range.end, m_chunks[chunk].range.end);
        }
        for (const auto &[chunk, source] : sources) {
            Step step = unanswered(
                m_job, {.id = {m_id.document, Stage::Chunk, chunk}, .segments = {{.source = source}}});
            placeUnits(m_job, step, units[chunk], findings[chunk]);
            plan.put(std::move(step));
        }
    }

private:
    struct Found
    {
        const Decision *decision = nullptr;
        UnitAnswer unit;
        bool isUnchanged = true;
    };

    int chunkAt(ByteOffset offset) const
    {
        return static_cast<int>(std::ranges::upper_bound(m_chunks, offset, {}, &Chunk::ownedBegin)
                                - m_chunks.begin())
               - 1;
    }

    bool take(const Decision &decision, ByteRange range)
    {
        const auto isLeftOut = [range](ByteRange excluded) { return excluded.overlaps(range); };
        if (std::ranges::any_of(m_job.documents[m_id.document].handCuts.excluded, isLeftOut))
            return true;
        UnitAnswer unit = decision.answer.value_or(UnitAnswer());

        // Only words under a marker can go back into a file.
        if (m_document.extraction && sendsMarkers(m_job, m_id) && !unit.chosen.tagged)
            unit.chosen.tagged = unit.chosen.text;
        const auto moved = movedAnswer(m_document, std::move(unit), range);
        if (moved)
            m_found.push_back({&decision, *moved, range.of(m_document.text) == decision.anchor.source});
        return moved.has_value();
    }

    std::map<ByteOffset, Found> newestAtEachPlace()
    {
        std::ranges::sort(m_found, {}, &Found::decision);
        std::map<ByteOffset, Found> kept;
        for (const Found &found : m_found) {
            const auto after = kept.lower_bound(found.unit.source.end);
            if (after != kept.begin() && std::prev(after)->second.unit.source.overlaps(found.unit.source)) {
                const Found &rival = std::prev(after)->second;
                if (rival.decision->session != found.decision->session || !rival.decision->answer
                    || !found.decision->answer || (rival.isUnchanged && found.isUnchanged))
                    continue;

                // A revision has made one place of two.
                m_lost += found.decision->session == m_latestSession ? 1 : 0;
                if (!found.isUnchanged || rival.unit.source != found.unit.source)
                    continue;
                kept.erase(std::prev(after));
            }
            kept.emplace(found.unit.source.begin, found);
        }
        return kept;
    }

    const Job &m_job;
    StepId m_id;
    const Document &m_document;
    const std::vector<Chunk> &m_chunks;
    std::vector<Found> m_found;
    qint64 m_latestSession = 0;
    int m_lost = 0;
};

} // namespace

QStringList applyDecisions(const Job &job, Plan &plan, std::span<const Decision> decisions)
{
    // Texts that came from no file have only their sessions to tell them apart.
    std::map<std::pair<QString, qint64>, Decisions> byDocument;
    for (const Decision &decision : decisions)
        byDocument[{decision.document, decision.document.isEmpty() ? decision.session : 0}].push_back(
            &decision);

    QStringList notices;
    for (int index = 0; !decisions.empty() && answersByUnit(job, {}) && index < plan.documentCount();
         ++index) {
        const Document &document = *job.documents[index].document;
        DecisionPlacer placer(job, index);
        if (const auto own = byDocument.find({documentName(document.path), 0});
            own != byDocument.end() && !document.path.isEmpty()) {
            placer.find(own->second, true);
        } else {
            const Openings openings = openingsOf(document);
            for (const auto &[name, others] : byDocument) {
                if (mayBeRenamed(document, openings, others))
                    placer.find(others, false);
            }
        }
        placer.applyTo(plan);
        if (placer.lost() > 0)
            notices.append(Tr::tr("%Ln earlier edit(s) found no place in “%1”; each stays in the session in "
                                  "which it was made.",
                                  nullptr, placer.lost())
                               .arg(document.name));
    }
    return notices;
}

} // namespace cw
