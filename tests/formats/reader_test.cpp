#include "core/config/document_settings.h"
#include "core/formats/folder_listing.h"
#include "core/formats/reader.h"
#include "core/plan/reading_settings.h"
#include "core/text/text_form.h"
#include "tests/formats/all_formats.h"
#include "tests/support/testing.h"

namespace cw::test {

using namespace std::string_literals;

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const std::string &bytes, const char *cause) {
            QTest::newRow(name) << toByteArray(bytes) << QString::fromLatin1(cause);
        };
        row("empty", "", "is empty");
        row("only a mark", "\uFEFF", "is empty");
        row("blank", " \r\n\t\u3000", "only white space");
        row("binary", "\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3"s, "binary");
        row("DOC", "\xD0\xCF\x11\xE0W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0"s, "save it as DOCX");
        row("encrypted DOCX", "\xD0\xCF\x11\xE0.E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"s,
            "without the password");
        row("XLSB", "PK\3\4....xl/workbook.bin", "spreadsheet");
        row("ODP", "PK\3\4....mimetypeapplication/vnd.oasis.opendocument.presentation", "presentation");
        row("cut-off DOCX", "PK\3\4....word/document.xml", "damaged");
        row("RTF", "{\\rtf1 words}", "RTF");
        row("gzip", "\x1F\x8B\x08", "archive");
        row("PNG", "\x89PNG\r\n", "picture");
    }

    void refusesWhatItCannotRead()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = errorOf(readDocument(u"notes.txt"_s, bytes.toStdString()));
        CW_VERIFY_CONTAINS(message, cause);
        CW_VERIFY_CONTAINS(message, u"notes.txt");
    }

    void refusesMissingAndOversizedFiles()
    {
        const QTemporaryDir folder;
        CW_VERIFY_CONTAINS(errorOf(readDocument(folder.filePath(u"gone.md"_s))), u"does not exist");
        Settings settings;
        must(settings.set(keys::maxTextBytes.name(), 4));
        CW_VERIFY_CONTAINS(errorOf(readDocument(writeFixture(folder.filePath(u"a.md"_s), "12345"),
                                                readOptionsFrom(settings))),
                           u"limit");
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"pasted"_s, "12345", readOptionsFrom(settings))), u"limit");
    }

    void tellsTheFormatByNameAndThenByContent()
    {
        const auto format = [](const QString &name, const std::string &text) {
            return must(readDocument(name, text)).format;
        };
        QCOMPARE(format(u"a.MD"_s, "words"), markdownFormat);
        QCOMPARE(format(u"a.py"_s, "words"), sourceCodeFormat);
        QCOMPARE(format(u"a.txt"_s, "[Music] He said: \"go\": now."), plainTextFormat);
        QCOMPARE(format(u"pasted"_s, "[\n {\"a\": 1}]"), jsonFormat);
        QCOMPARE(format(u"a.txt"_s, "She left.\n\n~~~\n\nIt was dawn."), plainTextFormat);
        QCOMPARE(format(u"a.txt"_s, "Run:\n\n~~~\nmake\n~~~"), markdownFormat);
        QCOMPARE(format(u"pasted"_s, "<a>b</a>\n"), xmlFormat);
        QCOMPARE(format(u"pasted"_s, "# A\n\n## B\n\ntext"), markdownFormat);
        QCOMPARE(format(u"pasted"_s, "int f() {\n    g();\n}\n"), sourceCodeFormat);
        QCOMPARE(format(u"stdin"_s, "id;name\n1;one\n2;two\n"), csvFormat);
        QCOMPARE(format(u"stdin"_s, "Well, no.\nYes, do.\nOh, my.\n"), plainTextFormat);
        QCOMPARE(format(u"a.txt"_s, "A file starts with %PDF-1.4, as a rule."), plainTextFormat);
        QCOMPARE(format(u"a.doc"_s, "<!-- saved -->\n<HTML><p>Words"), htmlFormat);
        QCOMPARE(format(u"a.pdf"_s, "<!DOCTYPE html><p>Words"), htmlFormat);
        QCOMPARE(format(u"a.md"_s, "<html> is the root."), markdownFormat);
        QCOMPARE(format(u"a.txt"_s, "1\r\n00:00:01,000 --> 00:00:02,000\r\nHi\r\n"), srtFormat);
        QCOMPARE(format(u"a.srt"_s, "WEBVTT\n\n00:01.000 --> 00:02.000\nHi\n"), vttFormat);
    }

    void xmlIsItsOwnTextUnlessItIsProse()
    {
        const std::string data = "<rows><row><a>1</a> <b>2</b></row><!-- x <y> x <y> x <y> --></rows>";
        QCOMPARE(must(readDocument(u"a.xml"_s, data)).text, data);
        QCOMPARE(must(readDocument(u"a.xml"_s, "<doc><p>A <i>b</i> c <i>d</i> e <i>f</i>.</p></doc>")).text,
                 "A b c d e f.\n");
    }

    void aWebPageKeepsItsEncoding()
    {
        const Document page =
            must(readDocument(u"stdin"_s, "<html><meta charset=koi8-r>\r\n<p>\xC4\xC1.</p>"));
        QCOMPARE(page.text, "да.\n");
        QCOMPARE(page.form, (TextForm{"koi8-r", false, LineEnd::CrLf}));
        QCOMPARE(page.name, u"stdin"_s);
    }

    void aFileThatIsNotWhatItsNameSaysIsRefused()
    {
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"a.pdf"_s, "Not found")), u"damaged");
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"a.docx"_s, "\0\0\0\0"s)), u"Word document");
    }

    void foldersGiveTheirReadableFilesInOrder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir(u"c"_s));
        QStringList expected;
        for (const QString &name : {u"a.md"_s, u"B.txt"_s, u"c/d.json"_s, u"c/e.PDF"_s, u"f.docx"_s})
            expected += writeFixture(folder.filePath(name), "x");
        writeFixture(folder.filePath(u"~$f.docx"_s), "x");
        writeFixture(folder.filePath(u"photo.png"_s), "x");
        writeFixture(folder.filePath(u".hidden.txt"_s), "x");
        const Listing listing = expandFolders({folder.path(), u"other"_s});
        QCOMPARE(listing.files, expected << u"other"_s);
        QCOMPARE(listing.passedOver, QStringList{folder.filePath(u"photo.png"_s)});
        CW_VERIFY_CONTAINS(listing.notice(), u"photo.png");
        QCOMPARE(listing.subfolders.value(expected[2]), u"c"_s);
        QCOMPARE(listing.subfolders.value(expected[0]), QString());

        QVERIFY(QDir(folder.path()).mkdir(u"old"_s));
        const QString legacy = writeFixture(folder.filePath(u"old/g.doc"_s), "x");
        const Listing two = expandFolders({folder.filePath(u"c"_s), folder.filePath(u"old/"_s)});
        QCOMPARE(two.files.last(), legacy);
        QCOMPARE(two.subfolders.value(legacy), u"old"_s);
    }

    void answersGetTheLineEndsOfTheirSource()
    {
        QCOMPARE(withLineEndsOf("a\r\nb\nc\r", "A\nB\r\nC\n", LineEnd::Lf), "A\r\nB\nC\r");
        QCOMPARE(withLineEndsOf("a\nb", "A\nB\nC", LineEnd::CrLf), "A\r\nB\r\nC");
    }

    void theIdFollowsTheText()
    {
        const QString id = documentId(must(readDocument(u"a.txt"_s, "same")));
        QCOMPARE(documentId(must(readDocument(u"b.md"_s, "\uFEFFsame"))), id);
        QVERIFY(documentId(must(readDocument(u"a.txt"_s, "other"))) != id);
    }
};

CW_REGISTER_TEST(ReaderTest)

} // namespace cw::test

#include "reader_test.moc"
