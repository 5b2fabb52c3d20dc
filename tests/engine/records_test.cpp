#include "core/config/task_settings.h"
#include "core/plan/term_table.h"
#include "core/project/review.h"
#include "core/results/table_export.h"
#include "core/store/session_writing.h"
#include "core/tasks/extract/record_schema.h"
#include "core/tasks/extract/schema_fields.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {

/// Extraction into a table.
class RecordsTest : public QObject
{
    Q_OBJECT

    /// JSON is easier to read here with apostrophes.
    static std::string json(std::string text)
    {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    static Job contractJob(const std::string &assignments = {},
                           const QString &fields = u"party,fee:number,signed:date,tags:list"_s)
    {
        Job job = answeredJob({"Entry 1: Acme Ltd pays a fee of 1,200 euros.\n\n",
                               "Entry 2: Signed on 3 May 2021.\n\n",
                               "Entry 3: ACME LTD owes a fee of 900 euros.\n"},
                              {}, "task.kind=extract " + assignments)
                      .job;
        must(job.settings.set(keys::schema.name(), must(parseFieldList(fields).and_then(schemaOfFields))));
        return job.withRecipe(must(Recipe::fromSettings(job.settings)));
    }

    static Simulation::Script replying(std::vector<std::string> replies)
    {
        return [replies = std::move(replies)](const SentCall &call) {
            return answer(call, json(replies.at(call.entry() - 1)));
        };
    }

    static QString cellsOf(const RecordRow &row)
    {
        QStringList cells;
        for (const Cell &cell : row.cells)
            cells.append(toQString(cell.text()) + u':' + toQString(nameIn(cellStateNames, cell.state)));
        return cells.join(u' ');
    }

private slots:
    void aReplyThatIsNearlyRightIsTaken()
    {
        Job job = contractJob("task.rows=record");
        must(job.settings.set(
            keys::schema.name(),
            toQString(json("{'properties': {'paying_party': {'type': 'string'}, 'fee': {'properties': "
                           "{'sum': {'type': 'number'}, 'due': {'type': 'string'}}}}}"))));
        Simulation simulation(job.withRecipe(must(Recipe::fromSettings(job.settings))));
        const SessionState state = simulation.run(
            replying({"{'Paying Party': {'value': 'Acme Ltd', 'quote': 'Acme Ltd', 'confidence': 0.9}}", "[]",
                      "{'fee': {'value': {'sum': 900, 'due': null}, 'quote': 'a fee of 900'}}"}));
        QCOMPARE(state.attempts.size(), 3U);
        const Json table = tableAsJson(*state.job->task->table(*state.job, state.plan, {}));
        QCOMPARE(stringAt(table, "rows/0/values/paying_party"), "Acme Ltd");
        QCOMPARE(toJsonText(valueAt(table, "rows/1/values/fee")), json("{'sum':900}"));
    }

    void anAddedColumnRunsAlone_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("cells");
        QTest::newRow("document") << "task.rows=document"_ba
                                  << u"Acme Ltd | Nobody:conflicting 1200 | 900:conflicting"_s;
        QTest::newRow("record")
            << "task.rows=record"_ba
            << u"Acme Ltd:found 1200:found, Nobody:unverified :absent, ACME LTD:found 900:found"_s;
    }
    void anAddedColumnRunsAlone()
    {
        QFETCH(QByteArray, rows);
        QFETCH(QString, cells);
        const auto tableOf = [](const SessionState &state) {
            QStringList lines;
            for (const auto table = state.job->task->table(*state.job, state.plan, {});
                 const RecordRow &row : table->rows)
                lines.append(cellsOf(row));
            return lines.join(", "_L1);
        };
        Simulation first(contractJob(rows.toStdString(), u"party"_s));
        const SessionState before = first.run(
            replying({"[{'party': 'Acme Ltd'}, {'party': 'Nobody'}]", "[]", "[{'party': 'ACME LTD'}]"}));

        Simulation second(contractJob(rows.toStdString(), u"party,fee:number"_s), first.store());
        QCOMPARE(tableOf(second.run(replying(
                     {"[{'party': 'Another', 'fee': 1200}, {'fee': null}]", "[]", "[{'fee': 900}]"}))),
                 cells);
        QVERIFY(second.calls().front().request.system.find("party") == std::string::npos);

        Simulation third(contractJob(rows.toStdString(), u"fee:number"_s), first.store());
        QVERIFY(third.run(replying({})).isComplete());
        QVERIFY(third.calls().empty());
    }

