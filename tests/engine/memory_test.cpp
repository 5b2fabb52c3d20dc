#include "core/config/task_settings.h"
#include "core/plan/translation_memory.h"
#include "core/results/memory_export.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

namespace cw::test {

/// What a translation takes from a memory, and what else a model is told about a unit.
class MemoryTest : public QObject
{
    Q_OBJECT

    Job jobWith(const std::vector<MemoryEntry> &entries, const std::string &text,
                const std::string &more = {})
    {
        const std::array sections{
            MemorySection{u"en"_s, u"de-DE"_s, entries},
            MemorySection{
                u"en"_s, u"fr"_s, {{"The gulls followed the ship far out to sea.", "Les mouettes."}}}};
        Settings settings = jobSettings("task.preset=translate task.target_language=German "
                                        "task.keep_structure=true quality.validation_enabled=false "
                                        + more);
        must(settings.set(keys::memory.name(),
                          writeFixture(m_folder.filePath(QString::number(++m_files)), writeTmx(sections))));
        return fileJob(u"/ferry.md"_s, text, settings);
    }

    static inline const MemoryEntry ferry{"The <1>ferry</1> left the harbour before sunrise.",
                                          "Die <1>Fähre</1> lief vor Sonnenaufgang aus."};
    static inline const MemoryEntry crew{"The crew had waited for a whole hour.",
                                         "Die Mannschaft hatte eine ganze Stunde gewartet."};
    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void exactMatchesAreNotSent()
    {
        Simulation simulation(jobWith(
            {ferry, crew, {"Nobody had seen the captain that day.", "Niemand hatte den Kapitän gesehen."}},
            "The *ferry* left the harbour before sunrise.\n\nThe gulls followed the ship far out to "
            "sea.\n\nThe crew had waited for a whole hour. Nobody had seen the captain that day.\n"));
        QCOMPARE(
            resultOf(simulation.run(upperCase)),
            "Die *Fähre* lief vor Sonnenaufgang aus.\n\nTHE GULLS FOLLOWED THE SHIP FAR OUT TO SEA.\n\nDie "
            "Mannschaft hatte eine ganze Stunde gewartet. Niemand hatte den Kapitän gesehen.\n");
        QCOMPARE(simulation.calls().size(), 1U);
        QCOMPARE(simulation.calls().front().text(), "[1] The gulls followed the ship far out to sea.");
    }

    void aShortMatchNeedsItsNeighbours()
    {
        const std::vector<MemoryEntry> entries{crew, {"Right.", "Rechts."}};
        const auto resultFor = [&](const std::string &before) {
            return toQString(resultOf(Simulation(jobWith(entries, before + "\n\nRight.\n")).run(upperCase)));
        };
        CW_VERIFY_CONTAINS(resultFor(crew.source), u"Rechts.");
        CW_VERIFY_CONTAINS(resultFor("Is that all that you have?"), u"RIGHT.");
    }

    void nearMatchesAndThoseAgainstTheGlossaryAreExamples()
    {
        Simulation near(jobWith({crew, ferry}, "The crew had waited for a whole day.\n"));
        near.run(upperCase);
        CW_VERIFY_CONTAINS(toQString(near.calls().at(0).prompt()), toQString(crew.translation));
        QVERIFY(near.calls().at(0).prompt().find("Sonnenaufgang") == std::string::npos);
        QCOMPARE(
            resultOf(Simulation(jobWith({crew}, crew.source, "task.glossary=crew,Besatzung")).run(upperCase)),
            upperCased(crew.source));
    }

    void anExportIsReadBackBySentence()
    {
        const SessionState state = Simulation(jobWith({}, "The *ferry* & <b> left.\n\nThe crew had waited "
                                                          "for a whole hour. Nobody had seen the captain.\n"))
                                       .run(upperCase);
        const auto entries = must(readTmx({}, memoryOf(*state.job, state.plan, {}), u"de"_s));
        QCOMPARE(entries.size(), 3U);
        QCOMPARE(entries[0].translation, "THE <1>FERRY</1> & <2/> LEFT.");
        QCOMPARE(entries[2].source, "Nobody had seen the captain.");
        CW_VERIFY_CONTAINS(errorOf(readTmx(u"a.tmx"_s, "<tmx><body><tu>", u"de"_s)), u"a.tmx");
    }

    void thePromptNamesTheDocumentAndWhatEachUnitIs_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("words");
        QTest::newRow("Markdown") << u"/a/menu.md"_s << "# Open\n\nSome words.\n\n|Open|\n|-|\n|Close|\n"_ba
                                  << QStringList{u"menu.md"_s, u"eading"_s, u"cell"_s};
        QTest::newRow("subtitles") << u"/a/film.vtt"_s
                                   << "WEBVTT\n\n00:01.000 --> 00:03.500\n<v Ann>Open it.\n"_ba
                                   << QStringList{u"Ann"_s, u"2.5"_s};
    }
    void thePromptNamesTheDocumentAndWhatEachUnitIs()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QStringList, words);
        Simulation simulation(fileJob(name, text.toStdString(), jobSettings("task.keep_structure=true")));
        simulation.run(upperCase);
        for (const QString &word : std::as_const(words))
            CW_VERIFY_CONTAINS(toQString(simulation.calls().at(0).prompt()), word);
        QVERIFY(simulation.calls().at(0).prompt().find("/a/") == std::string::npos);
    }
};

CW_REGISTER_TEST(MemoryTest)

} // namespace cw::test

#include "memory_test.moc"
