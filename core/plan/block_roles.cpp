#include "core/plan/block_roles.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/document/extraction.h"
#include "core/formats/format_registry.h"
#include "core/marking/unit_part.h"

#include <map>

namespace cw {
namespace {

/// "1, 4-7"
std::string numberList(std::span<const int> numbers)
{
    std::string list;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        list += (list.empty() ? "" : ", ") + std::to_string(numbers[first])
                + (last > first ? '-' + std::to_string(numbers[last]) : "");
    }
    return list;
}

std::string cueDetails(const Document &document, const UnitPart &part)
{
    const TextUnit &unit = unitsOf(document)[part.unit];
    const ByteRange label{document.blocks[document.blockAt(unit.range.begin)].range.begin, unit.range.begin};
    const auto duration = formatOf(document).durationOf(document, unit);
    const QString speaker = excerpt(label.of(document.text), 40).remove(u':');
    const QString seconds =
        duration ? QString::number(std::round(static_cast<double>(duration->count()) / 500) / 2) : QString();
    return QString(speaker + u' ' + seconds).trimmed().toStdString();
}

} // namespace

BlockKind roleAt(const Document &document, ByteOffset offset)
{
    BlockIndex index = document.blockAt(offset);
    while (index != noBlock && document.blocks[index].kind == BlockKind::Paragraph)
        index = document.blocks[index].parent;
    return index == noBlock ? BlockKind::Paragraph : document.blocks[index].kind;
}

std::string blockRoles(const Document &document, ByteRange range)
{
    constexpr auto names = std::to_array<Named<BlockKind>>({{BlockKind::Heading, "Headings"},
                                                            {BlockKind::Table, "Table cells"},
                                                            {BlockKind::ListItem, "List items"},
                                                            {BlockKind::Quote, "Quotations"},
                                                            {BlockKind::Footnote, "Footnotes"}});
    std::map<BlockKind, std::vector<int>> numbers;
    std::string cues;
    std::string formNotes;
    std::string notes;
    for (int number = 0; const UnitPart &part : unitPartsIn(document, range)) {
        const BlockKind role = roleAt(document, part.range.begin);
        numbers[role].push_back(++number);
        if (const std::string_view note = document.extraction ? document.extraction->noteOn(part.unit) : "";
            !note.empty())
            (isOneOfSeveralForms(document, part.unit) ? formNotes : notes)
                .append("Note on block " + std::to_string(number) + ", not to be translated: ")
                .append(note)
                .push_back('\n');
        if (role == BlockKind::Cue)
            cues += ' ' + std::to_string(number) + '=' + cueDetails(document, part);
    }
    std::string roles =
        cues.empty()
            ? ""
            : "The blocks are subtitles. Each must be readable in its time. Block=speaker and seconds:" + cues
                  + '\n';
    for (const auto &[role, name] : names) {
        if (numbers.contains(role))
            roles.append(name).append(": block" + std::string(numbers[role].size() > 1 ? "s " : " ")
                                      + numberList(numbers[role]) + '\n');
    }
    return roles + formNotes + notes;
}

bool isOneOfSeveralForms(const Document &document, std::size_t unit)
{
    if (!document.extraction || document.extraction->noteOn(unit).empty())
        return false;
    const std::vector<TextUnit> &units = document.extraction->units;
    const auto sharesPlace = [&](std::size_t other) {
        return other < units.size() && units[other].locator == units[unit].locator;
    };
    return sharesPlace(unit - 1) || sharesPlace(unit + 1);
}

} // namespace cw
