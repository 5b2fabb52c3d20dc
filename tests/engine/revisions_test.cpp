#include "core/marking/text_changes.h"
#include "core/results/record_table.h"
#include "core/results/table_export.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {

using namespace std::chrono_literals;

/// What a person does to single units and cells.
class RevisionsTest : public QObject
{
    Q_OBJECT

    static Job logJob(const std::string &settings = {})
    {
        return fileJob(
            u"/log.md"_s, paragraphs(6),
            jobSettings("task.preset=proofread task.keep_structure=true chunking.size=300 " + settings));
    }

    static Job leaseJob(const QString &path, const std::string &text, const std::string &settings = {})
    {
        return fileJob(
            path, text,
            jobSettings(
                R"(task.kind=extract task.schema={"properties":{"party":{"type":"string"},"fee":{"type":"number"}}} )"
                + settings));
    }

    static Simulation::Script giving(const std::string &fee)
    {
        return [fee](const SentCall &call) {
            return answer(call, R"({"party": {"quote": "Acme", "value": "Acme"}, "fee": {"quote": ")" + fee
                                    + R"(", "value": )" + fee + "}}");
        };
    }

    static RecordTable tableOf(const SessionState &state)
    {
        return *state.job->task->table(*state.job, state.plan, {});
    }

    static std::string feeOf(const SessionState &state)
    {
        const Cell cell = tableOf(state).rows.at(0).cells.at(1);
        return cell.text() + ' ' + std::string(nameIn(cellStateNames, cell.state));
    }

    static CellRevision feeRevision(const SessionState &state, const std::string &json)
    {
        const RecordTable table = tableOf(state);
        return {0, table.rows[0].cells[1].decision, decisionOn(table, table.rows[0], 1, {.json = json})};
    }

