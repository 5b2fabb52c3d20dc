#include "core/plan/glossary.h"
#include "core/plan/term_table.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace cw::test {

class GlossaryTest : public QObject
{
    Q_OBJECT

    static QString linesOf(const std::vector<Term> &terms)
    {
        QStringList lines;
        for (const Term &term : terms)
            lines.append(toQString(term.promptLine()));
        return lines.join(u'|');
    }

    static Result<std::vector<Term>> parseTerms(std::string_view csv, const QString &language = {})
    {
        return TermTable::fromCsv(csv).termsFor(language);
    }

    static QString termsOfFile(std::string_view bytes, const QString &language = {})
    {
        const QTemporaryDir folder;
        const auto terms =
            TermTable::fromFile(writeFixture(folder.filePath(u"terms"_s), bytes))
                .and_then([&language](const TermTable &table) { return table.termsFor(language); });
        return terms ? linesOf(*terms) : terms.error().message;
    }

private slots:
    void filesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("bare") << "Ann,Anne,female\nkey,clé\n"_ba;
        QTest::newRow("header, CRLF, mark")
            << "\xEF\xBB\xBFTerm,Translation,Note\r\nAnn,Anne,female\r\n,,\r\nkey,clé,\r\n"_ba;
        QTest::newRow("semicolons") << "sep=;\nAnn; Anne ;female\n\"key\";\"clé\";"_ba;
        QTest::newRow("tabs") << "Ann\tAnne\tfemale\nkey\tclé"_ba;
        QTest::newRow("other order") << "id,gender,target,source\n1,female,Anne,Ann\n2,,clé,key\n"_ba;
        QTest::newRow("title above")
            << "My novel,,\n,,\nterm,translation,note\nAnn,Anne,female\nkey,clé,\n"_ba;
        QTest::newRow("gender first") << "Ann, female, Anne\nkey, clé\n"_ba;
        QTest::newRow("arrow") << "Ann,Anne,female\nkey -> clé\nAnn,Anne\n"_ba;
        QTest::newRow("arrow and note") << "Ann -> Anne, female\nkey -> clé\n"_ba;
        QTest::newRow("equals") << "Ann=Anne,female\nkey=clé\n"_ba;
        QTest::newRow("colons") << "Ann: Anne, female\nkey: clé\n"_ba;
        QTest::newRow("any name for the translation") << "term,Français,note\nAnn,Anne,female\nkey,clé,\n"_ba;
        QTest::newRow("names with more") << "Source,Target (fr),Comments\nAnn,Anne,female\nkey,clé,\n"_ba;
        QTest::newRow("languages") << "ID,English,French,Notes\n1,Ann,Anne,female\n2,key,clé,\n"_ba;
        QTest::newRow("Windows-1252") << "Ann,Anne,female\r\nkey,cl\xE9\r\n"_ba;
    }

    void filesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(termsOfFile(viewOf(bytes)), u"Ann = Anne (female)|key = clé"_s);
    }

    void signsAndLanguagesMayBeTerms()
    {
        QCOMPARE(linesOf(must(parseTerms("Hindi,Hindi\nDune: Part Two\na=b\nAnn,Female,Anne\n"))),
                 u"Hindi = Hindi|Dune: Part Two = Dune: Part Two|a=b = a=b|Ann = Anne (Female)"_s);
        QCOMPARE(linesOf(must(parseTerms("term,note\nAnn,female\n"))), u"Ann = Ann (female)"_s);
    }

    void anyTermSurvivesCsv()
    {
        const TermTable table{u"en"_s,
                              {u"Klingon"_s, u"pt-BR"_s},
                              {{u"-san"_s, {u"=1+1"_s, {}}, u"a, \"b\"; c"_s},
                               {u"x -> y"_s, {{}, {}}, {}},
                               {u"Male"_s, {u"male"_s, u"m"_s}, {}}}};
        QVERIFY(TermTable::fromCsv(table.toCsv()) == table);
        QVERIFY(table.toCsv().find("\"'=1+1\"") != std::string::npos);
    }

    void twoTranslationsOfOneTermAreRefused()
    {
        CW_VERIFY_CONTAINS(errorOf(parseTerms("Ann,Anne\nAnn,Anna\n")), u"“Anne” and “Anna” for “Ann”");
    }

    void twoSensesAreToldApartByTheirNotes()
    {
        QCOMPARE(linesOf(must(parseTerms("bank,Bank,money\nbank,Ufer,river\n"))),
                 u"bank = Bank/Ufer (Bank: money; Ufer: river)"_s);
    }

    void eachLanguageTakesItsOwnColumn()
    {
        const std::string_view csv = "English;Deutsch;fr;Note\nkey;Taste;touche;\nrope;Tau;;\nAcme;;;\n";
        QCOMPARE(termsOfFile(csv, u"French"_s), u"key = touche|Acme = Acme"_s);
        QCOMPARE(termsOfFile(csv, u"de-CH"_s), u"key = Taste|rope = Tau|Acme = Acme"_s);
        QCOMPARE(termsOfFile(csv, u"Arabic"_s), u"Acme = Acme"_s);
    }

    void aTermBaseIsRead()
    {
        const std::string_view tbx =
            "<?xml version='1.0'?><martif type='TBX' xml:lang='en'><text><body><termEntry>"
            "<langSet xml:lang='de'><tig><term>Knopf</term><termNote "
            "type='administrativeStatus'>deprecatedTerm-admn-sts</termNote></tig><tig><term>Taste</term></"
            "tig></langSet>"
            "<langSet xml:lang='en'><tig><term>key</term></tig></langSet></termEntry></body></text></martif>";
        QCOMPARE(termsOfFile(tbx, u"German"_s), u"key = Taste"_s);
        CW_VERIFY_CONTAINS(termsOfFile("<martif><text/></martif>"), u"no term");
    }

    void inflectedWordsMatch_data()
    {
        QTest::addColumn<QString>("term");
        QTest::addColumn<QString>("text");
        QTest::newRow("English") << u"policy"_s
                                 << u"All of the policies that the company has sold are void from today."_s;
        QTest::newRow("German")
            << u"Vertrag"_s
            << u"Die Parteien haben in ihren Verträgen nichts anderes vereinbart, und das bleibt so."_s;
        QTest::newRow("Russian") << u"книга"_s
                                 << u"Он долго искал эту книгу в библиотеке, но так и не нашёл её."_s;
    }
    void inflectedWordsMatch()
    {
        QFETCH(QString, term);
        QFETCH(QString, text);
        QCOMPARE(Glossary({{term}, {u"police"_s}}).termsIn(text.toStdString()).size(), 1U);
    }

    void termsMatchWholeWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        QTest::newRow("inside a word") << u"The Annual report of Joann."_s << QString();
        QTest::newRow("possessive") << u"It was Ann’s."_s << u"Ann"_s;
        QTest::newRow("a name needs its capital") << u"They will go. WILL GOES."_s << u"Will"_s;
        QTest::newRow("only the verb") << u"They will go."_s << QString();
        QTest::newRow("plural, any case") << u"Keys and keyboards."_s << u"key"_s;
        QTest::newRow("the longest wins, over a line end") << u"In New\n  York."_s << u"New York"_s;
        QTest::newRow("signs") << u"C is not C++."_s << u"C++"_s;
        QTest::newRow("no spaces") << u"他去了北京大学。"_s << u"北京"_s;
    }

    void termsMatchWholeWords()
    {
        QFETCH(QString, text);
        QFETCH(QString, found);
        const Glossary glossary(must(parseTerms("Ann\nWill\nkey\nYork\nNew York\nC++\n北京\n")));
        QStringList sources;
        for (const Term *term : glossary.termsIn(text.toStdString()))
            sources.append(term->source);
        QCOMPARE(sources.join(u','), found);
    }

    void translationsMayBeInflected_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("translation");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("isThere");
        QTest::newRow("another name") << u"Ann"_s << u"Anne"_s << u"Anna est là."_s << false;
        QTest::newRow("another long name") << u"Mary"_s << u"Marianne"_s << u"Marianna est là."_s << false;
        QTest::newRow("kept, but changed") << u"Ann"_s << QString() << u"Anna est là."_s << false;
        QTest::newRow("genitive") << u"Ann"_s << u"Anne"_s << u"Annes Haus"_s << true;
        QTest::newRow("elision") << u"Ann"_s << u"Anne"_s << u"la maison d’Anne"_s << true;
        QTest::newRow("declension") << u"Ann"_s << u"Анна"_s << u"дом Анны"_s << true;
        QTest::newRow("compound") << u"contract"_s << u"Vertrag"_s << u"der Mietvertrag"_s << true;
        QTest::newRow("either form") << u"mouse"_s << u"Maus/Mäuse"_s << u"zwei Mäuse"_s << true;
        QTest::newRow("no spaces") << u"Ann"_s << u"安妮"_s << u"这是安妮的家"_s << true;
        QTest::newRow("a synonym") << u"contract"_s << u"Vertrag"_s << u"die Abmachung"_s << false;
    }

    void translationsMayBeInflected()
    {
        QFETCH(QString, source);
        QFETCH(QString, translation);
        QFETCH(QString, answer);
        QFETCH(bool, isThere);
        const Term term{source, translation, {}};
        QCOMPARE(termsMissingFrom(answer.toStdString(), std::array{&term}).empty(), isThere);
    }

    void aByteOrderMarkInATermIsNoPartOfIt()
    {
        const Term term{.source = u"tide"_s, .translation = u"la \uFEFFmarée"_s};
        QVERIFY(termsMissingFrom("Voici la marée.", std::array{&term}).empty());
        QCOMPARE(termsMissingFrom("Voici la mer.", std::array{&term}).size(), 1U);
    }
};

CW_REGISTER_TEST(GlossaryTest)

} // namespace cw::test

#include "glossary_test.moc"
