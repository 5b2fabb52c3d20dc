#include "core/project/preparation.h"
#include "core/tasks/write/long_answer.h"
#include "core/tasks/write/long_answer_report.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw::test {

class LongAnswerTest : public QObject
{
    Q_OBJECT

    static Job requestJob(const std::string &assignments = {}, const char *request = "Explain harbours")
    {
        return jobForRequest(must(Recipe::fromSettings(jobSettings("task.kind=write " + assignments))),
                             std::make_shared<const Document>(Conversation::asking(request).toDocument()));
    }

    static int sectionOf(const SentCall &call)
    {
        static const QRegularExpression asked(u"Write section (\\d+)"_s);
        return asked.match(toQString(call.request.messages.front().text)).captured(1).toInt();
    }

    static std::string textOf(int section)
    {
        return std::array{
            "Ships find shelter behind a long wall of stone, which breaks the force of the waves.",
            "Cranes lift the cargo from the holds and set it down on wagons that wait at the quay.",
            "Pilots know every sandbank, and board each vessel before it enters the narrow channel."}
            .at(section - 1);
    }

    static Reply writer(const SentCall &call)
    {
        return answer(call, call.stage == Stage::Chunk ? "1. Walls\n2. Cranes\n3. Pilots"
                                                       : textOf(sectionOf(call)));
    }

    static Reply cutOff(const SentCall &call, std::string text)
    {
        Reply reply = answer(call, std::move(text));
        reply.stop = StopReason::OutputLimit;
        return reply;
    }

    static const Step &section(const SessionState &state, int index)
    {
        return state.plan.at({0, Stage::Section, index});
    }

private slots:
    void eachSectionIsWrittenWithThoseBefore()
    {
        Simulation simulation(requestJob("long_answer.tokens_per_chunk=300 long_answer.outline_tokens=90"));
        const SessionState state = simulation.run(writer);
        QCOMPARE(resultOf(state), textOf(1) + "\n\n" + textOf(2) + "\n\n" + textOf(3) + '\n');
        QCOMPARE(simulation.peakConcurrency(), 1);
        const SentCall &last = simulation.calls().back();
        for (const std::string &part : {std::string("Explain harbours"), textOf(1) + "\n\n" + textOf(2),
                                        std::string("section 3 of 3: Pilots")})
            CW_VERIFY_CONTAINS(toQString(last.prompt()), toQString(part));
        QCOMPARE(last.request.outputLimit, Tokens(300));
        QCOMPARE(simulation.calls().front().request.outputLimit, Tokens(90));
        QCOMPARE(state.estimate.requests, 6);
    }

    void reasoningIsKeptApart()
    {
        Simulation simulation(requestJob());
        const SessionState state = simulation.run([](const SentCall &call) {
            Reply reply = writer(call);
            if (sectionOf(call) == 1)
                reply.text = "<think>Start with walls.</think>\n" + reply.text;
            reply.reasoning = sectionOf(call) == 2 ? "Now the cargo." : "";
            return reply;
        });
        const Json report = longAnswerReport(state);
        QCOMPARE(toQString(stringAt(report, "reasoning")), u"Start with walls.\n\nNow the cargo."_s);
        QCOMPARE(stringAt(report, "chunks/0/content"), textOf(1));
        QCOMPARE(integerAt(report, "chunks/1/reasoning_tokens"), 4);
        QVERIFY(simulation.calls().back().prompt().find("Start with walls") == std::string::npos);
    }

    void anOutlineIsRetriedAsOftenAsIsSet()
    {
        Simulation simulation(requestJob("long_answer.outline_retries=4"));
        SessionState state =
            simulation.run([](const SentCall &call) { return answer(call, "Harbours are a fine subject."); });
        QCOMPARE(simulation.calls().size(), 5U);
        QCOMPARE(state.status, SessionStatus::Incomplete);
        CW_VERIFY_CONTAINS(chunkOf(state, 0).reason(), u"Outline generation failed after 5 attempts");

        state = simulation.run([](const SentCall &call) {
            return call.number == 6 ? cutOff(call, "1. Walls\n2. Cra") : writer(call);
        });
        QCOMPARE(outlineOf(state.plan, 0).size(), 3U);
        QVERIFY(simulation.calls()[6].request.outputLimit > simulation.calls()[5].request.outputLimit);
    }

