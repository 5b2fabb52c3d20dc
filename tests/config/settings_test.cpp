#include "core/config/chunking_settings.h"
#include "core/config/model_settings.h"
#include "core/config/presets.h"
#include "core/config/run_settings.h"
#include "core/config/settings_sources.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/config/value_check.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

#include <nlohmann/json.hpp>

namespace cw::test {

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileWithEverySectionLoads()
    {
        const Json json = must(parseJson(readFixture(sourcePath(u"tests/config/data/every-section.json"_s))));
        const Settings settings = must(Settings::fromJson(json));
        QCOMPARE(settings.get(keys::chunkSize), 32000);
        QCOMPARE(settings.get(keys::requestsPerMinute), 50);
        QCOMPARE(nlohmann::json(settings.toJson()).dump(), nlohmann::json(json).dump());
    }

    void everyDefaultIsAValidValue()
    {
        for (const SettingGroup &group : settingGroups()) {
            for (const SettingSpec &spec : group.settings) {
                const QVariant standard = Settings().value(spec.key);
                QVERIFY2(!spec.label.isEmpty() && !spec.help.isEmpty(), qPrintable(spec.key));
                QVERIFY2(spec.fixedDefault.isValid() || !spec.defaultNote.isEmpty(), qPrintable(spec.key));
                if (standard.isValid())
                    CW_VERIFY_OK(checkedValue(spec, standard));
            }
        }
    }

    void defaultsFollowTheTask()
    {
        QCOMPARE(Settings().get(keys::taskKind), u"summarize"_s);
        QCOMPARE(Settings().get(keys::chunkSize), 8000);
        QCOMPARE(Settings().get(keys::chunkOverlap), 500);
        QCOMPARE(must(settingsFromAssignments({u"task.instruction=List names"_s})).get(keys::taskKind),
                 u"map"_s);
        const Settings proofreading = must(loadPreset(u"proofread"_s));
        QCOMPARE(proofreading.get(keys::chunkSize), 2000);
        QCOMPARE(proofreading.get(keys::chunkOverlap), 200);
    }

    void mistakesAreRefusedByName_data()
    {
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("expected");
        QTest::newRow("misspelt key") << u"chunking.sise=5"_s << u"“chunking.size”"_s;
        QTest::newRow("wrong section") << u"timeout_ms=5"_s << u"“execution.timeout_ms”"_s;
        QTest::newRow("misspelt choice") << u"chunking.strategy=hybird"_s << u"use “hybrid”"_s;
        QTest::newRow("choice in a list")
            << u"chunking.boundary_detection.prefer=[\"sentense\"]"_s << u"“sentence”"_s;
        QTest::newRow("range") << u"chunking.size=0"_s << u"chunking.size cannot be “0”"_s;
        QTest::newRow("quoted number") << u"chunking.size=\"1500\""_s << u"without quotation marks"_s;
        QTest::newRow("fraction") << u"chunking.size=1.5"_s << u"whole number"_s;
        QTest::newRow("flag") << u"quality.coherence_check=maybe"_s << u"true or false"_s;
        QTest::newRow("address") << u"model.base_url=localhost:8080"_s << u"http://"_s;
        QTest::newRow("password") << u"model.base_url=http://me:secret@localhost"_s << u"password"_s;
        QTest::newRow("key") << u"model.api_key=secret"_s << u"keychain"_s;
        QTest::newRow("no value") << u"chunking.size"_s << u"key=value"_s;
    }

    void mistakesAreRefusedByName()
    {
        QFETCH(QString, assignment);
        QFETCH(QString, expected);
        const QString message = errorOf(settingsFromAssignments({assignment}));
        CW_VERIFY_CONTAINS(message, expected);
        QVERIFY(!message.contains(u"secret"));
    }

    void assignmentsRoundTrip()
    {
        const QString quotedInstruction = u"task.instruction="_s + toQString(toJsonText("\"a=b\""));
        const Settings settings = must(settingsFromAssignments(
            {u"model.name=4"_s, u"task.template={{text}}"_s, quotedInstruction, u"budget.max_cost_usd=0.5"_s,
             u"chunking.boundary_detection.prefer=sentence,paragraph"_s}));
        QCOMPARE(settings.get(keys::modelName), u"4"_s);
        QCOMPARE(settings.get(keys::instruction), u"\"a=b\""_s);
        QVERIFY(must(settingsFromAssignments(toAssignments(settings))) == settings);
    }

    void theEnvironmentIsRead()
    {
        QProcessEnvironment environment;
        environment.insert(u"CHUNK_SIZE"_s, u"300"_s);
        environment.insert(u"ENABLE_COST_TRACKING"_s, u"0"_s);
        environment.insert(u"LOG_LEVEL"_s, u"WARN"_s);
        environment.insert(u"WEBHOOK_URL"_s, u"http://127.0.0.1:9/hook?a=1,2"_s);
        const Settings settings = must(settingsFromEnvironment(environment));
        QCOMPARE(settings.get(keys::chunkSize), 300);
        QCOMPARE(settings.get(keys::trackCosts), false);
        QCOMPARE(settings.get(keys::logLevel), u"warning"_s);
        QCOMPARE(settings.get(keys::webhooks), QStringList{u"http://127.0.0.1:9/hook?a=1,2"_s});

        environment.insert(u"MAX_PARALLEL"_s, u"many"_s);
        CW_VERIFY_CONTAINS(errorOf(settingsFromEnvironment(environment)), u"MAX_PARALLEL");
    }

    void filesLoadAsEditorsSaveThem()
    {
        const QTemporaryDir folder;
        const QString text = u"{\r\n\"task\": {\"instruction\": \"Übersetze\"}\r\n}\r\n"_s;
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
            const QString path = writeFixture(folder.filePath(u"settings.json"_s), viewOf(bytes));
            QCOMPARE(must(loadSettingsFile(path)).get(keys::instruction), u"Übersetze"_s);
        }
        const QString broken = writeFixture(folder.filePath(u"broken.json"_s), "{\n\"a\": 1,\n}");
        CW_VERIFY_CONTAINS(errorOf(loadSettingsFile(broken)), u"line 3");
    }

    void presetsCanBeSavedUnderAnyName()
    {
        const QString name = u"../Verträge 2.0"_s;
        const Settings settings = must(settingsFromAssignments({u"chunking.size=77"_s}));
        CW_VERIFY_OK(savePreset(name, settings));
        QCOMPARE(savedPresetNames(), QStringList{name});
        QVERIFY(must(loadPreset(name)) == settings);
        CW_VERIFY_OK(removePreset(name));
        CW_VERIFY_CONTAINS(errorOf(loadPreset(u"summarise"_s)), u"use “summarize”");
        CW_VERIFY_CONTAINS(errorOf(savePreset(u"translate"_s, settings)), u"built-in");
    }
};

CW_REGISTER_TEST(SettingsTest)

} // namespace cw::test

#include "settings_test.moc"
