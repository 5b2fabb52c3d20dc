#include "tests/cli/command_line.h"
#include "tests/support/testing.h"

#include <QDirIterator>

#include <nlohmann/json.hpp>

namespace cw::test {

/// Who can read a store, and what becomes of one that an earlier release wrote.
class StoreAccessTest : public QObject
{
    Q_OBJECT

    static constexpr auto ofOthers = QFile::ReadGroup | QFile::ReadOther;
    static constexpr std::string_view rules =
        "# Permitted\n\nDogs and cats and parrots.\n\n# Banned\n\nDogs and cats and parrots.\n\n";

    /// 0.1.0 wrote it with the model "echo": a question on a file that says "None.", a batch with an empty
    /// file, and the rules above in four chunks, of which the last reused the answer to the second.
    static void takeOldStore(const CommandLine &cli)
    {
        cli.write("store/sessions.sqlite",
                  readFixture(sourcePath(u"tests/cli/data/doubtful-0.1.0.sqlite"_s)));
    }

    static QStringList filesThatOthersCanRead(const CommandLine &cli)
    {
        QStringList open;
        for (QDirIterator files(cli.path("store"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QFileInfo file = files.nextFileInfo(); file.permissions().testAnyFlags(ofOthers))
                open.append(file.fileName());
        }
        return open;
    }

private slots:
    void aStoreInAnExistingFolderIsPrivate()
    {
        CommandLine cli;
        cli.write("a.txt", prose(3));
        QVERIFY(QDir().mkpath(cli.path("store")));
        const QFile::Permissions before = QFile::permissions(cli.path("store"));
        QCOMPARE(cli.run("run a.txt").status, 0);
        QCOMPARE(filesThatOthersCanRead(cli), QStringList());
        QCOMPARE(QFile::permissions(cli.path("store")), before);
    }

    void anOldStoreIsMadePrivateAndItsLogsLoseTheirOutlines()
    {
        CommandLine cli;
        takeOldStore(cli);
        const std::string log =
            "store/logs/" + QDate::currentDate().toString(Qt::ISODate).toStdString() + ".jsonl";
        cli.write(log.c_str(),
                  "{\"data\":{\"chunk_count\":1,\"outline\":[\"Walls\"],\"raw_outline\":\"1. Walls\"}}\n"
                  "{\"data\":{\"chunk_label\":\"Walls\"}}\n");
        QCOMPARE(cli.run("sessions").status, 0);
        QCOMPARE(filesThatOthersCanRead(cli), QStringList());
        QCOMPARE(cli.read(log.c_str()),
                 "{\"data\":{\"chunk_count\":1,\"outline\":null,\"raw_outline\":null}}\n"
                 "{\"data\":{\"chunk_label\":null}}\n");
    }

    void anOldStoreGivesOnlyTheAnswersThatHold()
    {
        CommandLine cli;
        takeOldStore(cli);
        QCOMPARE(stringAt(cli.run("sessions --json").json(), "1/status"), "incomplete");

        cli.write("none.txt", "None.");
        QCOMPARE(cli.run("run none.txt --preset ask --instruction Pets? --set model.provider=echo").output,
                 "None.\n");

        cli.write("rules.md", rules);
        QCOMPARE(cli.run("run rules.md --instruction Judge --set model.provider=echo --set chunking.size=8 "
                         "--set chunking.min_size=0 "
                         "--set chunking.overlap=0 --report report.json")
                     .status,
                 0);
        QStringList origins;
        const Json report = cli.readJson("report.json");
        for (const Json &chunk : report.at("chunks"))
            origins.append(toQString(stringAt(chunk, "origin")));
        QCOMPARE(origins.join(u' '), u"reused reused reused model"_s);
    }

    void aFileThatAnOldSessionCouldNotReadIsNotReplaced()
    {
        CommandLine cli;
        takeOldStore(cli);
        cli.write("empty.txt", " ");
        const std::string batch = stringAt(cli.run("sessions --json").json(), "1/session_id");
        CW_VERIFY_CONTAINS(cli.run("export " + batch + " --partial -o empty.txt").messages, u"is a source");
        QCOMPARE(cli.read("empty.txt"), " ");
    }

    void damageThatIsOlderThanTheChecksumsIsNoticed()
    {
        CommandLine cli;
        takeOldStore(cli);
        cli.write("store/sessions.sqlite",
                  viewOf(toByteArray(cli.read("store/sessions.sqlite")).replace("\n# Banned", "\n# Burned")));
        QCOMPARE(cli.run("sessions --json").json().size(), 3U);
        const CommandOutcome exported = cli.run("export --last");
        QCOMPARE(exported.status, 1);
        CW_VERIFY_CONTAINS(exported.messages, u"damaged");
    }

    void aStoreThatCannotBeWrittenListsAndExports_data()
    {
        QTest::addColumn<bool>("isMigrated");
        QTest::newRow("today's") << true;
        QTest::newRow("of 0.1.0") << false;
    }

    void aStoreThatCannotBeWrittenListsAndExports()
    {
        QFETCH(bool, isMigrated);
        CommandLine cli;
        cli.heedsPermissions = true;
        takeOldStore(cli);
        if (isMigrated)
            QCOMPARE(cli.run("sessions").status, 0);
        const std::string before = cli.read("store/sessions.sqlite");
        const std::string log = "{\"data\":{\"chunk_label\":\"Walls\"}}\n";
        cli.write("store/logs/2020-01-01.jsonl", log);
        QVERIFY(QFile::setPermissions(cli.path("store/sessions.sqlite"), QFile::ReadOwner));
        QVERIFY(QFile::setPermissions(cli.path("store"), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([&cli] {
            QFile::setPermissions(cli.path("store"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        });

        QCOMPARE(cli.run("sessions --json").json().size(), 3U);
        for (int times = 0; times < 2; ++times)
            QCOMPARE(cli.run("export --last -o out/").status, 0);
        QCOMPARE(toQString(cli.read("out/rules.md")).simplified(), toQString(rules).simplified());
        cli.write("a.txt", prose(3));
        for (const char *command : {"run a.txt", "delete --last"})
            CW_VERIFY_CONTAINS(cli.run(command).messages, u"cannot be written");
        QVERIFY(cli.read("store/sessions.sqlite") == before);
        QCOMPARE(cli.read("store/logs/2020-01-01.jsonl"), log);
    }
};

CW_REGISTER_TEST(StoreAccessTest)

} // namespace cw::test

#include "store_access_test.moc"
