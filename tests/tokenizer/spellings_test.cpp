#include "core/tokenizer/spellings.h"
#include "tests/support/testing.h"

#include <set>

namespace cw::test {

class SpellingsTest : public QObject
{
    Q_OBJECT

    static std::uint64_t hashOf(const std::string &spelling, char padding)
    {
        const std::string padded = spelling + std::string(bpe::TokenList::padding, padding);
        return bpe::hashSpelling(std::string_view(padded).substr(0, spelling.size()));
    }

    /// A text of the size for each value of the byte at the place.
    static std::vector<std::uint64_t> hashesDifferingAt(std::size_t place, std::size_t size, bool isPadded)
    {
        std::vector<std::uint64_t> hashes;
        std::string spelling(size, 'a');
        for (int byte = 0; byte < 256; ++byte) {
            spelling[place] = static_cast<char>(byte);
            hashes.push_back(isPadded ? hashOf(spelling, ' ') : bpe::hashBytes(spelling));
        }
        return hashes;
    }

private slots:
    void standInsGiveTheBytesThatCannotBePrinted()
    {
        std::string buffer;
        QVERIFY(bpe::bytesSpeltBy("\u0120a\u010A\u00E9\u0143", buffer) == " a\n\xE9\xAD");
        for (const std::string_view unspelt :
             {"", "a b", "\u00AD", "\u0144", "\u2581", "a\xC4", "\xC4!", "\xA1\xA1", "\xC1\xA1"})
            QVERIFY(bpe::bytesSpeltBy(unspelt, buffer).empty());
    }

    void exactlyOneCharacterSpellsEachByte()
    {
        std::string buffer;
        std::string spelt;
        for (char16_t character = 0; character < 0x1000; ++character)
            spelt += bpe::bytesSpeltBy(QString(QChar(character)).toStdString(), buffer);
        QCOMPARE(spelt.size(), 256U);
        QCOMPARE(std::set(spelt.begin(), spelt.end()).size(), 256U);
    }

    void whatFollowsASpellingIsNotHashed()
    {
        for (std::size_t size = 1; size <= 40; ++size)
            QCOMPARE(hashOf(std::string(size, 'a'), 'a'), hashOf(std::string(size, 'a'), 'b'));
    }

    void spellingsThatDifferInOneByteAreSpreadOutAndFound_data()
    {
        QTest::addColumn<bool>("isPadded");
        QTest::newRow("hashBytes") << false;
        QTest::newRow("hashSpelling") << true;
    }
    void spellingsThatDifferInOneByteAreSpreadOutAndFound()
    {
        QFETCH(bool, isPadded);
        for (std::size_t size = 1; size <= 24; ++size) {
            for (std::size_t place = 0; place < size; ++place) {
                const std::vector<std::uint64_t> hashes = hashesDifferingAt(place, size, isPadded);
                const bpe::SpellingIndex index(hashes);
                std::set<std::size_t> starts;
                for (bpe::TokenId id = 0; id < hashes.size(); ++id) {
                    QCOMPARE(index.find(hashes[id]), id);
                    starts.insert(bpe::firstSlot(hashes[id]) % (1U << 16U));
                }
                QVERIFY2(starts.size() > hashes.size() * 9 / 10,
                         qPrintable(u"byte %1 of %2"_s.arg(place).arg(size)));
            }
        }
    }

    void tokensThatCannotBeToldApartAreNotFound()
    {
        const std::uint64_t shared = bpe::hashBytes("shared");
        const std::uint64_t single = bpe::hashBytes("single");
        const bpe::SpellingIndex index(std::vector{shared, single, shared, shared});
        QCOMPARE(index.find(shared), bpe::idLimit);
        QCOMPARE(index.find(single), 1U);
        QCOMPARE(index.find(bpe::hashBytes("absent")), bpe::idLimit);
    }
};

CW_REGISTER_TEST(SpellingsTest)

} // namespace cw::test

#include "spellings_test.moc"
