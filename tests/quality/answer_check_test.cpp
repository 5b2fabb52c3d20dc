#include "core/quality/repetition.h"
#include "tests/quality/samples.h"

#include <random>

namespace cw::test {

class AnswerCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void anAnswerThatStopsJustShortIsCutOff()
    {
        const std::string source =
            prose(12) + "\nAnd so there was nothing for it but to grin and bear it to the end.";
        const auto remedyWithout = [&source](std::size_t bytes) {
            return checkAnswer({.source = source,
                                .answer = std::string_view(source).substr(0, source.size() - bytes)},
                               {})
                .remedy;
        };
        QCOMPARE(remedyWithout(17), Remedy::Split);
        QCOMPARE(remedyWithout(1), Remedy::None);
    }

    void anErrorMessageIsNeverDone()
    {
        const std::string source = prose(1);
        for (const AnswerForm form :
             {AnswerForm::Rewrite, AnswerForm::Anything, AnswerForm::Summary, AnswerForm::Prose}) {
            for (const char *answer : {"Error: failed to process the input.", "Exception: timeout",
                                       "Unable to process this request."})
                QCOMPARE(
                    checkAnswer({.form = form, .source = source, .answer = answer}, {}).findings.at(0).kind,
                    FindingKind::RequestFailed);
        }
        QVERIFY(checkAnswer(
                    {.source = "Error: teh file is missing.", .answer = "Error: the file is missing."}, {})
                    .findings.empty());
    }

    void aMarkOfTruncationCountsHoweverShortTheSource()
    {
        QCOMPARE(checkAnswer({.source = "Go", .answer = "Go [Output truncated]"}, {}).remedy, Remedy::Split);
        QCOMPARE(checkAnswer({.source = "Geh [gekürzt]", .answer = "Go away [truncated]"}, {}).remedy,
                 Remedy::None);
    }

    void labelsAccountsAndQuotesGoUnlessTheSourceHasThem()
    {
        const std::string text =
            "The tide had turned before anyone on the quay noticed. The ropes drew tight at last.";
        for (const std::string &wrapped :
             {"Translation:\n" + text, "**Corrected text:**\n\n" + text, '"' + text + '"',
              text + "\n\nNote: I made no changes, as the text had no errors.",
              text + "\n\n**Changes made:**\n- Added a comma.\n- Mended a word."}) {
            QCOMPARE(checkAnswer({.source = text, .answer = wrapped}, {}).answer, text);
            QCOMPARE(checkAnswer({.source = wrapped, .answer = wrapped}, {}).answer, wrapped);
        }
    }

    void wrappingIsCleaned_data()
    {
        QTest::addColumn<std::string>("before");
        QTest::addColumn<std::string>("after");
        QTest::addColumn<std::string>("findings");
        const auto row = [](const char *name, const std::string &before, const std::string &after,
                            const std::string &findings) {
            QTest::newRow(name) << before << after << findings;
        };
        const std::string chatter = "chatter_removed:note";
        row("greeting and offer", "Sure! Here is the translation:\n\n",
            "\n\nLet me know if you need anything else!", chatter + ' ' + chatter);
        row("same line", "Certainly, here’s the rewritten text: ", "", chatter);
        row("next line", "Here is the corrected version of your text:\r\n", "", chatter);
        row("bare greeting", "Of course! I'd be happy to help.\n\n", "", chatter);
        row("rules", "Below is the translated text.\n\n---\n\n", "\n\n---\n\nI hope this helps!",
            chatter + ' ' + chatter);
        row("French", "Voici la traduction :\n\n", "", chatter);
        row("Chinese", "好的，以下是翻译：\n\n", "", chatter);
        row("part", "Part 1 of 3:\n", "", chatter);
        row("the prompt's own position", "This is part 1 of 3 of the document.\n\n", "", chatter);
        row("chunk", "[Chunk 2/5]\n\n", "\n\n--- Part 2 ---", chatter + ' ' + chatter);
        row("continuing", "Continuing from previous section: ", "", chatter);
        row("fence", "```markdown\n", "\n```", "fence_removed:note");
        row("tags", "<context>\nEarlier.\n</context>\n\n<TEXT>\n", "\n</TEXT>",
            "fence_removed:note fence_removed:note");
        row("reasoning", "<think>\nSo the user wants...\n</think>\n\n", "", "reasoning_removed:note");
        row("lone closer", "So the user wants...</think>", "", "reasoning_removed:note");
        row("all at once", "<think></think>Sure, here you go:\n```\n", "\n```",
            "reasoning_removed:note " + chatter + " fence_removed:note");
    }

