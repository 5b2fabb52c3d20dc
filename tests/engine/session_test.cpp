#include "core/monitoring/progress.h"
#include "core/project/session.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/server/model_server.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

namespace cw::test {

using namespace std::chrono_literals;

/// The session on its real threads, and what a person can do to its answers.
class SessionTest : public QObject
{
    Q_OBJECT

    Settings settings(std::string_view changes = {}) const
    {
        Settings all = jobSettings("task.template={{text}}");
        all.overlay(m_server->settings(Protocol::OpenAi));
        all.overlay(settingsOf(changes));
        return all;
    }

    std::unique_ptr<Session> create(const std::string &text, std::string_view changes = {})
    {
        auto job = std::make_shared<const Job>(makeJob({text}, settings(changes), m_store.get()));
        return std::make_unique<Session>(m_store,
                                         must(m_store->create(job, SessionPurpose::Run).takeResult()));
    }

    static void runToEnd(Session &session, const RunScope &scope = {})
    {
        QSignalSpy ended(&session, &Session::runEnded);
        must(session.run({session.state().job->settings, {}, scope}));
        QVERIFY(ended.wait(60'000));
    }

    static QString outcomeOf(const QFuture<Result<>> &review)
    {
        return QTest::qWaitFor([&review] { return review.isFinished(); }, 60'000) ? errorOf(review.result())
                                                                                  : u"timed out"_s;
    }

    static constexpr StepId second{0, Stage::Chunk, 1};
    std::unique_ptr<QTemporaryDir> m_folder;
    std::shared_ptr<Store> m_store;
    std::unique_ptr<ModelServer> m_server;

private slots:
    void init()
    {
        m_store.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_store = std::make_shared<Store>(m_folder->path());
        must(m_store->open({}).takeResult());
        m_server = std::make_unique<ModelServer>(
            [](const SeenRequest &request) { return Response{.text = upperCased(request.user)}; });
    }

    void textStreamsAndEachAnswerIsStoredBeforeItIsAnnounced()
    {
        m_server->setScript([](const SeenRequest &request) {
            return Response{.text = upperCased(request.user), .pace = 30ms, .pieceBytes = 30};
        });
        const auto session = create(paragraphs(3));
        int streamed = 0;
        int stored = 0;
        connect(session.get(), &Session::eventOccurred, this, [&](const RunEvent &event) {
            streamed +=
                event.as<TextStreamed>() && session->state().liveText.contains(event.as<TextStreamed>()->step)
                    ? 1
                    : 0;
            if (const auto *changed = event.as<StepChanged>(); changed && changed->step.isAnswered())
                stored += must(m_store->read(session->state().id).takeResult())
                                  .plan.at(changed->step.id)
                                  .isAnswered()
                              ? 1
                              : 0;
        });
        runToEnd(*session);
        QVERIFY(streamed > 0);
        QCOMPARE(stored, 3);
        QCOMPARE(session->state().status, SessionStatus::Completed);
    }

    void aRunawayStreamIsBrokenOffAndAskedForAgain()
    {
        m_server->setScript([](const SeenRequest &request) {
            const std::string loop = QByteArray("and the tide came in, ").repeated(600).toStdString();
            return request.number == 1 ? Response{.text = loop, .mishap = Mishap::HangInStream}
                                       : Response{.text = upperCased(request.user)};
        });
        const std::string sample = readFixture(sourcePath(u"resources/sample/sample.md"_s));
        const auto session = create(sample, "chunking.size=8000");
        runToEnd(*session);
        QCOMPARE(session->state().attempts.front().stop, StopReason::StoppedByReader);
        QCOMPARE(resultOf(session->state()), upperCased(sample));
    }

    void destroyingASessionCancelsItsRun()
    {
        m_server->setScript(
            [](const SeenRequest &) { return Response{.mishap = Mishap::HangBeforeResponse}; });
        auto session = create(paragraphs(3));
        const QString id = session->state().id;
        CW_VERIFY_OK(session->run({settings(), {}, {}}));
        QTRY_COMPARE_WITH_TIMEOUT(m_server->record().inFlight, 3, 60'000);
        CW_VERIFY_CONTAINS(outcomeOf(session->editAnswer(second, u"x"_s)), u"busy");
        session.reset();
        QCOMPARE(must(m_store->hold(id).takeResult()).state.status, SessionStatus::Cancelled);
    }

    void aTriedChunkIsReusedByTheFullRun()
    {
        runToEnd(*create(paragraphs(4)), {.only = {second}});
        QCOMPARE(m_server->record().scripted, 1);
        runToEnd(*create(paragraphs(4)));
        QCOMPARE(m_server->record().scripted, 4);
    }

    void aHandEditSurvivesARerunOnAnotherModel()
    {
        const auto first = create(paragraphs(3));
        runToEnd(*first);
        first->revise({editedUnit(first->state(), u"^ENTRY 2.*"_s, u" My own words. "_s)});
        QTRY_VERIFY(first->unstoredRevisions().empty());
        const auto again = create(paragraphs(3), "model.name=other");
        runToEnd(*again);
        CW_VERIFY_CONTAINS(toQString(resultOf(again->state())), u".\n\nMy own words.\n\nENTRY 3");

        runToEnd(*again, {{second}, RunScope::Mode::Again});
        CW_VERIFY_CONTAINS(toQString(resultOf(again->state())), u"My own words.");
        QCOMPARE(outcomeOf(again->discardDecisions(second)), QString());
        const auto third = create(paragraphs(3), "model.name=other");
        runToEnd(*third);
        QCOMPARE(resultOf(third->state()), upperCased(paragraphs(3)));
    }

    void typingIsKeptWhenTheSessionIsClosedInTheMiddleOfARun()
    {
        m_server->setScript([](const SeenRequest &request) {
            return entryIn(request.user) == 3 ? Response{.mishap = Mishap::HangBeforeResponse}
                                              : Response{.text = upperCased(request.user)};
        });
        auto session = create(paragraphs(3));
        const QString id = session->state().id;
        CW_VERIFY_OK(session->run({settings(), {}, {}}));
        QTRY_VERIFY_WITH_TIMEOUT(
            chunkOf(session->state(), 0).isAnswered() && chunkOf(session->state(), 1).isAnswered(), 60'000);
        session->revise({editedUnit(session->state(), u"ENTRY 1"_s, u"First"_s)});
        QTRY_VERIFY(resultOf(session->state()).starts_with("First"));
        ReviewUnit typed = editedUnit(session->state(), u"ENTRY 2"_s, u"Second"_s);
        typed.replacesDraft = true;
        session->revise({typed});
        session.reset();
        CW_VERIFY_CONTAINS(toQString(resultOf(must(m_store->hold(id).takeResult()).state)),
                           QRegularExpression(u"^First.*\n\nSecond"_s));
    }

    void anEarlierAttemptCanBePickedAndAFlagAccepted()
    {
        m_server->setScript([](const SeenRequest &) {
            return Response{.text = "Half an answer", .stop = StopReason::Refused};
        });
        const auto session = create(paragraphs(1));
        runToEnd(*session);
        const StepId only;
        CW_VERIFY_CONTAINS(outcomeOf(session->acceptAnswer(only)), u"no answer");
        QCOMPARE(outcomeOf(session->pickAttempt(0)), QString());
        QCOMPARE(session->state().plan.at(only).state, StepState::Flagged);
        QCOMPARE(outcomeOf(session->acceptAnswer(only)), QString());
        const SessionState stored = must(m_store->read(session->state().id).takeResult());
        QCOMPARE(stored.plan.at(only).state, StepState::Done);
        QCOMPARE(stored.status, SessionStatus::Completed);
    }

    void aChangedNoteIsMergedAgain()
    {
        m_server->setScript([](const SeenRequest &request) {
            const bool isMended = request.user.find("My own note") != std::string::npos;
            return Response{.text = isMended ? "A summary with the edit in it."
                                             : "Cargo changed hands at the harbour."};
        });
        const auto session = create(paragraphs(3), "task.kind=summarize");
        runToEnd(*session);
        QCOMPARE(outcomeOf(session->editAnswer(second, u"My own note."_s)), QString());
        QCOMPARE(session->state().status, SessionStatus::Stopped);
        runToEnd(*session);
        QCOMPARE(resultOf(session->state()), "A summary with the edit in it.\n");
        QCOMPARE(m_server->record().scripted, 5);
    }

    void theTaskAndTheCutsAreFixedButTheModelIsNot()
    {
        const auto session = create(paragraphs(1));
        CW_VERIFY_CONTAINS(errorOf(session->run({settings("chunking.size=50"), {}, {}})),
                           u"chunking.size cannot change");
        const Settings moved = settingsForResume(settings(), settingsOf("model.provider=anthropic"));
        QVERIFY2(!moved.isSet(u"model.base_url"_s), "one provider's key must not go to another's address");
    }
};

CW_REGISTER_TEST(SessionTest)

} // namespace cw::test

#include "session_test.moc"
