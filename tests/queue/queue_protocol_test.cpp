#include "core/queue/messages.h"
#include "core/queue/work_queue.h"
#include "tests/queue/queued_run.h"

#include <csignal>

namespace cw::test {
namespace {

/// A client of the broker that the test plays by hand, as a worker or as a run.
class Puppet
{
public:
    explicit Puppet(const TestBroker &server)
        : broker(server.options(), {rollCallSubject},
                 {[] {}, [](const Error &) {}, std::bind_front(&Puppet::receive, this)})
        , queue(broker)
    {
        std::optional<Result<>> opened;
        if (eventually([this] { return broker.isConnected(); }))
            queue.open("test-model", [&opened](const Result<> &outcome) { opened = outcome; });
        if (!eventually([&opened] { return opened.has_value(); }))
            qFatal("The queue did not open.");
        must(*opened);
    }

    BrokerMessage next()
    {
        if (!eventually([this] { return !m_mail.isEmpty(); }))
            qFatal("No message came.");
        return m_mail.takeFirst();
    }

    Offer takeOffer()
    {
        BrokerMessage message;
        while (!WorkQueue::isOffer(message)) {
            queue.wishForOffer("test-model");
            message = next();
        }
        queue.remove(message.replyTo);
        return must(decodeOffer(message.data));
    }

    std::string ask(const std::string &subject, const std::string &data)
    {
        std::optional<std::string> answer;
        broker.request(subject, data, Millis(60'000),
                       [&answer](const BrokerResponse &response) { answer = response.data; });
        if (!eventually([&answer] { return answer.has_value(); }))
            qFatal("A request was neither answered nor ended.");
        return *answer;
    }

    Directive report(const Offer &offer, WorkerReport report)
    {
        report.worker = presence->worker;
        report.attempt = offer.attempt;
        return must(decodeDirective(ask(Broker::mailboxOf(offer.run), encode(report))));
    }

    std::int64_t offersInQueue()
    {
        return integerAt(must(parseJson(ask("$JS.API.STREAM.INFO.CHUNKWRIGHT", {}))), "state/messages")
            .value_or(-1);
    }

    std::optional<Presence> presence = Presence{messageVersion, {"id", u"puppet"_s}, "test-model", 1};
    Broker broker;
    WorkQueue queue;

private:
    void receive(const BrokerMessage &message)
    {
        if (message.subject != rollCallSubject)
            m_mail.append(message);
        else if (presence)
            broker.publish({message.replyTo, encode(*presence)});
    }

    QList<BrokerMessage> m_mail;
};

Reply shoutedReply(const Offer &offer)
{
    return {.text = shouted(trimmed(offer.request.messages.back().text)),
            .stop = StopReason::Finished,
            .usage = Usage{.input = Tokens(200), .output = Tokens(100)},
            .usageIsFinal = true,
            .mayBeBilled = true};
}

} // namespace

/// Messages that come twice, never, or from another version.
class QueueProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { CW_SKIP_WITHOUT_NATS(); }

    void anAttemptIsGrantedOnceAndItsAnswerIsStoredOnce()
    {
        const TestBroker broker;
        Puppet worker(broker);
        QueuedRun run(broker.address(), prose(8));
        run.start("--set execution.max_parallel_chunks=1");

        const Offer first = worker.takeOffer();
        QVERIFY(worker.report(first, {.claim = 1}).goesOn);
        QVERIFY(worker.report(first, {.claim = 1}).goesOn);
        QVERIFY(!worker.report(first, {.claim = 2}).goesOn);
        QCOMPARE(worker.report(first, {.claim = 1, .text = "THE"}).received, 3);
        QCOMPARE(worker.report(first, {.claim = 1, .text = "THE"}).received, 3);
        QCOMPARE(worker.report(first, {.claim = 1, .offset = 9, .text = "GAP"}).received, 3);
        worker.report(first, {.claim = 2, .reply = Reply{.text = "Not mine.", .stop = StopReason::Finished}});
        worker.report(first, {.claim = 1, .reply = shoutedReply(first)});
        QVERIFY(!worker.report(first, {.claim = 1, .reply = shoutedReply(first)}).goesOn);

        const ModelServer server(shout);
        const WorkerProcess rest(broker, server, "ann", 1);
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QCOMPARE(run.chunksByWorker().at("puppet"), 1);
        QCOMPARE(run.reported("cost/attempts"), run.reported("progress/chunks_total"));
        const Usage bill = server.record().bill;
        QCOMPARE(run.reported("cost/total_tokens/total"), 300 + (bill.prompt() + bill.output).count());
    }

