#include "core/formats/format_registry.h"
#include "core/formats/reader.h"
#include "core/text/lines.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/support/testing.h"

#include <random>

namespace cw::test {

class BlocksTest : public QObject
{
    Q_OBJECT

private slots:
    void wrappedLinesMakeOneParagraph()
    {
        const std::string paragraph = "The ferry left the harbour at dawn and kept close to\r\n"
                                      "the northern shore until the fog had lifted at last.\r\n"
                                      "Then it turned for the open sea, where the swell was\r\nlong.";
        QCOMPARE(blocksOf(paragraph + "\r\n\r\nNext.\r\n", plainTextFormat),
                 toQString("Paragraph(" + paragraph + ") Paragraph(Next.)"));
    }

    void eachLineIsAParagraphWhereTextIsNotWrapped()
    {
        QCOMPARE(
            blocksOf("It rained.\nThe road was closed, and nobody came for a week.\nMilk\nEggs",
                     plainTextFormat),
            u"Paragraph(It rained.) Paragraph(The road was closed, and nobody came for a week.) Paragraph(Milk) Paragraph(Eggs)"_s);
    }

    void linesOfOneLengthThatAllStartAfreshAreNotWrapped()
    {
        std::string log;
        for (int minute = 10; minute < 20; ++minute)
            log += "12:" + std::to_string(minute) + " Backup done. Next one is due in a minute\n";
        QCOMPARE(parseDocument(log, plainTextFormat).blocks.size(), 10U);
    }

    void plainTextHasHeadingsButNotInItsContents()
    {
        const Document document = parseDocument(
            "Chapter 1. Out\n\nChapter 2. Home\n\nVoyage\n======\n\nChapter 1. Out\n\nWe left.\n\n"
            "Chapter 2. Home\n\nChapter 1 was shorter.\n",
            plainTextFormat);
        QCOMPARE(document.outline.size(), 3U);
        QVERIFY(document.headingPathAt(20).empty());
        QCOMPARE(document.headingPathAt(document.text.size() - 1),
                 (std::vector<std::string>{"Voyage", "Chapter 2. Home"}));
    }

    void aLineOfAnyLengthEndsAtItsCloser()
    {
        for (std::size_t size = 1; size < 200; ++size) {
            const std::string line(size, 'x');
            const std::string text = std::string(line).append("\n").append(line);
            LineReader lines(text, LineEnd::Lf);
            QCOMPARE(lines.next().content, (ByteRange{0, size}));
            QCOMPARE(lines.next().content, (ByteRange{size + 1, text.size()}));
            QVERIFY(lines.atEnd() && lines.next().blank());
        }
    }

    void aLookAheadAmongShortLinesLeavesTheReaderWhereItWas()
    {
        const std::string text = QByteArray("ab\n").repeated(100).toStdString();
        LineReader lines(text, LineEnd::Lf);
        for (ByteOffset begin = 0; begin < text.size(); begin += 3) {
            QCOMPARE(lines.peek().content, (ByteRange{begin, begin + 2}));
            QCOMPARE(lines.next().content, (ByteRange{begin, begin + 2}));
        }
        QVERIFY(lines.atEnd() && lines.next().blank());
    }

    void formFeedsMakePages()
    {
        const Document document = parseDocument("One.\n\fTwo.\n\fThree.\n\f", plainTextFormat);
        QCOMPARE(document.pageAt(0), 1);
        QCOMPARE(document.pageAt(6), 2);
        QCOMPARE(document.pageAt(document.text.size()), 3);
        QCOMPARE(unitsOf(document).back().locator.offset, document.text.find("Three"));
        QVERIFY(!parseDocument("One.", plainTextFormat).pageAt(0));
    }

    void jsonIsCutIntoMembers()
    {
        QCOMPARE(
            blocksOf("{\"a\": \"x,\\\"}\", \"b\": [1, 2]}\n7\n", jsonFormat),
            u"Record({\"a\": \"x,\\\"}\", \"b\": [1, 2]}) >Record(\"a\": \"x,\\\"}\",) >Record(\"b\": [1, 2]) >>Record(1,) >>Record(2) Record(7)"_s);
    }

