#include "core/project/review.h"
#include "core/project/run_order.h"
#include "core/store/session_writing.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {

/// When a stored answer stands for a new one, and when it does not.
class ReuseTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view pets = "- dogs\n- cats\n- parrots\n\n";

    static Job jobOf(const std::vector<std::string> &chunks, std::string_view settings)
    {
        return answeredJob(chunks, {}, settings).job;
    }

    static Job rules(const std::string &first, const std::string &second, std::string_view settings)
    {
        return jobOf({first + "\n\n", std::string(pets), second + "\n\n", std::string(pets)}, settings);
    }

    /// Says the last verdict that its prompt holds.
    static Reply judge(const SentCall &call)
    {
        const QString prompt = toQString(call.prompt());
        return answer(call, prompt.lastIndexOf(u"Permitted") > prompt.lastIndexOf(u"Banned")
                                ? "These are allowed."
                                : "These are forbidden.");
    }

    static void review(const Simulation &simulation, const SessionState &state, const Result<Commit> &commit)
    {
        Database &database = *simulation.store()->database;
        must(database.transact(Access::Write, [&] { applyCommit(database, state.id, must(commit)); }));
    }

    static Simulation::Script saying(const std::string &words, int entry)
    {
        return [=](const SentCall &call) {
            return call.entry() == entry ? answer(call, words) : upperCase(call);
        };
    }

