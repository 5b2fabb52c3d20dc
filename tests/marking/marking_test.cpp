#include "core/document/extraction.h"
#include "core/formats/reader.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"
#include "tests/formats/all_formats.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace cw::test {
namespace {

Document markdownOf(std::string text)
{
    return parseDocument(std::move(text), markdownFormat);
}

QStringList blocksSent(const Document &document, ByteRange range)
{
    QStringList blocks;
    for (const UnitPart &part : unitPartsIn(document, range))
        blocks.append(toQString(withTags(document.text, part)));
    return blocks;
}

QStringList blocksSent(const Document &document)
{
    return blocksSent(document, {0, document.text.size()});
}

/// What a model's block comes to, for Markdown of one block.
QString rewritten(const std::string &source, std::string_view block, bool losesFormatting)
{
    const Document document = markdownOf(source);
    const UnitPart part = unitPartsIn(document, {0, source.size()}).front();
    const PartAnswer answer = readTags(source, part, block);
    return toQString(plainText(source, part, answer.content))
           + (answer.lostFormatting == losesFormatting ? ""_L1 : " (misjudged)"_L1);
}

QStringList blocksIn(std::string_view reply, std::size_t count)
{
    QStringList blocks;
    for (const auto &block : splitAtMarkers(reply, count).blocks)
        blocks.append(toQString(block.value_or("?")));
    return blocks;
}

std::string randomJoin(QRandomGenerator &random, std::span<const std::string_view> parts, int count)
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += parts[random.bounded(static_cast<quint32>(parts.size()))];
    return text;
}

/// One unit of words with marks that take no room, as a word processor's have.
Document randomUnit(QRandomGenerator &random)
{
    Document document{.format = docxFormat, .text = "start"};
    TextUnit unit;
    int depth = 0;
    for (int step = 0; step < 20 || depth > 0; ++step) {
        const int choice = step < 20 ? random.bounded(5) : 1;
        const ByteRange here{document.text.size(), document.text.size()};
        if (choice == 0 || (choice == 1 && depth > 0)) {
            unit.marks.push_back({choice == 0 ? MarkKind::Open : MarkKind::Close, here});
            depth += choice == 0 ? 1 : -1;
        } else if (choice == 2) {
            unit.marks.push_back({MarkKind::Object, here});
        } else {
            document.text += " word";
        }
    }
    unit.range = {0, document.text.size()};
    document.extraction = std::make_shared<const Extraction>(Extraction{.units = {unit}});
    return document;
}

bool holdsEachMarkOnceAndNested(const UnitPart &part, const UnitContent &content)
{
    std::vector<MarkIndex> seen;
    std::vector<MarkIndex> open;
    std::vector<MarkIndex> halves;
    for (const auto &item : content) {
        const auto *index = std::get_if<MarkIndex>(&item);
        if (!index)
            continue;
        seen.push_back(*index);
        const PartMark &mark = part.marks[*index];
        if (mark.kind == MarkKind::Object)
            continue;
        if (!mark.partner && open.empty())
            halves.push_back(*index);
        else if (mark.partner && mark.kind == MarkKind::Open)
            open.push_back(*index);
        else if (!open.empty() && mark.partner == open.back())
            open.pop_back();
        else
            return false;
    }
    std::ranges::sort(seen);
    return open.empty() && std::ranges::is_sorted(halves) && seen.size() == part.marks.size()
           && std::ranges::adjacent_find(seen) == seen.end();
}

} // namespace

class MarkingTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheWordsOfMarkdownAreSent_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("sent");
        const auto row = [](const char *name, const char *source, const char *sent) {
            QTest::newRow(name) << toQString(source) << toQString(sent);
        };
        row("headings", "# One #\n\nTwo {#two}\n---\n", "One|Two");
        row("front matter and code", "---\ntitle: x\nslug: y\n---\nText\n\n```\ncode\n```\n\n    more\n",
            "x|Text");
        row("lists and quotes", "- [x] one\n  1. two\n\n> three\n> four\n", "one|two|three\n> four");
        row("cells", "| a | b \\| c |\n|---|---|\n| 12 | d |\n", "a|b \\| c|d");
        row("emphasis", "A **bold _and_ odd** snake_case 2 * 3",
            "A <1>bold <2>and</2> odd</1> snake_case 2 * 3");
        row("emphasis round all", "**All of it**", "All of it");
        row("links", "See [it](a_(b).md \"t\"), ![a cat](c.png) and ![](d.png)",
            "See <1>it</1>, <2>a cat</2> and <3/>");
        row("references", "[Here][x], [x], [x][] and [sic]\n\n[X]: http://a.b\n",
            "<1>Here</1>, <2/>, <3/> and [sic]");
        row("a generator's syntax",
            "See [this]({{ site.url }}/a), [that][std::vec] and <a href={{ u }}>more</a><!-- a --b -->.",
            "See <1>this</1>, <2>that</2> and <3/>more<4/><5/>.");
        row("verbatim", "Run `a *b*` at https://a.b/c_d_. <kbd>Tab</kbd> $$x$$",
            "Run <1/> at <2/>_. <3/>Tab<4/> <5/>");
        row("notes", "Text[^a].\n\n[^a]: The note.\n", "Text<1/>.|The note.");
        row("alerts", "> [!NOTE]\n> Mind it.", "<1/>\n> Mind it.");
        row("html", "<p>Words</p>\n\n<script>\nlet a;\n</script>\n", "<1/>Words<2/>");
        row("lookalikes", "As in [2] and <1>", "As in <1/> and <2/>");
    }

    void onlyTheWordsOfMarkdownAreSent()
    {
        QFETCH(QString, source);
        QFETCH(QString, sent);
        QCOMPARE(blocksSent(markdownOf(source.toStdString())).join(u'|'), sent);
    }

    void tagsMayMoveWithTheirWords()
    {
        QCOMPARE(rewritten("A **red** [car](u) `x`", "<3 /> une <2>voiture</2> <1>rouge</1>", false),
                 u"`x` une [voiture](u) **rouge**"_s);
        QCOMPARE(rewritten("*Um, **er** yes*", "<1></1>Yes", false), u"*Yes*"_s);
    }

    void lostTagsCostNoWordsAndNoObjects()
    {
        const std::string source = "A **red** [car](u) `x`";
        QCOMPARE(rewritten(source, "Une voiture rouge", true), u"Une voiture rouge[](u) `x`"_s);
        QCOMPARE(rewritten(source, "<1>a <2>b</1> c</2> <3/>", true), u"**a b** c `x`[](u)"_s);
        QCOMPARE(rewritten(source, "<1>a</1> <2>b</2> <3/><3/><9>c", true), u"**a** [b](u) `x`c"_s);
    }

    void anAnswerCannotBreakTheStructure()
    {
        QCOMPARE(rewritten("# Title", "Two\nlines", false), u"Two lines"_s);
        QCOMPARE(rewritten("|a|\n|-|\n", "b | c", false), u"b \\| c"_s);
        QCOMPARE(rewritten("- a\n  b", "c\n\nd", false), u"c\nd"_s);
        QCOMPARE(rewritten("Long talk", "One.\n\nTwo.", false), u"One.\n\nTwo."_s);
    }

    void markersAreFoundAsModelsWriteThem()
    {
        QCOMPARE(blocksIn("Sure:\n**[1]** a\n  [2]b\nc\r\n【3】 d", 3).join(u'|'), u"a|b\nc|d"_s);
        QCOMPARE(blocksIn("[1] a [2] b [7] c", 2).join(u'|'), u"a|b [7] c"_s);
        QCOMPARE(blocksIn("[1] as [2] says\n[2] b", 2).join(u'|'), u"as [2] says|b"_s);
        QCOMPARE(blocksIn("[1] a\n[1] b\n[3] c\n[3] c", 3).join(u'|'), u"?|?|c"_s);
        QVERIFY(splitAtMarkers("[1] a\n[2] b", 1).hasExtraMarkers);
    }

    void aPartOfALongBlockIsSentAsInAShortOne_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("between");
        const auto row = [](const char *name, const QByteArray &start, const QByteArray &between) {
            QTest::newRow(name) << start << between;
        };
        row("line", "", " ");
        row("lines", "", "\n");
        row("heading", "# ", " ");
        row("quote", "> ", "\n> ");
        row("item", "- ", "\n  ");
        row("row", "|a|\n|-|\n| ", " | ");
        row("rows", "|a|\n|-|\n| ", " |\n| ");
    }

    void aPartOfALongBlockIsSentAsInAShortOne()
    {
        QFETCH(const QByteArray, start);
        QFETCH(const QByteArray, between);
        const QByteArray part = "A *b* `c` [d](e) [known] [unknown] f.";
        for (const int parts : {2, 1000}) {
            const Document document =
                markdownOf((start + (part + between).repeated(parts) + "\n\n[Known]: g\n").toStdString());
            for (int index = 0; index < parts; ++index) {
                const auto begin = static_cast<ByteOffset>(start.size() + index * (part + between).size());
                QCOMPARE(blocksSent(document, {begin, begin + static_cast<std::size_t>(part.size())}),
                         QStringList{u"A <1>b</1> <2/> <3>d</3> <4/> [unknown] f."_s});
            }
        }
    }

    void codeThatBeganFarBackIsNotSent()
    {
        const Document document =
            markdownOf("A `" + QByteArray("code ").repeated(5000).toStdString() + "` b");
        QCOMPARE(blocksSent(document, {10'000, 12'000}), QStringList());
        QCOMPARE(blocksSent(document, {20'000, document.text.size()}), QStringList{u"b"_s});
    }

    void aDocumentThatIsAssignedToForgetsItsLabels()
    {
        Document document = markdownOf("See [a] here.\n\n[a]: b");
        QCOMPARE(blocksSent(document), QStringList{u"See <1/> here."_s});
        document = markdownOf("See [a] here.");
        QCOMPARE(blocksSent(document), QStringList{u"See [a] here."_s});
    }

    void anEchoGivesBackAnyMarkdownHoweverItIsCut()
    {
        static constexpr auto parts = std::to_array<std::string_view>(
            {"word", "é",   " ",    " ",    "\n",  "\n\n",       "\r\n", "*",     "**",  "_",
             "`",    "[",   "]",    "](u)", "![",  "[1]",        "<1>",  "</1>",  "<b>", "# ",
             "> ",   "- ",  "|",    "|-|",  "\\",  "```",        "    ", "~~",    "$$",  "[^n]",
             ": ",   "===", "{#a}", "<",    "1. ", "http://a.b", "\t",   "\u00A0"});
        QRandomGenerator random(6);
        for (int round = 0; round < 3000; ++round) {
            const Document document = markdownOf(randomJoin(random, parts, 40));
            const std::string_view text = document.text;
            const ByteOffset cut = codePointStart(text, random.bounded(static_cast<quint32>(text.size())));
            ByteOffset reached = 0;
            for (const ByteRange request : {ByteRange{0, cut}, ByteRange{cut, text.size()}}) {
                const std::vector<UnitPart> unitParts = unitPartsIn(document, request);
                std::vector<std::string> sent;
                sent.reserve(unitParts.size());
                for (const UnitPart &part : unitParts)
                    sent.push_back(withTags(text, part));
                const MarkedBlocks returned = splitAtMarkers(withMarkers(sent), unitParts.size());
                for (std::size_t index = 0; const UnitPart &part : unitParts) {
                    const PartAnswer answer = readTags(text, part, returned.blocks[index++].value_or("?"));
                    QCOMPARE(toQString(plainText(text, part, answer.content)),
                             toQString(part.range.of(text)));
                    QVERIFY2(!answer.lostFormatting && part.range.begin >= reached, document.text.c_str());
                    reached = part.range.end;
                }
            }
        }
    }

    void whateverComesBackEveryMarkOfAFileIsThereOnce()
    {
        static constexpr auto unitParts =
            std::to_array<std::string_view>({"a", " ", "<1>", "</1>", "<1/>", "<2>", "</2>", "<2/>", "<3>",
                                             "</3>", "<3/>", "<4>", "</4>", "<5/>"});
        QRandomGenerator random(7);
        for (int round = 0; round < 5000; ++round) {
            const Document document = randomUnit(random);
            const auto size = static_cast<quint32>(document.text.size());
            const ByteOffset begin = random.bounded(size);
            for (const UnitPart &part : unitPartsIn(document, {begin, begin + random.bounded(size)})) {
                const std::string block = randomJoin(random, unitParts, random.bounded(12));
                QVERIFY2(holdsEachMarkOnceAndNested(part, readTags(document.text, part, block).content),
                         (withTags(document.text, part) + " -> " + block).c_str());
            }
        }
    }
};

CW_REGISTER_TEST(MarkingTest)

} // namespace cw::test

#include "marking_test.moc"
