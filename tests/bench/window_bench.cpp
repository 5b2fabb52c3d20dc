// window_bench start | browse FILE SIZE | run FILE SIZE LANES PACE_MS | stock FILE
// Prints one line of JSON. Offscreen, so it measures all but handing the pixels to a display.

#include "core/base/application.h"
#include "core/base/json.h"
#include "core/tasks/built_in_tasks.h"
#include "tests/ui/support/window_driver.h"
#include "ui/chunks/document_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QEventLoop>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTimer>
#include <QTreeView>

#include <nlohmann/json.hpp>

#include <ctime>
#include <iostream>

namespace cw::test {
namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Finds the longest that the event loop goes without a turn: by the wall clock, and by the GUI thread's own.
class Heartbeat
{
public:
    Heartbeat()
    {
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { beat(); });
        m_timer.start(1);
    }

    Json figures()
    {
        beat();
        m_timer.stop();
        return {{"held_wall_ms", m_longestWall}, {"held_cpu_ms", m_longestCpu}};
    }

private:
    void beat()
    {
        const double wall = millisecondsOn(CLOCK_MONOTONIC);
        const double cpu = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        m_longestWall = std::max(m_longestWall, wall - std::exchange(m_wall, wall));
        m_longestCpu = std::max(m_longestCpu, cpu - std::exchange(m_cpu, cpu));
    }

    QTimer m_timer;
    double m_wall = millisecondsOn(CLOCK_MONOTONIC);
    double m_cpu = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    double m_longestWall = 0;
    double m_longestCpu = 0;
};

void spin(int milliseconds = 20)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void spinUntilSettled(const WindowDriver &driver)
{
    do
        spin();
    while (driver.shared().openDocuments.isBusy() || driver.shared().runner.isBusy());
}

void scrollThrough(QAbstractScrollArea &view)
{
    for (int step = 0; step <= 20; ++step) {
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() / 20 * step);
        spin();
    }
}

Json withIdleCost(Json figures, const WindowDriver &driver)
{
    constexpr int idleMs = 2000;
    driver.find("views").setFocus();
    spin(1500);
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    spin(idleMs);
    figures["idle_cpu_ms_per_s"] = (millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before) * 1000 / idleMs;
    figures["chunks"] = driver.chunks().size();
    return figures;
}

Json browse(const QString &file, const QString &size)
{
    const WindowDriver driver(settingsOf({"chunking.size="_L1 + size}));
    Heartbeat heartbeat;
    driver.window().openPaths({file});
    spinUntilSettled(driver);
    scrollThrough(driver.find<ui::DocumentView>("document"));
    auto &slider = driver.find<QSlider>("chunking.size.slider");
    slider.setSliderDown(true);
    for (const int move : {1, 1, 1, -1, -1, -1}) {
        slider.setValue(slider.value() + move);
        spin();
    }
    slider.setSliderDown(false);
    spinUntilSettled(driver);
    driver.find<QTreeView>("chunkTable").sortByColumn(2, Qt::AscendingOrder);
    spin();
    driver.trigger("find");
    driver.find<QLineEdit>("findPhrase").setText(u"the"_s);
    spin(1000);
    driver.window().resize(1100, 760);
    spin();
    return withIdleCost(heartbeat.figures(), driver);
}

Json watchRun(const QString &file, const QString &size, const QString &lanes, Millis pace)
{
    const ModelServer server(
        [pace](const SeenRequest &request) {
            return Response{.text = request.user, .pace = pace, .pieceBytes = pace > Millis(0) ? 16U : 4096U};
        },
        {.keepsRequests = false});
    const WindowDriver driver(
        rewriteBy(server, {"chunking.size="_L1 + size, "execution.max_parallel_chunks="_L1 + lanes}));
    driver.drop({file});
    Heartbeat heartbeat;
    driver.click("primary");
    spinUntilSettled(driver);
    driver.trigger("showResult");
    auto &units = driver.find<QAbstractItemView>("units");
    while (units.model()->rowCount() == 0)
        spin();
    scrollThrough(units);
    for (const char key : std::string_view("typing, and then on\rto the next")) {
        QTest::keyClick(&driver.find("unitResult"), key);
        spin(60);
    }
    for (const char *mode : {"showWhole", "showChanges", "showReport"}) {
        driver.click(mode);
        spin(1000);
    }
    return withIdleCost(heartbeat.figures(), driver);
}

Json loadIntoStockEditor(const QString &file)
{
    const QString text = toQString(readFixture(file));
    QPlainTextEdit editor;
    editor.setReadOnly(true);
    editor.setUndoRedoEnabled(false);
    editor.resize(800, 600);
    editor.show();
    spin();
    Heartbeat heartbeat;
    editor.setPlainText(text);
    spin();
    return heartbeat.figures();
}

Json startUp(double startedAt)
{
    MemoryKeychain keychain;
    ui::MainWindow window(keychain);
    window.show();
    waitUntil([&window] { return window.isActiveWindow(); }, "the window");
    window.repaint();
    return {{"wall_ms", millisecondsOn(CLOCK_MONOTONIC) - startedAt},
            {"cpu_ms", millisecondsOn(CLOCK_THREAD_CPUTIME_ID)}};
}

} // namespace
} // namespace cw::test

int main(int argc, char *argv[])
{
    using namespace cw;
    using namespace cw::test;
    const double startedAt = millisecondsOn(CLOCK_MONOTONIC);
    const IsolatedEnvironment environment;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    setUpApplication();
    installLanguage();
    addBuiltInTasks();
    ui::applyTheme(ui::ThemeChoice::Light);

    const QStringList words = QCoreApplication::arguments();
    const std::map<QString, std::function<Json()>> jobs{
        {u"start"_s, [&] { return startUp(startedAt); }},
        {u"browse"_s, [&] { return browse(words.value(2), words.value(3)); }},
        {u"run"_s,
         [&] {
             return watchRun(words.value(2), words.value(3), words.value(4), Millis(words.value(5).toInt()));
         }},
        {u"stock"_s, [&] { return loadIntoStockEditor(words.value(2)); }}};
    const auto job = jobs.find(words.value(1));
    if (job == jobs.end())
        qFatal("Name a job: start, browse, run or stock.");
    std::cout << toJsonText(job->second()) << '\n';
    return 0;
}
