#include "core/config/chunking_settings.h"
#include "core/config/model_settings.h"
#include "core/config/settings_sources.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/provider/catalogue.h"
#include "tests/ui/support/window_driver.h"
#include "ui/settings/connection_dialog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDirIterator>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QScopeGuard>
#include <QTabBar>

namespace cw::test {

class SettingsUiTest : public QObject
{
    Q_OBJECT

    static void choose(const WindowDriver &driver, const char *name, const QString &start)
    {
        auto &box = driver.find<QComboBox>(name);
        box.setCurrentIndex(box.findText(start, Qt::MatchStartsWith));
        emit box.activated(box.currentIndex());
    }

private slots:
    void everySettingHasANamedControl()
    {
        const WindowDriver driver;
        const auto headers =
            driver.window().findChildren<QAbstractButton *>(QRegularExpression(u"\\.section$"_s));
        QCOMPARE(std::ranges::count_if(headers, &QWidget::isVisible), 2);
        driver.click("allSettings");
        for (const SettingGroup &group : settingGroups()) {
            if (group.id == "long_answer"_L1)
                driver.trigger("writeLongAnswer");
            auto &header = driver.find<QAbstractButton>(qPrintable(group.id + ".section"_L1));
            header.setChecked(true);
            if (auto &more = driver.find<QAbstractButton>(qPrintable(group.id + ".more"_L1));
                !more.isHidden())
                more.click();
            QCoreApplication::processEvents();
            for (const SettingSpec &spec : group.settings) {
                const QWidget &control = driver.find(qPrintable(spec.key));
                QVERIFY2(control.isVisible() && control.accessibleName() == spec.label, qPrintable(spec.key));
            }
        }
        QCOMPARE(driver.shared().settings.values().keysThatAreSet().join(u' '),
                 u"storage.base_path task.preset"_s);
    }

    void badValueIsRefusedInPlaceAndAGoodOneIsReset()
    {
        const WindowDriver driver;
        const Settings &settings = driver.shared().settings.values();
        driver.open(u"a.txt"_s, prose(10));
        driver.type("chunking.size", u"lots"_s);
        CW_VERIFY_CONTAINS(driver.text("chunking.size.error"), "chunking.size"_L1);
        QVERIFY(!settings.isSet(keys::chunkSize.name()));

        driver.type("chunking.size", u"1,200"_s);
        QCOMPARE(settings.get(keys::chunkSize), 1200);
        QCOMPARE(driver.text("chunking.size.error"), QString());
        driver.type("chunking.overlap", u"900"_s);
        driver.settle();
        CW_VERIFY_CONTAINS(driver.text("problem"), "overlap"_L1);
        QVERIFY(!driver.find("primary").isEnabled());

        driver.click("chunking.overlap.reset");
        driver.settle();
        QCOMPARE(driver.text("chunking.overlap"), u"120"_s);
        QCOMPARE(driver.text("problem"), QString());
    }

    void instructionKeepsTheTaskThatIsShown()
    {
        const WindowDriver driver;
        driver.type("instruction", u"Be brief."_s);
        QCOMPARE(driver.shared().settings.values().get(keys::taskKind), u"summarize"_s);
        QCOMPARE(driver.shared().settings.values().get(keys::instruction), u"Be brief."_s);
    }

    void newUserConnectsAModelAndTranslates_data()
    {
        QTest::addColumn<bool>("hasKeychain");
        QTest::newRow("keychain") << true;
        QTest::newRow("no keychain") << false;
    }

