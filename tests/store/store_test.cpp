#include "core/base/hash.h"
#include "core/config/task_settings.h"
#include "core/monitoring/report.h"
#include "core/plan/answer_key.h"
#include "core/plan/term_table.h"
#include "core/project/store_opening.h"
#include "core/store/attempt_json.h"
#include "core/store/schema.h"
#include "core/store/session_reading.h"
#include "core/store/step_json.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/server/memory_keychain.h"
#include "tests/support/testing.h"

#include <QDirIterator>

#include <nlohmann/json.hpp>

namespace cw::test {

using namespace std::chrono_literals;

class StoreTest : public QObject
{
    Q_OBJECT

    /// The first attempt is cut off, so the session has a split step and a reply that was not accepted.
    static SessionState finishedRun(Simulation &simulation)
    {
        return simulation.run([](const SentCall &call) {
            Reply reply = upperCase(call);
            reply.stop = call.number == 1 ? StopReason::OutputLimit : reply.stop;
            return reply;
        });
    }

    static QByteArray everyByteIn(const QString &folder)
    {
        QByteArray bytes;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            bytes += toByteArray(readFixture(files.next()));
        return bytes;
    }

    Result<std::shared_ptr<Store>> open(const QString &folder, std::string_view changes = {},
                                        const QString &passphrase = {})
    {
        Settings settings = settingsOf(changes);
        must(settings.set(u"storage.base_path"_s, folder));
        auto future = openStore(settings, m_keychain, passphrase, this);
        if (!QTest::qWaitFor([&future] { return future.isFinished(); }, 60'000))
            return failure(ErrorKind::Cancelled, u"timed out"_s);
        return future.takeResult();
    }

    MemoryKeychain m_keychain;

private slots:
    void theCodecRoundTripsAndNoticesTampering()
    {
        const QByteArray salt = Codec::newSalt();
        const Codec secret = must(Codec::withSecret(u"right"_s, salt));
        for (const Codec &codec : {Codec(), secret}) {
            for (const std::string &content : {std::string(), std::string("a\0b", 3), prose(50)}) {
                QCOMPARE(codec.decode(codec.encode(content)), content);
                QCOMPARE(codec.decode(codec.encode(content, Packing::Compressed)), content);
            }
            QVERIFY(codec.encode(prose(50), Packing::Compressed).size() < std::ssize(prose(50)) / 3);
        }
        QByteArray value = secret.encode("text");
        QVERIFY(!Codec().decode(value) && !must(Codec::withSecret(u"wrong"_s, salt)).decode(value));
        QVERIFY(!secret.decode(Codec().encode("text")) && !secret.decode(value.left(20)));
        value.back() = static_cast<char>(value.back() ^ 1);
        QVERIFY(!secret.decode(value));
    }

    void aPlainValueHasAChecksum()
    {
        const QByteArray sound = Codec().encode(prose(1));
        for (qsizetype place = 0; place < sound.size(); ++place) {
            QByteArray damaged = sound;
            damaged[place] = static_cast<char>(damaged[place] ^ 0x20);
            QVERIFY(!Codec().decode(damaged) && !Codec().decode(sound.left(place)));
        }
    }

    void noZeroedPageGivesAWrongResult()
    {
        constexpr qsizetype pageSize = 4096;
        const QString text = toQString(paragraphs(120)).replace(u'e', u'é');
        auto simulation =
            std::make_unique<Simulation>(makeJob({text.toStdString()}, jobSettings("chunking.size=4000")));
        const SessionState before = simulation->run(upperCase);
        const auto scratch = simulation->store();
        scratch->database.reset();
        const QByteArray sound = toByteArray(readFixture(scratch->folder.filePath(u"sessions.sqlite"_s)));

        int noticed = 0;
        for (qsizetype page = pageSize; page < sound.size(); page += pageSize) {
            const QTemporaryDir folder;
            writeFixture(folder.filePath(u"sessions.sqlite"_s),
                         viewOf(QByteArray(sound).replace(page, pageSize, QByteArray(pageSize, '\0'))));
            const auto after = Database::open(folder.path(), {}).and_then([&before](const auto &database) {
                return database->transact(Access::Read, [&] { return loadSession(*database, before.id); });
            });
            noticed += after ? 0 : 1;
            QVERIFY(after ? resultOf(*after) == resultOf(before) : errorOf(after).contains(u"damaged"));
        }
        QVERIFY(noticed > 10);
    }

    void whatSessionsShareIsStoredOnceAndOutlivesEither()
    {
        const Job job = makeJob({paragraphs(200)}, jobSettings("chunking.size=2000"));
        Simulation first(job);
        const QString firstId = first.run(upperCase).id;
        Database &database = *first.store()->database;
        const auto contentBytes = [&database] {
            return must(database.executeAlone(u"SELECT total(length(value)) FROM contents"_s)).toInt();
        };
        const int once = contentBytes();
        QVERIFY(once > 2 * std::ssize(paragraphs(200)));

        Simulation second(job, first.store());
        const QString secondId = second.run(upperCase).id;
        QCOMPARE(contentBytes(), once);

        const auto store = must(open(first.store()->folder.path()));
        CW_VERIFY_OK(store->remove(firstId).takeResult());
        QCOMPARE(resultOf(must(store->read(secondId).takeResult())), upperCased(paragraphs(200)));
        CW_VERIFY_OK(store->remove(secondId).takeResult());
        QVERIFY(!everyByteIn(store->folder()).toLower().contains("entry 1"));
    }

    void damageDoesNotSpreadToANewSession()
    {
        const Job job = makeJob({paragraphs(3)}, jobSettings());
        Simulation first(job);
        first.run(upperCase);
        must(first.store()->database->executeAlone(u"UPDATE contents SET value = substr(value, 1, 40)"_s));
        QCOMPARE(resultOf(Simulation(job, first.store()).run(upperCase)), upperCased(paragraphs(3)));
    }

    void aHistoryIsNotStoredWithEveryPrompt()
    {
        Simulation simulation(makeJob(
            {paragraphs(400)}, jobSettings("chunking.size=1000 context_management.mode=full_history")));
        simulation.run(upperCase);
        QVERIFY(
            must(simulation.store()->database->executeAlone(u"SELECT sum(length(text)) FROM transcripts"_s))
                .toInt()
            < 2 * std::ssize(paragraphs(400)));
    }

    void aSessionComesBackAsItWas()
    {
        Simulation simulation(makeJob({"\xEF\xBB\xBF" + paragraphs(3), paragraphs(2, 2)}, jobSettings()));
        const SessionState stored = finishedRun(simulation);
        const SessionState &live = simulation.announced();
        QCOMPARE(stored.attempts.size(), live.attempts.size());
        for (const Attempt &attempt : live.attempts) {
            QCOMPARE(attemptToJson(stored.attempts[attempt.id]).dump(), attemptToJson(attempt).dump());
            QCOMPARE(stepToJson(stored.plan.at(attempt.step)).dump(),
                     stepToJson(live.plan.at(attempt.step)).dump());
        }
        QVERIFY(stored.job->settings == jobSettings());
        QVERIFY(stored.job->documents[0].document->form.byteOrderMark);
        QVERIFY(stored.job->documents[1].chunks
                == makeJob({paragraphs(2, 2)}, jobSettings()).documents[0].chunks);
    }

    void twoOpenersShareAStoreButNotASession()
    {
        Simulation simulation(makeJob({paragraphs(3)}, jobSettings()));
        const QString id = finishedRun(simulation).id;
        const auto first = must(open(simulation.store()->folder.path()));
        const auto second = must(open(simulation.store()->folder.path()));
        std::optional held = must(first->hold(id).takeResult());
        CW_VERIFY_CONTAINS(errorOf(second->hold(id).takeResult()), u"in use");
        CW_VERIFY_CONTAINS(errorOf(second->remove(id).takeResult()), u"in use");
        QVERIFY(must(second->read(id).takeResult()).isComplete());
        CW_VERIFY_OK(second->rename(id, u"x'); DROP TABLE sessions; --"_s).takeResult());
        const SessionSummary summary = must(first->sessions().takeResult()).front();
        QVERIFY(summary.title.startsWith(u"x');") && summary.answered == 3 && summary.cost > Money());

        held.reset();
        CW_VERIFY_OK(second->remove(id).takeResult());
        CW_VERIFY_CONTAINS(errorOf(first->hold(id).takeResult()), u"no session");
        QVERIFY2(!everyByteIn(first->folder()).toLower().contains("entry 1"),
                 "deleting leaves no text behind");
    }

    void retentionPrunesPromptsAndFailedRepliesButNothingPaidFor()
    {
        Simulation finished(makeJob({paragraphs(30)}, jobSettings("chunking.size=1000")));
        const SessionState before = finishedRun(finished);
        Simulation unfinished(makeJob({paragraphs(2, 2)}, jobSettings()), finished.store());
        const QString openId =
            unfinished.run([](const SentCall &) { return faultReply(FaultKind::NoCredit); }).id;
        Database &database = *finished.store()->database;
        const auto transcript = [&](const QString &id, int attempt) {
            return must(
                database.transact(Access::Read, [&] { return loadTranscript(database, id, attempt); }));
        };
        const auto textBytes = [&] {
            return must(database.executeAlone(u"SELECT sum(length(value)) FROM contents"_s)).toInt();
        };
        const int plainBytes = textBytes();

        CW_VERIFY_OK(tidyStore(database, {.compressesOld = false}, wallTime() + std::chrono::days(6)));
        QVERIFY(!transcript(before.id, 0).prompt.empty() && textBytes() == plainBytes);
        CW_VERIFY_OK(tidyStore(database, {}, wallTime() + std::chrono::days(8)));
        QVERIFY(transcript(before.id, 0).reply.empty() && transcript(before.id, 1).prompt.empty());
        QVERIFY(!transcript(before.id, 1).reply.empty() && !transcript(openId, 0).prompt.empty());
        QVERIFY(textBytes() < plainBytes / 2);
        const SessionState after =
            must(database.transact(Access::Read, [&] { return loadSession(database, before.id); }));
        QCOMPARE(resultOf(after), resultOf(before));
        QCOMPARE(costReport(after).dump(), costReport(before).dump());
    }

    void encryptionLeavesNothingOfEarlierSessionsReadable()
    {
        Simulation simulation(makeJob({paragraphs(30)}, jobSettings("task.instruction=Confidential")));
        const SessionState before = finishedRun(simulation);
        const QString folder = simulation.store()->folder.path();
        const AnswerKey key = answerKeysOf(*before.job, before.plan, chunkOf(before, 3)).model;
        const QByteArrayList secrets{"Entry 1",
                                     "ENTRY 1",
                                     "Confidential",
                                     "text-1.md",
                                     key.question,
                                     key.context,
                                     before.documentIds.front().toLatin1()};
        must(must(open(folder))->shelf().takeResult());
        const auto readable = [&] {
            return std::ranges::count_if(secrets, [bytes = everyByteIn(folder)](const QByteArray &secret) {
                return bytes.contains(secret);
            });
        };
        QCOMPARE(readable(), secrets.size());

        const auto store = must(open(folder, "storage.encryption_enabled=true", u"open sesame"_s));
        QCOMPARE(readable(), 0);
        QCOMPARE(must(store->shelf().takeResult()).projects.at(0).name, u"text-1.md"_s);
        QCOMPARE(resultOf(must(store->read(before.id).takeResult())), resultOf(before));
        QVERIFY(must(store->findAnswers({{.keys = {key}}}).takeResult()).front().whole);
        QCOMPARE(must(store->earlierChunks({before.job->documents[0].document}, before.job->cuttingKey)
                          .takeResult())
                     .front()
                     .size(),
                 30U);

        QCOMPARE(open(folder).error().kind, ErrorKind::Locked);
        CW_VERIFY_CONTAINS(errorOf(open(folder, {}, u"guess"_s)), u"not the passphrase");
        CW_VERIFY_OK(open(folder, {}, u"open sesame"_s));
        CW_VERIFY_CONTAINS(errorOf(simulation.store()->database->transact(Access::Write, [] {})),
                           u"encrypted while it was open");
    }

    void sessionsAreFiledInProjectsByTaskAndDocument()
    {
        const auto scratch = std::make_shared<ScratchDatabase>();
        const auto add = [&scratch](const QString &path, const std::string &settings) {
            const Simulation stored(fileJob(path, "A boat.", jobSettings(settings)), scratch);
        };
        add(u"/acme/novel.txt"_s,
            "task.preset=translate task.target_language=German task.glossary=boat,Boot");
        add(u"/acme/novel v2.txt"_s,
            "task.preset=translate task.target_language=Arabic task.glossary=sail,شراع");
        add(u"/acme/novel.txt"_s, "task.preset=proofread");
        add(u"/beta/novel.txt"_s, "task.preset=translate task.target_language=German");
        const auto store = must(open(scratch->folder.path()));
        const Shelf shelf = must(store->shelf().takeResult());
        QCOMPARE(shelf.projects.size(), 3U);
        QCOMPARE(shelf.sessions[2].project, shelf.sessions[3].project);

        const Project &novel = *std::ranges::find(shelf.projects, shelf.sessions[3].project, &Project::id);
        const TermTable terms = TermTable::fromCsv(novel.settings.get(keys::glossary).toStdString());
        QCOMPARE(must(terms.termsFor(u"German"_s)), (std::vector<Term>{{u"boat"_s, u"Boot"_s}}));
        QCOMPARE(must(terms.termsFor(u"Arabic"_s)), (std::vector<Term>{{u"sail"_s, u"شراع"_s}}));

        must(store->remove(shelf.sessions[0].id).takeResult());
        QCOMPARE(must(scratch->database->executeAlone(u"SELECT count(*) FROM projects"_s)).toInt(), 2);
    }

    void everyColumnOfContentIsKnownToEncryption()
    {
        const ScratchDatabase store;
        QStringList known{u"encryption.salt"_s, u"encryption.proof"_s};
        for (const ContentTable &table : contentTables()) {
            for (const QString &column : table.encoded + table.blinded)
                known.append(table.name + u'.' + column);
        }
        const auto blobs = must(store.database->executeAlone(
                                    u"SELECT group_concat(t.name || '.' || c.name) FROM sqlite_master t, "
                                    "pragma_table_info(t.name) c WHERE c.type = 'BLOB'"_s))
                               .toString()
                               .split(u',');
        QCOMPARE(QSet(blobs.begin(), blobs.end()), QSet(known.begin(), known.end()));
    }

    void theKeyCanLiveInTheKeychain()
    {
        const QTemporaryDir folder;
        m_keychain.isAvailable = false;
        CW_VERIFY_CONTAINS(errorOf(open(folder.path(), "storage.encryption_enabled=true")), u"no keychain");
        m_keychain.isAvailable = true;
        CW_VERIFY_OK(open(folder.path(), "storage.encryption_enabled=true"));
        CW_VERIFY_OK(open(folder.path()));
        QVERIFY(!everyByteIn(folder.path()).contains(m_keychain.secrets.begin()->toLatin1()));
        m_keychain.secrets.clear();
        QCOMPARE(open(folder.path()).error().kind, ErrorKind::Locked);
    }

    void aStoreThatCannotBeUsedSaysWhy()
    {
        const ScratchDatabase later;
        must(later.database->executeAlone(u"PRAGMA user_version = 999"_s));
        CW_VERIFY_CONTAINS(errorOf(open(later.folder.path())), u"later version");

        const QTemporaryDir folder;
        const QString junk = writeFixture(folder.filePath(u"sessions.sqlite"_s), prose(20));
        CW_VERIFY_CONTAINS(errorOf(open(folder.path())), u"damaged");
        QCOMPARE(readFixture(junk), prose(20));
        CW_VERIFY_CONTAINS(errorOf(open(junk + "/below"_L1)), u"could not be made");
    }

    void aDamagedSessionIsListedAndCanBeDeleted()
    {
        Simulation simulation(makeJob({paragraphs(3)}, jobSettings()));
        const QString id = finishedRun(simulation).id;
        must(simulation.store()->database->executeAlone(
            u"UPDATE contents SET value = substr(value, 1, 40)"_s));
        const auto store = must(open(simulation.store()->folder.path()));
        CW_VERIFY_CONTAINS(errorOf(store->read(id).takeResult()), u"damaged");
        QCOMPARE(must(store->sessions().takeResult()).size(), 1U);
        CW_VERIFY_OK(store->remove(id).takeResult());
    }
};

CW_REGISTER_TEST(StoreTest)

} // namespace cw::test

#include "store_test.moc"