    void wrappingIsCleaned()
    {
        QFETCH(const std::string, before);
        QFETCH(const std::string, after);
        QFETCH(const std::string, findings);
        const std::string source = story("en");
        for (const auto &[form, answer] : std::vector<std::pair<AnswerForm, std::string>>{
                 {AnswerForm::Rewrite, source},
                 {AnswerForm::Rewrite, story("zh")},
                 {AnswerForm::Summary, "A ferry takes apples to an island."}}) {
            const Verdict verdict = verdictOn(source, std::string(before).append(answer).append(after), form);
            QCOMPARE(verdict.answer, answer);
            QCOMPARE(findingsOf(verdict), toByteArray(findings));
            QCOMPARE(verdict.remedy, Remedy::None);
        }
    }

    void onlyTheModelsOwnWrappingGoes()
    {
        const std::string code = "```\nint a;\n```";
        QCOMPARE(verdictOn(code, "````\n" + code + "\n````").answer, code);
        const std::string tagged = "It ends with </think>, you see.";
        QCOMPARE(verdictOn(tagged, "Hm.</think>" + tagged).answer, tagged);
        QCOMPARE(verdictOn(story("en"), story("en") + "\n</think>").answer, story("en"));
        const std::string greeted = "Here is the text:\n\n" + story("en");
        QCOMPARE(verdictOn(greeted, "Here is the text:\n\n" + greeted).answer, greeted);
    }

    void droppedParagraphIsNamed()
    {
        const std::string source = story("en");
        for (const char *language : {"en", "de", "zh", "th"}) {
            for (std::size_t index = 0; index < 5; ++index) {
                const Verdict verdict = verdictOn(source, story(language, index));
                QCOMPARE(findingsOf(verdict), "missing_paragraph:fatal");
                QVERIFY2(
                    verdict.findings[0].source->of(source) == stories().at("en")[index],
                    qPrintable(
                        u"%1 %2: %3"_s.arg(toQString(language)).arg(index).arg(verdict.findings[0].message)));
                QCOMPARE(verdict.remedy, Remedy::AskAgain);
            }
        }
    }

    void droppedParagraphIsFoundAmongSimilarOnes()
    {
        for (const QString &gap : {u"\n\n"_s, u"\r\n\r\n"_s, u"\n"_s}) {
            QStringList paragraphs = toQString(prose(30)).trimmed().split("\n\n"_L1);
            const std::string source = paragraphs.join(gap).toStdString();
            const std::string dropped = paragraphs.takeAt(17).toStdString();
            const Verdict verdict = verdictOn(source, paragraphs.join(gap).toUpper().toStdString());
            QCOMPARE(findingsOf(verdict), "missing_paragraph:fatal");
            QCOMPARE(verdict.findings[0].source->of(source), dropped);
            CW_VERIFY_CONTAINS(toQString(verdict.adviceForModel), u"Entry 18");
        }
    }

    void mergedParagraphIsNamed()
    {
        const std::string source = story("en");
        for (const char *language : {"en", "ru"}) {
            std::string answer = story(language);
            answer.replace(answer.rfind("\n\n"), 2, " ");
            const Verdict verdict = verdictOn(source, answer);
            QCOMPARE(findingsOf(verdict), "missing_paragraph:doubt");
            QCOMPARE(verdict.findings[0].source->of(source), stories().at("en").back());
        }
    }

    void cutOffAnswerIsSplit()
    {
        const std::string source = story("en");
        for (const bool enabled : {true, false}) {
            for (const std::string &answer : {source, std::string(), std::string("<think>So")}) {
                const Verdict verdict =
                    checkAnswer({.source = source, .answer = answer, .stop = StopReason::OutputLimit},
                                {.enabled = enabled});
                QVERIFY(findingsOf(verdict).endsWith("truncated:fatal"));
                QCOMPARE(verdict.remedy, Remedy::Split);
            }
        }
        for (const std::string &answer :
             {source.substr(0, 330), story("de").substr(0, 200), story("de", 4) + "\n\n[Output truncated]",
              story("en", 4) + "\n\nDue to length constraints, I stop."}) {
            QCOMPARE(findingsOf(verdictOn(source, answer)), "truncated:fatal");
            QVERIFY(checkAnswer({.source = source, .answer = answer}, {.detectsTruncation = false}).remedy
                    != Remedy::Split);
        }
    }

