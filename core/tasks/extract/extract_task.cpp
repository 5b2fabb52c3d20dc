#include "core/tasks/extract/extract_task.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/presets.h"
#include "core/formats/csv/csv.h"
#include "core/results/assembly.h"
#include "core/results/table_export.h"
#include "core/tasks/extract/record_check.h"
#include "core/tasks/extract/table_builder.h"

namespace cw {
namespace {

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

    std::string role(StepKind /*step*/) const override
    {
        std::string text =
            "You extract data from a document, or from one part of it. Reply with JSON alone: ";
        text += m_layout.hasRowPerRecord
                    ? "an array with an object for each record in the text, or [] if it has none."
                    : "one object.";
        text +=
            " Give each field as {\"value\": ..., \"quote\": \"...\"}, where the quote is a short passage "
            "that states the value, copied letter for letter from the text. Give null for a field that the "
            "text does not state.\n\nThe fields:";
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
                (shape.empty() ? "{" : ", ") + field.quotedName() + R"(: {"value": ..., "quote": "..."})";
        return "\n\nReply with JSON of this shape:\n"
               + (m_layout.hasRowPerRecord ? '[' + shape + "}, ...]" : shape + '}');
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

    Verdict check(const Job &job, const Plan & /*plan*/, const Step &step, const Segment & /*segment*/,
                  AnswerUnderTest subject, const QualityOptions & /*options*/) const override
    {
        subject.hasCommasBetweenCells = hasCommasBetweenCells(*job.documents[step.id.document].document);
        return checkRecords(subject, *m_layout.schema);
    }

    bool parsesAnswer(const Job & /*job*/, StepId /*id*/) const override { return true; }

    Result<std::string> editedAnswer(const Job & /*job*/, StepId /*id*/, std::string_view text) const override
    {
        const Verdict verdict = checkRecords({.source = text, .answer = text}, *m_layout.schema);
        if (!verdict.isUsable())
            return failure(ErrorKind::Input, verdict.findings.back().message);
        return verdict.answer;
    }

    Question question(const Job &job, const Plan &plan, const Step &step) const override
    {
        Question asked = Task::question(job, plan, step);
        asked.demands = (m_layout.hasRowPerRecord ? "records " : "record ") + m_layout.schema->text();
        return asked;
    }

    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        return {.text = tableAsMarkdown(buildTable(job, m_layout, plan, document))};
    }

    std::shared_ptr<const RecordTable> table(const Job &job, const Plan &plan,
                                             std::optional<int> document) const override
    {
        return std::make_shared<const RecordTable>(buildTable(job, m_layout, plan, document));
    }

private:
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
        layout.schema = *std::move(schema);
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