    void anOutlineIsKeptToItsLimit()
    {
        Simulation simulation(requestJob("long_answer.max_chunks=2"));
        QCOMPARE(resultOf(simulation.run(writer)), textOf(1) + "\n\n" + textOf(2) + '\n');
    }

    void aCutOffSectionIsContinuedEvenAfterACrash()
    {
        Simulation simulation(requestJob());
        const auto script = [](const SentCall &call) {
            if (sectionOf(call) != 1)
                return writer(call);
            const bool continues = call.request.messages.size() == 3;
            return continues ? answer(call, textOf(1).substr(19)) : cutOff(call, textOf(1).substr(0, 43));
        };
        simulation.crashAt(Millis(2500));
        QVERIFY(!simulation.run(script).isComplete());
        const SessionState state = simulation.run(script);
        QCOMPARE(section(state, 0).joinedAnswer(), textOf(1));
        QCOMPARE(section(state, 0).state, StepState::Done);
        QCOMPARE(std::ranges::count(state.attempts, Outcome::Continued, &Attempt::outcome), 1);
        QCOMPARE(simulation.calls()[3].request.messages[1].text, textOf(1).substr(0, 43));
    }

    void aSectionThatNeverEndsIsFlagged()
    {
        Simulation simulation(requestJob("long_answer.max_chunks=1"));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.stage == Stage::Chunk ? writer(call)
                                              : cutOff(call, " word" + std::to_string(call.number));
        });
        QCOMPARE(toQString(resultOf(state)), u"word2 word3 word4 word5 word6\n"_s);
        CW_VERIFY_CONTAINS(section(state, 0).reason(), u"cut off");
    }

    void aRepeatIsFlaggedAndItsSectionRedoneAlone()
    {
        Simulation simulation(requestJob());
        SessionState state = simulation.run([](const SentCall &call) {
            return sectionOf(call) == 3 ? answer(call, textOf(3) + "\n\n" + textOf(1)) : writer(call);
        });
        QCOMPARE(section(state, 0).state, StepState::Done);
        CW_VERIFY_CONTAINS(section(state, 2).reason(), u"repeats section 1");

        state = simulation.run(writer, {}, {{section(state, 2).id}, RunScope::Mode::Again});
        QCOMPARE(simulation.calls().size(), 5U);
        QCOMPARE(section(state, 2).state, StepState::Done);
        QCOMPARE(state.status, SessionStatus::Completed);
    }

    void earlierSectionsGiveWayInASmallWindow()
    {
        Simulation simulation(requestJob("model.context_window=1000 long_answer.tokens_per_chunk=400"));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.stage == Stage::Chunk ? writer(call) : answer(call, paragraphs(4, sectionOf(call)));
        });
        QVERIFY(state.isComplete());
        const SentCall &last = simulation.calls().back();
        QVERIFY(last.request.promptTokens + Tokens(400) <= Tokens(1000));
        QVERIFY(last.prompt().find("of log 2") != std::string::npos
                && last.prompt().find("of log 1") == std::string::npos);
    }

    void aShortRequestGetsOnePlainAnswer()
    {
        Simulation simulation(requestJob("long_answer.auto_detect=true", "Say hello"));
        const SessionState state =
            simulation.run([](const SentCall &call) { return answer(call, "Sure! Here it is:\n\nHello."); });
        QCOMPARE(toQString(resultOf(state)), u"Sure! Here it is:\n\nHello.\n"_s);
        QCOMPARE(toQString(simulation.calls().at(0).prompt()), u"Say hello"_s);
        CW_VERIFY_CONTAINS(toQString(stringAt(longAnswerReport(state), "debug/auto_detection/reason")),
                           u"below 0.3");
    }

    void theSameRequestIsNotPaidForTwice()
    {
        Simulation first(requestJob());
        const std::string result = resultOf(first.run(writer));
        Simulation second(requestJob(), first.store());
        QCOMPARE(resultOf(second.run(writer)), result);
        QVERIFY(second.calls().empty());
    }
};

CW_REGISTER_TEST(LongAnswerTest)

} // namespace cw::test

#include "long_answer_test.moc"
