#include "core/project/session.h"
#include "tests/formats/pdf_maker.h"
#include "tests/support/testing.h"
#include "tests/ui/support/window_driver.h"

#include <QDirIterator>
#include <QProcess>

namespace cw::test {

/// The window and the command line give the same results for the same batch.
class OneWayTest : public QObject
{
    Q_OBJECT

    static void writeAwkwardBatch(const WindowDriver &driver)
    {
        QVERIFY(QDir().mkpath(driver.path(u"in/api"_s)));
        writeFixture(driver.path(u"in/index.md"_s), "# Fees\n\nThe fee is **120** euros.\n");
        writeFixture(driver.path(u"in/api/index.md"_s), "# Calls\n\nA call is free.\n");
        writeFixture(driver.path(u"in/long.txt"_s), prose(30));
        writeFixture(driver.path(u"in/letter.txt"_s),
                     "Ch\xE8re amie,\r\n\r\nle caf\xE9 est d\xE9j\xE0 pr\xEAt.\r\n");
        writeFixture(driver.path(u"in/scan.pdf"_s),
                     makePdf({PdfPage().text(72, 200, "The first page."), PdfPage().picture()}));
        writeFixture(driver.path(u"in/api/broken.pdf"_s), "%PDF-1.4\nno more");
        writeFixture(driver.path(u"in/empty.md"_s), "");
        writeFixture(driver.path(u"in/logo.png"_s), "\x89PNG");
    }

    /// With the window's settings, and a store of its own.
    static void runOnTheCommandLine(const WindowDriver &driver, const QString &output)
    {
        Settings settings = driver.shared().settings.values();
        must(settings.set(u"storage.base_path"_s, driver.path(u"other-store"_s)));
        QStringList flags;
        for (const QString &key : settings.keysThatAreSet())
            flags << "--set="_L1 + key + u'=' + settings.value(key).toString();
        const QString program = QCoreApplication::applicationDirPath() + "/chunkwright-cli"_L1;
        const auto statusOf = [&](const QStringList &words) {
            QProcess process;
            process.setWorkingDirectory(driver.path({}));
            process.start(program, words + flags);
            return process.waitForFinished(60'000) ? process.exitCode() : -1;
        };
        QCOMPARE(statusOf({u"run"_s, u"in"_s}), 2);
        QCOMPARE(statusOf({u"export"_s, u"--last"_s, u"--partial"_s, u"-o"_s, driver.path(output)}), 0);
    }

    static void runInTheWindow(const WindowDriver &driver)
    {
        driver.drop({driver.path(u"in"_s)});
        driver.run();
        QCOMPARE(driver.session().status, SessionStatus::Incomplete);
        driver.click("primary");
        driver.click("accept");
    }

    static QMap<QString, QByteArray> filesIn(const QString &folder)
    {
        QMap<QString, QByteArray> found;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            found.insert(QDir(folder).relativeFilePath(file), toByteArray(readFixture(file)));
        }
        return found;
    }

private slots:
    void aRewriteGivesTheSameFolder()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server, {u"document.ocr=false"_s, u"chunking.size=300"_s}));
        writeAwkwardBatch(driver);
        QVERIFY(QDir().mkpath(driver.path(u"window"_s)));
        runInTheWindow(driver);
        driver.click("accept");
        driver.chooseInFileDialog(driver.path(u"window"_s));
        QTRY_VERIFY(driver.text("notice").contains("Saved"_L1));

        runOnTheCommandLine(driver, u"terminal"_s);
        const auto files = filesIn(driver.path(u"window"_s));
        QCOMPARE(files.value(u"api/index.md"_s), "# CALLS\n\nA CALL IS FREE.\n");
        QCOMPARE(files.keys(), filesIn(driver.path(u"terminal"_s)).keys());
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            // A PDF holds the time at which it was made.
            if (!name.endsWith(".pdf"_L1))
                QCOMPARE(bytes, toByteArray(readFixture(driver.path("terminal/"_L1 + name))));
        }
    }

    void anExtractionGivesTheSameTable()
    {
        const ModelServer server([](const SeenRequest &request) {
            const bool hasFee = request.user.find("The fee is") != std::string::npos;
            return Response{.text = hasFee ? R"({"fee": {"value": 120, "quote": "The fee is **120** euros"}})"
                                           : "{}"};
        });
        const WindowDriver driver(
            settingsOf({u"document.ocr=false"_s, uR"(task.schema={"properties":{"fee":{}}})"_s},
                       server.settings(Protocol::OpenAi)));
        writeAwkwardBatch(driver);
        runInTheWindow(driver);
        const QString table = toQString(driver.saveAs(u"window.csv"_s));

        runOnTheCommandLine(driver, u"terminal.csv"_s);
        CW_VERIFY_CONTAINS(table, uR"("in/index.md","120","complete")");
        QCOMPARE(table, toQString(readFixture(driver.path(u"terminal.csv"_s))));
    }

    void aJobThatCannotRunIsNotStored()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        driver.open(u"a.txt"_s, "A sail.");
        Store &store = *driver.shared().library.store();
        QVERIFY(!createSession(store, driver.shared().openDocuments.preview()->job, u"two\nlines"_s)
                     .takeResult());
        QVERIFY(must(store.sessions().takeResult()).empty());
    }
};

CW_REGISTER_TEST(OneWayTest)

} // namespace cw::test

#include "one_way_test.moc"