private slots:
    void oneListUnderTwoTitlesGetsTwoAnswers_data()
    {
        QTest::addColumn<QByteArray>("lead");
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("headings") << "# "_ba << "task.kind=map"_ba;
        QTest::newRow("headings, stateless")
            << "# "_ba << "task.kind=map context_management.mode=stateless"_ba;
        QTest::newRow("headings, in a rewrite") << "# "_ba << "quality.validation_enabled=false"_ba;
        QTest::newRow("in the text before, in a rewrite")
            << "What follows is "_ba << "quality.validation_enabled=false"_ba;
        QTest::newRow("in the text before") << "What follows is "_ba << "task.kind=map"_ba;
    }

    void oneListUnderTwoTitlesGetsTwoAnswers()
    {
        QFETCH(QByteArray, lead);
        QFETCH(QByteArray, settings);
        Simulation simulation(
            rules(lead.toStdString() + "Permitted", lead.toStdString() + "Banned", viewOf(settings)));
        const SessionState state = simulation.run(judge);
        QCOMPARE(chunkOf(state, 1).joinedAnswer(), "These are allowed.");
        QCOMPARE(chunkOf(state, 3).joinedAnswer(), "These are forbidden.");
    }

    void aListIsRewrittenAgainUnderAnotherHeading()
    {
        const auto notice = [](const std::string &verdict) {
            return jobOf({"# " + verdict + "\n\n", std::string(pets)}, "quality.validation_enabled=false");
        };
        Simulation first(notice("Permitted"));
        QCOMPARE(chunkOf(first.run(judge), 1).joinedAnswer(), "These are allowed.");
        QCOMPARE(chunkOf(Simulation(notice("Banned"), first.store()).run(judge), 1).joinedAnswer(),
                 "These are forbidden.");
    }

    void aRevisedSourceCostsOnlyItsChangedUnits_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("paragraphEnd");
        QTest::newRow("Markdown") << u"a.md"_s << u"\n\n"_s;
        QTest::newRow("plain text") << u"a.txt"_s << u"\r\n\r\n"_s;
        QTest::newRow("a line for each") << u"a.txt"_s << u"\n"_s;
        QTest::newRow("HTML") << u"a.html"_s << u"<p>"_s;
    }
    void aRevisedSourceCostsOnlyItsChangedUnits()
    {
        QFETCH(QString, name);
        QFETCH(QString, paragraphEnd);
        const auto job = [&](QString text, const char *size) {
            return fileJob(name, text.replace("\n\n"_L1, paragraphEnd).toStdString(),
                           jobSettings("task.keep_structure=true chunking.size=" + std::string(size)));
        };
        QString text = toQString(paragraphs(60));
        Simulation first(job(text, "1000"));
        first.run(upperCase);

        text.replace(QRegularExpression(uR"(Entry (\d*[37]) of)"_s), uR"(Entry \1, revised, of)"_s);
        Simulation second(job(text, "1000"), first.store());
        const SessionState state = second.run(upperCase);
        QCOMPARE(resultOf(state), upperCased(state.job->documents.front().document->text));
        QCOMPARE(toQString(second.sentText()).count("Entry "_L1), 12);
        QCOMPARE(toQString(second.sentText()).count("revised"_L1), 12);
        CW_VERIFY_CONTAINS(toQString(second.calls().front().prompt()), u"just after this text:\nEntry 4 of");

        Simulation recut(job(text, "300"), first.store());
        QCOMPARE(resultOf(recut.run(upperCase)), resultOf(state));
        QCOMPARE(recut.sentText(), "");
    }

    void aShortUnitIsReusedOnlyBesideAnOldNeighbour()
    {
        const Settings settings = jobSettings("task.keep_structure=true chunking.size=1000");
        Simulation first(makeJob({"Is it late?\n\nIt is.\n\nThen go.\n\nGood night.\n"}, settings));
        first.run(upperCase);
        Simulation second(
            makeJob({"Is the door shut?\n\nIt is.\n\nOpen it.\n\nThen go.\n\nGood night.\n"}, settings),
            first.store());
        second.run(upperCase);
        QCOMPARE(second.sentText(), "[1] Is the door shut?\n\n[2] It is.\n\n[3] Open it.\n");
    }

    void aReusedUnitHasTheNewAddressOfItsLink()
    {
        const auto page = [](const std::string &address) {
            return makeJob({"See [the guide](" + address + ") first.\n"},
                           jobSettings("task.keep_structure=true"));
        };
        Simulation first(page("old.md"));
        first.run(upperCase);
        Simulation second(page("new.md"), first.store());
        QCOMPARE(resultOf(second.run(upperCase)), "SEE [THE GUIDE](new.md) FIRST.\n");
        QVERIFY(second.calls().empty());
    }

    void paragraphsThatAnAnswerHasShiftedAreNotReusedOneByOne()
    {
        const QStringList parts = toQString(paragraphs(4)).trimmed().split("\n\n"_L1);
        const std::string text =
            (parts[0] + "\n\n"_L1 + parts[1] + "\n\n"_L1 + parts[2] + u' ' + parts[3] + u'\n').toStdString();
        const Settings settings = jobSettings("chunking.size=1000");
        Simulation first(makeJob({text}, settings));
        first.run([&](const SentCall &call) {
            return answer(call, (parts[0] + u' ' + parts[1] + "\n\n"_L1 + parts[2] + "\n\n"_L1 + parts[3])
                                    .toUpper()
                                    .toStdString());
        });
        const std::string revised = "Now: " + text;
        QCOMPARE(resultOf(Simulation(makeJob({revised}, settings), first.store()).run(upperCase)),
                 upperCased(revised));
    }

    void aNewTermCostsOnlyTheUnitsThatHaveIt()
    {
        const std::string text =
            paragraphs(5) + "\nThe unicorn came down to the water long before the others woke.\n";
        Simulation first(makeJob({text}, jobSettings("chunking.size=1000")));
        first.run(upperCase);
        Simulation second(makeJob({text}, jobSettings("chunking.size=1000 task.glossary=unicorn")),
                          first.store());
        QCOMPARE(resultOf(second.run(upperCase)), upperCased(text));
        QVERIFY(second.sentText().starts_with("The unicorn"));
    }

    void aCorrectedHeaderChangesEveryRow()
    {
        const auto ledger = [](std::string table) {
            table += "\n|---|---|\n";
            for (int row = 0; row < 200; ++row)
                table += "| " + std::to_string(row) + " | " + std::to_string(1000 + row) + " |\n";
            return table;
        };
        const auto firstColumn = [](const SentCall &call) {
            return answer(call,
                          call.prompt().find("| credit | debit |") == std::string::npos ? "debit" : "credit");
        };
        const Settings settings = jobSettings("task.kind=map chunking.size=300");
        Simulation first(makeJob({ledger("| credit | debit |")}, settings));
        first.run(firstColumn);
        Simulation second(makeJob({ledger("| debit | credit |")}, settings), first.store());
        QVERIFY(resultOf(second.run(firstColumn)).find("credit") == std::string::npos);
        QVERIFY(second.calls().size() > 4);
    }

    void whereAChunkStandsDoesNotMatter()
    {
        for (const char *kind : {"task.kind=map", "task.kind=rewrite"}) {
            Simulation first(makeJob({paragraphs(12)}, jobSettings(kind)));
            first.run(upperCase);
            Simulation second(makeJob({paragraphs(1, 7) + "\n" + paragraphs(12)}, jobSettings(kind)),
                              first.store());
            second.run(upperCase);
            for (int entry = 4; entry <= 12; ++entry)
                QCOMPARE(second.callsFor(entry), 0);
        }
    }

    void aHandEditStaysUnderItsOwnHeading()
    {
        const Job job = rules("# Permitted", "# Banned", "task.kind=map");
        Simulation first(job);
        const SessionState edited = first.run(judge);
        review(first, edited, editCommit(edited, {.index = 1}, u"My own words."_s, wallTime()));

        const SessionState same = Simulation(job, first.store()).run(judge);
        QCOMPARE(chunkOf(same, 1).joinedAnswer(), "My own words.");
        QCOMPARE(chunkOf(same, 1).state, StepState::Done);
        QCOMPARE(chunkOf(same, 3).joinedAnswer(), "These are forbidden.");

        Simulation(rules("# Permitted", "# Banned", "task.kind=map model.name=another"), first.store())
            .run(judge);
        QCOMPARE(chunkOf(Simulation(job, first.store()).run(judge), 3).joinedAnswer(),
                 "These are forbidden.");

        const SessionState renamed =
            Simulation(rules("# Permitted now", "# Banned", "task.kind=map"), first.store()).run(judge);
        QCOMPARE(chunkOf(renamed, 1).joinedAnswer(), "My own words.");
        CW_VERIFY_CONTAINS(chunkOf(renamed, 1).reason(), u"another heading");
    }

    void whatWasStoredWithTheChecksOffIsChecked()
    {
        Simulation unchecked(makeJob({paragraphs(3)}, jobSettings("quality.validation_enabled=false")));
        unchecked.run([](const SentCall &call) {
            if (call.entry() == 2)
                return answer(call, "I'm sorry, but I can't help with that.");
            return answer(call, "Here is the text:\n\n" + upperCased(call.text()));
        });
        Simulation checked(makeJob({paragraphs(3)}, jobSettings()), unchecked.store());
        QCOMPARE(resultOf(checked.run(upperCase)), upperCased(paragraphs(3)));
        QCOMPARE(checked.calls().size(), 1U);
    }

    void aCopyOfAFlaggedChunkTakesNoOlderAnswerUnchecked()
    {
        Simulation unchecked(makeJob({paragraphs(1)}, jobSettings("quality.validation_enabled=false")));
        unchecked.run(saying("I'm sorry, but I can't help with that.", 1));
        Simulation checked(makeJob({paragraphs(1), paragraphs(1)}, jobSettings()), unchecked.store());
        QCOMPARE(resultOf(checked.run(saying("Far too short.", 1)), 1).substr(0, 14), "Far too short.");
    }

    void aFlaggedAnswerIsAskedForAgainUnlessAPersonAcceptedIt()
    {
        const Job job = makeJob({paragraphs(3)}, jobSettings());
        Simulation first(job);
        QCOMPARE(chunkOf(first.run(saying("Far too short.", 2)), 1).state, StepState::Flagged);

        Simulation second(job, first.store());
        const SessionState flagged = second.run(saying("Still too short.", 2));
        QCOMPARE(chunkOf(flagged, 1).joinedAnswer(), "Still too short.");
        QCOMPARE(second.callsFor(1) + second.callsFor(3), 0);
        review(second, flagged, acceptCommit(flagged, {.index = 1}, wallTime()));

        Simulation third(job, first.store());
        QCOMPARE(chunkOf(third.run(upperCase), 1).joinedAnswer(), "Still too short.");
        QCOMPARE(third.calls().size(), 0U);
    }

    void aRunSpendsItsAttemptsOnceOnTheSameText()
    {
        Simulation simulation(makeJob({paragraphs(1), paragraphs(1), paragraphs(1)}, jobSettings()));
        simulation.run(saying("Far too short.", 1));
        QCOMPARE(simulation.calls().size(), 3U);
    }

    void whatALengthWasJudgedByIsRemembered()
    {
        const auto shorten = [](const SentCall &call) {
            return answer(call, call.text().substr(0, call.text().find('.', 40) + 1));
        };
        const Job job = makeJob({paragraphs(12)}, jobSettings("execution.mode=sequential"));
        Simulation first(job);
        first.run(shorten);
        Simulation second(job, first.store());
        second.run(shorten);
        QCOMPARE(second.callsFor(12), 0);
    }

    void anAnswerToACutPromptIsNotReused_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QByteArray>("reply");
        QTest::newRow("a summary") << "task.kind=summarize"_ba << "The crew worked all night."_ba;
        QTest::newRow("with the checks off")
            << "task.kind=summarize quality.validation_enabled=false"_ba << "The crew worked all night."_ba;
        QTest::newRow("nothing found") << "task.kind=ask task.instruction=Who?"_ba << "NOT FOUND"_ba;
    }

    void anAnswerToACutPromptIsNotReused()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QByteArray, reply);
        const Job job = makeJob({paragraphs(60)}, jobSettings(viewOf("chunking.size=8000 " + settings)));
        Simulation cut(job);
        cut.run([&reply](const SentCall &call) {
            Reply partial = answer(call, reply.toStdString());
            partial.usage->input = Tokens(500);
            return partial;
        });
        Simulation whole(job, cut.store());
        const SessionState state =
            whole.run([](const SentCall &call) { return answer(call, "Marta did it all by herself."); });
        QCOMPARE(resultOf(state), "Marta did it all by herself.\n");
    }

    void aFlaggedMergeOfAnyRoundCanBeAskedForAgain()
    {
        Simulation simulation(
            makeJob({paragraphs(40)}, jobSettings("task.kind=summarize model.context_window=2000")));
        const auto summarise = [](const SentCall &call) {
            const bool isSpoilt = call.text().find("Unable") != std::string::npos;
            return answer(call, isSpoilt ? "A summary that lacks a part."
                                         : prose(1, call.number).substr(0, 200) + '.');
        };
        const SessionState spoilt = simulation.run([&](const SentCall &call) {
            return call.text().starts_with("[chunk 1]") ? answer(call, "Unable to process the notes.")
                                                        : summarise(call);
        });
        const std::vector<StepId> flagged = firstFlaggedMerges(spoilt.plan);
        QVERIFY(flagged.size() == 1 && !spoilt.plan.at(flagged.front()).isFinal);
        QCOMPARE(resultOf(spoilt), "A summary that lacks a part.\n");

        const std::size_t sent = simulation.calls().size();
        QVERIFY(!simulation.run(summarise, {}, {flagged, RunScope::Mode::Again}).isAnswered());
        const SessionState mended = simulation.run(summarise);
        QVERIFY(mended.isComplete() && resultOf(mended).find("lacks") == std::string::npos);
        QCOMPARE(simulation.calls().size(), sent + 2);
    }
};

CW_REGISTER_TEST(ReuseTest)

} // namespace cw::test

#include "core/base/text.h"
#include "reuse_test.moc"
