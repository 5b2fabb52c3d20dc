#include "core/formats/catalogue/plural_forms.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/translating.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cw::test {

// The tests stand outside the class, since moc cannot read raw strings.
class CataloguesTest : public QObject
{
    Q_OBJECT

private slots:
    void jsonGetsNewValuesAndPluralForms();
    void yamlKeepsItsCommentsAndAnchors();
    void aTableKeepsItsIdsAndItsShape();
    void androidStringsAreEscaped();
    void gettextTakesTheResult();
    void oneReadingServesSeveralLanguages();
    void lreleaseTakesTheResult_data();
    void lreleaseTakesTheResult();
    void xliffFillsOpenTargetsAlone();
    void tradosSegmentsBecomeDrafts();
    void proofreadingTakesTheTargets();
    void substationSendsItsWordsAlone();
    void whatProgramsReadTravelsAsTags();
    void aChoiceStaysSound();
    void keysThatOnlyLookSpecialStay();
    void aPluralRuleIsReadFromItsFormula();
};

namespace {

/// Says which count it was asked about.
QString counting(const QString &sent, const QString &note)
{
    const QString count = QRegularExpression(uR"(count ([\d.]+))"_s).match(note).captured(1);
    return sent.toUpper() + (count.isEmpty() ? count : u'/' + count);
}

QString translated(const QString &name, const std::string &file, const QString &language = u"pl"_s,
                   const UnitModel &model = counting)
{
    return toQString(translatedFile(name, file, language, model));
}

/// What the program says of the file. Empty if it takes it without a word about an error.
QString complaintOf(const QString &program, const QString &name, const QString &file, QStringList arguments)
{
    const QTemporaryDir folder;
    QFile saved(folder.filePath(name));
    if (!saved.open(QIODevice::WriteOnly) || saved.write(file.toUtf8()) < 0 || !saved.flush())
        return saved.errorString();
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments << name);
    const bool hasEnded = process.waitForFinished();
    const QString said = QString::fromUtf8(process.readAllStandardError());
    return hasEnded && process.exitCode() == 0 && !said.contains("plural"_L1) ? QString()
                                                                              : said + process.errorString();
}

} // namespace

void CataloguesTest::jsonGetsNewValuesAndPluralForms()
{
    QCOMPARE(
        translated(
            u"a.json"_s,
            R"({"hi": "Hi \"{name}\"\n", "id": "start", "url": "https://a.example/b", "limit": 12, "list": ["One boat"],
"n": "Has {n, plural, =0 {none} one {a berth} other {# berths}}.",
"file_one": "A file", "file_other": "{{count}} files"})"),
        uR"({"hi": "HI \"{name}\"\n", "id": "start", "url": "https://a.example/b", "limit": 12, "list": ["ONE BOAT"],
"n": "{n, plural, =0 {HAS NONE.} one {HAS A BERTH./1} few {HAS # BERTHS./2} many {HAS # BERTHS./5} other {HAS # BERTHS./1.5}}",
"file_one": "A FILE/1", "file_few": "{{count}} FILES/2", "file_many": "{{count}} FILES/5", "file_other": "{{count}} FILES/1.5"})"_s);
    CW_VERIFY_CONTAINS(
        errorOf(readDocument(u"a.json"_s, "{\"a\": ", {.purpose = ReadingPurpose::Translation})),
        u"not valid JSON");
}

void CataloguesTest::yamlKeepsItsCommentsAndAnchors()
{
    QCOMPARE(
        translated(u"en.yml"_s,
                   "en: # née\n  hi: &h Hello %{name} # why\n  again: *h\n  shown: yes\n  text: |\n    "
                   "Two\n    lines\n  boats:\n    one: One boat\n    other: '%{count} boats'\n",
                   u"ja"_s),
        u"ja: # née\n  hi: &h \"HELLO %{name}\" # why\n  again: *h\n  shown: yes\n  text: \"TWO\\nLINES\\n\"\n  boats:\n    other: \"%{count} BOATS/2\"\n"_s);
}

