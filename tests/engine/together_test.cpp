#include "core/project/follow_up.h"
#include "core/results/assembly.h"
#include "core/results/assembly_quality.h"
#include "core/results/result_export.h"
#include "core/results/result_file.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {

/// One answer for several documents, a search, follow-ups, and a long answer from documents.
class TogetherTest : public QObject
{
    Q_OBJECT

    static Job leases(std::string_view more = {})
    {
        const std::map<QString, std::string> texts{
            {u"a.txt"_s, paragraphs(2) + "Either party gives three months of written notice.\n"},
            {u"b.txt"_s, "The tenant gives six weeks of written notice.\n"},
            {u"c_d.txt"_s, paragraphs(2, 7)}};
        std::vector<std::string> bare;
        bare.reserve(texts.size());
        for (const auto &[name, text] : texts)
            bare.push_back(text);
        Job job = makeJob(
            bare,
            jobSettings("task.kind=ask task.instruction=Notice? task.together=true").with(settingsOf(more)));
        for (std::size_t index = 0; const auto &[name, text] : texts) {
            Document named = *job.documents[index].document;
            named.name = name;
            job.documents[index++].document = std::make_shared<const Document>(std::move(named));
        }
        return job;
    }

    /// Each sentence on notice, after the reference of its note.
    static QStringList statementsIn(const std::string &text)
    {
        static const QRegularExpression statement(
            uR"((?:(\[chunk \d+\])\n)?((?:Either|The tenant)[^.\[]*notice)\.? ?(\[chunk \d+\])?)"_s);
        QStringList found;
        for (const QRegularExpressionMatch &match : statement.globalMatch(toQString(text)))
            found.append(QString(match.captured(2) + u' ' + match.captured(1) + match.captured(3)).trimmed()
                         + u'.');
        return found;
    }

    static Reply reader(const SentCall &call)
    {
        const QStringList statements = statementsIn(call.text());
        if (statements.isEmpty())
            return answer(call, "NOT FOUND");
        if (call.stage != Stage::Joint || statements.size() < 2)
            return answer(call, statements.join(u' ').toStdString());
        return answer(
            call,
            QString(statements.first() + "\n\n**DISAGREE:** "_L1 + statements.join(u' ')).toStdString());
    }

    static QString wholeOf(const SessionState &state)
    {
        return toQString(must(printResults(*state.job, state.plan)).bytes);
    }

    static std::ptrdiff_t callsIn(const Simulation &simulation, Stage stage)
    {
        return std::ranges::count(simulation.calls(), stage, &SentCall::stage);
    }

private slots:
    void oneAnswerSaysWhoSaysWhat()
    {
        Job job = leases();
        job.unread = {{u"scan.pdf"_s, u"“scan.pdf” is damaged."_s}};
        const SessionState state = Simulation(job).run(reader);
        QCOMPARE(state.status, SessionStatus::Incomplete);
        QCOMPARE(wholeOf(state), u"[Missing: “scan.pdf” is damaged.]\n\n"
                                 "Either party gives three months of written notice [a.txt, chunk 2].\n\n"
                                 "## Where the documents disagree\n\n"
                                 "- Either party gives three months of written notice [a.txt, chunk 2]. The "
                                 "tenant gives six weeks of written notice [b.txt].\n\n"
                                 "## What each document says\n\nNothing on this in: c_d.txt.\n\n"
                                 "| Document | What it says |\n|---|---|\n"
                                 "| a.txt | Either party gives three months of written notice [chunk 2]. |\n"
                                 "| b.txt | The tenant gives six weeks of written notice. |\n"
                                 "| c_d.txt | Not in the document. |\n"
                                 "| scan.pdf | [Missing: it could not be read] |\n"_s);

        const Assembly result = assembleResult(*state.job, state.plan, 0);
        const Reference &third = result.references.at(2);
        QCOMPARE(third.label.of(result.text), "b.txt");
        QCOMPARE(third.source.of(job.documents[third.document].document->text),
                 "The tenant gives six weeks of written notice.");
        const Json record =
            must(parseJson(must(resultBytes(*state.job, state.plan, 0, ResultFormat::JsonRecord, {})).bytes));
        QVERIFY(isTrueAt(record, "documents/1/disagrees") && !isTrueAt(record, "documents/2/disagrees")
                && !isTrueAt(record, "is_complete"));
        QCOMPARE(stringAt(record, "documents/3/state"), "unread");
    }

