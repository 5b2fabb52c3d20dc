#include "core/base/byte_block.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QUuid>

#include <nlohmann/json.hpp>

namespace cw::test {

using namespace std::chrono_literals;

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void conversionKeepsALeadingByteOrderMark() { QCOMPARE(toQString("\uFEFFa").toStdString(), "\uFEFFa"); }

    void trimmingKnowsUnicodeSpaces()
    {
        QCOMPARE(trimmed("\u3000\r\n à b\u00A0\x1F\t"), "à b");
        QVERIFY(isBlank(" \u2028\uFEFF"));
        QCOMPARE(trimmed("a \x80"), "a \x80");
    }

    void aBlockOfBytesAnswersForEachAndReadsNulPastTheEnd()
    {
        std::string text;
        for (int value = 255; value > 0; --value)
            text += static_cast<char>(value);
        for (std::size_t offset = 0; offset <= text.size(); ++offset) {
            const auto where = [&](unsigned first, unsigned last) {
                ByteMask mask = 0;
                for (std::size_t i = 0; i < ByteBlock::size; ++i) {
                    const unsigned byte =
                        offset + i < text.size() ? static_cast<std::uint8_t>(text[offset + i]) : 0;
                    mask |= static_cast<ByteMask>(first <= byte && byte <= last) << i;
                }
                return mask;
            };
            const ByteBlock block(text, offset);
            QCOMPARE(block.nonAscii(), where(0x80, 0xFF));
            QCOMPARE(block.continuations(), where(0x80, 0xBF));
            QCOMPARE(block.between(0x70, 0xF0), where(0x70, 0xF0));
            QCOMPARE(block.equalTo('\xE3'), where(0xE3, 0xE3));
            QCOMPARE(block.equalTo(0), where(0, 0));
        }
    }

    void excerptsAreShortAndWhole()
    {
        QCOMPARE(excerpt(" one\n two ", 20), u"one two"_s);
        QCOMPARE(excerpt("ab𠮷c", 3), u"ab…"_s);
    }

    void jsonOfAnyShapeIsSafeToRead()
    {
        const Json json = must(parseJson(R"({"a": [{"b": "text", "n": 3, "x": 1.5}]})"));
        QCOMPARE(stringAt(json, "a/0/b"), "text");
        QCOMPARE(integerAt(json, "a/0/n"), 3);
        QVERIFY(!integerAt(json, "a/0/x"));
        QVERIFY(valueAt(json, "a/1/b").is_null());
        QVERIFY(valueAt(json, "a/0/b/c").is_null());
    }

    void badJsonIsAnErrorThatNamesTheCause()
    {
        CW_VERIFY_CONTAINS(errorOf(parseJson("{\n\"a\": ,\n}")), u"line 2");
        CW_VERIFY_CONTAINS(errorOf(parseJson(std::string(100'000, '['))), u"nested");
        CW_VERIFY_CONTAINS(errorOf(parseJson("1e999")), u"too large");
        CW_VERIFY_OK(parseJson("\"\\\"" + std::string(1000, '[') + '"'));
    }

    void figuresReadWell()
    {
        QCOMPARE(formatMoney(fromDollars(3.1)), u"$3.10"_s);
        QCOMPARE(formatMoney(fromDollars(0.028)), u"$0.028"_s);
        QCOMPARE(formatMoney(Money()), u"$0.00"_s);
        QCOMPARE(formatCompact(Tokens(1962)), u"1,962"_s);
        QCOMPARE(formatCompact(Tokens(162'400)), u"162k"_s);
        QCOMPARE(formatCompact(Tokens(999'900)), u"1.0M"_s);
        QCOMPARE(formatDuration(11'200ms), u"11.2 s"_s);
        QCOMPARE(formatDuration(238s), u"3 min 58 s"_s);
        QCOMPARE(formatDuration(59'900ms), u"1 min"_s);
    }

    void digestsTellFieldsApart()
    {
        QVERIFY(digestOf({"ab", "c"}) != digestOf({"a", "bc"}));
        QCOMPARE(QUuid(uuidFromDigest(sha256("a"))).version(), QUuid::Random);
    }

    void filesAreReadUpToTheLimit()
    {
        const QTemporaryDir folder;
        const QString path = writeFixture(folder.filePath(u"five"_s), "12345");
        QCOMPARE(must(readFile(path, 5)), "12345");
        CW_VERIFY_CONTAINS(errorOf(readFile(path, 4)),
                           u"larger than the limit of 4 bytes; check that it is the right file");
        CW_VERIFY_CONTAINS(errorOf(readFile(path, 4, IfTooLarge::Split)), u"split it");
        CW_VERIFY_CONTAINS(errorOf(readFile(folder.filePath(u"none"_s), 5)), u"does not exist");
        CW_VERIFY_CONTAINS(errorOf(writeFile(folder.filePath(u"no/such"_s), "a")), u"could not be written");
    }
};

CW_REGISTER_TEST(BaseTest)

} // namespace cw::test

#include "base_test.moc"
