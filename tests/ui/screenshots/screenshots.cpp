// Takes the sample through a job, with a scripted server in place of a model, and saves a picture of each
// view and dialog: window_screenshots FOLDER light|dark WIDTH HEIGHT

#include "core/base/application.h"
#include "core/formats/pdf/pdf_file.h"
#include "core/tasks/built_in_tasks.h"
#include "tests/support/fixtures.h"
#include "tests/support/server/author.h"
#include "tests/ui/screenshots/leaflet.h"
#include "tests/ui/support/window_driver.h"
#include "ui/chunks/document_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QRegularExpression>

namespace cw::test {
namespace {

/// Uses American spelling, at a model's pace. It is rate limited once, and keeps losing one pair of tags.
Response respell(const SeenRequest &request)
{
    if (request.number == 4)
        return {.text = "Too many requests.",
                .status = 429,
                .headers = {{"retry-after", "1"}},
                .latency = Millis(500)};
    QString text = toQString(request.user).section("<text>\n"_L1, -1).section("\n</text>"_L1, 0, 0);
    for (const QString &pair :
         u"metre meter,colour color,owards oward,centre center,arbour arbor,eighbour eighbor,"
         "travelled traveled, round the; around the"_s.split(u',')) {
        const QStringList words = pair.split(pair.contains(u';') ? u';' : u' ');
        text.replace(words.first(), words.last());
    }
    text.replace("energy</1>"_L1, "energy"_L1);
    return {.text = text.toStdString(),
            .latency = Millis(250 + request.number * 137 % 500),
            .pace = Millis(25),
            .pieceBytes = 40};
}

class Photographer
{
public:
    Photographer(const WindowDriver &driver, QString folder)
        : m_driver(driver)
        , m_folder(std::move(folder))
    {}

    void window(const char *name) const { save(m_driver.window(), name); }

    void dialog(const char *command, const char *name = nullptr) const
    {
        m_driver.trigger(command);
        m_driver.waitForDialog();
        m_driver.settle();
        save(*m_driver.openDialog(), name ? name : command);
        m_driver.openDialog()->reject();
    }

private:
    void save(QWidget &widget, const char *name) const
    {
        QTest::qWait(400);
        if (!widget.grab().save("%1/%2.png"_L1.arg(m_folder, QLatin1String(name))))
            qFatal("A picture could not be saved.");
    }

