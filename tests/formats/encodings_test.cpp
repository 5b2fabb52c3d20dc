#include "core/config/document_settings.h"
#include "core/formats/reader.h"
#include "core/plan/reading_settings.h"
#include "core/text/text_form.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace cw::test {
namespace {

using namespace std::string_literals;

std::string savedAs(const QString &encoding, const QString &text, QStringEncoder::Flags flags = {})
{
    return QByteArray(QStringEncoder(qPrintable(encoding), flags).encode(text)).toStdString();
}

} // namespace

class EncodingsTest : public QObject
{
    Q_OBJECT

private slots:
    void markedFilesComeBackByteForByte_data()
    {
        QTest::addColumn<QString>("encoding");
        for (const char *name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void markedFilesComeBackByteForByte()
    {
        QFETCH(const QString, encoding);
        const QString text = u"Größe 𠮷野家\r\nzwei\uFEFF\r\ndrei\n"_s.repeated(2000);
        const std::string bytes = savedAs(encoding, text, QStringEncoder::Flag::WriteBom);
        const Document document = must(readDocument(u"a.txt"_s, bytes, ReadOptions{.encoding = u"KOI8-R"_s}));
        QCOMPARE(document.text, text.toStdString());
        QCOMPARE(document.form, (TextForm{encoding.toStdString(), true, LineEnd::CrLf}));
        QCOMPARE(encodeText(document.text, document.form).bytes, bytes);
    }

    void unmarkedFilesAreDetectedAndComeBack_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *encoding, const QString &text) {
            QTest::addRow("%s %s", encoding, qPrintable(text.left(8)))
                << QString::fromLatin1(encoding) << text;
        };
        const QString russian = u"Поезд пришёл на станцию поздно вечером, и все пассажиры сразу вышли.\n"_s;
        const QString japanese = u"今日は天気がいいので、公園へ散歩に行きました。"_s;
        row("UTF-16LE", u"Hi there"_s);
        row("UTF-16BE", u"Good morning.\n"_s + russian);
        row("windows-1252", u"one\ncafé\n"_s);
        row("windows-1252", u"It’s fine.\n"_s);
        row("windows-1252", u"El niño comió mañana.\n"_s);
        row("windows-1252", u"Müller\nJosé\nSøren\nMuñoz\nFrançois\n"_s);
        row("windows-1252", toQString(prose(2000)) + u"\nIt costs 5 € — “really”.\n"_s);
        row("windows-1250",
            u"Vlak přijel do stanice pozdě večer a všichni cestující se hned rozešli, protože už nebylo na co čekat.\n"_s);
        row("windows-1254",
            u"Tren akşam geç bir saatte istasyona geldi ve bütün yolcular bir an önce evlerine gitmek için indi.\n"_s);
        row("windows-1251", russian);
        row("KOI8-R", russian);
        row("Shift_JIS", japanese);
        row("Shift_JIS", toQString(prose(2000)) + japanese);
        row("GB18030", u"今天天气很好，我们去公园散步，然后在湖边的小饭馆吃午饭。\n"_s);
    }

    void unmarkedFilesAreDetectedAndComeBack()
    {
        QFETCH(const QString, encoding);
        QFETCH(const QString, text);
        const std::string bytes = savedAs(encoding, text);
        const Result<Document> document = readDocument(u"a.txt"_s, bytes);
        CW_VERIFY_OK(document);
        QCOMPARE(document->form.encoding, encoding.toStdString());
        QCOMPARE(document->text, text.toStdString());
        QCOMPARE(encodeText(document->text, document->form).bytes, bytes);
    }

