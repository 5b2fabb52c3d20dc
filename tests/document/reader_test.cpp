#include "core/config/chunking_settings.h"
#include "core/document/reader.h"
#include "core/document/text_form.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace cw::test {

using namespace std::string_literals;

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void encodingsComeBackByteForByte_data()
    {
        QTest::addColumn<QString>("encoding");
        for (const char *name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void encodingsComeBackByteForByte()
    {
        QFETCH(const QString, encoding);
        const QString text = u"Größe 𠮷野家\r\nzwei\uFEFF\r\ndrei\n"_s;
        QStringEncoder encoder(qPrintable(encoding), QStringEncoder::Flag::WriteBom);
        const std::string bytes = QByteArray(encoder.encode(text)).toStdString();
        const Document document = must(readDocument(u"a.txt"_s, bytes, {}));
        QCOMPARE(document.text, text.toStdString());
        QCOMPARE(document.form, (TextForm{encoding.toStdString(), true, LineEnd::CrLf}));
        QCOMPARE(encodeText(document.text, document.form).bytes, bytes);
    }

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
        row("Latin-1", "one\ncaf\xE9\n", "UTF-8 at line 2");
        row("cut off", "caf\xC3", "UTF-8 at line 1");
        row("UTF-16 without a mark", "H\0i\0 \0t\0"s, "UTF-16");
        row("lone surrogate", "\xFF\xFE\x00\xD8x\0"s, "damaged");
        row("half a unit", "\xFF\xFEx\0y"s, "damaged");
        row("PDF", "%PDF-1.4\nplain enough", "PDF");
        row("DOCX", "PK\3\4....word/document.xml", "DOCX");
        row("EPUB", "PK\3\4....mimetypeapplication/epub+zip", "EPUB");
        row("gzip", "\x1F\x8B\x08", "archive");
        row("PNG", "\x89PNG\r\n", "picture");
    }

    void refusesWhatItCannotRead()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = errorOf(readDocument(u"notes.txt"_s, bytes.toStdString(), {}));
        CW_VERIFY_CONTAINS(message, cause);
        CW_VERIFY_CONTAINS(message, u"notes.txt");
    }

    void refusesMissingAndOversizedFiles()
    {
        const QTemporaryDir folder;
        CW_VERIFY_CONTAINS(errorOf(readDocument(folder.filePath(u"gone.md"_s), {})), u"does not exist");
        Settings settings;
        must(settings.set(keys::maxTextBytes.name(), 4));
        CW_VERIFY_CONTAINS(errorOf(readDocument(writeFixture(folder.filePath(u"a.md"_s), "12345"), settings)),
                           u"limit");
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"pasted"_s, "12345", settings)), u"limit");
    }

    void tellsTheFormatByNameAndThenByContent()
    {
        const auto format = [](const QString &name, const std::string &text) {
            return must(readDocument(name, text, {})).format;
        };
        QCOMPARE(format(u"a.MD"_s, "words"), DocumentFormat::Markdown);
        QCOMPARE(format(u"a.py"_s, "words"), DocumentFormat::SourceCode);
        QCOMPARE(format(u"a.txt"_s, "[Music] He said: \"go\": now."), DocumentFormat::PlainText);
        QCOMPARE(format(u"pasted"_s, "[\n {\"a\": 1}]"), DocumentFormat::JsonData);
        QCOMPARE(format(u"a.txt"_s, "She left.\n\n~~~\n\nIt was dawn."), DocumentFormat::PlainText);
        QCOMPARE(format(u"a.txt"_s, "Run:\n\n~~~\nmake\n~~~"), DocumentFormat::Markdown);
        QCOMPARE(format(u"pasted"_s, "<a>b</a>\n"), DocumentFormat::Xml);
        QCOMPARE(format(u"pasted"_s, "# A\n\n## B\n\ntext"), DocumentFormat::Markdown);
        QCOMPARE(format(u"pasted"_s, "int f() {\n    g();\n}\n"), DocumentFormat::SourceCode);
    }

    void foldersGiveTheirReadableFilesInOrder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir(u"c"_s));
        QStringList expected;
        for (const QString &name : {u"a.md"_s, u"B.txt"_s, u"c/d.json"_s})
            expected += writeFixture(folder.filePath(name), "x");
        writeFixture(folder.filePath(u"photo.png"_s), "x");
        writeFixture(folder.filePath(u".hidden.txt"_s), "x");
        QCOMPARE(expandFolders({folder.path(), u"other"_s}), expected << u"other"_s);
    }

    void answersGetTheLineEndsOfTheirSource()
    {
        QCOMPARE(withLineEndsOf("a\r\nb\nc\r", "A\nB\r\nC\n", LineEnd::Lf), "A\r\nB\nC\r");
        QCOMPARE(withLineEndsOf("a\nb", "A\nB\nC", LineEnd::CrLf), "A\r\nB\r\nC");
    }

    void theIdFollowsTheText()
    {
        const QString id = documentId(must(readDocument(u"a.txt"_s, "same", {})));
        QCOMPARE(documentId(must(readDocument(u"b.md"_s, "\uFEFFsame", {}))), id);
        QVERIFY(documentId(must(readDocument(u"a.txt"_s, "other", {}))) != id);
    }
};

CW_REGISTER_TEST(ReaderTest)

} // namespace cw::test

#include "reader_test.moc"