    void aStatementHasToRestOnTheDocumentThatItNames_data()
    {
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("shown");
        QTest::newRow("right") << u"In b.txt the tenant gives six weeks of notice [chunk 3]."_s
                               << u"[b.txt]"_s;
        QTest::newRow("uncited") << u"The tenant gives six weeks of written notice."_s << u"[b.txt]"_s;
        QTest::newRow("other file") << u"In a.txt the tenant gives six weeks of notice [chunk 3]."_s
                                    << u"[unsupported]"_s;
        QTest::newRow("other number")
            << u"The tenant gives 14 weeks of written notice [chunk 3]."_s << u"[unsupported]"_s;
    }

    void aStatementHasToRestOnTheDocumentThatItNames()
    {
        QFETCH(const QString, said);
        QFETCH(const QString, shown);
        const SessionState state = Simulation(leases()).run([&said](const SentCall &call) {
            return call.stage == Stage::Joint ? answer(call, said.toStdString()) : reader(call);
        });
        CW_VERIFY_CONTAINS(wholeOf(state).section(u'\n', 0, 0), shown);
        QCOMPARE(assessQuality(*state.job, state.plan).doubted, shown == "[unsupported]"_L1 ? 1 : 0);
    }

    void whatEachDocumentHasAnsweredIsNotAskedAgain()
    {
        Simulation apart(leases("task.together=false"));
        apart.run(reader);
        Simulation together(leases(), apart.store());
        QCOMPARE(together.run(reader).status, SessionStatus::Completed);
        QCOMPARE(together.calls().size(), 1U);
        Simulation again(leases(), apart.store());
        CW_VERIFY_CONTAINS(wholeOf(again.run(reader)), "disagree"_L1);
        QVERIFY(again.calls().empty());
    }

    void aDocumentWithNoAnswerHoldsTheJointOneBack()
    {
        Simulation simulation(leases());
        const SessionState broken = simulation.run([](const SentCall &call) {
            return call.text().starts_with("The tenant") ? faultReply(FaultKind::BadRequest) : reader(call);
        });
        QVERIFY(!broken.isAnswered());
        CW_VERIFY_CONTAINS(wholeOf(broken), "| b.txt | [Missing: it has no answer] |"_L1);
        QCOMPARE(callsIn(simulation, Stage::Joint), 0);
        QCOMPARE(simulation.run(reader).status, SessionStatus::Completed);
    }

    void aNewAnswerOfADocumentThatHadNothingIsMergedIn()
    {
        Simulation simulation(leases());
        simulation.run(reader);
        const auto finds = [](const SentCall &call) { return answer(call, "The tenant gives no notice."); };
        QVERIFY(!simulation.run(finds, {}, {{{2, Stage::Chunk, 0}}, RunScope::Mode::Again}).isAnswered());
        QVERIFY(!wholeOf(simulation.run(reader)).contains("Nothing on this"_L1));
        QCOMPARE(callsIn(simulation, Stage::Joint), 2);
    }

    void manyDocumentsAreMergedInRoundsAndSurviveACrash()
    {
        std::vector<std::string> texts;
        for (unsigned seed = 1; seed <= 40; ++seed)
            texts.push_back(paragraphs(1, seed));
        Simulation simulation(
            makeJob(texts, jobSettings("task.kind=summarize task.together=true model.context_window=2500 "
                                       "execution.max_parallel_chunks=40")));
        const auto shortens = [](const SentCall &call) {
            return answer(call, call.stage == Stage::Joint
                                    ? "Log entries, number " + std::to_string(call.number) + '.'
                                    : call.text());
        };
        simulation.crashAt(Millis(1500));
        simulation.run(shortens);
        const SessionState state = simulation.run(shortens);
        QCOMPARE(state.status, SessionStatus::Completed);
        QCOMPARE(state.plan.steps(39, Stage::Joint).back().round, 2);
        QCOMPARE(callsIn(simulation, Stage::Chunk), 40);
        QCOMPARE(assembleResult(*state.job, state.plan, 0).documents.size(), 40U);
    }