void CataloguesTest::aTableKeepsItsIdsAndItsShape()
{
    const std::string table = "key,en,price\r\nbtn_go,Yes go on,12.50\r\nstop,\"No, stop\",3\r\n";
    QCOMPARE(translated(u"a.csv"_s, table, u"de"_s,
                        [](const QString &sent, const QString &) {
                            return sent.startsWith(u'Y') ? u"Ja, weiter"_s : u"=\"Halt\""_s;
                        }),
             u"key,en,price\r\nbtn_go,\"Ja, weiter\",12.50\r\nstop,\"'=\"\"Halt\"\"\",3\r\n"_s);
    ReadOptions options{.purpose = ReadingPurpose::Translation, .columns = {u"Key"_s}};
    QCOMPARE(sentOf(must(readDocument(u"a.csv"_s, table, options))), u"btn_go|stop"_s);
    options.columns = {u"fr"_s};
    CW_VERIFY_CONTAINS(errorOf(readDocument(u"a.csv"_s, table, options)), u"no column “fr”");
}

void CataloguesTest::androidStringsAreEscaped()
{
    const std::string file =
        R"(<resources><string name="a">It\'s <b>%1$s</b> <xliff:g>Pro</xliff:g> now</string><string name="b" translatable="false">Main server</string><plurals name="c"><item quantity="one">A boat</item><item quantity="other">%d boats</item></plurals></resources>)";
    QCOMPARE(
        translated(u"strings.xml"_s, file, u"ru"_s),
        uR"(<resources><string name="a">IT\'S <b>%1$s</b> <xliff:g>Pro</xliff:g> NOW</string><string name="b" translatable="false">Main server</string><plurals name="c"><item quantity="one">%d BOATS/1</item><item quantity="few">%d BOATS/2</item><item quantity="many">%d BOATS/5</item><item quantity="other">%d BOATS/1.5</item></plurals></resources>)"_s);
}

void CataloguesTest::gettextTakesTheResult()
{
    const std::string file = R"(#, fuzzy
msgid ""
msgstr "Content-Type: text/plain; charset=CHARSET\nPlural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

#. On a button
#, c-format
msgctxt "menu"
msgid "Give %s to %d\n"
msgstr ""

#, c-format
msgid "One file"
msgid_plural "%d files"
msgstr[0] ""
msgstr[1] ""

msgid "Done"
msgstr "Gotowe"
)";
    const QString result =
        translated(u"a.pot"_s, file, u"pl"_s, [](const QString &sent, const QString &note) {
            return note == u"menu | On a button" ? u"<2/> ma 50% \"<1/>\""_s : counting(sent, note);
        });
    CW_VERIFY_CONTAINS(result, uR"(msgstr "%2$d ma 50%% \"%1$s\"\n")");
    CW_VERIFY_CONTAINS(result, u"msgstr[0] \"ONE FILE/1\"\nmsgstr[1] \"%d FILES/2\"\nmsgstr[2] \"%d "
                               u"FILES/5\"\n\nmsgid \"Done\"\nmsgstr \"Gotowe\"");
    QCOMPARE(complaintOf(u"msgfmt"_s, u"a.po"_s, result, {u"-c"_s}), QString());

    const QString arabic = translated(u"a.po"_s, result.toStdString(), u"ar"_s);
    CW_VERIFY_CONTAINS(arabic, u"msgstr[5] \"%d FILES/100\"\n\nmsgid \"Done\"\nmsgstr \"DONE\"");
    QCOMPARE(complaintOf(u"msgfmt"_s, u"a.po"_s, arabic, {u"-c"_s}), QString());
    CW_VERIFY_CONTAINS(errorOf(readDocument(u"a.po"_s, "msgid \"a\"\nwhat\n")), u"Line 2");
}

void CataloguesTest::oneReadingServesSeveralLanguages()
{
    const Document document = readForTranslation(
        u"a.po"_s, "msgid \"%d boat\"\nmsgid_plural \"%d boats\"\nmsgstr[0] \"\"\n", {u"de"_s, u"pl"_s});
    QCOMPARE(document.extraction->units.size(), 3U);
    for (const auto &[language, forms] : {std::pair(u"de"_s, 2), {u"pl"_s, 3}})
        QCOMPARE(
            toQString(must(formatOf(document).translate(document, answersOf(document, counting), language)))
                .count(u"BOAT"_s),
            forms);
}