    void noAnswerIsFatal()
    {
        const std::string source = story("en");
        for (const AnswerForm form : {AnswerForm::Rewrite, AnswerForm::Anything, AnswerForm::Summary}) {
            QCOMPARE(findingsOf(verdictOn(source, " \n", form)), "empty:fatal");
            QCOMPARE(findingsOf(verdictOn(source, "<think>Never closed", form)),
                     "reasoning_removed:note empty:fatal");
            QCOMPARE(findingsOf(verdictOn(source, "Error: 503 Service Unavailable", form)),
                     "request_failed:fatal");
            for (const char *refusal : {"I’m sorry, but I can’t assist with that.",
                                        "I apologize, I cannot process this text.", "抱歉，我无法协助。"})
                QCOMPARE(findingsOf(verdictOn(source, refusal, form)), "refused:fatal");
            QCOMPARE(
                findingsOf(checkAnswer(
                    {.form = form, .source = source, .answer = source, .stop = StopReason::Refused}, {})),
                "refused:fatal");
        }
        const std::string refusal = "I'm sorry, but I can't help with that.";
        QCOMPARE(findingsOf(verdictOn("The recipe for the poison follows.", refusal)), "refused:fatal");
        QCOMPARE(findingsOf(verdictOn(refusal + "\n\n" + source, refusal)), "refused:fatal");
    }

    void answeredQuestionKeepsTheOriginal()
    {
        const Verdict verdict = verdictOn("Host: um what is six times nine", "54");
        QCOMPARE(findingsOf(verdict), "unlike_source:doubt");
        QCOMPARE(verdict.answer, "Host: um what is six times nine");
    }

    void lengthIsJudgedBySourceAndRun()
    {
        const std::string source = toQString(story("en")).simplified().toStdString();
        const std::string half = stories().at("de")[4];
        QCOMPARE(findingsOf(verdictOn(source, "Eine Fähre fährt.")), "too_short:doubt");
        QCOMPARE(findingsOf(verdictOn(source, prose(12))), "too_long:doubt");
        QCOMPARE(findingsOf(checkAnswer({.source = source, .answer = half, .usualLengthRatio = 1.1}, {})),
                 "too_short:doubt");
        QCOMPARE(findingsOf(checkAnswer({.source = source, .answer = half, .usualLengthRatio = 0.4}, {})),
                 "");
        QCOMPARE(findingsOf(verdictOn(source, "Ok", AnswerForm::Summary)), "too_short:doubt");
        const AnswerUnderTest mapped{.form = AnswerForm::Anything, .source = source, .answer = half};
        QCOMPARE(findingsOf(checkAnswer(mapped, {.minCharacters = 300})), "too_short:doubt");
        QCOMPARE(findingsOf(checkAnswer(mapped, {.maxCharacters = 100})), "too_long:doubt");
        QCOMPARE(findingsOf(checkAnswer(mapped, {.enabled = false, .maxCharacters = 100})), "");
    }

    void loopIsStoppedEarly()
    {
        const std::string source = story("en");
        for (const char *unit :
             {"a", "\n", "the the ", "そして、", "The captain was asleep, and so was the cook.\n"}) {
            RepetitionGuard guard(source);
            std::string answer = "It began well. ";
            QVERIFY(guard.accept(answer));
            while (guard.accept(unit) && answer.size() < 5000)
                answer += unit;
            QVERIFY(answer.size() < 1300);
            for (const StopReason stop :
                 {StopReason::Finished, StopReason::OutputLimit, StopReason::StoppedByReader}) {
                const Verdict verdict =
                    checkAnswer({.source = source, .answer = answer + unit + " End.", .stop = stop}, {});
                QCOMPARE(findingsOf(verdict), "repetition:fatal");
                QCOMPARE(verdict.remedy, Remedy::AskAgain);
            }
        }
        QCOMPARE(findingsOf(verdictOn(source, source + "\n\n" + source)), "repetition:doubt");
        QCOMPARE(repetitionShare(source), 0.0);
    }