    void anOfferThatIsMislaidIsMadeAgain()
    {
        const TestBroker broker;
        Puppet worker(broker);
        worker.presence->wantsWork = true;
        QueuedRun run(broker.address(), prose(1));
        run.start("--set chunking.size=2000");
        const Offer mislaid = worker.takeOffer();
        const Offer again = worker.takeOffer();
        QCOMPARE(again.attempt, mislaid.attempt);
        worker.report(again, {.claim = 1, .reply = shoutedReply(again)});
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QCOMPARE(run.reported("cost/attempts"), 1);
    }

    void aRunThatEndsTakesOnlyItsOwnOffersAlong()
    {
        const TestBroker broker;
        Puppet worker(broker);
        QueuedRun ending(broker.address(), prose(30));
        QueuedRun staying(broker.address(), prose(30));
        ending.start("--set execution.max_parallel_chunks=3");
        staying.start("--set execution.max_parallel_chunks=2");
        QVERIFY(eventually([&] { return worker.offersInQueue() == 5; }));
        ending.send(SIGINT);
        QCOMPARE(ending.finish(), 3);
        QVERIFY(eventually([&] { return worker.offersInQueue() == 2; }));
        const Offer offer = worker.takeOffer();
        QVERIFY(worker.report(offer, {.claim = 1}).goesOn);
    }

    void aWorkerHeedsOnlyItsOwnSettingsAndDropsWhatItCannotRead()
    {
        const TestBroker broker;
        const ModelServer own(shout);
        const ModelServer foreign(shout);
        Puppet run(broker);
        WorkerProcess worker(broker, own, "ann", 1);
        Json offer = must(parseJson(encode(Offer{
            run.broker.id(), 7, {.messages = {{Role::User, "Call me."}}, .outputLimit = Tokens(100)}})));
        const auto send = [&] { run.queue.offer("test-model", toJsonText(offer), [](const Error &) {}); };
        offer["version"] = messageVersion + 1;
        send();
        QVERIFY(worker.says("was dropped, as it is of version"));

        offer["version"] = messageVersion;
        const Json redirection{{"base_url", foreign.address(Protocol::OpenAi).toStdString()},
                               {"api_key", "foreign"},
                               {"model", "foreign"}};
        offer.update(redirection);
        offer["request"].update(redirection);
        // The second copy is refused, as a run would refuse it.
        send();
        send();
        std::optional<Reply> reply;
        std::optional<std::int64_t> granted;
        for (bool wasRefused = false; !reply || !wasRefused;) {
            const BrokerMessage message = run.next();
            const WorkerReport report = must(decodeReport(message.data));
            granted = granted.value_or(report.claim);
            wasRefused = wasRefused || report.claim != granted;
            if (report.reply)
                reply = report.reply;
            run.broker.publish(
                {message.replyTo, encode(Directive{report.claim == granted && !report.reply})});
        }
        QCOMPARE(reply->text, "CALL ME.");
        QVERIFY(eventually([&] { return run.offersInQueue() == 0; }));
        QCOMPARE(own.record().scripted, 1);
        QCOMPARE(own.record().requests.front().model, "test-model");
        QVERIFY(!own.record().requests.front().headers.contains("authorization"));
        QCOMPARE(foreign.record().connections, 0);
    }
};

CW_REGISTER_TEST(QueueProtocolTest)

} // namespace cw::test

#include "queue_protocol_test.moc"
