#include "core/tokenizer/spellings.h"
#include "tests/support/testing.h"

#include <set>

namespace cw::test {

class SpellingsTest : public QObject
{
    Q_OBJECT

    /// A text of the size for each value of the byte at the place.
    static std::vector<std::uint64_t> hashesDifferingAt(std::size_t place, std::size_t size)
    {
        std::vector<std::uint64_t> hashes;
        std::string spelling(size, 'a');
        for (int byte = 0; byte < 256; ++byte) {
            spelling[place] = static_cast<char>(byte);
            hashes.push_back(bpe::hashBytes(spelling));
        }
        return hashes;
    }

private slots:
    void standInsGiveTheBytesThatCannotBePrinted()
    {
        std::string bytes;
        QVERIFY(bpe::appendSpelt("\u0120a\u010A\u00E9\u0143", bytes));
        QCOMPARE(bytes, std::string(" a\n\xE9\xAD"));
        for (const std::string_view unspelt : {"", "a b", "\u00AD", "\u0144", "\u2581"})
            QVERIFY(!bpe::appendSpelt(unspelt, bytes));
    }

    void spellingsThatDifferInOneByteAreSpreadOutAndFound()
    {
        for (std::size_t size = 1; size <= 24; ++size) {
            for (std::size_t place = 0; place < size; ++place) {
                const std::vector<std::uint64_t> hashes = hashesDifferingAt(place, size);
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