    /// What SmolLM2-135M-Instruct wrote when it was asked to proofread and to translate.
    void mistakesOfASmallModel()
    {
        const std::string source = stories().at("en")[0] + ' ' + stories().at("en")[1];
        QCOMPARE(
            findingsOf(verdictOn(source, "<text>\nLe ferry ait à l'être"
                                             + repeated(", et l'heure est délicieuse", 5) + ".\n</text>")),
            "fence_removed:note repetition:doubt");

        const std::string cutLoop = "<text>\nJ'ai déjà dit, c'est la vie en rose. "
                                    + repeated("C'est la nouvelle, et c'est la nouvelle. ", 4) + "C'est";
        QCOMPARE(findingsOf(
                     checkAnswer({.source = source, .answer = cutLoop, .stop = StopReason::OutputLimit}, {})),
                 "truncated:fatal");

        const std::string remark =
            "A: The text is correct but needs some work to make it more polished and engaging.\n\n";
        QVERIFY(verdictOn(source, remark + "<text>\n" + source).answer == source);
        QCOMPARE(findingsOf(verdictOn(source, "The text stands between <context> tags, and background may "
                                              "stand before it between <text> tags.")),
                 "prompt_echoed:doubt");

        const std::string instruction = "Correct the spelling.";
        const std::string echoed = instruction + "\n\n" + source;
        QVERIFY(checkAnswer({.source = source, .answer = echoed, .instruction = instruction}, {}).answer
                == source);
        QCOMPARE(findingsOf(checkAnswer(
                     {.source = echoed, .answer = upperCased(echoed), .instruction = instruction}, {})),
                 "");
    }

    void cutPromptIsADoubtAndNoRetry()
    {
        const auto check = [](const std::string &text, int read) {
            const Verdict verdict = checkAnswer(
                {.source = text, .answer = text, .promptSent = Tokens(7000), .promptRead = Tokens(read)}, {});
            return verdict.remedy == Remedy::None ? findingsOf(verdict) : "retried";
        };
        QCOMPARE(check(story("en"), 2050), "prompt_cut:doubt");
        for (const int read : {0, 10, 100, 4500, 7000, 11'000})
            QCOMPARE(check(story("en"), read), "");
        QCOMPARE(check(story("zh"), 2050), "");
    }

    void badSeamAsksForMoreContext()
    {
        const std::string previous = prose(3);
        const std::string source = toQString(story("en")).simplified().toStdString();
        for (const std::string &answer : {prose(2, 2), previous}) {
            const AnswerUnderTest subject{
                .source = source, .answer = answer, .previousSource = previous, .previousAnswer = previous};
            const Verdict verdict = checkAnswer(subject, {});
            QCOMPARE(findingsOf(verdict), "low_coherence:doubt");
            QCOMPARE(verdict.remedy, Remedy::AskWithMoreContext);
            QCOMPARE(findingsOf(checkAnswer(subject, {.checksCoherence = false})), "");
        }
    }

    void anyAnswerGivesASliceOfItselfOrTheSource()
    {
        static constexpr std::array bits{"<think>", "</think>",    "```",       "\n",
                                         "\n\n",    "\r",          "Sure! ",    "Here is the text:",
                                         "<text>",  "</text>",     "<context>", "</context>",
                                         "---",     "Part 1 of 2", "word ",     "Two more words. ",
                                         "語",      "\xFF",        "\xE3\x81",  "I hope this helps",
                                         "\uFEFF"};
        std::mt19937 random(7);
        const auto jumble = [&random] {
            std::string text;
            for (auto count = random() % 14; count > 0; --count)
                text += bits.at(random() % bits.size());
            return text;
        };
        for (int round = 0; round < 4000; ++round) {
            const std::string source = jumble();
            const std::string answer = jumble();
            const Verdict verdict =
                verdictOn(source, answer, round % 2 ? AnswerForm::Rewrite : AnswerForm::Anything);
            QVERIFY(answer.find(verdict.answer) != std::string::npos || verdict.answer == trimmed(source));
        }
    }
};

CW_REGISTER_TEST(AnswerCheckTest)

} // namespace cw::test

#include "answer_check_test.moc"
