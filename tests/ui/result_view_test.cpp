#include "tests/ui/support/window_driver.h"
#include "ui/kit/text_view.h"

#include <QComboBox>
#include <QTextBlock>
#include <QTextEdit>

namespace cw::test {

class ResultViewTest : public QObject
{
    Q_OBJECT

    /// Always runs the paragraph that starts with "Entry 9" into the next.
    static Response forgetful(const SeenRequest &request)
    {
        Response response = shout(request);
        if (const auto start = response.text.find("ENTRY 9 "); start != std::string::npos)
            response.text.replace(response.text.find("\n\n", start), 2, " ");
        return response;
    }

    static const Step &selected(const WindowDriver &driver)
    {
        return driver.session().plan.at(*driver.shared().selection.step());
    }

    static void runToTheFlag(const WindowDriver &driver)
    {
        driver.open(u"a.txt"_s, prose(20));
        driver.run();
        driver.trigger("nextFlag");
    }

    static QString allTextOf(ui::TextView &view)
    {
        QTest::keySequence(&view, QKeySequence::SelectAll);
        return view.selectedText();
    }

    static inline const QStringList severalChunks{u"chunking.size=400"_s};

private slots:
    void flagIsFoundAndAccepted()
    {
        const ModelServer server(forgetful);
        const WindowDriver driver(rewriteBy(server, severalChunks));
        runToTheFlag(driver);
        QCOMPARE(selected(driver).state, StepState::Flagged);
        QVERIFY(selected(driver).source().contains(prose(20).find("Entry 9 ")));
        CW_VERIFY_CONTAINS(driver.text("verdict"), "1 to look at"_L1);
        driver.click("acceptResultButton");
        QTRY_VERIFY(!driver.text("verdict").contains("look"_L1));
        QCOMPARE(selected(driver).state, StepState::Done);
    }

    void chunkIsRunAgain_data()
    {
        QTest::addColumn<QByteArray>("button");
        QTest::addColumn<int>("requests");
        QTest::newRow("whole") << QByteArray("runChunkAgainButton") << 1;
        QTest::newRow("in halves") << QByteArray("splitChunkButton") << 2;
    }

    void chunkIsRunAgain()
    {
        QFETCH(QByteArray, button);
        QFETCH(int, requests);
        ModelServer server(forgetful);
        const WindowDriver driver(rewriteBy(server, severalChunks));
        runToTheFlag(driver);
        const int before = server.record().scripted;
        server.setScript(shout);
        driver.click(button.constData());
        driver.settle();
        QCOMPARE(server.record().scripted - before, requests);
        driver.click("primary");
        QVERIFY(driver.saveAs(u"result.txt"_s) == upperCased(prose(20)));
    }

    void anotherModelIsTriedAndTheEarlierAttemptPicked()
    {
        ModelServer server(forgetful);
        const WindowDriver driver(rewriteBy(server, severalChunks));
        runToTheFlag(driver);
        const std::string flagged = selected(driver).joinedAnswer();
        server.setScript(shout);
        driver.click("runChunkWithButton");
        driver.find<QComboBox>("model").setCurrentText(u"better-model"_s);
        driver.click("accept");
        driver.settle();
        QCOMPARE(server.record().requests.back().model, "better-model");
        QVERIFY(selected(driver).joinedAnswer() != flagged);

        driver.click("pickAttemptButton");
        QTRY_VERIFY(driver.find("accept").isEnabled());
        driver.click("accept");
        QTRY_COMPARE(selected(driver).joinedAnswer(), flagged);
    }

    void handEditSurvivesARerun()
    {
        const ModelServer server(forgetful);
        WindowDriver driver(rewriteBy(server, severalChunks));
        runToTheFlag(driver);
        driver.click("editResultButton");
        QTRY_VERIFY(driver.find("unitResult").isVisible());
        driver.type("unitResult", u"My own words."_s);
        QTRY_VERIFY(driver.text("inspectorState").contains("edited"_L1));
        driver.click("secondary");
        driver.click("accept");
        driver.settle();
        CW_VERIFY_CONTAINS(toQString(selected(driver).joinedAnswer()), u"My own words.");

        driver.restart(rewriteBy(server, severalChunks));
        driver.open(u"a.txt"_s, prose(20));
        driver.run();
        driver.click("primary");
        QVERIFY(driver.saveAs(u"result.txt"_s).find("My own words.") != std::string::npos);
    }

    void failedChunkIsShownAndRetried()
    {
        ModelServer server([](const SeenRequest &request) {
            return request.user.find("Entry 9 ") == std::string::npos
                       ? shout(request)
                       : Response{.text = "No.", .status = 400};
        });
        const WindowDriver driver(rewriteBy(server, severalChunks));
        runToTheFlag(driver);
        QCOMPARE(selected(driver).state, StepState::Failed);
        QCOMPARE(driver.text("primary"), u"Retry the failed"_s);
        const int before = server.record().scripted;
        server.setScript(shout);
        driver.run();
        QVERIFY(driver.session().isComplete());
        QCOMPARE(server.record().scripted, before + 1);
    }

    void theWholeResultAndTheReportAreShown()
    {
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = toByteArray(request.user).replace("lantern", "lamp").toStdString()};
        });
        const WindowDriver driver(rewriteBy(server));
        driver.open(u"a.txt"_s, prose(6));
        driver.run();

        driver.click("showWhole");
        QTRY_COMPARE(allTextOf(*driver.find("wholeResult").findChild<ui::TextView *>()),
                     toQString(prose(6)).replace("lantern"_L1, "lamp"_L1));
        driver.click("showReport");
        QTRY_VERIFY(driver.find("report").findChild<QTextEdit *>()->toPlainText().contains("1 of 1"_L1));
    }

    void markupInAnAnswerStaysText()
    {
        const WindowDriver driver(settingsOf({u"model.provider=echo"_s, u"task.preset=proofread"_s}));
        const QString picture = driver.path(u"picture.png"_s);
        QVERIFY(driver.window().grab().save(picture));
        driver.open(u"a.md"_s,
                    u"# Title\n\n![x](%1) and <img src=\"%1\"> and <script>alert(1)</script>\n"_s.arg(picture)
                        .toStdString());
        driver.run();
        driver.click("showWhole");
        const auto *rendered = driver.find("wholeResult").findChild<QTextEdit *>();
        QTRY_VERIFY(rendered->toPlainText().contains("<script>"_L1));
        QCOMPARE(rendered->document()->begin().blockFormat().headingLevel(), 1);
        QVERIFY(!rendered->toHtml().contains("<img"_L1));

        driver.trigger("exportReport");
        const QString page = toQString(driver.saveAs(u"report.html"_s));
        CW_VERIFY_CONTAINS(page, "&lt;script&gt;"_L1);
        QVERIFY(!page.contains("<script"_L1) && !page.contains("<img"_L1));
    }
};

CW_REGISTER_TEST(ResultViewTest)

} // namespace cw::test

#include "result_view_test.moc"