void CataloguesTest::lreleaseTakesTheResult_data()
{
    QTest::addColumn<QString>("language");
    for (const QString &language : u"de ja tr fr pl ru cs ar sl lv lt ro ga mk he"_s.split(u' '))
        QTest::newRow(qPrintable(language)) << language;
}

void CataloguesTest::lreleaseTakesTheResult()
{
    QFETCH(QString, language);
    const QString result = translated(
        u"a.ts"_s,
        R"(<?xml version="1.0"?><!DOCTYPE TS><TS version="2.1"><context><name>Main</name><message><source>&amp;Open %1</source><translation type="unfinished"/></message><message numerus="yes"><source>%n file(s)</source><translation><numerusform/></translation></message></context></TS>)",
        language);
    CW_VERIFY_CONTAINS(result, u"<translation type=\"unfinished\">&amp;OPEN %1</translation>");
    CW_VERIFY_CONTAINS(result, u"<numerusform>%n FILE(S)/");
    QCOMPARE(complaintOf(QStringLiteral(CW_LRELEASE), u"a.ts"_s, result, {}), QString());
    QCOMPARE(must(readDocument(u"a.ts"_s, "let a = 1;\n")).format, sourceCodeFormat);
}

void CataloguesTest::xliffFillsOpenTargetsAlone()
{
    const std::string closed =
        R"(<trans-unit id="2" approved="yes"><source>Keep</source><target>Halt</target></trans-unit><trans-unit id="3" translate="no"><source>Pro</source></trans-unit></body></file></xliff>)";
    QCOMPARE(
        translated(
            u"a.xlf"_s,
            R"(<xliff version="1.2"><file><body><trans-unit id="1"><source>Press <g id="1">it</g><ph id="2">&lt;br&gt;</ph> now</source><target state="new"/></trans-unit>)"
                + closed),
        toQString(
            R"(<xliff version="1.2"><file target-language="pl"><body><trans-unit id="1"><source>Press <g id="1">it</g><ph id="2">&lt;br&gt;</ph> now</source><target state="needs-review-translation">PRESS <g id="1">IT</g><ph id="2">&lt;br&gt;</ph> NOW</target></trans-unit>)"
            + closed));
    CW_VERIFY_CONTAINS(
        translated(
            u"a.xlf"_s,
            R"(<xliff version="2.0" trgLang="pl"><file><unit><segment><source>A <sc id="1"/>boat<ec startRef="1"/> came</source></segment></unit></file></xliff>)"),
        uR"(<segment state="translated"><source>A <sc id="1"/>boat<ec startRef="1"/> came</source><target>A <sc id="1"/>BOAT<ec startRef="1"/> CAME</target>)");
}

void CataloguesTest::tradosSegmentsBecomeDrafts()
{
    CW_VERIFY_CONTAINS(
        errorOf(readDocument(u"a.xlf"_s,
                             "<xliff><file "
                             "target-language='de'><trans-unit><source>Boat</source><target>Boot</target></"
                             "trans-unit></file></xliff>",
                             {.purpose = ReadingPurpose::Translation, .languages = {u"pl"_s}})),
        u"in “de” already");
    const std::string file =
        R"(<xliff version="1.2"><file target-language="pl-PL"><trans-unit><source>One. Two.</source><seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></seg-source><target><mrk mtype="seg" mid="1"/> <mrk mtype="seg" mid="2"/></target><sdl:seg-defs><sdl:seg id="1"/><sdl:seg id="2" locked="true"/></sdl:seg-defs></trans-unit></file></xliff>)";
    CW_VERIFY_CONTAINS(
        translated(u"a.sdlxliff"_s, file),
        uR"(<target><mrk mtype="seg" mid="1">ONE.</mrk> <mrk mtype="seg" mid="2"/></target><sdl:seg-defs><sdl:seg conf="Draft" origin="mt" id="1"/><sdl:seg id="2" locked="true"/>)");
}

