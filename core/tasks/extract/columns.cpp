#include "core/tasks/extract/columns.h"

#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/plan/answer_key.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// A column's text is an object with one member: the field's name, and its entry in each record.
Json cellsOf(const UnitAnswer &column)
{
    return parseJson(viewOf(column.chosen.text)).value_or(Json::object());
}

const UnitAnswer *columnFor(const Field &field, const Segment &segment)
{
    const std::string opening = '{' + field.quotedName() + ':';
    const auto found = std::ranges::find_if(segment.units, [&](const UnitAnswer &column) {
        return viewOf(column.chosen.text).starts_with(opening);
    });
    return found == segment.units.end() ? nullptr : &*found;
}

class ColumnKeys
{
public:
    ColumnKeys(const Job &job, const Plan &plan, const Step &step, const TableLayout &layout)
        : m_keys(answerKeysOf(job, plan, step,
                              {ownTextDigest(job, plan, step), layout.hasRowPerRecord ? "records" : "record",
                               briefingDigest(job, plan, step)}))
    {}

    QByteArray of(const Field &field, bool isDecided) const
    {
        const AnswerKey &key = isDecided ? m_keys.edit : m_keys.model;
        return unitKey({viewOf(key.question), viewOf(key.context), field.promptLine()});
    }

private:
    AnswerKeys m_keys;
};

} // namespace

std::vector<UnitAnswer> columnsOf(const Segment &segment, const TableLayout &layout)
{
    const Json records = parseJson(viewOf(*segment.answer)).value_or(Json());
    std::vector<UnitAnswer> columns;
    for (const Field &field : layout.fields()) {
        Json cells = Json::array();
        for (const Json &record : records)
            cells.push_back(record.value(field.name, Json()));
        const UnitAnswer *known = columnFor(field, segment);
        UnitAnswer &column = columns.emplace_back(known ? *known : UnitAnswer{segment.source});
        column.chosen.text = toByteArray(toJsonText(Json::object({{field.name, cells}})));
    }
    return columns;
}

Json recordsOfColumns(const Segment &segment)
{
    Json records = Json::array();
    for (const UnitAnswer &column : segment.units) {
        const Json named = cellsOf(column);
        for (std::size_t index = 0; !named.empty() && index < named.front().size(); ++index) {
            Json &record = index < records.size() ? records[index] : records.emplace_back(Json::object());
            if (const Json &cell = named.front()[index]; !cell.is_null())
                record[named.begin().key()] = cell;
        }
    }
    std::erase(records.get_ref<Json::array_t &>(), Json::object());
    return records;
}

std::vector<Field> missingFields(const Segment &segment, const TableLayout &layout)
{
    std::vector<Field> fields = layout.fields();
    std::erase_if(fields, [&segment](const Field &field) { return columnFor(field, segment) != nullptr; });
    return fields;
}

void openColumn(Segment &segment, const std::string &field, const TableLayout &layout)
{
    Segment opened{.id = segment.id, .source = segment.source};
    for (const Field &other : layout.fields()) {
        if (const UnitAnswer *column = other.name == field ? nullptr : columnFor(other, segment)) {
            AnswerOrigin &origin = opened.units.emplace_back(*column).chosen.origin;
            origin = std::max(origin, AnswerOrigin::Reused);
        }
    }
    segment = std::move(opened);
}

void keyColumns(const Job &job, const Plan &plan, Step &step, const TableLayout &layout)
{
    const bool wasCut = std::ranges::count(step.findings(), FindingKind::PromptCut, &Finding::kind) > 0;
    if (step.id.stage != Stage::Chunk || !step.isAnswered() || (wasCut && !step.isReviewed))
        return;
    const ColumnKeys keys(job, plan, step, layout);
    const std::vector<Field> fields = layout.fields();
    for (Segment &segment : step.segments) {
        for (std::size_t index = 0; UnitAnswer & column : segment.units)
            column.key = keys.of(fields[index++], column.isDecided());
    }
}

std::vector<QByteArray> keysOfColumns(const Job &job, const Plan &plan, const Step &step,
                                      const TableLayout &layout)
{
    std::vector<QByteArray> wanted;
    if (step.id.stage != Stage::Chunk || step.segments.size() > 1 || !step.segments.front().units.empty())
        return wanted;
    const ColumnKeys keys(job, plan, step, layout);
    for (const Field &field : layout.fields()) {
        wanted.push_back(keys.of(field, true));
        if (job.settings.get(keys::reuseAnswers))
            wanted.push_back(keys.of(field, false));
    }
    return wanted;
}

void takeColumns(const Job &job, const Plan &plan, Step &step, std::span<const Step> stored,
                 const TableLayout &layout)
{
    const std::vector<QByteArray> wanted = keysOfColumns(job, plan, step, layout);
    const auto isWanted = [&wanted](const UnitAnswer &column) {
        return std::ranges::count(wanted, column.key) > 0;
    };
    const auto worthOf = [&](const Step &other) {
        const std::vector<UnitAnswer> &columns = other.segments.front().units;
        const auto count = std::ranges::count_if(columns, isWanted);
        return std::pair(
            std::ranges::any_of(
                columns, [&](const UnitAnswer &column) { return column.isDecided() && isWanted(column); }),
            count);
    };
    const Step &best = *std::ranges::max_element(stored, {}, worthOf);
    const auto count = static_cast<std::size_t>(worthOf(best).second);

    // The same question as before is one for the checks to take up.
    if (count == 0
        || (count == layout.fields().size() && count == best.segments.front().units.size() && !best.isSound()
            && !best.hasDecisions()))
        return;
    Step adopted = adoptAnswer(step, best);
    for (Segment &segment : adopted.segments) {
        const std::size_t records = recordsOfColumns(segment).size();
        std::erase_if(segment.units, std::not_fn(isWanted));

        // A record that only a changed field made out could not be asked about.
        if (layout.hasRowPerRecord && count < layout.fields().size()
            && recordsOfColumns(segment).size() < records)
            return;
        for (UnitAnswer &column : segment.units)
            column.chosen.origin = column.isDecided() ? column.chosen.origin : AnswerOrigin::Reused;
        segment = {.id = segment.id, .source = segment.source, .units = std::move(segment.units)};
    }
    step = std::move(adopted);
    step.deriveState();
}

} // namespace cw
