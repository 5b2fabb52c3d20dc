#include "core/formats/markup/stored_units.h"

#include "core/base/text.h"
#include "core/document/extraction.h"
#include "core/formats/markup/signs.h"

#include <map>
#include <set>
#include <unordered_map>

namespace cw {
namespace {

/// The passages that are units to today's reader, and that no stored unit has taken.
class FreePassages
{
public:
    explicit FreePassages(std::vector<Passage> &passages)
        : m_passages(passages)
    {
        for (std::size_t index = 0; index < passages.size(); ++index) {
            if (!std::exchange(passages[index].unit, std::nullopt))
                continue;
            m_byPlace.emplace(Place(passages[index].range.begin, passages[index].source->name), index);
            m_byWords[wordsOf(index)].insert(index);
        }
    }

    /// With no name for the part, the passage has to be the only one there, or to have the same words.
    std::optional<std::size_t> at(const std::string *part, ByteOffset offset, std::string_view words) const
    {
        std::vector<std::size_t> found;
        for (auto next = m_byPlace.lower_bound({offset, part ? std::string_view(*part) : std::string_view()});
             next != m_byPlace.end() && next->first.first == offset && (!part || next->first.second == *part);
             ++next) {
            if (!m_passages[next->second].unit)
                found.push_back(next->second);
        }
        std::ranges::sort(found);
        const auto same = std::ranges::find_if(found, [&](std::size_t index) {
            const std::optional<SignedText> shown = withSigns(m_passages[index]);
            return wordsOf(index) == words || (shown && trimmed(shown->text) == words);
        });
        if (same != found.end())
            return *same;
        return found.size() == 1 && !m_byWords.contains(words) ? std::optional(found.front()) : std::nullopt;
    }

    /// The first from that one on, or else the last before it.
    std::optional<std::size_t> with(std::string_view words, std::size_t from) const
    {
        const auto found = m_byWords.find(words);
        if (found == m_byWords.end())
            return std::nullopt;
        const auto next = found->second.lower_bound(from);
        return next == found->second.end() ? *found->second.rbegin() : *next;
    }

    bool isFree(std::size_t index) const
    {
        return index < m_passages.size() && m_byWords.contains(wordsOf(index))
               && m_byWords.at(wordsOf(index)).contains(index);
    }

    void take(std::size_t index, std::size_t unit)
    {
        m_passages[index].unit = unit;
        const auto same = m_byWords.find(wordsOf(index));
        if (same->second.erase(index); same->second.empty())
            m_byWords.erase(same);
    }

private:
    /// An offset and the name of a part. The slides of a deck have many offsets in common.
    using Place = std::pair<ByteOffset, std::string_view>;

    std::string_view wordsOf(std::size_t index) const
    {
        return m_passages[index].words.of(m_passages[index].text);
    }

    std::vector<Passage> &m_passages;
    std::multimap<Place, std::size_t> m_byPlace;
    std::unordered_map<std::string_view, std::set<std::size_t>> m_byWords;
};

} // namespace

bool assignStoredUnits(std::vector<Passage> &passages, const Document &document)
{
    const Extraction &stored = *document.extraction;
    FreePassages free(passages);
    std::vector<std::optional<std::size_t>> places;
    const auto next = [&places](std::size_t unit) {
        return unit == 0 || !places[unit - 1] ? 0 : *places[unit - 1] + 1;
    };
    for (const TextUnit &unit : stored.units) {
        const std::string_view words = unit.range.of(document.text);
        const auto [part, offset] = unit.locator;
        const auto found =
            offset > 0 ? free.at(part > 0 && part <= stored.parts.size() ? &stored.parts[part - 1] : nullptr,
                                 offset, words)
                       : std::nullopt;
        if (const auto place = places.emplace_back(found ? found : free.with(words, next(places.size()))))
            free.take(*place, places.size() - 1);
    }

    // One that is read otherwise now has to lie right after the one before.
    for (std::size_t unit = 0; unit < places.size(); ++unit) {
        if (places[unit])
            continue;
        if (!free.isFree(next(unit)))
            return false;
        free.take(*(places[unit] = next(unit)), unit);
    }
    return true;
}

UnitContent fittedContent(const UnitContent &content, const TextUnit &unit, const Passage &passage)
{
    if (std::ranges::equal(unit.marks, passage.marks, {}, &InlineMark::kind, &InlineMark::kind))
        return content;
    std::string words;
    for (const auto &item : content)
        words += std::holds_alternative<std::string>(item) ? std::get<std::string>(item) : "";
    UnitContent fitted{words};
    for (MarkIndex mark = 0; mark < passage.marks.size(); ++mark)
        fitted.emplace_back(mark);
    return fitted;
}

} // namespace cw
