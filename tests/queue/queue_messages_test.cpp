#include "core/engine/worker_roster.h"
#include "core/service/worker/assignment.h"
#include "tests/support/testing.h"

namespace cw::test {

/// The parts of the queue that need no broker.
class QueueMessagesTest : public QObject
{
    Q_OBJECT

    static std::string runId() { return QByteArray(32, 'a').toStdString(); }
    static WorkerIdentity ann() { return {"1", u"ann"_s}; }

private slots:
    void anOfferKeepsAllOfItsRequest()
    {
        const Request request{
            "Be brief.", {{Role::User, "Grüße\r\n"}, {Role::Assistant, std::string("a\0b", 3)}},
            Tokens(1),   Tokens(2),
            Tokens(3),   {{"chunk 1", "鯨"}}};
        const Offer offer = must(decodeOffer(encode(Offer{runId(), 12, request, false})));
        QCOMPARE(offer.attempt, 12);
        QVERIFY(!offer.stopsRepetition);
        QCOMPARE(offer.request.system, request.system);
        QCOMPARE(offer.request.messages.at(0).text, request.messages[0].text);
        QCOMPARE(offer.request.messages.at(1).text, request.messages[1].text);
        QCOMPARE(offer.request.messages.at(1).role, Role::Assistant);
        QCOMPARE(offer.request.promptTokens, Tokens(1));
        QCOMPARE(offer.request.expectedOutput, Tokens(2));
        QCOMPARE(offer.request.outputLimit, Tokens(3));
        QCOMPARE(offer.request.passages.at(0).reference, "chunk 1");
        QCOMPARE(offer.request.passages.at(0).text, "鯨");
    }

    void aReportKeepsItsReplyButNotTheQuota()
    {
        const Reply sent{.text = "Half",
                         .reasoning = "Hm.",
                         .fault = Fault{FaultKind::RateLimited, u"Wait."_s, 429, Millis(1500)},
                         .usage = Usage{Tokens(1), Tokens(2), Tokens(3), Tokens(4), Tokens(5)},
                         .mayBeBilled = true,
                         .quota = {.requests = {.perMinute = 60}},
                         .requestId = u"req-1"_s,
                         .latency = Millis(70),
                         .firstToken = Millis(30)};
        const Reply reply = *must(decodeReport(encode(WorkerReport{.worker = ann(), .reply = sent}))).reply;
        QCOMPARE(reply.text, sent.text);
        QCOMPARE(reply.reasoning, sent.reasoning);
        QCOMPARE(reply.fault->kind, FaultKind::RateLimited);
        QCOMPARE(reply.fault->message, u"Wait."_s);
        QCOMPARE(reply.fault->httpStatus, 429);
        QVERIFY(reply.fault->retryAfter == Millis(1500));
        QVERIFY(reply.usage == sent.usage && reply.mayBeBilled && !reply.usageIsFinal);
        QCOMPARE(reply.requestId, sent.requestId);
        QVERIFY(reply.latency == sent.latency && reply.firstToken == sent.firstToken);
        QVERIFY(!reply.quota.requests.perMinute);
    }

    void whatIsMalformedIsRefused()
    {
        const Request request{.messages = {{Role::User, "Text"}}};
        for (const std::string &message :
             {std::string(), std::string("[1]"), std::string("{\"kind\":\"offer\"}"), encode(Directive()),
              encode(Offer{"other.subject", 0, request}), encode(Offer{runId()})})
            QVERIFY2(!decodeOffer(message), message.c_str());
        CW_VERIFY_CONTAINS(errorOf(decodeOffer("{\"version\":99,\"kind\":\"offer\"}")), "version 99"_L1);
        QVERIFY(!decodeReport(encode(WorkerReport{.worker = ann(), .reply = Reply{.text = "No ending."}})));

        const Reply refund{.stop = StopReason::Finished, .usage = Usage{.output = Tokens(-500)}};
        QCOMPARE(
            must(decodeReport(encode(WorkerReport{.worker = ann(), .reply = refund}))).reply->usage->output,
            Tokens(0));
    }

    void aReportFitsTheBrokersLimit()
    {
        constexpr std::size_t limit = 2000;
        Assignment assignment;
        assignment.text = QByteArray("鯨\x01").repeated(2000).toStdString();
        std::string received;
        while (received.size() < assignment.text.size()) {
            const std::string message = assignment.report(ann(), 1, limit);
            QVERIFY(message.size() <= limit);
            received += must(decodeReport(message)).text;
            assignment.received = received.size();
        }
        QCOMPARE(received, assignment.text);

        assignment.reply =
            Reply{.text = "Short.", .reasoning = assignment.text, .stop = StopReason::Finished};
        const Reply reply = *must(decodeReport(assignment.report(ann(), 1, limit))).reply;
        QCOMPARE(reply.text, "Short.");
        QVERIFY(!reply.fault);
    }

    void theRosterForgetsTheSilentAndExplainsAnAbsence()
    {
        WorkerRoster roster(2);
        roster.notePresence({messageVersion, ann(), "large", 4});
        roster.endRound();
        roster.endRound();
        QCOMPARE(roster.capacityFor("large"), 4);
        CW_VERIFY_CONTAINS(roster.explainAbsence("small", u"there"_s), u"only “large”"_s);
        roster.endRound();
        QCOMPARE(roster.capacityFor("large"), 0);
        QVERIFY(roster.hasEverServed("large"));
        CW_VERIFY_CONTAINS(roster.explainAbsence("large", u"there"_s), "chunkwright-cli worker"_L1);

        roster.notePresence(must(decodePresence(encode(Presence{99, ann(), "small", 4}))));
        QCOMPARE(roster.capacityFor("small"), 0);
        CW_VERIFY_CONTAINS(roster.explainAbsence("small", u"there"_s), u"“ann” has messages of version 99"_s);
    }

    void aWorkerInPassingTroubleIsBetterThanOneWithABadKey()
    {
        WorkerRoster roster(2);
        for (const char *id : {"1", "2"})
            roster.notePresence({messageVersion, {id}, "large", 1});
        roster.noteReply("1", {.fault = Fault{FaultKind::Unauthorized}});
        roster.noteReply("2", {.fault = Fault{FaultKind::ServerError}});
        QVERIFY(roster.hasBetterWorker("large", "1"));
        QVERIFY(!roster.hasBetterWorker("large", "2"));
        roster.noteReply("2", {.fault = Fault{FaultKind::NoCredit}});
        QVERIFY(!roster.hasBetterWorker("large", "1"));
    }
};

CW_REGISTER_TEST(QueueMessagesTest)

} // namespace cw::test

#include "queue_messages_test.moc"
