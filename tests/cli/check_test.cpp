#include "tests/cli/command_line.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw::test {

class CheckTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view source =
        "# The crossing\n\nThe ferry left the harbour before the sun was up, with 240 people on board.\n\n"
        "The crew had waited for an hour. Nobody on the quay had seen the *captain* that day. Was he ill?\n\n"
        "It was a grey morning, and the gulls followed the ship far out to sea, as they always did when the "
        "cook threw the scraps of the breakfast over the side.\n\n"
        "By noon the wind had turned.\n";

    static std::string german(const QStringList &without = {})
    {
        QString page = u"<h1>Die Überfahrt</h1><p>Die Fähre verließ den Hafen, bevor die Sonne aufging, mit "
                       u"240 Menschen an Bord."
                       "<p>Die Mannschaft hatte eine Stunde gewartet. Niemand am Kai hatte den "
                       "<i>Kapitän</i> an jenem Tag gesehen. War er krank?"
                       "<p>Es war ein grauer Morgen, und die Möwen folgten dem Schiff weit aufs Meer hinaus, "
                       "wie sie es immer taten, wenn der Koch die Reste des Frühstücks über Bord warf."
                       "<p>Bis Mittag hatte der Wind gedreht."_s;
        for (const QString &pattern : without)
            page.remove(QRegularExpression(pattern));
        return page.toStdString();
    }

private slots:
    void aWholeTranslationPasses()
    {
        CommandLine cli;
        cli.write("en.md", source);
        cli.write("de.html", german());
        const CommandOutcome outcome = cli.run("check en.md de.html");
        QCOMPARE(outcome.output, "7 sentences compared, no fault found\n");
        QCOMPARE(outcome.status, 0);
    }

    void eachFaultIsListed_data()
    {
        QTest::addColumn<QString>("removed");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("words");
        QTest::newRow("a sentence") << u"Niemand.*gesehen\\. "_s << u"missing_sentence"_s
                                    << u"Nobody on the quay had seen the *captain* that day."_s;
        QTest::newRow("a paragraph") << u"<p>Es war.*warf\\."_s << u"missing_paragraph"_s
                                     << u"It was a grey morning"_s;
        QTest::newRow("a digit") << u"(?<=24)0"_s << u"number_missing"_s << u"240 people"_s;
    }
    void eachFaultIsListed()
    {
        QFETCH(QString, removed);
        QFETCH(QString, words);
        CommandLine cli;
        cli.write("en.md", source);
        cli.write("de.html", german({removed}));
        const CommandOutcome outcome = cli.run("check en.md de.html --json -o report.html");
        QCOMPARE(outcome.status, 4);
        QCOMPARE(valueAt(outcome.json(), "findings").size(), 1U);
        QTEST(toQString(stringAt(outcome.json(), "findings/0/kind")), "kind");
        CW_VERIFY_CONTAINS(toQString(stringAt(outcome.json(), "findings/0/source_text")), words);
        CW_VERIFY_CONTAINS(toQString(cli.read("report.html")), words);
    }

    void aCopyIsUntranslatedOnlyIfALanguageIsNamed()
    {
        CommandLine cli;
        cli.write("en.md", source);
        QCOMPARE(cli.run("check en.md en.md").status, 0);
        QCOMPARE(stringAt(cli.run("check en.md en.md --language German --json").json(), "findings/0/kind"),
                 "untranslated");
    }

    void theReportDoesNotReplaceWhatWasChecked()
    {
        CommandLine cli;
        cli.write("en.md", source);
        cli.write("de.html", german());
        QCOMPARE(cli.run("check en.md de.html -o de.html").status, 2);
        QCOMPARE(cli.read("de.html"), german());
        QCOMPARE(cli.run("check en.md nowhere.html").status, 2);
    }
};

CW_REGISTER_TEST(CheckTest)

} // namespace cw::test

#include "check_test.moc"