    const WindowDriver &m_driver;
    QString m_folder;
};

void takePictures(const QString &folder, QSize size)
{
    const ModelServer server(respell);
    const WindowDriver driver(
        rewriteBy(server,
                  {u"task.instruction=Use American spelling. Change nothing else."_s, u"task.template="_s,
                   u"model.name=scripted-model"_s, u"model.tokenizer=o200k_base"_s, u"model.price.input=3"_s,
                   u"model.price.output=15"_s, u"budget.max_cost_usd=8"_s,
                   u"execution.max_parallel_chunks=3"_s}),
        size);
    const Photographer shoot(driver, folder);
    driver.trigger("openSample");
    driver.settle();

    driver.find<ui::DocumentView>("document").scrollToOffset(driver.chunks().at(0).range.size() * 2 / 3);
    shoot.window("chunks");
    shoot.dialog("showPrompt");

    driver.click("primary");
    waitUntil([&driver] { return driver.shared().runner.progress().answered >= 7; }, "the middle of the run");
    shoot.window("run");
    driver.settle();
    if (driver.shared().runner.progress().flagged > 0)
        driver.trigger("nextFlag");
    shoot.window("result");
    for (const char *command : {"askAgain", "addTerm", "editBrief", "editGlossary", "pickAttempt",
                                "runChunkWith", "runAllAgain", "tryChunk", "showReading", "savePreset"})
        shoot.dialog(command);
    for (const char *mode : {"showWhole", "showChanges", "showReport"}) {
        driver.click(mode);
        shoot.window(mode);
    }

    driver.trigger("compare");
    driver.type("chunking.size", u"60"_s);
    driver.trigger("showTokens");
    driver.trigger("find");
    driver.type("findPhrase", u"clock"_s);
    driver.click("chunking.more");
    driver.settle();
    shoot.window("compare");
}

void takePictureOfLab(const QString &folder, QSize size)
{
    const WindowDriver driver(settingsOf({u"chunking.size=60"_s, u"retrieval.top=2"_s}), size);
    driver.trigger("openSample");
    driver.settle();
    driver.trigger("showRetrieval");
    driver.click("openQuestions");
    driver.chooseInFileDialog(sourcePath(u"resources/sample/questions.csv"_s));
    waitUntil([&driver] { return !driver.text("recommendation").isEmpty(); }, "the sweep");
    driver.find("notice").hide();
    Photographer(driver, folder).window("retrieval");
}

void takePicturesOfFirstJobs(const QString &folder, QSize size)
{
    const WindowDriver driver({}, size);
    const Photographer shoot(driver, folder);
    shoot.window("welcome");
    shoot.dialog("checkSample");
    shoot.dialog("connect");
    driver.trigger("summariseSample");
    driver.settle();
    shoot.window("summary");
}

void takePicturesOfBatch(const QString &folder, QSize size)
{
    ModelServer server(shout);
    server.setBatchConduct({.holds = true});
    const WindowDriver driver(rewriteBy(server, {u"model.name=gpt-4o"_s}), size);
    const Photographer shoot(driver, folder);
    driver.trigger("openSample");
    driver.settle();
    driver.click("batch");
    driver.settle();
    shoot.window("batch-offer");
    shoot.dialog("connect", "connect-server");
    driver.click("primary");
    waitUntil([&driver] { return driver.shared().runner.onlyAwaitsBatch(); }, "the batch");
    shoot.window("batch-waiting");
    driver.click("primary");
    driver.settle();
    shoot.window("batch-left");
}

void takePictureOfTable(const QString &folder, QSize size)
{
    const ModelServer server([](const SeenRequest &request) {
        static const QRegularExpression terms(u"(?<quote>(?<tenant>\\w+ Ltd) pays (?<rent>\\d+) euros)"_s);
        const QRegularExpressionMatch found = terms.match(toQString(request.user));
        return Response{
            .text = uR"({"tenant": {"quote": "%1", "value": "%2"}, "rent": {"quote": "%1", "value": %3}})"_s
                        .arg(found.captured(u"quote"), found.captured(u"tenant"), found.captured(u"rent"))
                        .toStdString()};
    });
    const WindowDriver driver(
        settingsOf(
            {uR"(task.schema={"properties": {"tenant": {"type": "string"}, "rent": {"type": "number"}}})"_s,
             u"task.preset=extract"_s},
            server.settings(Protocol::OpenAi, u"scripted-model"_s)),
        size);
    for (int rent = 900; const QString &shop : {u"Bakery"_s, u"Chandlery"_s, u"Fishmonger"_s}) {
        driver.open(
            shop.toLower() + ".md"_L1,
            u"# Lease\n\nThe shop on the quay is let for five years. Example%1 Ltd pays %2 euros on the first of each month.\n"_s
                .arg(shop)
                .arg(rent += 150)
                .toStdString());
    }
    driver.run();
    auto &table = driver.find<QAbstractItemView>("records");
    table.setCurrentIndex(table.model()->index(1, 2));
    Photographer(driver, folder).window("table");
}

void takePictureOfOutline(const QString &folder, QSize size)
{
    const ModelServer server(author);
    const WindowDriver driver(server.settings(Protocol::OpenAi, u"scripted-model"_s), size);
    driver.trigger("writeLongAnswer");
    driver.type("request", u"Explain how a harbour works."_s);
    driver.settle();
    driver.run();
    Photographer(driver, folder).window("outline");
}

void takePicturesOfPdf(const QString &folder, QSize size)
{
    const ModelServer server(translateLeaflet);
    const WindowDriver driver(
        rewriteBy(server, {u"task.template="_s, u"task.instruction=Translate."_s,
                           u"task.target_language=German"_s, u"output.layout=bilingual"_s,
                           u"model.name=scripted-model"_s, u"chunking.size=100"_s, u"chunking.overlap=0"_s}),
        size);
    driver.open(u"tides.pdf"_s, leafletPdf());
    driver.trigger("showPages");
    for (int step = 0; step < 5; ++step)
        driver.find("pages").actions().at(1)->trigger();
    Photographer(driver, folder).window("pages");
    driver.run();
    driver.trigger("exportResult");
    const std::string bytes = driver.saveAs(u"tides.de.pdf"_s);
    const pdf::PdfFile file = must(pdf::PdfFile::open(bytes));
    const QImage old = file.pictureOf(0, 100);
    QImage pair(2 * old.width() + 3, old.height() + 2, QImage::Format_RGB32);
    pair.fill(Qt::gray);
    QPainter painter(&pair);
    painter.drawImage(1, 1, old);
    painter.drawImage(old.width() + 2, 1, file.pictureOf(1, 100));
    if (!pair.save(folder + "/pdf-in-place.png"_L1))
        qFatal("A picture could not be saved.");
}

} // namespace
} // namespace cw::test

int main(int argc, char *argv[])
{
    using namespace cw;
    const test::IsolatedEnvironment environment;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    setUpApplication();
    installLanguage();
    addBuiltInTasks();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 5)
        qFatal("Usage: window_screenshots FOLDER light|dark WIDTH HEIGHT");
    QApplication::setFont(QFont(u"Noto Sans"_s, 9));
    ui::applyTheme(arguments[2] == "dark"_L1 ? ui::ThemeChoice::Dark : ui::ThemeChoice::Light);
    using namespace cw::test;
    for (const auto take : {takePictures, takePicturesOfFirstJobs, takePicturesOfBatch, takePictureOfTable,
                            takePictureOfOutline, takePictureOfLab, takePicturesOfPdf})
        take(arguments[1], {arguments[3].toInt(), arguments[4].toInt()});
    return 0;
}
