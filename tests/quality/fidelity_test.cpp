#include "core/quality/comparison.h"
#include "core/quality/quote_finder.h"
#include "core/tasks/ask/question_task.h"
#include "core/tasks/rewrite/transcript_check.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {

class FidelityTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("named");
    }

    static void addRow(const char *name, const char *source, const char *answer, const char *named = "")
    {
        QTest::newRow(name) << QString::fromUtf8(source) << QString::fromUtf8(answer)
                            << QString::fromUtf8(named);
    }

    static void compareMessage(const QString &message)
    {
        QFETCH(QString, named);
        QVERIFY2(message.isEmpty() == named.isEmpty() && message.contains(named), qPrintable(message));
    }

    static void compareFindings(const ComparisonOptions &options)
    {
        QFETCH(QString, source);
        QFETCH(QString, answer);
        const auto found =
            compareUnits(std::array{ComparedUnit{source.toStdString(), answer.toStdString()}}, options)
                .discrepancies;
        compareMessage(found.empty() ? QString() : found.front().message);
    }

private slots:
    void numbersMustComeBack_data()
    {
        addColumns();
        addRow("lost", "It cost 450 pounds in 1851.", "Es kostete 1851 viel.", ": 450.");
        addRow("changed", "A fee of 1,250.50", "Eine Gebühr von 1.205,50", "1,250.50");
        addRow("a lost zero", "A fee of 15,000", "Eine Gebühr von 1.500", "15,000");
        addRow("a changed decimal", "It rose by 2.5 percent.", "Es stieg um 3,5 Prozent.", "2.5");
        addRow("regrouped", "A fee of 1,250.50 and 20,000", "Des frais de 1 250,50 et 20000");
        addRow("spelt out", "All 3 of the 12 came.", "Alle drei der zwölf kamen.");
        addRow("a date", "On 03/25/2024.", "Am 25. März 2024.");
        addRow("a decade", "I grew up in the 1970s.", "Ich wuchs in den 70er Jahren auf.");
        addRow("a century", "It fell in the 13th century.", "Cayó en el siglo XIII.");
        addRow("tenths", "大企業は７割だ。", "大型企业占70%。");
        addRow("other digits", "In 1984.", "في ١٩٨٤.");
        addRow("a dose", "Take 5 mg in the morning and never more than 50 mg a day.",
               "Nehmen Sie morgens 50 mg und nie mehr als 50 mg am Tag.", ": 5.");
        addRow("swapped between sentences", "Children take 5 mg once. Adults may take 50 mg once.",
               "Kinder nehmen einmal 50 mg. Erwachsene nehmen einmal 50 mg.", "“Children");
        addRow("another small one", "Wait 3 days.", "Warten Sie 4 Tage.", ": 3.");
        addRow("a lost sign", "It fell to -18 degrees.", "Es fiel auf 18 Grad.", "another sign");
        addRow("a sign in words", "It fell to -18 degrees.", "Es fiel auf minus 18 Grad.");
        addRow("a range", "See pages 12-18.", "Siehe Seiten 12 bis 18.");
        addRow("another month", "The lease of the house will end on 30 March 2024.",
               "Der Mietvertrag für das Haus endet am 30. Mai 2024.", "month for March");
        addRow("the other clock", "Come at 7 pm.", "Komm um 19 Uhr.");
        addRow("a large one in words", "She was 40 years old that winter.",
               "In jenem Winter war sie vierzig Jahre alt.");
        addRow("myriads", "Some 50,000 or 1.5 million.", "约5万或150万。");
    }

    void numbersMustComeBack() { compareFindings({.target = QLocale::German}); }

    void sentencesMustComeBack_data()
    {
        addColumns();
        addRow("a short one that breaks off", "Dear Anna, the garden is green and the sun is warm.",
               "Liebe Anna", "A part of");
        const char *source = "The ferry left the harbour before the sun was up. Nobody on the quay had seen "
                             "the captain that day. Was he ill?";
        addRow("whole", source,
               "Die Fähre verließ den Hafen, bevor die Sonne aufging. Niemand am Kai hatte den Kapitän an "
               "jenem Tag gesehen. War er krank?");
        addRow("joined", source,
               "Die Fähre verließ den Hafen, bevor die Sonne aufging, und niemand am Kai hatte den Kapitän "
               "gesehen. War er krank?");
        addRow("dropped", source, "Die Fähre verließ den Hafen, bevor die Sonne aufging. War er krank?",
               "missing");
        addRow("added", source,
               "Die Fähre verließ den Hafen, bevor die Sonne aufging. Niemand am Kai hatte den Kapitän an "
               "jenem Tag gesehen. War er krank? Anmerkung des Übersetzers: Der Text lässt offen, warum der "
               "Kapitän an diesem Morgen fehlte.",
               "“Anmerkung");
        addRow("in another language", source,
               "Le ferry a quitté le port avant que le soleil ne soit levé. Personne sur le quai n'avait vu "
               "le capitaine ce jour-là. Était-il malade ?",
               "in French");
        const char *german =
            "Die Fähre verließ den Hafen, lange bevor die Sonne über dem Meer aufgegangen war.";
        addRow("German already", german, german);
    }

    void sentencesMustComeBack() { compareFindings({.changesLanguage = true, .target = QLocale::German}); }

    void aCorrectionKeepsItsMeaning_data()
    {
        addColumns();
        addRow("corrected", "Teh tenant dont recieve there mail on Mondays",
               "The tenant doesn't receive their mail on Mondays.");
        addRow("a double negative", "We didn't see nothing.", "We didn't see anything.");
        addRow("a negation", "The tenant is not liable.", "The tenant is liable.", "negation");
        addRow("a duty", "The landlord shall repair the roof.",
               "The landlord may fix the roof whenever it suits him.", "must or may");
        addRow("a name", "It was signed by Marta in Lisbon.", "It was signed by Marta in Porto.", "“Lisbon”");
        addRow("rewritten", "We got there late and the doors were shut.",
               "Upon our tardy arrival the entrance was closed.", "rewritten");
    }

    void aCorrectionKeepsItsMeaning() { compareFindings({.isCorrection = true}); }

    void untranslatedTextIsNamed_data()
    {
        addColumns();
        const char *source = "The ferry left the harbour before the sun was up. Nobody on the quay had seen "
                             "the captain that day.";
        addRow("translated", source,
               "Die Fähre verließ den Hafen vor Sonnenaufgang. Niemand am Kai hatte den Kapitän gesehen.");
        addRow("all left", source, source, "“The ferry left");
        addRow("a short one left", "Please come and see us.", "Please come and see us.", "“Please come");
        addRow("one sentence left", source,
               "Die Fähre verließ den Hafen. Nobody on the quay had seen the captain that day.",
               "“Nobody on");
        for (const char *kept :
             {"Smith, J. and Jones, K. (1999) The Art Of Sailing Small Boats. Oxford University Press.",
              "for (int i = 0; i < count; ++i) { total += values[i] * weights[i]; }", "Chapter One",
              "Gone With the Wind.", "OK, Anna."})
            addRow(kept, kept, kept);
        addRow("Chinese left", "渡轮在太阳升起之前就离开了港口，码头上没有人见过船长。",
               "渡轮在太阳升起之前就离开了港口，码头上没有人见过船长。", "渡轮");
    }

    void untranslatedTextIsNamed() { compareFindings({.changesLanguage = true}); }

    void transcriptsKeepSpeakersAndTimes_data()
    {
        addColumns();
        const char *source =
            "[00:05] HOST: um so hello\nDr. Lee (00:09): uh thanks\nSpeaker 2: well [01:02:03] yes";
        addRow("kept", source,
               "[00:05] Host: So, hello.\n\n**Dr. Lee** (00:09): Thanks.\nSpeaker 2: Well, [01:02:03] yes.");
        addRow("a speaker lost", source,
               "[00:05] HOST: So, hello.\nDr. Lee (00:09): Thanks. Well, [01:02:03] yes.", ": Speaker 2.");
        addRow("a time changed", source,
               "[00:06] HOST: Hello.\nDr. Lee (00:09): Thanks.\nSpeaker 2: [01:02:03] Yes.", ": 00:05.");
        addRow("a colon in speech", "Host: um hello\nso the thing is: no", "Host: Hello. The thing is no.");
    }

    void transcriptsKeepSpeakersAndTimes()
    {
        QFETCH(QString, source);
        QFETCH(QString, answer);
        Verdict verdict;
        checkTranscript(verdict, source.toStdString(), answer.toStdString());
        compareMessage(verdict.findings.empty() ? QString() : verdict.findings.front().message);
    }

    void foundMeansThatTheQuoteStatesTheValue_data()
    {
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("status");
        const auto add = [](const char *quote, const char *value, const char *status) {
            QTest::addRow("%s: %s", value, quote)
                << QString::fromUtf8(quote) << QString::fromUtf8(value) << QString::fromUtf8(status);
        };
        add("a fee shall be paid", "75000", "unverified");
        add("a fee of seventy-five thousand dollars", "75000", "found");
        add("a fee of seventy-five thousand dollars", "5000", "unverified");
        add("Die Miete für die Wohnung beträgt in jedem Monat neunhundert Euro und wird im Voraus gezahlt",
            "900", "found");
        add("a fee of $1.2 million", "12000", "unverified");
        add("a balance of -120.50", "120.5", "unverified");
        add("a loss of 40 euros", "-40", "inferred");
        add("under the laws of the State of Ohio", R"("Delaware")", "unverified");
        add("under the laws of the State of Ohio", R"("Ohio")", "found");
        add("the rent is due each month", R"("paid monthly")", "inferred");
        add("a term of two years", R"("3 years")", "unverified");
        add("pets are forbidden", "false", "inferred");
        add("on 3 March 2024", R"("2024-04-03")", "unverified");
        add("am 3. März 2024", R"("2024-03-03")", "found");
        add("on 03/04/2024", R"("2024-05-03")", "unverified");
        add("in March 2024", R"("2024-03-01")", "inferred");
        add("when the work is done", R"("2024-03-01")", "unverified");
    }

    void foundMeansThatTheQuoteStatesTheValue()
    {
        QFETCH(QString, quote);
        QFETCH(QString, value);
        const std::string text = quote.toStdString();
        const auto evidence = QuoteFinder(text).evidenceFor(must(parseJson(value.toStdString())), text);
        QTEST(evidence ? (evidence->statesValue ? u"found"_s : u"inferred"_s) : u"unverified"_s, "status");
    }

    void quotesAreFoundAsPeopleCopyThem()
    {
        const std::string text =
            "The ﬁnal fee is\n  €1,250.50 — “non-refundable”, payable in 2015 to Zoë’s firm.";
        const QuoteFinder finder(text);
        const auto found = [&](const Json &value, const char *quote) {
            return toQString(finder.evidenceFor(value, quote).value_or(Evidence()).quote.of(text));
        };
        QCOMPARE(found(1250.5, "final fee is €1,250.50"), u"ﬁnal fee is\n  €1,250.50"_s);
        QCOMPARE(found(true, "\"Non-refundable\" ... to Zoe\xCC\x88's firm"),
                 u"non-refundable”, payable in 2015 to Zoë’s firm"_s);
        QCOMPARE(found(2015, ""), u"2015"_s);
        QCOMPARE(found(1250.5, ""), u"1,250.50"_s);
        QCOMPARE(found(900, "fee is €1,250.50"), QString());
        QCOMPARE(found(125050, "fee is €125,050"), QString());
        QCOMPARE(found(125050, ""), QString());
        QCOMPARE(found(15, ""), QString());
        QCOMPARE(found("fund", ""), QString());
        QCOMPARE(found("x", "payable … on demand"), QString());
        QCOMPARE(found("x", "…"), QString());
    }

    void aQuoteMustStateItsNumberOrDate()
    {
        const auto bearsOut = [](const char *quote, const Json &value) {
            return QuoteFinder(quote).evidenceFor(value, quote).has_value();
        };
        QVERIFY(bearsOut("a fee of 1,200 dollars", 1200));
        QVERIFY(!bearsOut("a fee of 1,200 dollars", 12));
        QVERIFY(!bearsOut("a fee of 1,200 dollars", -1'200'000));
        QVERIFY(bearsOut("$1.2 million", 1'200'000));
        QVERIFY(bearsOut("120万元", 1'200'000));
        QVERIFY(bearsOut("a rate of 12%", 0.12));
        QVERIFY(!bearsOut("12 months", 12'000'000));
        for (const char *quote :
             {"3 March 2024", "03.03.2024", "3/3/24", "2024年3月3日", "the third of March"})
            QVERIFY2(bearsOut(quote, "2024-03-03"), quote);
        QVERIFY(bearsOut("in 03/2024", "2024-03-01"));
        QVERIFY(!bearsOut("3 March 2024", "2019-03-03"));
        QVERIFY(!bearsOut("3 March 2024", "2024-03-28"));
    }

    void commasBetweenCellsAreNoPartOfANumber()
    {
        const std::string_view row = "Ann,2024-03-05,120.50,2024";
        for (const bool isCsv : {false, true}) {
            const QuoteFinder finder(row, isCsv);
            for (const char *quote : {"", "120.50", "Ann,2024-03-05,120.50,2024", "2024-03-05, 120.50"})
                QVERIFY2(finder.evidenceFor(120.5, quote), quote);
            QVERIFY(finder.evidenceFor(2024, "120.50,2024")
                    && finder.evidenceFor("2024-03-05", "2024-03-05"));
            QVERIFY(!finder.evidenceFor(5120.5, "05,120.50") && !finder.evidenceFor(50, "50"));
        }
        const QuoteFinder table("3,120.50,\"1,200\",12%", true);
        QVERIFY(table.evidenceFor(3, "3,120.50") && table.evidenceFor(120.5, "3,120.50"));
        QVERIFY(table.evidenceFor(1200, "1,200") && table.evidenceFor(0.12, "120.50,\"1,200\",12%"));
        QVERIFY(!table.evidenceFor(3120.5, "3,120.50") && !table.evidenceFor(200, "200"));
        for (const auto &[number, value] :
             {std::pair("3,120.50", 3120.5), {"1,20,000", 120'000}, {"1.200,50", 1200.5}})
            QVERIFY2(QuoteFinder(number).evidenceFor(value, number), number);
    }

    void nothingFoundIsToldFromAnAnswer()
    {
        const std::string_view text = "The key was not found. Status 404 means Not Found.";
        for (const char *nothing : {"NOT FOUND", "**Not found.**", "“NOT_FOUND”"})
            QVERIFY2(saysNothingWasFound(nothing, text), nothing);
        for (const char *answer :
             {"No.", "None.", "Nothing", "None of the crew survived.", "The key was not found.",
              "Not found guilty, he left.", "Not Found", "NOT FOUND for cats. Dogs are allowed.",
              "猫 NOT FOUND", "The text does not mention the fee.",
              "The document does not provide for refunds; it says that all sales are final.",
              "The text does not mention a fee, but a deposit of 50 is due."})
            QVERIFY2(!saysNothingWasFound(answer, text), answer);
    }
};

CW_REGISTER_TEST(FidelityTest)

} // namespace cw::test

#include "fidelity_test.moc"
