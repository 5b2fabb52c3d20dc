#include "tests/queue/broker_secrets.h"
#include "tests/queue/queued_run.h"

#include <QDirIterator>

namespace cw::test {

/// Reaching the broker: credentials, TLS, and what is said when it cannot be done.
class BrokerAccessTest : public QObject
{
    Q_OBJECT

    /// What a worker says when it gives up at its start.
    static QString
    refusalOf(const QStringList &settings,
              const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment())
    {
        QStringList arguments{u"--set=model.provider=echo"_s};
        for (const QString &setting : settings)
            arguments << "--set="_L1 + setting;
        WorkerProcess worker(arguments, environment);
        return worker.exitStatus() >= 2 ? worker.messages() : QString();
    }

    static QString queueAt(const TestBroker &broker) { return "execution.queue="_L1 + broker.address(); }

    static void verifyRun(const TestBroker &broker, QueuedRun &run, const QStringList &settings)
    {
        const ModelServer server(shout);
        const WorkerProcess worker(broker, server, "ann", 2, settings, run.cli.environment);
        run.start("--set monitoring.log_level=debug "
                  + (QStringList(QString()) + settings).join(u" --set ").toStdString());
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
    }

private slots:
    void initTestCase() { CW_SKIP_WITHOUT_NATS(); }

    void badSettingsAreRefusedByName_data()
    {
        const QString queue = u"execution.queue=nats://BROKER"_s;
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("words");
        QTest::newRow("no queue") << QStringList() << u"set execution.queue"_s;
        QTest::newRow("another scheme")
            << QStringList(u"execution.queue=http://BROKER"_s) << u"use nats://HOST:PORT"_s;
        QTest::newRow("a password") << QStringList(u"execution.queue=nats://ann:se/cret@BROKER"_s)
                                    << u"CHUNKWRIGHT_QUEUE_PASSWORD"_s;
        QTest::newRow("no file") << QStringList{queue, u"execution.broker.ca_file=none.pem"_s}
                                 << u"check execution.broker.ca_file"_s;
        QTest::newRow("no certificate")
            << QStringList{queue, "execution.broker.ca_file="_L1 + sourcePath(u"LICENSE"_s)}
            << u"check the files in execution.broker"_s;
        QTest::newRow("half a pair") << QStringList{queue, "execution.broker.key_file="_L1
                                                               + sourcePath(u"LICENSE"_s)}
                                     << u"go together"_s;
    }

    void badSettingsAreRefusedByName()
    {
        QFETCH(QStringList, settings);
        QFETCH(QString, words);
        const TestBroker broker;
        const QString refusal =
            refusalOf(settings.replaceInStrings(u"BROKER", broker.options().url.authority()));
        CW_VERIFY_CONTAINS(refusal, words);
        QVERIFY(!refusal.contains("cret"_L1));
    }

    void noBrokerIsSaidAndTheRunCanBeResumed()
    {
        TestBroker broker;
        broker.kill();
        const QString words = "No broker answers at "_L1 + broker.address();
        CW_VERIFY_CONTAINS(refusalOf({queueAt(broker)}), words);
        QueuedRun run(broker.address(), prose(5));
        run.start();
        QCOMPARE(run.finish(), 3);
        CW_VERIFY_CONTAINS(run.messages(), words);
        QCOMPARE(run.reported("cost/total_tokens/total"), 0);

        broker.start();
        const ModelServer server(shout);
        const WorkerProcess worker(broker, server, "ann", 2);
        run.resume();
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
    }

    void aBrokerWithoutJetStreamIsSaid()
    {
        const TestBroker broker({}, false);
        CW_VERIFY_CONTAINS(refusalOf({queueAt(broker)}), "has no JetStream"_L1);
    }

    void aPasswordOrTokenIsNeededAndIsKeptNowhere_data()
    {
        QTest::addColumn<QString>("authorization");
        QTest::addColumn<QString>("variable");
        QTest::newRow("password") << u"users: [{user: ann, password: 'open\"sesame', permissions: "
                                     "{publish: ['chunkwright.>', '$JS.>'], subscribe: 'chunkwright.>'}}]"_s
                                  << u"CHUNKWRIGHT_QUEUE_PASSWORD"_s;
        QTest::newRow("token") << u"token: 'open\"sesame'"_s << u"CHUNKWRIGHT_QUEUE_TOKEN"_s;
    }

