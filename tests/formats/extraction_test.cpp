#include "core/document/structure_json.h"
#include "core/formats/extraction_builder.h"
#include "core/formats/package/zip.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {
namespace {

Document documentOfEveryBlock()
{
    ExtractionBuilder builder({});
    builder.addHeading(1, {"Größe"}, "1.");
    const std::vector<InlineMark> marks{
        {MarkKind::Open, {0, 0}}, {MarkKind::Close, {4, 4}}, {MarkKind::Object, {8, 12}}};
    builder.addParagraph({" One two[^1] ", marks});
    builder.openFootnote("1");
    builder.addParagraph({"A note."});
    builder.close();
    builder.startPage();
    builder.openListItem();
    builder.addParagraph({"Outer"});
    builder.openListItem("Step 1");
    builder.addCode("\n  run()\n");
    builder.close();
    builder.close();
    builder.openListItem();
    builder.addParagraph({" "});
    builder.close();
    builder.openTable();
    for (const auto &row : {std::array{"A", "", "C"}, std::array{"", "", ""}, std::array{"", "x\ny", ""}}) {
        builder.startRow();
        for (const char *cell : row) {
            builder.startCell();
            builder.addParagraph({cell});
        }
    }
    builder.close();
    builder.extraction().removed = {{"Page", {1, 2}}};
    builder.extraction().pageLabels = {"i", "ii"};
    builder.extraction().notices = {u"Look."_s};
    return must(builder.finish(pdfFormat));
}

} // namespace

class ExtractionTest : public QObject
{
    Q_OBJECT

private slots:
    void laysOutEveryKindOfBlock()
    {
        const Document document = documentOfEveryBlock();
        QCOMPARE(toQString(document.text),
                 u"1. Größe\n\nOne two[^1]\n\n[^1]: A note.\n\n- Outer\n  Step\u00A01\n  run()\n\n"
                 "| A | | C |\n| --- | --- | --- |\n| | x y | |\n"_s);
        QCOMPARE(faultInBlocks(document), QString());
        QCOMPARE(document.headingPathAt(20), std::vector<std::string>{"1. Größe"});
        QCOMPARE(document.pageBreaks, std::vector<ByteOffset>{document.text.find("- Outer")});
        const std::vector<TextUnit> &units = document.extraction->units;
        QCOMPARE(units.size(), 7U);
        QCOMPARE(units[1].range.of(document.text), "One two[^1]");
        QCOMPARE(units[1].marks[0].range.begin, units[1].range.begin);
        QCOMPARE(units[1].marks[2].range.of(document.text), "[^1]");
    }

    void haltsAtTheLimitAndWhenCancelled()
    {
        ExtractionBuilder small({.maxTextBytes = 10});
        small.addParagraph({"More than ten bytes."});
        QVERIFY(small.isHalted());
        CW_VERIFY_CONTAINS(errorOf(small.finish(pdfFormat)), u"larger than the limit");

        std::stop_source stop;
        ExtractionBuilder cancelled({.stop = stop.get_token()});
        stop.request_stop();
        QCOMPARE(cancelled.finish(pdfFormat).error().kind, ErrorKind::Cancelled);
    }

    void structureComesBackFromJson()
    {
        const Document document = documentOfEveryBlock();
        const Json stored = must(parseJson(toJsonText(structureToJson(document))));
        const Document restored = must(withStructureFromJson({.text = document.text}, stored));
        QCOMPARE(structureToJson(restored), stored);
        QCOMPARE(faultInBlocks(restored), QString());
        QVERIFY(*restored.extraction == *document.extraction);
        QCOMPARE(restored.pageBreaks, document.pageBreaks);
    }

    void aChangedStructureIsRefusedOrStillSound()
    {
        const Document document = documentOfEveryBlock();
        const Json stored = structureToJson(document);
        CW_VERIFY_CONTAINS(errorOf(withStructureFromJson({.text = "Short."}, stored)), u"damaged");
        const Json leaves = stored.flatten();
        for (const auto &leaf : leaves.items()) {
            for (const Json &value : {Json(-1), Json(0), Json(7), Json(1'000'000), Json("x"), Json()}) {
                Json changed = stored;
                changed[Json::json_pointer(leaf.key())] = value;
                const Result<Document> restored = withStructureFromJson({.text = document.text}, changed);
                if (!restored)
                    continue;
                QCOMPARE(faultInBlocks(*restored), QString());
                QVERIFY(restored->extraction->units.back().range.end <= document.text.size());
            }
        }
    }

    void zipEntriesAreWrittenReplacedAndRead()
    {
        const std::vector<ZipEntry> entries{{"mimetype", "text/x", false}, {"a/é", prose(20)}, {"b", ""}};
        const std::string first = must(writeZip(entries));
        QCOMPARE(first.substr(30, 14), "mimetypetext/x");
        QCOMPARE(must(writeZip(entries)), first);

        const std::string second = must(replaceInZip(first, std::vector<ZipEntry>{{"b", "new"}}));
        const std::size_t untouched = first.rfind("PK\3\4");
        QCOMPARE(second.substr(0, untouched), first.substr(0, untouched));
        ZipReader reader = must(ZipReader::open(second, {}));
        QCOMPARE(must(reader.read("a/é", 1'000'000)), prose(20));
        QCOMPARE(must(reader.read("B", 3)), "new");
        CW_VERIFY_CONTAINS(errorOf(reader.read("b", 2)), u"limit");
        CW_VERIFY_CONTAINS(errorOf(reader.read("c", 2)), u"missing");
    }

    void badArchivesAreRefused()
    {
        const std::string archive = must(writeZip(std::vector<ZipEntry>{{"a", std::string(100'000, 'x')}}));
        CW_VERIFY_CONTAINS(errorOf(ZipReader::open(archive, {.maxUnpackedBytes = 99'999})), u"limit");
        CW_VERIFY_CONTAINS(errorOf(ZipReader::open(archive.substr(0, archive.size() - 30), {})), u"cut off");

        constexpr std::size_t checksumField = 16;
        constexpr std::size_t sizeField = 26;
        for (const std::size_t field : {checksumField, sizeField}) {
            std::string lying = archive;
            lying[lying.rfind("PK\1\2") + field] ^= 1;
            CW_VERIFY_CONTAINS(errorOf(must(ZipReader::open(lying, {})).read("a", 1'000'000)), u"damaged");
        }
    }
};

CW_REGISTER_TEST(ExtractionTest)

} // namespace cw::test

#include "extraction_test.moc"
