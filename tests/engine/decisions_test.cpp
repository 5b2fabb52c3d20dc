#include "core/base/text.h"
#include "core/project/review.h"
#include "core/store/session_reading.h"
#include "core/store/session_writing.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {

/// What a person has written or picked outlives all that a later run changes.
class DecisionsTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view usual = "task.preset=proofread chunking.size=300 ";

    /// Each format has its own kind of unit: one under a marker, one in a file, and one as it is written.
    static void addFormats()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"/books/log.md", "/books/log.html", "/books/log.txt"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    static Job jobOf(const QString &path, const std::string &text, const std::string &settings = {})
    {
        const std::string file =
            path.endsWith("html"_L1)
                ? ("<p>"_L1 + toQString(text).replace("\n\n"_L1, "</p><p>"_L1) + "</p>"_L1).toStdString()
                : text;
        return fileJob(path, file, jobSettings(std::string(usual) + "task.keep_structure=true " + settings));
    }

    static std::string with(const std::string &text, const QString &pattern, const QString &replacement)
    {
        return toQString(text).replace(QRegularExpression(pattern), replacement).toStdString();
    }

    static SessionState stored(const Simulation &simulation, SessionState state, const Result<Commit> &commit)
    {
        Database &database = *simulation.store()->database;
        return must(database.transact(Access::Write, [&] {
            applyCommit(database, state.id, must(commit));
            return loadSession(database, state.id);
        }));
    }

    static const Step &chunkWith(const SessionState &state, const QString &pattern)
    {
        return *std::ranges::find_if(state.plan.parts(0), [&](const Step &step) {
            return toQString(step.joinedAnswer()).contains(QRegularExpression(pattern));
        });
    }

    static SessionState edit(const Simulation &simulation, const SessionState &state, const QString &pattern,
                             const QString &replacement)
    {
        return revised(simulation, state, {editedUnit(state, pattern, replacement)});
    }

    static SessionState editFifth(Simulation &simulation)
    {
        return edit(simulation, simulation.run(upperCase), u"ENTRY 5 "_s, u"My entry 5 "_s);
    }

    static std::string withFifthEdited(const std::string &text)
    {
        return with(upperCased(text), u"ENTRY 5 "_s, u"My entry 5 "_s);
    }

    static Reply lowerCase(const SentCall &call)
    {
        return answer(call, toByteArray(call.text()).toLower().toStdString());
    }

    static QString doubtsOf(const SessionState &state)
    {
        QString reasons;
        for (const Step &step : state.plan.parts(0))
            reasons += step.state == StepState::Flagged ? step.reason() : QString();
        return reasons;
    }