    void aPasswordOrTokenIsNeededAndIsKeptNowhere()
    {
        QFETCH(QString, authorization);
        QFETCH(QString, variable);
        const TestBroker broker("authorization {" + authorization.toStdString() + '}');
        CW_VERIFY_CONTAINS(refusalOf({queueAt(broker)}), "refused the credentials"_L1);

        QueuedRun run(broker.address(), prose(5));
        if (variable.endsWith("PASSWORD"_L1))
            run.cli.environment.insert(u"CHUNKWRIGHT_QUEUE_USER"_s, u"ann"_s);
        run.cli.environment.insert(variable, u"not-sesame"_s);
        const QString refusal = refusalOf({queueAt(broker)}, run.cli.environment);
        CW_VERIFY_CONTAINS(refusal, "refused the credentials"_L1);
        QVERIFY(!refusal.contains("sesame"_L1));

        run.cli.environment.insert(variable, u"open\"sesame"_s);
        verifyRun(broker, run, {});
        for (QDirIterator files(run.cli.path(""), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(readFixture(files.next()).find("sesame") == std::string::npos,
                     qPrintable(files.filePath()));
    }

    void aForbiddenSubjectIsSaid()
    {
        const TestBroker broker("no_auth_user: ann\nauthorization { users: [{user: ann, password: x, "
                                "permissions: {publish: {deny: 'chunkwright.work.>'}}}] }");
        QueuedRun run(broker.address(), prose(5));
        run.start();
        QCOMPARE(run.finish(), 3);
        CW_VERIFY_CONTAINS(run.messages(), "forbids a subject"_L1);
    }

    void aCredentialsFileGetsIn()
    {
        const OperatorSetup setup = makeOperator();
        const TestBroker broker(setup.brokerConfiguration);
        CW_VERIFY_CONTAINS(refusalOf({queueAt(broker)}), "refused the credentials"_L1);
        QueuedRun run(broker.address(), prose(5));
        run.cli.write("user.creds", setup.credentialsFile);
        verifyRun(broker, run, {"execution.broker.credentials_file="_L1 + run.cli.path("user.creds")});
    }

    void bothEndsOfTlsAreChecked()
    {
        const QTemporaryDir folder;
        makeCertificate(folder.path(), u"broker"_s, u"IP:127.0.0.1"_s);
        makeCertificate(folder.path(), u"client"_s, u"DNS:client.test"_s);
        const TestBroker broker(
            u"tls { cert_file: '%1/broker.pem', key_file: '%1/broker.key', ca_file: '%1/client.pem', verify: true, timeout: 30 }"_s
                .arg(folder.path())
                .toStdString());
        const QString trust = "execution.broker.ca_file="_L1 + folder.filePath(u"broker.pem"_s);
        const QStringList identity{"execution.broker.certificate_file="_L1 + folder.filePath(u"client.pem"_s),
                                   "execution.broker.key_file="_L1 + folder.filePath(u"client.key"_s)};
        const QString queue = u"execution.queue=tls://127.0.0.1:%1"_s.arg(broker.port());

        CW_VERIFY_CONTAINS(refusalOf(identity + QStringList{queue}), "self-signed certificate"_L1);
        CW_VERIFY_CONTAINS(refusalOf({queueAt(broker)}), "TLS with the broker"_L1);
        CW_VERIFY_CONTAINS(refusalOf({queue, trust}), "execution.broker"_L1);
        const QString otherName = u"execution.queue=tls://localhost:%1"_s.arg(broker.port());
        CW_VERIFY_CONTAINS(refusalOf(identity + QStringList{otherName, trust}), "hostname mismatch"_L1);

        QueuedRun run(broker.address(), prose(200));
        verifyRun(broker, run, identity + QStringList{queue, trust});
    }

    void tlsIsNeverGivenUp()
    {
        const TestBroker broker;
        CW_VERIFY_CONTAINS(refusalOf({u"execution.queue=tls://127.0.0.1:%1"_s.arg(broker.port())}),
                           "offers no TLS"_L1);
    }
};

CW_REGISTER_TEST(BrokerAccessTest)

} // namespace cw::test

#include "broker_access_test.moc"
