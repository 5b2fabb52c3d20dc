#include "core/base/text.h"
#include "core/formats/markup/passage.h"

#include <algorithm>
#include <span>

namespace cw {
namespace {

struct FormatTally
{
    std::size_t bytes = 0;
    WrapperIndex home = noWrapper;
};

/// By the hash of the formatting.
using FormatTallies = std::map<std::size_t, FormatTally>;

/// Marks each group, and within it each stretch of words whose formatting is not the group's usual one.
class MarkFinder
{
public:
    MarkFinder(Passage &passage, std::vector<LeafGroup> groups)
        : m_passage(passage)
        , m_groups(std::move(groups))
    {}

    void run()
    {
        findEdges();
        m_tallies.resize(m_groups.size());
        forEachStep([](std::size_t) {}, [this](std::size_t leaf, std::size_t group) { tally(leaf, group); },
                    [](std::size_t) {});
        for (std::size_t group = 0; group < m_groups.size(); ++group)
            m_homes.push_back(usualWrapper(group));
        m_passage.home = m_homes.front();
        forEachStep(
            [this](std::size_t group) {
                endStretch();
                add(MarkKind::Open, {m_groups[group].first, m_homes[group]});
            },
            [this](std::size_t leaf, std::size_t group) { markLeaf(leaf, group); },
            [this](std::size_t group) {
                endStretch();
                add(MarkKind::Close, {m_groups[group].end});
            });
        endStretch();
    }

private:
    struct Stretch
    {
        std::size_t format = 0;
        std::size_t endLeaf = 0;
        std::size_t endMark = 0;
    };

    bool hasWords(const Leaf &leaf) const { return leaf.isWords() && !isBlank(leaf.text.of(m_passage.text)); }

    /// Also puts the passage itself before the groups, and drops those that need no mark.
    void findEdges()
    {
        const std::vector<Leaf> &leaves = m_passage.leaves;
        const ByteRange words = m_passage.words;
        LeafGroup all{0, leaves.size()};
        while (leaves[all.first].text.end <= words.begin)
            ++all.first;
        while (leaves[all.end - 1].text.begin >= words.end)
            --all.end;
        std::erase_if(m_groups, [&](const LeafGroup &group) {
            const ByteRange text{leaves[group.first].text.begin, leaves[group.end - 1].text.end};
            return isBlank(text.of(m_passage.text)) || (text.begin <= words.begin && text.end >= words.end);
        });
        for (const LeafGroup &group : m_groups)
            all = {std::min(all.first, group.first), std::max(all.end, group.end)};
        m_groups.push_back(all);
        std::ranges::reverse(m_groups);
        std::ranges::stable_sort(m_groups, {}, &LeafGroup::first);
        m_passage.firstLeaf = all.first;
        m_passage.endLeaf = all.end;
    }

    void forEachStep(auto openGroup, auto visitLeaf, auto closeGroup)
    {
        std::vector<std::size_t> open{0};
        std::size_t next = 1;
        for (std::size_t leaf = m_passage.firstLeaf; leaf < m_passage.endLeaf; ++leaf) {
            for (; next < m_groups.size() && m_groups[next].first == leaf; ++next)
                openGroup(open.emplace_back(next));
            visitLeaf(leaf, open.back());
            for (; open.size() > 1 && m_groups[open.back()].end == leaf + 1; open.pop_back())
                closeGroup(open.back());
        }
    }

    void tally(std::size_t index, std::size_t group)
    {
        const Leaf &leaf = m_passage.leaves[index];
        if (!hasWords(leaf))
            return;
        const std::size_t format = m_passage.wrappers[leaf.wrapper].format;
        m_tallies[group].try_emplace(format, FormatTally{.home = leaf.wrapper}).first->second.bytes +=
            leaf.text.size();
    }