private slots:
    void typingLeavesOneVersionAndUndoingGivesTheEditUp()
    {
        Simulation simulation(logJob());
        SessionState state = simulation.run(upperCase);
        const ReviewUnit original = unitWith(state, u"ENTRY 2"_s);
        state = revised(simulation, state, {editedUnit(state, u"ENTRY 2"_s, u"M"_s)});
        ReviewUnit next = editedUnit(state, u"^M"_s, u"Mine"_s);
        next.replacesDraft = true;
        state = revised(simulation, state, {next});
        QCOMPARE(unitWith(state, u"^Mine"_s).answer->others.size(), 1U);

        state = revised(simulation, state, {original});
        QCOMPARE(resultOf(state), upperCased(paragraphs(6)));
        QVERIFY(unitWith(state, u"ENTRY 2"_s).answer->others.back().text.startsWith("Mine"));
        QCOMPARE(resultOf(Simulation(logJob(), simulation.store()).run(upperCase)),
                 upperCased(paragraphs(6)));
    }

    void aConfirmedUnitStaysSoUnderAnotherModel()
    {
        Simulation simulation(logJob());
        SessionState state = simulation.run(upperCase);
        state = revised(simulation, state, {editedUnit(state, u"ENTRY 2"_s, u"Mine"_s)});
        revised(simulation, state,
                {confirmed(unitWith(state, u"Mine"_s)), confirmed(unitWith(state, u"ENTRY 5"_s))});
        Simulation later(logJob("model.name=another"), simulation.store());
        state = later.run(upperCase);
        QVERIFY(unitWith(state, u"Mine"_s).isReviewed() && unitWith(state, u"ENTRY 5"_s).isReviewed());
        QVERIFY(!unitWith(state, u"ENTRY 4"_s).isReviewed());
        QVERIFY(later.sentText().find("Entry 5") == std::string::npos);
    }

    void aFindingStaysUntilItsOwnUnitIsReviewed()
    {
        Simulation simulation(logJob());
        SessionState state = simulation.run(upperCase);
        ReviewUnit doubted = unitWith(state, u"ENTRY 1 "_s);
        doubted.findings.push_back({.kind = FindingKind::TooShort, .message = u"Short."_s});
        state = revised(simulation, state, {doubted});
        state = revised(simulation, state, {confirmed(unitWith(state, u"ENTRY 3"_s))});
        QCOMPARE(chunkOf(state, 0).state, StepState::Flagged);
        state = revised(simulation, state, {confirmed(unitWith(state, u"ENTRY 1 "_s))});
        QCOMPARE(chunkOf(state, 0).state, StepState::Done);
    }

    void aFindingOutlivesAReplacementAndAnotherRun()
    {
        Simulation simulation(logJob());
        const SessionState state = simulation.run(upperCase);
        ReviewUnit unit = unitWith(state, u"ENTRY 1 "_s);
        unit.findings.push_back({FindingKind::WrongLanguage, Severity::Doubt, u"English."_s, unit.source});
        const Document &document = state.job->documentOf({});
        const StyledText replaced =
            withAllReplaced(styledText("Entry and entry"), u"entry"_s, u"line"_s, Qt::CaseInsensitive);
        revised(simulation, state, {withTextUnread(document, unit, replaced)});
        QVERIFY(unitWith(Simulation(logJob(), simulation.store()).run(upperCase), u"^Line and line"_s)
                    .isFlagged());
    }

    void onesOwnChangesAreNotOpen()
    {
        Simulation simulation(logJob());
        const SessionState state = simulation.run(upperCase);
        const Document &document = state.job->documentOf({});
        const ReviewUnit unit = unitWith(state, u"ENTRY 1 "_s);
        const std::string source = plainText(styledSource(document, unit));
        const ReviewUnit model = withText(document, unit, styledText("So " + source));
        const ReviewUnit own = withOwnChangesAccepted(
            document, model, withText(document, model, styledText("So " + source + " Mine")));
        const std::vector<TextChange> changes =
            changesBetween(styledSource(document, own), styledResult(document, own)).changes;
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(own.answer->acceptedChanges, std::vector{changes.back().key});
    }

    void aReviewedRecordStaysThoughTheModelOmitsIt()
    {
        const auto giveRecords = [](const std::string &records) {
            return
                [records](const SentCall &call) { return answer(call, R"({"records": [)" + records + "]}"); };
        };
        Simulation simulation(leaseJob(u"/lease.txt"_s, "Acme pays 900.", "task.rows=record"));
        const SessionState first = simulation.run(giveRecords(
            R"({"party": {"quote": "Acme", "value": "Acme"}, "fee": {"quote": "900", "value": 900}})"));
        revised(simulation, first, {feeRevision(first, "950")});
        const SessionState second = simulation.run(giveRecords({}), {}, {{StepId()}, RunScope::Mode::Again});
        QCOMPARE(feeOf(second), "950 changed");
        QCOMPARE(tableOf(second).rows.at(0).cells.at(0).text(), "Acme");
        QCOMPARE(tableOf(second).rows.at(0).cells.at(0).state, CellState::Unverified);
    }

    void aRevisionWaitsUntilTheRunIsDoneWithItsChunk()
    {
        Simulation simulation(logJob());
        const SessionState first = simulation.run(upperCase);
        simulation.at(500ms, [&first](Scheduler &run) {
            run.revise({{1, editedUnit(first, u"ENTRY 1 "_s, u"One "_s)},
                        {2, editedUnit(first, u"ENTRY 6 "_s, u"Six "_s)}});
        });
        const SessionState state =
            simulation.run([](const SentCall &call) { return answer(call, call.text()); }, {},
                           {{StepId()}, RunScope::Mode::Again});
        CW_VERIFY_CONTAINS(toQString(resultOf(state)),
                           QRegularExpression(u"(?s)^One OF.*Entry 2 of.*Six OF"_s));
        std::vector<int> stored;
        for (const RunEvent &event : simulation.events()) {
            if (const auto *receipt = event.as<RevisionsStored>())
                stored.push_back(receipt->numbers.front());
        }
        QCOMPARE(stored, (std::vector{2, 1}));
    }

    void askingAgainSendsOneUnitAndKeepsItsOldText()
    {
        Simulation simulation(logJob());
        SessionState state = simulation.run(upperCase);
        state = revised(simulation, state, {editedUnit(state, u"ENTRY 2"_s, u"Mine"_s)});
        const std::size_t calls = simulation.calls().size();
        state = simulation.run(
            [](const SentCall &call) { return answer(call, call.text()); }, "task.instruction=Softly",
            {{StepId()}, RunScope::Mode::AgainByChoice, unitWith(state, u"Mine"_s).source});
        QCOMPARE(simulation.calls().size(), calls + 1);
        const SentCall &call = simulation.calls().back();
        QVERIFY(call.text().starts_with("[1] Entry 2") && call.text().find("[2]") == std::string::npos);
        CW_VERIFY_CONTAINS(toQString(call.prompt()), u"Mine OF");
        QVERIFY(unitWith(state, u"Entry 2"_s).answer->others.back().text.startsWith("Mine"));
        QVERIFY(!unitWith(state, u"ENTRY 1 "_s).answer->isDecided());

        Simulation later(logJob(), simulation.store());
        QCOMPARE(resultOf(later.run(upperCase)), resultOf(state));
        QVERIFY(later.calls().empty());
    }

    void aDecidedCellOutlivesTheModelAndIsNamedInExports()
    {
        const std::string lease = "Acme pays 900, or 950 if late.";
        Simulation first(leaseJob(u"/lease.txt"_s, lease));
        SessionState state = first.run(giving("900"));
        state = revised(first, state, {feeRevision(state, "900")});
        QCOMPARE(feeOf(state), "900 confirmed");
        state =
            revised(first, state, {feeRevision(state, must(state.job->task->cellValue("fee", u"1,000"_s)))});
        CW_VERIFY_CONTAINS(toQString(tableAsCsv(tableOf(state))), u"\"changed\"");
        CW_VERIFY_CONTAINS(errorOf(state.job->task->cellValue("fee", u"much"_s)), u"does not fit");

        QCOMPARE(feeOf(Simulation(leaseJob(u"/lease.txt"_s, lease, "model.name=another"), first.store())
                           .run(giving("950"))),
                 "1000 changed");
        QCOMPARE(
            feeOf(
                Simulation(leaseJob(u"/lease v2.txt"_s, "Acme pays 700."), first.store()).run(giving("700"))),
            "1000 | 700 conflicting");
        QCOMPARE(feeOf(Simulation(leaseJob(u"/other.txt"_s, lease), first.store()).run(giving("900"))),
                 "900 found");
    }

    void askingAgainForACellSendsItsFieldAlone()
    {
        Simulation simulation(leaseJob(u"/lease.txt"_s, "Acme pays 900, or 950 if late."));
        SessionState state = simulation.run(giving("900"));
        state = revised(simulation, state, {feeRevision(state, "1")});
        const CellInquiry inquiry = inquiryAbout(state.plan, "fee", tableOf(state).rows.data(), 1);
        revised(simulation, state, {inquiry.revisions.begin(), inquiry.revisions.end()});
        state = simulation.run(giving("950"), {}, {inquiry.chunks, RunScope::Mode::Again, {}, "fee"});
        QVERIFY(simulation.calls().back().prompt().find("party") == std::string::npos);
        QCOMPARE(feeOf(state), "950 found");
        QCOMPARE(tableOf(state).rows[0].cells[0].text(), "Acme");
    }
};

CW_REGISTER_TEST(RevisionsTest)

} // namespace cw::test

#include "revisions_test.moc"