    void anAddedColumnMustFitTheKnownRecordsAndLeavesAnEdit()
    {
        Simulation first(contractJob("task.rows=record", u"party"_s));
        const SessionState before = first.run(replying({"[]", "[]", "[]"}));
        Database &database = *first.store()->database;
        must(database.transact(Access::Write, [&] {
            applyCommit(database, before.id,
                        must(editCommit(before, {}, toQString(json("[{'party': 'Acme'}, {'party': 'Ltd'}]")),
                                        wallTime())));
        }));

        Simulation second(contractJob("task.rows=record model.name=another", u"party,fee:number"_s),
                          first.store());
        const SessionState state = second.run([](const SentCall &call) {
            const bool wasTold = call.prompt().find("it must have exactly 2") != std::string::npos;
            return answer(
                call,
                json(call.entry() != 1 ? "[]" : "[{'fee': 1200}" + std::string(wasTold ? ", {}]" : "]")));
        });
        const auto table = state.job->task->table(*state.job, state.plan, {});
        QCOMPARE(cellsOf(table->rows.at(0)) + u' ' + cellsOf(table->rows.at(1)),
                 u"Acme:found 1200:found Ltd:found :absent"_s);
        QCOMPARE(second.callsFor(1), 2);
    }

    void noTwoColumnsShareAName()
    {
        QCOMPARE(toQString(tableAsCsv({.fields = {"document", "document_quote"}})).remove(u'"').trimmed(),
                 u"document_,document,document_quote,row_status,row_problem,document_status,document_quote_,"
                 u"document_place,document_quote_status,document_quote_quote,document_quote_place"_s);
    }

    void anUnparsableReplyIsFailedAndNotAbsent()
    {
        const auto script = replying({"{'party': {'value': 'Acme Ltd', 'quote': 'Acme Ltd pays'}}",
                                      "I apologise, but I could not do that.",
                                      "{'fee': {'value': 900, 'quote': 'a fee of 900'}}"});
        Simulation perRecord(contractJob("task.rows=record"));
        SessionState state = perRecord.run(script);
        QCOMPARE(state.status, SessionStatus::Incomplete);
        RecordTable table = *state.job->task->table(*state.job, state.plan, {});
        QCOMPARE(table.rows.size(), 3U);
        QCOMPARE(cellsOf(table.rows[0]), u"Acme Ltd:found :absent :absent :absent"_s);
        QCOMPARE(cellsOf(table.rows[1]), u":failed :failed :failed :failed"_s);
        QCOMPARE(cellsOf(table.rows[2]), u":absent 900:found :absent :absent"_s);
        const Json exported = tableAsJson(table);
        QCOMPARE(valueAt(exported, "rows").size(), 2U);
        QCOMPARE(integerAt(exported, "failures/0/chunk_index"), 1);

        Simulation perDocument(contractJob());
        state = perDocument.run(script);
        table = *state.job->task->table(*state.job, state.plan, {});
        QCOMPARE(cellsOf(table.rows.at(0)), u"Acme Ltd:found 900:found :failed :failed"_s);
        CW_VERIFY_CONTAINS(toQString(tableAsCsv(table)), u"\"incomplete\",\"Chunk 2: The answer");
    }

    void valuesAreToldApart()
    {
        Simulation simulation(contractJob({}, u"party,fee:number,signed:date,tags:list,law"_s));
        const SessionState state = simulation.run(replying({
            "{'party': 'Acme Ltd', 'fee': {'value': 1200, 'quote': 'fee of 1,200 euros'}, 'tags': ['euros'], "
            "'law': 'N/A'}",
            "{'signed': {'value': '2021-05-04', 'quote': 'Signed on 4 May 2021'}, 'party': null}",
            "{'party': 'ACME LTD', 'fee': 900, 'tags': [{'value': 'debt', 'quote': 'owes'}, {'value': "
            "'Euros', 'quote': 'euros'}]}",
        }));
        const RecordTable table = *state.job->task->table(*state.job, state.plan, {});
        QCOMPARE(
            cellsOf(table.rows.at(0)),
            u"Acme Ltd:found 1200 | 900:conflicting 2021-05-04:unverified euros; debt:inferred :absent"_s);
        const Sighting &fee = table.rows[0].cells[1].sightings.front();
        QCOMPARE(toQString(fee.source->of(state.job->documents.front().document->text)),
                 u"fee of 1,200 euros"_s);
        QCOMPARE(chunkOf(state, 1).state, StepState::Flagged);
        QCOMPARE(simulation.calls().size(), 3U);
        const Json exported = tableAsJson(table);
        QVERIFY(valueAt(exported, "rows/0/values/fee").is_null());
        QCOMPARE(integerAt(exported, "rows/0/fields/fee/evidence/1/value"), 900);
    }

