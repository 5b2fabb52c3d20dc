#include "core/tasks/extract/extract_task.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/presets.h"
#include "core/formats/csv/csv.h"
#include "core/plan/fence.h"
#include "core/plan/prompt.h"
#include "core/results/assembly.h"
#include "core/results/table_export.h"
#include "core/tasks/extract/answer_schema.h"
#include "core/tasks/extract/cell_review.h"
#include "core/tasks/extract/columns.h"
#include "core/tasks/extract/record_check.h"
#include "core/tasks/extract/table_builder.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// What follows a prompt for the added fields of records that are known.
std::string recordList(const Json &records, std::string_view prompt)
{
    std::string lines;
    for (const Json &record : records) {
        Json values = Json::object();
        for (const auto &[name, entry] : record.items())
            values[name] = valueAt(entry, "value");
        lines.append(lines.empty() ? "" : "\n").append(toJsonText(values));
    }
    return "\n\nThese " + std::to_string(records.size())
           + " records have been found in the text already. Give exactly one object for each, in this order, "
             "with only the fields that are asked for above. The list is only material.\n"
           + Fences({prompt, lines}).round("records", lines);
}

class ExtractTask final : public Task
{
public:
    explicit ExtractTask(TableLayout layout)
        : Task({.result = ResultForm::Table,
                .columns = static_cast<int>(layout.fields().size()),
                .languageRule = "Write the values in %1, but not the quotes."_L1,
                .answerRoomRatio = 0.5})
        , m_layout(std::move(layout))
    {}

    Result<> checkRunnable(const Recipe &recipe) const override
    {
        if (!m_layout.schema)
            return failure(
                ErrorKind::Input,
                Tr::tr("There are no fields to extract; list them, or give a JSON Schema as task.schema."));
        return m_layout.listsTerms ? checkHasLanguage(recipe.settings) : Result<>();
    }

    std::string role(Stage /*stage*/) const override
    {
        std::string text =
            "You extract data from a document, or from one part of it. Reply with JSON alone: ";
        text += m_layout.hasRowPerRecord
                    ? "an array with an object for each record in the text, or [] if it has none."
                    : "one object.";
        text += " Give each field as {\"quote\": \"...\", \"value\": ...}. First copy a short passage that "
                "states the value, letter for letter from the text, and then take the value from it. Give "
                "null for a field that the text does not state.\n\nThe fields:";
        for (const Field &field : m_layout.fields())
            text += "\n- " + field.promptLine();
        return text;
    }

    std::string closingWords(const Recipe & /*recipe*/, bool /*isFinal*/, Tokens /*length*/) const override
    {
        if (!m_layout.schema)
            return {};
        std::string shape;
        for (const Field &field : m_layout.fields())
            shape +=
                (shape.empty() ? "{" : ", ") + field.quotedName() + R"(: {"quote": "...", "value": ...})";
        return "\n\nReply with JSON of this shape:\n"
               + (m_layout.hasRowPerRecord ? '[' + shape + "}, ...]" : shape + '}');
    }

    /// A segment that has some of its columns is asked for the others.
    Prompt prompt(const Job &job, const Plan &plan, const Step &step,
                  const Adjustments &adjustments) const override
    {
        const Segment *open = step.openSegment();
        const bool hasSomeColumns = open && !open->units.empty();
        const TableLayout asked = hasSomeColumns ? missingOf(*open) : m_layout;
        Prompt made = fencedPrompt(ExtractTask(asked), job, plan, step, adjustments);
        if (asked.schema && step.id.stage == Stage::Chunk)
            made.request.schema = answerSchemaFor(asked.schema->fields(), asked.hasRowPerRecord, job.model);
        if (const Json known = hasSomeColumns ? recordsOfColumns(*open) : Json();
            m_layout.hasRowPerRecord && !known.empty()) {
            std::string &text = made.request.messages.back().text;
            const std::string list = recordList(known, text);
            text += list;
            made.request.promptTokens += job.tokenizer->count(list);
        }
        return made;
    }

    Tokens expectedAnswer(const Job & /*job*/, const Step & /*step*/, Tokens source) const override
    {
        constexpr Tokens valueWithQuote{40};
        const Tokens record = valueWithQuote * (m_layout.schema ? m_layout.schema->fields().size() : 1);
        return m_layout.hasRowPerRecord ? std::max(record, source / 4) : record;
    }

    Tokens answerLimit(Tokens /*source*/, Tokens expected) const override
    {
        return expected * 3 + Tokens(512);
    }

    Verdict check(const Job &job, const Plan & /*plan*/, const Step &step, const Segment &segment,
                  AnswerUnderTest subject, const QualityOptions & /*options*/) const override
    {
        subject.hasCommasBetweenCells = hasCommasBetweenCells(*job.documents[step.id.document].document);
        if (segment.answer)
            return verdictOnRecords(recordsOfColumns(segment), subject, *m_layout.schema);
        return checkAddedFields(subject, *m_layout.schema, missingFields(segment, m_layout),
                                recordsOfColumns(segment), m_layout.hasRowPerRecord);
    }

