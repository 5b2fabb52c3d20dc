#include "core/formats/unit_versions.h"

namespace cw {
namespace {

TextRun::Kind kindOfMark(const InlineMark &mark, std::string_view text)
{
    if (mark.kind != MarkKind::Object && text == struckSign)
        return TextRun::Kind::StruckSign;
    const bool isReference =
        text.starts_with("[^") && text.find_first_of("]<\n ") == text.size() - 1 && text.ends_with(']');
    return isReference ? TextRun::Kind::NoteReference : TextRun::Kind::Words;
}

} // namespace

std::string plainTextOf(const TextRuns &runs)
{
    std::string text;
    for (const TextRun &run : runs)
        text += run.text;
    return text;
}

UnitVersions::UnitVersions(const Document &document, const Replacements &replacements, RewriteLayout layout)
    : m_text(document.text)
    , m_extraction(*document.extraction)
    , m_replacements(replacements)
    , m_layout(layout)
    , m_places(m_extraction.echoes)
{
    for (std::size_t unit = 0; unit < m_extraction.units.size(); ++unit) {
        const std::size_t sign = emphasesOf(unit).testFlag(Emphasis::Struck) ? struckSign.size() : 0;
        m_places.push_back(
            {{m_extraction.units[unit].range.begin - sign, m_extraction.units[unit].range.end + sign}, unit});
    }
    std::ranges::sort(m_places, {}, [](const Echo &place) { return place.range.begin; });
}

void UnitVersions::walk(ByteRange range, const std::function<void(std::string_view)> &takeLayout,
                        const std::function<void(const std::vector<TextRuns> &, ByteOffset)> &takeUnit) const
{
    auto place = std::ranges::lower_bound(m_places, range.begin, {},
                                          [](const Echo &each) { return each.range.begin; });
    for (; place != m_places.end() && place->range.end <= range.end; ++place) {
        takeLayout(ByteRange{range.begin, place->range.begin}.of(m_text));
        takeUnit(versionsOf(place->unit), place->range.begin);
        range.begin = place->range.end;
    }
    takeLayout(range.of(m_text));
}

Emphases UnitVersions::emphasesOf(std::size_t unit) const
{
    const auto found = m_extraction.emphases.find(unit);
    return found == m_extraction.emphases.end() ? Emphases() : found->second;
}

/// With no replacement, of the source.
TextRuns UnitVersions::runsOf(std::size_t index, const UnitContent *replacement) const
{
    const TextUnit &unit = m_extraction.units[index];
    const auto lookOf = [&](MarkIndex mark, Emphases emphases) {
        const auto link = m_extraction.addresses.find({index, mark});
        return TextRun{.emphases = emphases,
                       .address = link == m_extraction.addresses.end() ? std::string_view() : link->second};
    };
    TextRuns open{lookOf(unit.marks.size(), emphasesOf(index))};
    TextRuns runs;
    const auto add = [&](std::string_view text, TextRun::Kind kind) {
        runs.push_back({text, kind, open.back().emphases, open.back().address});
    };
    const auto addMark = [&](MarkIndex number) {
        const InlineMark &mark = unit.marks[number];
        add(mark.range.of(m_text), kindOfMark(mark, mark.range.of(m_text)));
        // In a catalogue the tags are text, and so show.
        if (mark.kind == MarkKind::Open)
            open.push_back(
                lookOf(number, mark.range.of(m_text).starts_with('<') ? Emphases() : mark.emphases));
        else if (mark.kind == MarkKind::Close && open.size() > 1)
            open.pop_back();
    };
    const std::string_view sign = emphasesOf(index).testFlag(Emphasis::Struck) ? struckSign : "";
    add(sign, TextRun::Kind::StruckSign);
    if (replacement) {
        for (const auto &item : *replacement) {
            if (const auto *words = std::get_if<std::string>(&item))
                add(*words, TextRun::Kind::Words);
            else if (std::get<MarkIndex>(item) < unit.marks.size())
                addMark(std::get<MarkIndex>(item));
        }
    } else {
        ByteOffset done = unit.range.begin;
        for (MarkIndex mark = 0; mark < unit.marks.size(); ++mark) {
            add(ByteRange{std::exchange(done, unit.marks[mark].range.end), unit.marks[mark].range.begin}.of(
                    m_text),
                TextRun::Kind::Words);
            addMark(mark);
        }
        add(ByteRange{done, unit.range.end}.of(m_text), TextRun::Kind::Words);
    }
    add(sign, TextRun::Kind::StruckSign);
    return runs;
}

std::vector<TextRuns> UnitVersions::versionsOf(std::size_t index) const
{
    TextRuns source = runsOf(index, nullptr);
    const auto content = m_replacements.find(index);
    if (content == m_replacements.end())
        return {source};
    TextRuns changed = runsOf(index, &content->second);
    if (m_layout == RewriteLayout::Replace || plainTextOf(changed) == plainTextOf(source))
        return {changed};
    std::erase_if(changed, [](const TextRun &run) { return run.kind == TextRun::Kind::NoteReference; });
    return {source, changed};
}

} // namespace cw