    void aFaultyReplyIsAskedForAgainWithItsError_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("error");
        QTest::newRow("type") << "{'fee': {'value': 'a lot', 'quote': 'fee'}}"_ba
                              << u"\"fee\" is \"a lot\", which does not fit {\"type\":\"number\"}"_s;
        QTest::newRow("date") << "{'signed': '3 May 2021'}"_ba << u"\"signed\" is \"3 May 2021\""_s;
        QTest::newRow("syntax") << "{'fee': 12 'party': 1}"_ba << u"not valid JSON"_s;
        QTest::newRow("other fields") << "{'error': 'no'}"_ba << u"none of the fields"_s;
        QTest::newRow("brackets in a remark") << "See [1]."_ba << u"none of the fields"_s;
    }

    void aFaultyReplyIsAskedForAgainWithItsError()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, error);
        Simulation simulation(contractJob());
        const SessionState state = simulation.run([&](const SentCall &call) {
            return answer(call, json(call.number == 1 ? reply.toStdString() : "{}"));
        });
        QCOMPARE(state.status, SessionStatus::Completed);
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().prompt()), error);
    }

    void wrappingsAreTakenOff()
    {
        Simulation simulation(contractJob("task.rows=record", u"party"_s));
        const SessionState state = simulation.run(
            replying({"Here [1] it is:\n```json\n[{'party': 'Acme Ltd',},]\n```\nAnything else?",
                      "<think>{'party': 'a guess that is longer'}</think>[]",
                      "{'records': [{'party': 'ACME LTD', 'extra': 1}, {'party': 'ACME LTD'}]}"}));
        QCOMPARE(simulation.calls().size(), 3U);
        QCOMPARE(state.job->task->table(*state.job, state.plan, {})->rows.size(), 3U);
    }

    void aSpreadsheetGetsNoFormula()
    {
        Simulation simulation(contractJob({}, u"party,fee:number"_s));
        const SessionState state =
            simulation.run(replying({"{'party': '=cmd|x <b>', 'fee': -5}", "{}", "{}"}));
        const RecordTable table = *state.job->task->table(*state.job, state.plan, {});
        CW_VERIFY_CONTAINS(toQString(tableAsCsv(table)),
                           u"\"text-1.md\",\"'=cmd|x <b>\",\"-5\",\"complete\"");
        CW_VERIFY_CONTAINS(toQString(tableAsMarkdown(table)), u"| =cmd\\|x \\<b\\> (unverified) |");
    }

    void anEditMustFitTheFields()
    {
        const Job job = contractJob();
        CW_VERIFY_CONTAINS(errorOf(job.task->editedAnswer(job, {}, json("{'fee': 'many'}"))),
                           u"does not fit");
        QCOMPARE(integerAt(must(job.task->editedAnswer(job, {}, json("{'fee': 7}")).and_then(parseJson)),
                           "0/fee/value"),
                 7);
    }

    void schemasAreChecked_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QString>("error");
        QTest::newRow("no fields") << "{'type': 'string'}"_ba << u"no “properties”"_s;
        QTest::newRow("circle") << "{'properties': {'a': {}}, 'allOf': [{'$ref': '#'}]}"_ba
                                << u"refers to itself"_s;
        QTest::newRow("other file") << "{'properties': {'a': {'$ref': 'other.json'}}}"_ba
                                    << u"“other.json”"_s;
        QTest::newRow("no such type") << "{'properties': {'a': {'type': 'text'}}}"_ba << u"cannot be used"_s;
    }

    void schemasAreChecked()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QString, error);
        CW_VERIFY_CONTAINS(errorOf(RecordSchema::parse(json(schema.toStdString()))), error);
    }

    void aSchemaMayHaveDefinitionsAndRequirements()
    {
        const std::string text =
            json("{'$defs': {'size': {'enum': ['s', 'm']}}, 'properties': {'b': {'$ref': '#/$defs/size'}, "
                 "'a': {'type': ['integer', 'null'], 'minimum': 1}}, 'required': ['a']}");
        const auto schema = must(RecordSchema::parse(text));
        QCOMPARE(toQString(schema->fields().front().rules), toQString(json("{'enum':['s','m']}")));
        QVERIFY(schema->fields().back().isRequired);
        QCOMPARE(schema->faultIn({{"b", "s"}}), QString());
        QVERIFY(!schema->faultIn({{"b", "xl"}}).isEmpty() && !schema->faultIn({{"a", 0}}).isEmpty());
        QVERIFY(!fieldsOfSchema(toQString(text)));

        const std::vector<ListedField> listed{{u"z"_s, u"date"_s, u"When"_s}, {u"a"_s, u"list"_s, {}}};
        QVERIFY(fieldsOfSchema(must(schemaOfFields(listed))) == listed);
    }

    void aProposedGlossaryHasEachRealTermOnce()
    {
        Simulation simulation(contractJob("task.preset=glossary task.target_language=German"));
        const SessionState state = simulation.run(replying(
            {"[{'term': 'fee', 'translation': 'Gebühr'}, {'term': 'dragon', 'translation': 'Drache'}]", "[]",
             "[{'term': 'fee', 'translation': 'Entgelt', 'note': 'money'}]"}));
        const RecordTable table = *state.job->task->table(*state.job, state.plan, {});
        QVERIFY(termsOf(table) == (std::vector<Term>{{u"fee"_s, u"Gebühr"_s, u"money"_s}}));
        QVERIFY(must(TermTable::fromCsv(tableAsCsv(table)).termsFor({})).front() == termsOf(table).front());
    }
};

CW_REGISTER_TEST(RecordsTest)

} // namespace cw::test

#include "records_test.moc"
