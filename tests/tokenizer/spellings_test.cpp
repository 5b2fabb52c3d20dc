#include "core/tokenizer/hashing.h"
#include "core/tokenizer/spellings.h"
#include "tests/support/testing.h"

#include <set>

namespace cw::test {

class SpellingsTest : public QObject
{
    Q_OBJECT

private slots:
    void standInsGiveTheBytesThatCannotBePrinted()
    {
        QVERIFY(bpe::bytesSpeltBy("\u0120a\u010A\u00E9\u0143") == " a\n\xE9\xAD");
        for (const std::string_view unspelt :
             {"", "a b", "\u00AD", "\u0144", "\u2581", "a\xC4", "\xC4!", "\xA1\xA1"})
            QVERIFY(bpe::bytesSpeltBy(unspelt).empty());
    }

    void exactlyOneCharacterSpellsEachByte()
    {
        std::string spelt;
        for (char16_t character = 0; character < 0x1000; ++character)
            spelt += bpe::bytesSpeltBy(QString(QChar(character)).toStdString());
        QCOMPARE(spelt.size(), 256U);
        QCOMPARE(std::set(spelt.begin(), spelt.end()).size(), 256U);
    }

    void tokensThatDifferInOneByteAreSpreadOut()
    {
        for (std::size_t size = 1; size <= 24; ++size) {
            for (std::size_t place = 0; place < size; ++place) {
                std::string token(size, 'a');
                std::set<std::size_t> starts;
                for (int byte = 0; byte < 256; ++byte) {
                    token[place] = static_cast<char>(byte);
                    starts.insert(bpe::firstSlot(bpe::hashBytes(token)) % (1U << 16U));
                }
                QVERIFY2(starts.size() > 256 * 9 / 10, qPrintable(u"byte %1 of %2"_s.arg(place).arg(size)));
            }
        }
    }
};

CW_REGISTER_TEST(SpellingsTest)

} // namespace cw::test

#include "spellings_test.moc"
