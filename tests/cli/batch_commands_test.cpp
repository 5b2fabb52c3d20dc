#include "tests/cli/command_line.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {

/// Every test runs once for each protocol that has batches, over real HTTP.
class BatchCommandsTest : public QObject
{
    Q_OBJECT

    static constexpr int chunks = 12;

    QStringList through(const ModelServer &server) const
    {
        return rewriteThrough(server, m_protocol)
               << u"--set=chunking.size=100"_s << u"--set=chunking.min_size=0"_s
               << u"--set=task.keep_structure=false"_s;
    }

    static double dollarsFor(const ServerRecord &record)
    {
        const auto atFullPrice = [](const Usage &usage) {
            return (usage.prompt() + usage.output * 2).toDouble() / 1e6;
        };
        return atFullPrice(record.bill) + atFullPrice(record.batchBill) / 2;
    }

    bool ledgerIsTheBill(const ModelServer &server) const
    {
        const auto ledger = numberAt(m_cli->readJson("r.json"), "cost/total_cost_usd");
        return std::abs(ledger.value_or(-1) - dollarsFor(server.record())) < 1e-7;
    }

    Protocol m_protocol = Protocol::OpenAi;
    const std::string m_text = paragraphs(chunks);
    std::unique_ptr<CommandLine> m_cli;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Protocol>("protocol");
        for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic, Protocol::Gemini})
            QTest::newRow(providerName(protocol)) << protocol;
    }

    void init()
    {
        QFETCH_GLOBAL(const Protocol, protocol);
        m_protocol = protocol;
        m_cli = std::make_unique<CommandLine>();
        m_cli->write("a.txt", m_text);
    }

    void theUserMayLeaveAndCollectLater()
    {
        ModelServer server(shout);
        server.setBatchConduct({.holds = true});
        const Json estimate = m_cli->run("estimate a.txt --batch", through(server)).json();
        QVERIFY(qFuzzyCompare(*numberAt(estimate, "batch_usd") * 2, *numberAt(estimate, "at_once_usd")));

        const CommandOutcome sent = m_cli->run("run a.txt --batch --no-wait", through(server));
        QCOMPARE(sent.status, 3);
        CW_VERIFY_CONTAINS(sent.messages, u"chunkwright-cli resume");
        QVERIFY(isTrueAt(m_cli->run("sessions --json").json(), "0/awaits_batch"));
        CW_VERIFY_CONTAINS(m_cli->run("run a.txt --batch", through(server)).messages, u"resume");
        QCOMPARE(m_cli->run("resume --last --no-wait").status, 3);

        server.setBatchConduct({});
        QCOMPARE(m_cli->run("resume --last --report r.json").output, upperCased(m_text));
        QCOMPARE(server.record().batches, 1);
        QCOMPARE(server.record().scripted, chunks);
        QCOMPARE(server.record().bill, Usage());
        QCOMPARE(server.record().textsKept, 0);
        QVERIFY(ledgerIsTheBill(server));
    }

    void aLostReplyToTheOrderBuysNoSecondBatch()
    {
        ModelServer server(shout);
        server.setBatchConduct({.repliesToLose = 1});
        QCOMPARE(m_cli->run("run a.txt --batch --report r.json", through(server)).output, upperCased(m_text));
        QCOMPARE(server.record().batches, 1);
        QVERIFY(ledgerIsTheBill(server));
    }

    void aFewItemsThatFailOrExpireAreAskedAtOnce()
    {
        const ModelServer server([](const SeenRequest &request) {
            const int entry = entryIn(request.user);
            if (request.isInBatch && entry <= 2)
                return Response{.text = "Sorry.", .status = 500, .errorCode = entry == 1 ? "expired" : ""};
            return shout(request);
        });
        QCOMPARE(m_cli->run("run a.txt --batch --report r.json", through(server)).output, upperCased(m_text));
        QCOMPARE(server.record().batches, 1);
        QCOMPARE(server.record().scripted, chunks + 2);
        QVERIFY(ledgerIsTheBill(server));
    }

    void aBatchThatIsTooLargeIsHalved()
    {
        ModelServer server(shout);
        server.setBatchConduct({.mostItems = chunks / 2});
        const CommandOutcome outcome = m_cli->run("run a.txt --batch --report r.json", through(server));
        QCOMPARE(outcome.output, upperCased(m_text));
        CW_VERIFY_CONTAINS(outcome.messages, u"The last batch was not taken");
        QCOMPARE(server.record().scripted, chunks);
        QCOMPARE(server.record().bill, Usage());
        QVERIFY(ledgerIsTheBill(server));
    }

    void aWaitingBatchIsNotThrownAwayByAChangeOfSettings()
    {
        ModelServer server(shout);
        server.setBatchConduct({.holds = true});
        m_cli->run("run a.txt --batch --no-wait --set context_management.include_previous_outputs=true",
                   through(server) << u"--set=task.template={{context}}{{text}}"_s);
        CW_VERIFY_CONTAINS(m_cli->run("resume --last --set execution.batch=false --no-wait").messages,
                           u"collect or cancel it");
        CW_VERIFY_CONTAINS(m_cli->run("delete --last").messages, u"be billed");
        QCOMPARE(numberAt(m_cli->run("sessions --json").json(), "0/cost_usd"), 0.0);
        QCOMPARE(m_cli->run("delete --last --force").status, 0);
        QVERIFY(m_cli->run("sessions --json").json().empty());
    }

    void everyLanguageIsSentWithoutWaiting()
    {
        ModelServer server(shout);
        server.setBatchConduct({.holds = true});
        const CommandOutcome sent = m_cli->run(
            "run a.txt --batch --no-wait --language German --language French -o out", through(server));
        QCOMPARE(sent.status, 3);
        QCOMPARE(server.record().batches, 2);
        CW_VERIFY_CONTAINS(sent.messages, u"-o 'out/French/'");
    }

    void underACapTheNextLanguageWaitsForTheBill()
    {
        ModelServer server(shout);
        server.setBatchConduct({.holds = true});
        const CommandOutcome sent = m_cli->run("run a.txt --batch --no-wait --language German --language "
                                               "French -o out --set budget.max_cost_usd=5",
                                               through(server));
        CW_VERIFY_CONTAINS(sent.messages, u"Not begun: French.");
        QCOMPARE(server.record().batches, 1);
    }

    void aCancelKeepsWhatWasAnswered()
    {
        ModelServer server(shout);
        server.setBatchConduct({.holds = true});
        m_cli->run("run a.txt --batch --no-wait", through(server));
        CW_VERIFY_CONTAINS(m_cli->run("resume --last --cancel").messages, u"1 of 12 chunks are answered");
        CW_VERIFY_CONTAINS(m_cli->run("resume --last --cancel").messages, u"no batch to cancel");

        QCOMPARE(m_cli->run("resume --last --set execution.batch=false --report r.json").output,
                 upperCased(m_text));
        QCOMPARE(server.record().scripted, chunks);
        QVERIFY(ledgerIsTheBill(server));
    }
};

CW_REGISTER_TEST(BatchCommandsTest)

} // namespace cw::test

#include "batch_commands_test.moc"