    void newUserConnectsAModelAndTranslates()
    {
        QFETCH(bool, hasKeychain);
        const ModelServer server(shout, {.key = "sk-secret", .models = {"first-model", "second-model"}});
        WindowDriver driver;
        driver.keychain.isAvailable = hasKeychain;
        driver.open(u"a.txt"_s, prose(3));
        choose(driver, "task", u"Translate"_s);
        driver.settle();
        QCOMPARE(driver.text("primary"), u"Connect a model…"_s);

        driver.click("primary");
        driver.find<QTabBar>("ways").setCurrentIndex(2);
        choose(driver, "service", u"Another"_s);
        driver.type("address", server.address(Protocol::OpenAi));
        driver.type("key", u"sk-wrong"_s);
        driver.click("listModels");
        QTRY_VERIFY(driver.text("connectionStatus").contains("key"_L1));
        driver.type("key", u"sk-secret"_s);
        driver.click("listModels");
        QTRY_COMPARE(driver.text("modelName"), u"first-model"_s);
        driver.click("testConnection");
        QTRY_VERIFY(driver.text("connectionStatus").startsWith("It works"_L1));
        driver.click("accept");
        driver.settle();
        QCOMPARE(driver.text("notice").contains("memory"_L1), !hasKeychain);
        driver.run();
        QCOMPARE(driver.shared().runner.progress().answered, 1);

        driver.restart();
        QCOMPARE(driver.find<QComboBox>("model").currentText(), u"first-model"_s);
        QCOMPARE(driver.keychain.secrets.values(), hasKeychain ? QStringList{u"sk-secret"_s} : QStringList());
        QDirIterator files(qEnvironmentVariable("XDG_CONFIG_HOME"), QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            QVERIFY(readFixture(files.next()).find("sk-secret") == std::string::npos);

        driver.trigger("connect");
        QTRY_COMPARE(driver.find("forgetKey").isEnabled(), hasKeychain);
        driver.find<QPushButton>("forgetKey").click();
        QTRY_VERIFY(driver.keychain.secrets.isEmpty());
    }

    void localServerIsFound()
    {
        const ModelServer server(shout);
        const WindowDriver driver;
        driver.trigger("connect");
        qobject_cast<ui::ConnectionDialog *>(driver.openDialog())
            ->setLocalCandidates({{u"ollama"_s, server.address(Protocol::Ollama)}});
        driver.find<QTabBar>("ways").setCurrentIndex(2);
        driver.click("findServers");
        QTRY_COMPARE(driver.text("connectionStatus"), u"Found Ollama."_s);
        driver.click("accept");
        QCOMPARE(driver.shared().settings.values().get(keys::provider), u"ollama"_s);
        QCOMPARE(driver.shared().settings.values().get(keys::modelName), u"test-model"_s);
    }

    void aClickUpdatesThePrices()
    {
        const WindowDriver driver;
        const auto forget = qScopeGuard([] {
            QFile::remove(Catalogue::downloadedTablePath());
            must(Catalogue::reload());
        });
        const QString table = writeFixture(
            driver.path(u"table.json"_s),
            R"({"gpt-99": {"litellm_provider": "openai", "mode": "chat", "max_input_tokens": 9000,)"
            R"("max_output_tokens": 900, "input_cost_per_token": 1e-6, "output_cost_per_token": 2e-6}})");
        driver.trigger("connect");
        qobject_cast<ui::ConnectionDialog *>(&driver.waitForDialog())
            ->setPriceTable(QUrl::fromLocalFile(table));
        driver.find<QTabBar>("ways").setCurrentIndex(1);
        driver.click("updatePrices");
        QTRY_COMPARE(driver.text("connectionStatus"), u"The prices are up to date."_s);
        QCOMPARE(must(Catalogue::standard())->describe(u"gpt-99"_s, u"openai"_s).contextWindow, Tokens(9000));
    }

    void presetsAndFilesCarryTheSettings()
    {
        const WindowDriver driver(settingsOf({u"chunking.size=777"_s}));
        const Settings original = driver.shared().settings.values();
        driver.trigger("exportSettings");
        driver.saveAs(u"mine.json"_s);
        QVERIFY(must(loadSettingsFile(driver.path(u"mine.json"_s))) == original);
        driver.trigger("savePreset");
        driver.waitForDialog().findChild<QLineEdit *>()->setText(u"Mine"_s);
        driver.click("accept");

        driver.trigger("resetSettings");
        QCOMPARE(driver.text("chunking.size"), u"8,000"_s);
        driver.trigger("importSettings");
        driver.chooseInFileDialog(driver.path(u"mine.json"_s));
        QCOMPARE(driver.text("chunking.size"), u"777"_s);

        driver.trigger("resetSettings");
        emit driver.find<QMenu>("settingsMenu").aboutToShow();
        driver.find<QMenu>("presetMenu").actions().first()->trigger();
        QVERIFY(driver.shared().settings.values() == original);
    }

    void copiedCommandSurvivesAShell()
    {
        const QString awkward = u"It's $HOME; `id` \"quoted\"\nand *"_s;
        const WindowDriver driver(settingsOf({"task.instruction="_L1 + awkward}));
        driver.open(u"my book.txt"_s, prose(2));
        driver.trigger("copyCommand");
        QProcess shell;
        shell.start(u"sh"_s, {u"-c"_s, u"printf '%s|' "_s + QApplication::clipboard()->text()});
        QVERIFY(shell.waitForFinished());
        const QStringList words = QString::fromUtf8(shell.readAll()).split(u'|', Qt::SkipEmptyParts);
        QCOMPARE(words.mid(0, 3),
                 (QStringList{u"chunkwright-cli"_s, u"run"_s, driver.path(u"my book.txt"_s)}));
        QCOMPARE(words.last(), "task.instruction="_L1 + awkward);
    }

    void windowRemembersItsStateButNotItsOverrides()
    {
        WindowDriver driver(settingsOf({u"execution.max_parallel_chunks=9"_s}));
        driver.type("chunking.size", u"900"_s);
        driver.click("budget.section");
        driver.trigger("showSidebar");
        driver.restart();
        QCOMPARE(driver.text("chunking.size"), u"900"_s);
        QVERIFY(driver.find("budget.max_cost_usd").isVisible());
        QVERIFY(!driver.find("documents").parentWidget()->isVisible());
        QVERIFY(!driver.shared().settings.values().isSet(u"execution.max_parallel_chunks"_s));
    }
};

CW_REGISTER_TEST(SettingsUiTest)

} // namespace cw::test

#include "settings_ui_test.moc"