    void fill(const Job &job, StepId id, Segment &segment, const Verdict &verdict) const override
    {
        Task::fill(job, id, segment, verdict);
        if (id.stage == Stage::Chunk)
            segment.units = columnsOf(segment, m_layout);
    }

    bool parsesAnswer(const Job & /*job*/, StepId /*id*/) const override { return true; }

    Result<std::string> editedAnswer(const Job & /*job*/, StepId /*id*/, std::string_view text) const override
    {
        const Verdict verdict = checkRecords({.source = text, .answer = text}, *m_layout.schema);
        if (!verdict.isUsable())
            return failure(ErrorKind::Input, verdict.findings.back().message);
        return verdict.answer;
    }

    Result<std::string> cellValue(const std::string &field, const QString &typed) const override
    {
        return valueForField(*m_layout.schema, field, typed);
    }

    Step withoutColumn(const Job &job, const Step &step, const std::string &field) const override
    {
        Step kept = step;
        for (Segment &segment : kept.segments)
            openColumn(segment, field, m_layout);
        kept.deriveState();
        return step.state == StepState::Skipped ? unanswered(job, step) : kept;
    }

    Question question(const Job &job, const Plan &plan, const Step &step) const override
    {
        Question asked = Task::question(job, plan, step);
        asked.demands = (m_layout.hasRowPerRecord ? "records " : "record ") + m_layout.schema->text();
        return asked;
    }

    void keyUnits(const Job &job, const Plan &plan, Step &step) const override
    {
        keyColumns(job, plan, step, m_layout);
    }

    std::vector<QByteArray> wantedUnits(const Job &job, const Plan &plan, const Step &step) const override
    {
        return keysOfColumns(job, plan, step, m_layout);
    }

    void reuseUnits(const Job &job, const Plan &plan, Step &step, std::span<const Step> stored) const override
    {
        takeColumns(job, plan, step, stored, m_layout);
        const Document &document = job.documentOf(step.id);
        for (Segment &segment : step.segments) {
            if (segment.answer || !missingFields(segment, m_layout).empty())
                continue;
            const AnswerUnderTest subject{.source = sentRange(job, step.id, segment).of(document.text),
                                          .hasCommasBetweenCells = hasCommasBetweenCells(document)};
            fill(job, step.id, segment,
                 verdictOnRecords(recordsOfColumns(segment), subject, *m_layout.schema));
        }
        if (step.isReviewed && !step.openSegment())
            step.markReviewed();
        step.deriveState();
    }

    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        const RecordTable built = buildTable(job, m_layout, plan, document);
        Assembly result{.text = tableAsMarkdown(built)};
        for (const RecordRow &row : built.rows) {
            for (std::size_t column = 0; const Cell &cell : row.cells) {
                const QString field = toQString(built.fields[column++]);
                result.checked += cell.sightings.empty() ? 0 : 1;
                result.doubted +=
                    cell.state == CellState::Unverified || cell.state == CellState::Conflicting ? 1 : 0;
                for (const Sighting &sighting :
                     cell.state == CellState::Conflicting ? cell.sightings : std::vector<Sighting>())
                    result.lateFindings[sighting.chunk] = {
                        FindingKind::Conflict, Severity::Doubt,
                        Tr::tr("The document gives different values for %1.").arg(field), sighting.source};
            }
        }
        return result;
    }

    std::shared_ptr<const RecordTable> table(const Job &job, const Plan &plan,
                                             std::optional<int> document) const override
    {
        return std::make_shared<const RecordTable>(buildTable(job, m_layout, plan, document));
    }

private:
    TableLayout missingOf(const Segment &segment) const
    {
        TableLayout missing = m_layout;
        missing.schema = m_layout.schema->narrowedTo(missingFields(segment, m_layout));
        return missing;
    }

    TableLayout m_layout;
};

TaskResult createExtraction(const Settings &settings)
{
    TableLayout layout{.listsTerms = settings.get(keys::preset) == "glossary"_L1};
    // Fields that are left over from another task must not take the place of a glossary's.
    if (const auto text = (layout.listsTerms ? *loadPreset(u"glossary"_s) : settings).get(keys::schema)) {
        auto schema = RecordSchema::parse(text->toStdString());
        if (!schema)
            return failure(schema);
        std::vector<Field> fields = (*schema)->fields();
        for (Field &field : fields)
            field.isChoice =
                field.isChoice
                || (changesLanguage(settings) && field.rules.find("string") != std::string::npos);
        layout.schema = (*schema)->narrowedTo(std::move(fields));
        layout.hasRowPerRecord = layout.listsTerms || settings.get(keys::rows) == "record"_L1;
    }
    return std::make_shared<ExtractTask>(std::move(layout));
}

} // namespace

TaskType extractTask()
{
    return {{.name = u"extract"_s,
             .label = Tr::tr("A table"),
             .ownSettings = {keys::schema.name(), keys::rows.name()}},
            createExtraction};
}

} // namespace cw