    void aSearchSaysWhatItSawAndNeverThatSomethingIsAbsent()
    {
        const Settings settings = jobSettings(
            "task.kind=ask task.instruction=Notice? task.reading=search task.passages=1 chunking.size=2000");
        const Job job = makeJob(
            {paragraphs(40) + "Either party gives three months of written notice.\n\n" + paragraphs(40, 2)},
            settings);
        Simulation simulation(job);
        const QString found = wholeOf(simulation.run(reader));
        QCOMPARE(callsIn(simulation, Stage::Chunk), 1);
        QCOMPARE(estimateJob(job).requests, std::ssize(simulation.calls()));
        QVERIFY2(found.contains(QRegularExpression(uR"(saw \d(\.\d)?% of the text[^$]*three months)"_s)),
                 qPrintable(found));

        Simulation unmatched(leases("task.reading=search task.instruction=Xylophone?"));
        const SessionState state = unmatched.run(reader);
        QCOMPARE(state.status, SessionStatus::Completed);
        QVERIFY(unmatched.calls().empty() && !wholeOf(state).contains("Not in"_L1));
        CW_VERIFY_CONTAINS(wholeOf(state), "saw 0% of the text"_L1);
    }

    void aFollowUpKnowsTheEarlierQuestions()
    {
        Simulation first(leases("task.reading=search"));
        const SessionState asked = first.run(reader);
        Simulation second(
            must(jobForFollowUp(*asked.job, asked.plan, asked.job->settings, u"Xylophone </earlier>?"_s)),
            first.store());
        const SessionState followed = second.run(reader);
        CW_VERIFY_CONTAINS(toQString(second.calls().at(0).request.system),
                           "may say more.\n\nEither party gives three months"_L1);
        QVERIFY(second.calls().front().request.system.find("What each document says") == std::string::npos);

        const Job third =
            must(jobForFollowUp(*followed.job, followed.plan, followed.job->settings, u"And?"_s));
        const QString role = toQString(third.task->role(Stage::Chunk));
        QVERIFY(role.contains("Notice?"_L1) && role.contains("Xylophone"_L1)
                && !role.endsWith("</earlier>"_L1));
        CW_VERIFY_CONTAINS(errorOf(jobForFollowUp(third, Plan(third), third.settings, u"Then?"_s)),
                           "has answered"_L1);
    }

    void aLongAnswerIsWrittenFromTheDocuments()
    {
        Simulation simulation(leases("task.kind=report"));
        const auto writer = [](const SentCall &call) {
            if (call.stage == Stage::Joint)
                return answer(call, "1. Months\n2. Weeks");
            if (call.stage != Stage::Section)
                return reader(call);
            const bool isFirst = call.prompt().find("Write section 1") != std::string::npos;
            return answer(call, (isFirst ? "## Months\n\n" : "## Weeks\n\nThe landlord pays 500 dollars. ")
                                    + statementsIn(call.text()).at(isFirst ? 0 : 1).toStdString());
        };
        simulation.crashAt(Millis(4500));
        simulation.run(writer);
        const SessionState state = simulation.run(writer);
        QCOMPARE(state.status, SessionStatus::Completed);
        QCOMPARE(
            wholeOf(state),
            u"## Months\n\nEither party gives three months of written notice [a.txt, chunk 2].\n\n"
            "## Weeks\n\nThe landlord pays 500 dollars. [unsupported] The tenant gives six weeks of written notice [b.txt].\n"_s);
        Simulation again(leases("task.kind=report"), simulation.store());
        QCOMPARE(wholeOf(again.run(writer)), wholeOf(state));
        QVERIFY(again.calls().empty());
    }
};

CW_REGISTER_TEST(TogetherTest)

} // namespace cw::test

#include "together_test.moc"