    void doubtfulBytesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const std::string &bytes, const char *cause) {
            QTest::newRow(name) << toByteArray(bytes) << QString::fromLatin1(cause);
        };
        row("two encodings", u"Поезд пришёл.\n"_s.repeated(9).toStdString() + "caf\xE9 noir\n",
            "UTF-8 at line 10");
        row("cut off", "caf\xC3", "UTF-8 at line 1");
        row("lone surrogate", "\xFF\xFE\x00\xD8x\0"s, "damaged");
        row("half a unit", "\xFF\xFEx\0y"s, "damaged");
        row("too little to go by",
            savedAs(u"UTF-16LE"_s, u"今日は天気がいいので、公園へ散歩に行きました。"_s), "document.encoding");
        row("UTF-16 that is not detected",
            savedAs(u"UTF-16BE"_s, u"Пассажирский поезд пришёл на станцию поздно вечером.\n"_s),
            "document.encoding");
        row("a wrong declaration", "<meta charset=utf-8>\n<p>caf\xE9 noir", "UTF-8 at line 2");
    }

    void doubtfulBytesAreRefused()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = errorOf(readDocument(u"notes.txt"_s, bytes.toStdString()));
        CW_VERIFY_CONTAINS(message, cause);
        CW_VERIFY_CONTAINS(message, u"notes.txt");
    }

    void theUserCanNameTheEncoding()
    {
        const auto readAs = [](const QString &encoding) {
            Settings settings;
            must(settings.set(keys::encoding.name(), encoding));
            return readDocument(u"a.txt"_s, "caf\xE9\n", readOptionsFrom(settings));
        };
        QCOMPARE(must(readAs(u"cp1251"_s)).text, "cafй\n");
        CW_VERIFY_CONTAINS(errorOf(readAs(u"utf8"_s)), u"not valid UTF-8 at line 1");
        CW_VERIFY_CONTAINS(errorOf(readAs(u"runes"_s)), u"no known encoding");
    }

    void aLongTextIsJudgedByAllItsBytes()
    {
        const std::string wide = u"𠮷野é"_s.repeated(5000).toStdString();
        for (std::size_t shift = 0; shift < 9; ++shift) {
            const std::string text = std::string(shift, 'a') + wide;
            QCOMPARE(must(decodeText({}, text)).text, text);
            QCOMPARE(must(decodeText({}, text + "\r\n")).form, (TextForm{"UTF-8", false, LineEnd::CrLf}));
            QCOMPARE(must(decodeText({}, "\r" + text)).form, (TextForm{"UTF-8", false, LineEnd::Cr}));
        }
        for (const std::string &damaged :
             {wide + "\xE4", "\xE4" + wide, wide + std::string(40'000, '\x80'), std::string(40'000, '\x80')})
            CW_VERIFY_CONTAINS(errorOf(decodeText({}, damaged, u"UTF-8"_s)), u"not valid UTF-8");
    }

    void aDeclarationCountsWhereItFits()
    {
        const std::string page = "<html><meta charset='windows-1251'><p>";
        QCOMPARE(must(decodeText({}, page + "\xE4\xE0.</p>")).text, page + "да.</p>");
        QCOMPARE(must(decodeText({}, page + "да")).form.encoding, "UTF-8");
        QCOMPARE(must(decodeText({}, page + "yes")).form.encoding, "windows-1251");
        QCOMPARE(must(decodeText({}, "<?xml version='1.0' encoding='UTF-16'?><a/>")).form.encoding, "UTF-8");
        QCOMPARE(encodeText(page + "是", {"windows-1251"}).bytes, "<html><meta charset='UTF-8'><p>是");
    }

    void aPageIsReadAsABrowserDoesAndXmlAsItSays()
    {
        const std::string page = "<meta charset='iso-8859-1'><p>";
        QCOMPARE(must(decodeText({}, page + "\x93x\x94")).text, page + "“x”");
        QCOMPARE(must(decodeText({}, "<?xml version='1.0' encoding='ISO-8859-1'?><a>\xE9</a>")).form.encoding,
                 "ISO-8859-1");
    }

    void validUtf8StaysUtf8()
    {
        for (const std::string text : {"a", "é", "cafÃ©", "\x1B$B$3$s$K$A$O\x1B(B"}) {
            const DecodedText decoded = must(decodeText({}, text));
            QCOMPARE(decoded.text, text);
            QCOMPARE(decoded.form.encoding, "UTF-8");
        }
    }

    void utf16WithNoMarkOrOrderIsLittleEndian()
    {
        const std::string bytes = savedAs(u"UTF-16LE"_s, u"Поезд"_s);
        const DecodedText decoded = must(decodeText({}, bytes, u"UTF-16"_s));
        QCOMPARE(decoded.text, "Поезд");
        QCOMPARE(encodeText(decoded.text, decoded.form).bytes, bytes);
    }

    void whatAnEncodingCannotHoldIsSavedAsUtf8()
    {
        for (const std::string text : {"café да", "a\u200Db"}) {
            const EncodedText encoded = encodeText(text, {"windows-1252"});
            QCOMPARE(encoded.bytes, text);
            CW_VERIFY_CONTAINS(encoded.notice, u"windows-1252");
        }
    }
};

CW_REGISTER_TEST(EncodingsTest)

} // namespace cw::test

#include "encodings_test.moc"