void CataloguesTest::proofreadingTakesTheTargets()
{
    const Document document = must(readDocument(
        u"a.xlf"_s,
        "<xliff><file><trans-unit><source>Boat</source><target>Boot</target></trans-unit></file></xliff>",
        {.purpose = ReadingPurpose::Rewrite}));
    CW_VERIFY_CONTAINS(toQString(must(formatOf(document).rewrite(document, answersOf(document, shouted),
                                                                 RewriteLayout::Replace))),
                       u"<source>Boat</source><target>BOOT</target>");
}

void CataloguesTest::substationSendsItsWordsAlone()
{
    const std::string file =
        "[Script Info]\n[Events]\nDialogue: "
        "0,0:00:01.00,0:00:02.50,Default,Mate,0,0,0,,{\\an8}Hold,\\Nit is {\\i1}very{\\i0} "
        "late\nDialogue: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,{\\p1}m 0 0 l 9 9{\\p0}\n";
    const Document document = readForTranslation(u"a.ass"_s, file);
    QCOMPARE(sentOf(document), u"Hold,<1/>it is <2>very</2> late"_s);
    QCOMPARE(formatOf(document).durationOf(document, document.extraction->units.front()), Millis(1500));
    CW_VERIFY_CONTAINS(translated(u"a.ass"_s, file),
                       u"Default,Mate,0,0,0,,{\\an8}HOLD,\\NIT IS {\\i1}VERY{\\i0} LATE\n");
}

void CataloguesTest::whatProgramsReadTravelsAsTags()
{
    const auto sent = [](const std::string &text) {
        return sentOf(readForTranslation(u"a.po"_s, "msgid \"" + text + "\"\nmsgstr \"\"\n"));
    };
    QCOMPARE(sent("Read %<PRIu64> of %lu, 50% done"), u"Read <1/> of <2/>, 50% done"_s);
    QCOMPARE(sent("Use --all or -a <file> with <b>Ctrl+S</b> \\033[1m"),
             u"Use <1/> or <2/> <file> with <3><4/></3> <5/>"_s);
    QCOMPARE(sent("Has {n, plural, =0 {none} other {many items}} left"),
             u"Has <1/>none<2/>many items<3/><4/> left"_s);
    CW_VERIFY_CONTAINS(translated(u"a.yml"_s, "long: '%B %d of %Y'", u"de"_s,
                                  [](const QString &, const QString &) { return u"<2/>. <1/> <3/>"_s; }),
                       u"\"%d. %B %Y\"");
}

void CataloguesTest::aChoiceStaysSound()
{
    const auto stray = [](const QString &sent, const QString &) { return sent + " { #"_L1; };
    CW_VERIFY_CONTAINS(translated(u"a.json"_s, R"({"a": "{g, select, other {Here}}"})", u"de"_s, stray),
                       u"other {Here ( #}}");
    CW_VERIFY_CONTAINS(translated(u"a.json"_s,
                                  R"({"a": "Order #1: {n, selectordinal, one {#st} other {#th}}"})", u"de"_s,
                                  stray),
                       u"{n, selectordinal, other {Order '#'1: #th ( ＃}}");
}

void CataloguesTest::keysThatOnlyLookSpecialStay()
{
    QCOMPARE(translated(u"a.yml"_s, "my_app:\n  step_one: Join\n  step_two: Pay\n  step_other: Help\n"),
             u"my_app:\n  step_one: \"JOIN\"\n  step_two: \"PAY\"\n  step_other: \"HELP\"\n"_s);
    CW_VERIFY_CONTAINS(
        translated(u"strings.xml"_s, "<resources><string>\n  Name:\\u0020\n</string></resources>"),
        u"<string>NAME:\\u0020</string>");
    QVERIFY(!readDocument(u"a.json"_s, "[\"" + std::string(9000, 'a') + "\"]" + '\0' + "}}",
                          {.purpose = ReadingPurpose::Translation}));
}

void CataloguesTest::aPluralRuleIsReadFromItsFormula()
{
    QCOMPARE(pluralFormsByRule("nplurals=3; plural=n==0 ? 0 : !(n>1) ? 1 : 2;").at(0).sample, "0");
    QVERIFY(pluralFormsByRule("nplurals=2; plural=n;").empty());
    QVERIFY(pluralFormsByRule("nplurals=2; plural=(n;").empty());
}

CW_REGISTER_TEST(CataloguesTest)

} // namespace cw::test

#include "catalogues_test.moc"