    /// The plainest formatting unless that is rare, since a model expects tags round what stands out.
    /// Otherwise the commonest.
    WrapperIndex usualWrapper(std::size_t group) const
    {
        constexpr std::size_t rarestShare = 8;
        const FormatTallies &tallies = m_tallies[group];
        if (tallies.empty())
            return group == 0 ? noWrapper : m_passage.leaves[m_groups[group].first].wrapper;
        std::size_t total = 0;
        for (const auto &entry : tallies)
            total += entry.second.bytes;
        const auto plainest = std::ranges::min_element(tallies, {}, [&](const auto &entry) {
            const FormatTally &tally = entry.second;
            return std::tuple(m_passage.wrappers[tally.home].formatSize, total - tally.bytes, tally.home);
        });
        const auto commonest = std::ranges::min_element(tallies, {}, [&](const auto &entry) {
            return std::pair(total - entry.second.bytes, entry.second.home);
        });
        return (plainest->second.bytes * rarestShare >= total ? plainest : commonest)->second.home;
    }

    void markLeaf(std::size_t index, std::size_t group)
    {
        const Leaf &leaf = m_passage.leaves[index];
        if (leaf.kind == LeafKind::Object)
            add(MarkKind::Object, {index});
        if (!hasWords(leaf))
            return;
        const std::size_t format = m_passage.wrappers[leaf.wrapper].format;
        if (m_stretch && m_stretch->format != format)
            endStretch();
        if (format == m_passage.wrappers[m_homes[group]].format)
            return;
        if (!m_stretch)
            add(MarkKind::Open, {index, leaf.wrapper});
        m_stretch = {format, index + 1, m_passage.marks.size()};
    }

    /// It ends at its last words, before any spaces and objects that have followed them.
    void endStretch()
    {
        if (const std::optional<Stretch> stretch = std::exchange(m_stretch, std::nullopt))
            insert(stretch->endMark, MarkKind::Close, {stretch->endLeaf});
    }

    void add(MarkKind kind, MarkPlace place) { insert(m_passage.marks.size(), kind, place); }

    void insert(std::size_t position, MarkKind kind, MarkPlace place)
    {
        const ByteRange words = m_passage.words;
        const ByteRange leaf = m_passage.leaves[place.leaf - (kind == MarkKind::Close ? 1 : 0)].text;
        const ByteRange range{
            std::clamp(kind == MarkKind::Close ? leaf.end : leaf.begin, words.begin, words.end),
            std::clamp(kind == MarkKind::Open ? leaf.begin : leaf.end, words.begin, words.end)};
        const auto offset = static_cast<std::ptrdiff_t>(position);
        m_passage.marks.insert(
            m_passage.marks.begin() + offset,
            {kind, range, kind == MarkKind::Open ? m_passage.wrappers[place.home].emphases : Emphases()});
        m_passage.places.insert(m_passage.places.begin() + offset, place);
    }

    Passage &m_passage;
    std::vector<LeafGroup> m_groups;
    std::vector<FormatTallies> m_tallies;
    std::vector<WrapperIndex> m_homes;
    std::optional<Stretch> m_stretch;
};

} // namespace

void findMarks(Passage &passage, std::vector<LeafGroup> groups)
{
    passage.words = trimmedRange(passage.text);
    if (!passage.words.empty())
        MarkFinder(passage, std::move(groups)).run();
}

void setInitialAside(Passage &passage)
{
    std::vector<InlineMark> &marks = passage.marks;
    if (marks.size() < 2 || marks[0].kind != MarkKind::Open || marks[1].kind != MarkKind::Close
        || (marks[0].emphases & ~Emphases(Emphasis::Bold) & ~passage.wrappers[passage.home].emphases))
        return;
    const QString start = toQString(ByteRange{passage.words.begin, marks[1].range.begin}.of(passage.text));
    const auto leaves =
        std::span(passage.leaves).first(passage.places[1].leaf).subspan(passage.places[0].leaf);
    if (std::ranges::count_if(start, [](QChar character) { return character.isLetterOrNumber(); }) != 1
        || !start.back().isUpper() || !std::ranges::all_of(leaves, &Leaf::isWords))
        return;
    // Small capitals often finish the word.
    if (marks.size() > 2 && marks[2].kind == MarkKind::Open && passage.gap(2).empty())
        marks[2].range = marks[0].range;
    passage.initial = passage.places[0].home;
    marks.erase(marks.begin(), marks.begin() + 2);
    passage.places.erase(passage.places.begin(), passage.places.begin() + 2);
}

} // namespace cw