private slots:
    void anEditSurvivesOtherSettings_data() { addFormats(); }
    void anEditSurvivesOtherSettings()
    {
        QFETCH(QString, name);
        const std::string text = paragraphs(12);
        Simulation first(jobOf(name, text));
        QCOMPARE(resultOf(editFifth(first)), withFifthEdited(text));

        // The smallest size cuts the edited paragraph in several places.
        for (const char *settings :
             {"chunking.size=500", "chunking.size=25", "model.name=another", "task.instruction=Gently",
              "task.glossary=unicorn,Einhorn", "storage.reuse_answers=false", "task.keep_structure=false"}) {
            Simulation later(jobOf(name, text, settings), first.store());
            const SessionState state = later.run(upperCase);
            QVERIFY2(resultOf(state) == withFifthEdited(text), settings);
            QVERIFY2(later.sentText().find("Entry 5 ") == std::string::npos, settings);
            QCOMPARE(doubtsOf(state), QString());
        }
        QCOMPARE(resultOf(Simulation(jobOf(name, text,
                                           "task.target_language=French quality.validation_enabled=false"),
                                     first.store())
                              .run(upperCase)),
                 upperCased(text));
    }

    void anEditOfAPartOfAParagraphSurvivesLargerChunks_data() { addFormats(); }
    void anEditOfAPartOfAParagraphSurvivesLargerChunks()
    {
        QFETCH(QString, name);
        Simulation first(jobOf(name, paragraphs(8), "chunking.size=30"));
        editFifth(first);
        QCOMPARE(resultOf(Simulation(jobOf(name, paragraphs(8)), first.store()).run(upperCase)),
                 withFifthEdited(paragraphs(8)));
    }

    void anEditSurvivesARevisedSourceUnderAnyName_data() { addFormats(); }
    void anEditSurvivesARevisedSourceUnderAnyName()
    {
        QFETCH(QString, name);
        Simulation first(jobOf(name, paragraphs(12)));
        editFifth(first);
        const std::string changed =
            "A new opening line.\n\n" + with(paragraphs(12), u"\n\nEntry 6 "_s, u"\n\nThe sixth "_s);
        for (const QString &path : {name, QString(name).replace("log"_L1, "diary"_L1)}) {
            const SessionState state = Simulation(jobOf(path, changed), first.store()).run(upperCase);
            QCOMPARE(resultOf(state), withFifthEdited(changed));
            QCOMPARE(doubtsOf(state), QString());
        }
    }

    void anEditWhoseSourceHasChangedIsFlaggedUntilItIsAccepted_data() { addFormats(); }
    void anEditWhoseSourceHasChangedIsFlaggedUntilItIsAccepted()
    {
        QFETCH(QString, name);
        Simulation first(jobOf(name, paragraphs(12)));
        editFifth(first);
        const Job changed = jobOf(QString(name).replace("log"_L1, "log v2"_L1),
                                  with(paragraphs(12), u"Entry 5 of"_s, u"Entry 5, the last, of"_s));
        Simulation(changed, first.store()).run(upperCase);
        Simulation third(changed, first.store());
        const SessionState state = third.run(upperCase);
        QCOMPARE(resultOf(state), withFifthEdited(paragraphs(12)));
        CW_VERIFY_CONTAINS(doubtsOf(state), u"its source has changed; it read “Entry 5 of");

        stored(third, state, acceptCommit(state, chunkWith(state, u"My entry"_s).id, wallTime()));
        QCOMPARE(doubtsOf(Simulation(changed, first.store()).run(upperCase)), QString());
    }

    void anEditDoesNotReachALikeParagraphOfAnotherDocument()
    {
        Simulation first(jobOf(u"/clients/acme.md"_s, paragraphs(12)));
        editFifth(first);
        const std::string other = with(paragraphs(12), u"Entry 5 of log 1"_s, u"Entry 5 of log 2"_s);
        QCOMPARE(resultOf(Simulation(jobOf(u"/clients/beta.md"_s, other), first.store()).run(upperCase)),
                 upperCased(other));
    }

    void anEditWhoseParagraphIsGoneIsNamed_data() { addFormats(); }
    void anEditWhoseParagraphIsGoneIsNamed()
    {
        QFETCH(QString, name);
        Simulation first(jobOf(name, paragraphs(12)));
        editFifth(first);
        const std::string shorter = with(paragraphs(12), u"Entry 5 .*\n\n"_s, {});
        Simulation second(jobOf(name, shorter), first.store());
        QCOMPARE(resultOf(second.run(upperCase)), upperCased(shorter));
        CW_VERIFY_CONTAINS(second.notices().join(u' '), u"found no place");
    }

    void anEditWhoseTermsOrTaskMayHaveChangedIsFlagged()
    {
        const QString name = u"/books/log.md"_s;
        Simulation first(jobOf(name, paragraphs(6)));
        editFifth(first);
        const SessionState state =
            Simulation(jobOf(name, paragraphs(6), "task.glossary=follows,follows"), first.store())
                .run(upperCase);
        QCOMPARE(resultOf(state), withFifthEdited(paragraphs(6)));
        CW_VERIFY_CONTAINS(doubtsOf(state), u"terms in the glossary");

        Simulation bare(jobOf(name, paragraphs(6), "task.preset=none task.instruction=German"));
        editFifth(bare);
        CW_VERIFY_CONTAINS(
            doubtsOf(Simulation(jobOf(name, paragraphs(6), "task.preset=none task.instruction=French"),
                                bare.store())
                         .run(upperCase)),
            u"another instruction");
    }

    void runningAChunkAgainKeepsAnEditAndGivesItAVersion_data() { addFormats(); }
    void runningAChunkAgainKeepsAnEditAndGivesItAVersion()
    {
        QFETCH(QString, name);
        Simulation simulation(jobOf(name, paragraphs(6), "chunking.size=2000"));
        editFifth(simulation);
        SessionState state = simulation.run(lowerCase, {}, {{StepId()}, RunScope::Mode::Again});
        CW_VERIFY_CONTAINS(toQString(resultOf(state)), u"My entry 5 OF");
        CW_VERIFY_CONTAINS(toQString(resultOf(state)), u"entry 4 of");

        const ReviewUnit unit = unitWith(state, u"My entry"_s);
        state = revised(simulation, state,
                        {withText(state.job->documentOf({}), unit, styledVersion(unit.answer->others.at(1)),
                                  AnswerOrigin::Picked)});
        QCOMPARE(resultOf(state), toByteArray(paragraphs(6)).toLower().toStdString());
        QCOMPARE(resultOf(Simulation(jobOf(name, paragraphs(6)), simulation.store()).run(upperCase)),
                 resultOf(state));
        QVERIFY(chunkOf(state, 0).units()[4].others.back().text.startsWith("My entry 5"));
    }

    void aPickedAttemptStaysAndTheRejectedOneDoesNotComeBack_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("size");
        QTest::newRow("a rewrite") << "task.kind=rewrite "_ba << "chunking.size=100"_ba;
        QTest::newRow("another task") << "task.kind=map "_ba << QByteArray();
    }
    void aPickedAttemptStaysAndTheRejectedOneDoesNotComeBack()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, size);
        const auto job = [&kind](const QByteArray &settings) {
            return jobOf(u"/books/log.md"_s, paragraphs(3), (kind + settings).toStdString());
        };
        Simulation first(job({}));
        const SessionState liked = first.run(upperCase);
        const SessionState both =
            first.run(lowerCase, "model.name=another", {{StepId()}, RunScope::Mode::Again});
        stored(first, both,
               pickCommit(both, 0, {.reply = upperCased(first.calls().front().text())}, wallTime()));

        QCOMPARE(resultOf(first.run(lowerCase, {}, {{StepId()}, RunScope::Mode::Again})), resultOf(liked));
        CW_VERIFY_CONTAINS(first.announced().stopReason, u"your own choice");
        Simulation later(job("model.name=another " + size), first.store());
        QCOMPARE(resultOf(later.run(lowerCase)), resultOf(liked));
        QVERIFY(later.calls().empty());
    }

    void aRunWithChangesIsAChoice()
    {
        const Job job = jobOf(u"/books/log.txt"_s, paragraphs(3));
        Simulation first(job);
        first.run(upperCase);
        const SessionState chosen =
            first.run(lowerCase, "task.instruction=Softly", {{StepId()}, RunScope::Mode::AgainByChoice});
        QVERIFY(resultOf(chosen).starts_with("entry 1"));
        QCOMPARE(resultOf(Simulation(job, first.store()).run(upperCase)), resultOf(chosen));
    }

    void aDiscardedEditDoesNotComeBack_data() { addFormats(); }
    void aDiscardedEditDoesNotComeBack()
    {
        QFETCH(QString, name);
        const Job job = jobOf(name, paragraphs(12));
        Simulation first(job);
        editFifth(first);
        Simulation second(job, first.store());
        SessionState state = second.run(upperCase);
        state = stored(second, state, discardCommit(state, chunkWith(state, u"My entry"_s).id, wallTime()));
        QCOMPARE(resultOf(state), upperCased(paragraphs(12)));
        Simulation third(job, first.store());
        QCOMPARE(resultOf(third.run(upperCase)), upperCased(paragraphs(12)));
        QVERIFY(third.calls().empty());
    }

    void discardingDoesNotBringBackTheAnswerToAnOldSource()
    {
        Simulation first(jobOf(u"/log.md"_s, paragraphs(12)));
        editFifth(first);
        const std::string changed = with(paragraphs(12), u"Entry 5 of"_s, u"Entry 5, the last, of"_s);
        Simulation second(jobOf(u"/log.md"_s, changed), first.store());
        SessionState state = edit(second, second.run(upperCase), u"My entry"_s, u"Your entry"_s);
        stored(second, state, discardCommit(state, chunkWith(state, u"Your entry"_s).id, wallTime()));
        QCOMPARE(resultOf(second.run(upperCase)), upperCased(changed));
    }

    void editingAChunkWithAGapLeavesTheGapOpen_data() { addFormats(); }
    void editingAChunkWithAGapLeavesTheGapOpen()
    {
        QFETCH(QString, name);
        Simulation first(jobOf(name, paragraphs(6), "chunking.size=2000"));
        first.run(upperCase);
        const std::string changed = with(paragraphs(6), u"Entry 3 "_s, u"The third "_s);
        Simulation second(jobOf(name, changed, "chunking.size=2000"), first.store());
        const SessionState stopped =
            second.run([](const SentCall &) { return faultReply(FaultKind::NoCredit); });
        QVERIFY(!edit(second, stopped, u"ENTRY 5 "_s, u"My entry 5 "_s).isAnswered());
        QCOMPARE(resultOf(second.run(upperCase)), withFifthEdited(changed));
    }

    void aSplitInAFileWithOtherLineEndsEditsOneUnit()
    {
        Simulation simulation(
            jobOf(u"/log.txt"_s, with(paragraphs(6), u"\n"_s, u"\r\n"_s), "chunking.size=2000"));
        const SessionState state = edit(simulation, simulation.run([](const SentCall &call) {
            return answer(call, with(upperCased(call.text()), u"\r"_s, {}));
        }),
                                        u"ENTRY 3 "_s, u"A line.\n\nENTRY 3 "_s);
        QCOMPARE(std::ranges::count_if(chunkOf(state, 0).units(), &UnitAnswer::isDecided), 1);
    }

    void anEditOutlivesTheSessionThatMadeIt()
    {
        const Job job = jobOf(u"/books/log.md"_s, paragraphs(12));
        Simulation first(job);
        const QString id = editFifth(first).id;
        const Simulation second(job, first.store());
        Database &database = *first.store()->database;
        must(database.transact(Access::Write, [&] { deleteSession(database, id); }));
        QCOMPARE(resultOf(Simulation(job, first.store()).run(upperCase)), withFifthEdited(paragraphs(12)));
    }

    void whatIsTypedIsTheResult_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::newRow("a heading") << u"TITLE"_s << u"Title"_s;
        QTest::newRow("a cell") << u"TWO"_s << u"two"_s;
        QTest::newRow("a number") << u"42"_s << u"43"_s;
        QTest::newRow("an item") << u"FIRST"_s << u"First!"_s;
        QTest::newRow("formatted words") << u"WORDS"_s << u"few words"_s;
        QTest::newRow("a deletion") << u"ONE"_s << QString();
    }
    void whatIsTypedIsTheResult()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const std::string text = "# Title\n\nSome *words* here.\n\n- first\n- "
                                 "second\n\n|a|b|\n|-|-|\n|one|two|\n|42|x|\n\n```\ncode\n```\n\nThe end.\n";
        for (const QString &lineEnd : {u"\n"_s, u"\r\n"_s}) {
            const Job job = jobOf(u"/a.md"_s, with(text, u"\n"_s, lineEnd));
            Simulation simulation(job);
            SessionState state = simulation.run(upperCase);
            const std::string typed = with(with(resultOf(state), u"\r"_s, {}), pattern, replacement);
            state = edit(simulation, state, pattern, replacement);
            QCOMPARE(toQString(resultOf(state)), toQString(with(typed, u"\n"_s, lineEnd)));
            QCOMPARE(std::ranges::count_if(chunkOf(state, 0).units(), &UnitAnswer::isDecided), 1);
            QCOMPARE(toQString(resultOf(Simulation(job, simulation.store()).run(upperCase))),
                     toQString(resultOf(state)));
        }
    }
};

CW_REGISTER_TEST(DecisionsTest)

} // namespace cw::test

#include "decisions_test.moc"