    void aJsonStringOfAnyLengthEndsAtItsQuoteOrItsLine()
    {
        for (std::size_t size = 0; size < 140; ++size) {
            const std::string opening = '"' + std::string(size, ',');
            const std::string closed = opening + "\\\",\\\\\"";
            const std::string leftOpen = opening + '\\';
            QCOMPARE(blocksOf(QStringList{toQString(closed), toQString(leftOpen), toQString(leftOpen)}
                                  .join(u'\n')
                                  .toStdString(),
                              jsonFormat),
                     u"Record(%1) Record(%2) Record(%2)"_s.arg(toQString(closed), toQString(leftOpen)));
        }
    }

    void aBlockIsFoundWhateverWasAskedBefore()
    {
        std::vector<Document> documents;
        for (const int paragraphs : {1, 70, 500})
            documents.push_back(
                parseDocument(u"One.\n\n"_s.repeated(paragraphs).toStdString(), plainTextFormat));
        std::mt19937 random(1);
        for (int i = 0; i < 5000; ++i) {
            const Document &document = documents[random() % documents.size()];
            const ByteOffset offset = random() % document.text.size();
            QCOMPARE(document.blockBefore(offset), offset / 6);
        }
    }

    void xmlElementsInRunningTextAreNoBlocks()
    {
        QCOMPARE(
            blocksOf("<?xml?><a><?pi?><!-- <x> --><p>An <i>odd</i> one</p><e/></a>", xmlFormat),
            u"Record(<a><?pi?><!-- <x> --><p>An <i>odd</i> one</p><e/></a>) >Record(<p>An <i>odd</i> one</p>) >Record(<e/>)"_s);
    }

    void definitionsKeepTheirCommentsAndBodies()
    {
        const std::string first =
            "// Adds.\nint add()\n{\n    int a;\n#if X\n    a = 1;\n#endif\n\n    return a;\n}";
        QCOMPARE(blocksOf(first + "\nint b;\n", sourceCodeFormat),
                 toQString("Code(" + first + ") >Code(    return a;) Code(int b;)"));
        const std::string python = "@cached\ndef f():\n    s = \"\"\"\n\nleft\n\"\"\"\n    return s";
        QCOMPARE(blocksOf(python + "\ndef g():\n    pass\n", sourceCodeFormat),
                 toQString("Code(" + python + ") Code(def g():\n    pass)"));
    }

    void blocksNestProperlyWhateverTheText()
    {
        const std::vector<std::string> pieces{
            "\n",  "\n", "\n\n", "\r\n", "\r",  " ",   "    ", "\t",  "word", "End.", "# ",   "- ",
            "1. ", "> ", "```",  "~~~",  "|a|", "|-|", "---",  "===", "<a>",  "</a>", "<b/>", "<!--",
            "-->", "<",  "{",    "}",    "[",   "]",   ",",    ":",   "\"",   "\\",   "é",    "Chapter 1"};
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string text;
            for (auto count = random() % 40; count > 0; --count)
                text += pieces[random() % pieces.size()];
            QCOMPARE(faultInBlocks(parseDocument(text, ownTextFormats.at(round % ownTextFormats.size()))),
                     QString());
        }
    }

    void tinyBlocksAndDeepNestingTakeLittleMemory()
    {
        using Case = std::pair<DocumentFormat, std::string_view>;
        for (const auto &[format, piece] :
             {Case{plainTextFormat, "a\n\n"}, Case{markdownFormat, "# a\n- b\n"}, Case{markdownFormat, "> "},
              Case{jsonFormat, "[1,2],"}, Case{jsonFormat, "["}, Case{xmlFormat, "<a/>"},
              Case{xmlFormat, "<a>"}}) {
            std::string text;
            while (text.size() < 2'000'000)
                text += piece;
            const Document document = parseDocument(text, format);
            QVERIFY(document.blocks.size() < 170'000);
            QCOMPARE(faultInBlocks(document), QString());
        }
    }
};

CW_REGISTER_TEST(BlocksTest)

} // namespace cw::test

#include "blocks_test.moc"
