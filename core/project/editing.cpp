#include "core/project/editing.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/leaving_out.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"
#include "core/marking/written_units.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/quality/answer_check.h"
#include "core/results/assembly.h"
#include "core/text/text_form.h"

namespace cw {
namespace {

std::string withLineFeeds(std::string_view text)
{
    return withLineEndsOf({}, text, LineEnd::Lf);
}

/// With the source in the place of each that is missing.
std::vector<UnitAnswer> answersOrSources(const Document &document, const Step &step)
{
    std::vector<UnitAnswer> units;
    for (const Segment &segment : step.segments) {
        units.insert(units.end(), segment.units.begin(), segment.units.end());
        for (const UnitPart &part : segment.answer || !segment.units.empty()
                                        ? std::vector<UnitPart>()
                                        : unitPartsIn(document, segment.source))
            units.push_back(taggedAnswer(document, part, withTags(document.text, part)));
    }
    return units;
}

Result<Edit> editedUnderMarkers(const Job &job, Step step, std::string_view text)
{
    const Document &document = job.documentOf(step.id);

    const std::vector<UnitAnswer> shown = answersOrSources(document, step);
    const MarkedBlocks split = splitAtMarkers(text, shown.size());
    if (!split.preamble.empty() || split.hasExtraMarkers)
        return failure(ErrorKind::Input,
                       Tr::tr("All text has to stand under the markers [1] to [%1].").arg(shown.size()));
    std::vector<int> lacking;
    std::vector<UnitAnswer> changed;
    for (int number = 0; const UnitAnswer &unit : shown) {
        const std::optional<std::string> &block = split.blocks[number++];
        if (!block)
            return failure(ErrorKind::Input, Tr::tr("The marker [%1] has to be there once.").arg(number));
        for (const UnitPart &part : unitPartsIn(document, unit.source)) {
            if (readTags(document.text, part, *block).lostFormatting)
                lacking.push_back(number);
            if (withLineFeeds(viewOf(unit.chosen.tagged.value_or(""))) != withLineFeeds(*block))
                changed.push_back(taggedAnswer(document, part, *block, AnswerOrigin::Edited));
        }
    }
    placeUnits(job, step, std::move(changed));
    return Edit{std::move(step), std::move(lacking)};
}

/// The step's answer for each unit as it is written, which in Markdown takes in those under several markers.
std::vector<UnitAnswer> answersAsWritten(const Document &document, const Step &step)
{
    const std::vector<UnitAnswer> units = step.units();
    std::vector<ByteRange> ranges = writtenUnitsIn(document, step.source());
    std::ranges::transform(units, std::back_inserter(ranges),
                           [&](const UnitAnswer &unit) { return trimmedIn(document.text, unit.source); });
    std::vector<UnitAnswer> written;
    for (const ByteRange range : united(std::move(ranges))) {
        const auto inside = answersReaching(units, range);
        written.push_back({.source = range,
                           .chosen = {toByteArray(withLineFeeds(joinedUnits(document, range, inside)))},
                           .spaceBefore = inside.empty() ? std::nullopt : inside.front().spaceBefore});
    }
    return written;
}

/// With line feeds alone, as an editor gives it back.
std::string shownAsWritten(const Document &document, ByteRange range, std::vector<UnitAnswer> units,
                           std::vector<ByteRange> *places = nullptr)
{
    for (std::size_t index = 1; index < units.size(); ++index) {
        const std::string_view space =
            ByteRange{units[index - 1].source.end, units[index].source.begin}.of(document.text);
        units[index].spaceBefore = units[index].spaceBefore.value_or(toByteArray(withLineFeeds(space)));
    }
    return joinedUnits(document, range, units, places);
}

std::vector<UnitAnswer> changedAsWritten(const Document &document, const Step &step, std::string_view typed)
{
    const std::vector<UnitAnswer> old = answersAsWritten(document, step);
    std::vector<ByteRange> places;
    const std::string shown = shownAsWritten(document, step.source(), old, &places);
    const std::string text = withLineFeeds(typed);
    if (old.empty() || text == shown)
        return {};

    // What starts and ends both texts needs no pairing, which a change in the number of paragraphs would
    // defeat.
    const auto head = static_cast<ByteOffset>(std::ranges::mismatch(shown, text).in1 - shown.begin());
    const auto tail = static_cast<ByteOffset>(
        std::mismatch(shown.rbegin(), shown.rend() - static_cast<std::ptrdiff_t>(head), text.rbegin(),
                      text.rend() - static_cast<std::ptrdiff_t>(head))
            .first
        - shown.rbegin());
    std::size_t first = 0;
    const ByteOffset sameUpTo = isBlank(text.substr(head, 1)) ? head : head + 1;
    while (first + 1 < places.size() && places[first + 1].begin < sameUpTo)
        ++first;
    std::size_t last = first;
    while (last + 1 < places.size() && places[last].end < shown.size() - tail)
        ++last;
    const ByteRange middle{places[first].begin, text.size() - (shown.size() - places[last].end)};
    std::vector<UnitAnswer> changed =
        writtenAnswers(document, {old[first].source.begin, old[last].source.end}, middle.of(text));
    changed.front().spaceBefore = old[first].spaceBefore;
    std::erase_if(changed, [&old](const UnitAnswer &unit) {
        const UnitAnswer &was = answersReaching(old, unit.source).front();
        return was.source == unit.source && was.chosen.text == unit.chosen.text
               && was.spaceBefore == unit.spaceBefore;
    });
    return changed;
}

} // namespace

bool isEditedWithMarkers(const Job &job, StepId id)
{
    return sendsMarkers(job, id) && job.documentOf(id).extraction;
}

EditableText editableText(const Job &job, const Step &step)
{
    const Document &document = job.documentOf(step.id);
    if (!isEditedWithMarkers(job, step.id)) {
        const std::string answer =
            answersByUnit(job, step.id)
                ? shownAsWritten(document, step.source(), answersAsWritten(document, step))
                : chunkResult(job, step);
        return {std::string(trimmed(step.source().of(document.text))), std::string(trimmed(answer))};
    }
    const std::vector<UnitAnswer> units = answersOrSources(document, step);
    std::vector<std::string> sources;
    for (const UnitAnswer &unit : units) {
        for (const UnitPart &part : unitPartsIn(document, unit.source))
            sources.push_back(withTags(document.text, part));
    }
    return {withMarkers(sources), markedUnits(units)};
}

Result<Edit> edited(const Job &job, Step step, std::string_view text)
{
    if (isEditedWithMarkers(job, step.id))
        return editedUnderMarkers(job, std::move(step), text);
    if (answersByUnit(job, step.id)) {
        std::vector<UnitAnswer> changed = changedAsWritten(job.documentOf(step.id), step, trimmed(text));
        for (UnitAnswer &unit : changed)
            unit.chosen.origin = AnswerOrigin::Edited;
        placeUnits(job, step, std::move(changed));
        return Edit{std::move(step), {}};
    }
    return job.task->editedAnswer(job, step.id, text).map([&](const std::string &answer) {
        step = unanswered(job, step);
        job.task->fill(job, step.id, step.segments.front(), {.answer = answer});
        step.setOrigin(AnswerOrigin::Edited);
        return Edit{std::move(step), {}};
    });
}

} // namespace cw
