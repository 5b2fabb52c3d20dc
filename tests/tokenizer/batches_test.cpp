// The stages that take many pieces at once must agree with those that take one.

#include "core/tokenizer/bpe_tokenizer.h"
#include "core/tokenizer/merging.h"
#include "core/tokenizer/short_search.h"
#include "tests/support/testing.h"
#include "tests/tokenizer/random_text.h"

namespace cw::test {

class BatchesTest : public QObject
{
    Q_OBJECT

    static const bpe::Encoding &encoding()
    {
        return dynamic_cast<const bpe::BpeTokenizer &>(*must(loadTokenizer(u"o200k_base"_s))).encoding();
    }

    static const bpe::Vocabulary &vocabulary()
    {
        static const bpe::Vocabulary loaded = bpe::Vocabulary::builtIn(u"o200k_base"_s);
        return loaded;
    }

    static std::vector<std::size_t> sureEndsIn(const bpe::JunctionFilter &filter, std::string_view text)
    {
        bpe::EndSet ends(text.size());
        filter.addSureEnds(text, {0, text.size()}, ends);
        return ends.toVector();
    }

    static std::string anyIdeograph(std::mt19937 &random)
    {
        return QString(QChar(static_cast<char16_t>(0x4E00 + random() % 0x5200))).toStdString();
    }

    /// At least so many bytes, with characters that merges join and others that they do not.
    static std::string cjkText(std::mt19937 &random, std::size_t size)
    {
        const auto words = std::to_array<std::string>({"中国", "我们", "ありがとう", "。", "é", "\n"});
        std::string text;
        while (text.size() < size) {
            text += random() % 2 == 0 ? anyIdeograph(random) : words[random() % words.size()];
            text.append(random() % 50 == 0 ? random() % 200 : 0, 'x');
        }
        return text;
    }

private slots:
    void aListHoldsTheEndsOfItsWords()
    {
        std::mt19937_64 random(1);
        for (const bpe::EndMask always : {bpe::EndMask{0}, ~bpe::EndMask{0}}) {
            std::vector<bpe::EndMask> words;
            std::vector<bpe::EndList::Offset> expected{0};
            for (std::size_t word = 0; word < bpe::batchWords; ++word) {
                const bpe::EndMask ends = always | (word % 5 == 0 ? 0 : random());
                words.push_back(ends);
                for (std::size_t bit = 0; bit < bpe::EndSet::wordBits; ++bit) {
                    if ((ends & bpe::bitAt(bit)) != 0)
                        expected.push_back(
                            static_cast<bpe::EndList::Offset>(8 + word * bpe::EndSet::wordBits + bit));
                }
            }
            const bpe::EndList list(words, 7);
            QVERIFY(std::ranges::equal(list.borders(), expected));
        }
    }

    void theCacheTellsPiecesApartByEveryByteAndByTheirSize()
    {
        bpe::PieceCache cache;
        for (std::size_t size = 1; size <= bpe::PieceCache::maxSize; ++size) {
            const std::string piece(size, '\0');
            QCOMPARE(cache.find(piece), 0U);
            const bpe::EndMask ends = bpe::bitAt(size - 1) | bpe::bitAt(size / 3);
            cache.put(piece, ends);
            QCOMPARE(cache.find(piece), ends);
            for (std::size_t place = 0; place < size; ++place)
                QCOMPARE(cache.find(std::string(piece).replace(place, 1, "\x80")), 0U);
        }
    }

    void aBatchFindsWhatWasPutAndListsTheRest()
    {
        for (std::size_t size = 2; size <= bpe::PieceCache::maxSize; ++size) {
            const std::string known = prose(3).substr(0, size);
            const std::string unknown = prose(3).substr(1, size);
            const std::string tooLong(bpe::PieceCache::maxSize + 1, 'x');
            bpe::PieceCache cache;
            cache.put(known, bpe::bitAt(size - 1) | 1U);

            std::string text = "...";
            const std::size_t origin = text.size();
            std::vector<bpe::EndList::Offset> borders{0};
            for (const std::string &piece : {unknown, known, unknown, tooLong})
                borders.push_back(static_cast<bpe::EndList::Offset>(text.append(piece).size() - origin));
            bpe::EndSet ends(text.size());
            bpe::PieceCache::Misses misses;
            cache.findAll({text.data(), origin, borders}, ends, misses);

            using Pieces = std::vector<std::string_view>;
            QCOMPARE(ends.toVector(), (std::vector{origin + size + 1, origin + 2 * size}));
            QVERIFY(misses.fresh == Pieces{unknown});
            QVERIFY(misses.repeated == Pieces{unknown});
            QVERIFY(misses.tooLong == Pieces{tooLong});
            QCOMPARE(cache.find(unknown), 0U);
        }
    }

    void onlyAKnownShortTokenIsSettled()
    {
        std::mt19937 random(5);
        for (const std::size_t count : {0, 1, 7, 8, 9, 33, 64, 65, 1000, 4096}) {
            // Bytes of few values, zero among them, make pieces that differ in little.
            std::string text(count * 8 + bpe::PieceCache::paddedSize * 4, '\0');
            std::ranges::generate(text, [&] { return static_cast<char>(random() % 3 * 0x7F); });
            std::vector<bpe::EndList::Offset> borders{0};
            while (borders.size() <= count) {
                const std::size_t size = 1 + random() % (borders.back() < borders.size() * 7 ? 20 : 4);
                borders.push_back(static_cast<bpe::EndList::Offset>(borders.back() + size));
            }
            const auto pieceAt = [&](std::size_t i) {
                return ByteRange{borders[i], borders[i + 1]}.of(text);
            };
            std::vector<bpe::ShortEntry> table(bpe::bitAt(bpe::shortSlotBits));
            for (std::size_t i = 0; i < count; ++i) {
                if (i % 3 != 0 && pieceAt(i).size() < bpe::leastMediumSize) {
                    const bpe::ShortKey key = bpe::shortKeyOf(pieceAt(i));
                    table[bpe::shortSlot(key)] =
                        bpe::withEnds(key, bpe::bitAt(pieceAt(i).size() - 1) | random() % 2);
                }
            }

            const bpe::ShortSearch search(text.data(), borders, table.data());
            QCOMPARE(search.unsettled().size(), (count + 63) / 64);
            for (std::size_t i = 0; i < count; ++i) {
                bool isToken = false;
                QCOMPARE(search.isShort(i), pieceAt(i).size() < bpe::leastMediumSize);
                if (search.isShort(i)) {
                    const bpe::ShortKey key = bpe::shortKeyOf(pieceAt(i));
                    QVERIFY(bpe::areEqual(search.keyOf(i), key));
                    QVERIFY(&search.entryFor(i) == &table[bpe::shortSlot(key)]);
                    isToken = std::has_single_bit(bpe::endsIn(search.entryFor(i), key));
                }
                const bool isSettled = (search.unsettled()[i / 64] & bpe::bitAt(i % 64)) == 0;
                QCOMPARE(isSettled, isToken);
            }
        }
    }

    void piecesMergedSideBySideAreMergedAsAlone()
    {
        std::mt19937 random(2);
        const std::string text = prose(20) + trickyText(random, 4000, Alphabet::Unicode);
        for (const std::size_t count : {0, 1, 16, 17, 33, 1000}) {
            std::vector<std::string_view> pieces(count);
            for (std::string_view &piece : pieces)
                piece = std::string_view(text).substr(random() % text.size(),
                                                      1 + random() % bpe::maxScanMergeSize);
            std::vector<bpe::EndMask> ends(count);
            bpe::mergeByTurns(vocabulary(), pieces, ends);
            for (std::size_t i = 0; i < count; ++i) {
                QCOMPARE(ends[i], bpe::mergeByTournament(vocabulary(), pieces[i]).words()[0]);
                QCOMPARE(ends[i], bpe::mergeByScan(vocabulary(), pieces[i]));
            }
        }
    }

    void aPieceMayLieAcrossBatchesAnywhere()
    {
        std::mt19937 random(3);
        const std::string opening = prose(200);
        for (const std::size_t size : {14, 15, 63, 64, 65, 66, 130, 70'000}) {
            std::string word(size, ' ');
            std::generate(word.begin() + 1, word.end(), [&] { return "etaoin"[random() % 6]; });
            const Tokens own(std::ssize(bpe::mergeByTournament(vocabulary(), word).toVector()));
            const std::size_t step = size > bpe::batchBytes ? 45 : 1;
            for (std::size_t lead = 0; lead < 135; lead += step) {
                const std::string before = opening.substr(0, bpe::batchBytes - lead - 1) + '.';
                const auto count = [](const std::string &text) {
                    return Tokens(static_cast<std::int64_t>(encoding().count(text)));
                };
                QCOMPARE(count(before + word + " and so on"), count(before) + own + Tokens(3));
            }
        }
    }

    void aMergeOfPartsOfCharactersJoinsAllThatHaveThoseParts()
    {
        const std::string_view text = "中文";
        QCOMPARE(sureEndsIn({}, text), std::vector<std::size_t>{bpe::cjkSize});
        for (std::size_t left = 1; left <= bpe::cjkSize; ++left) {
            for (std::size_t right = 1; right <= bpe::cjkSize; ++right) {
                bpe::JunctionFilter filter;
                filter.addMerge(text.substr(bpe::cjkSize - left, left), text.substr(bpe::cjkSize, right));
                QVERIFY(sureEndsIn(filter, text).empty());
            }
        }
    }

    void mergesThatShareALoneLeadAreEachKept()
    {
        // These end in the same byte.
        const auto lefts = std::to_array<std::string>({"\u4E2D", "\u4E6D", "\u5B2D"});
        bpe::JunctionFilter filter;
        for (const std::string &left : lefts)
            filter.addMerge(left, "\xE6");
        for (const std::string &left : lefts)
            QVERIFY(sureEndsIn(filter, left + "文").empty());
    }

    void sureEndsAreThoseOfEachJunctionAlone()
    {
        const bpe::JunctionFilter &filter = vocabulary().junctions();
        std::mt19937 random(6);
        for (std::size_t size = 1; size < 3 * bpe::batchBytes; size += 1 + size / 20) {
            const std::string text = cjkText(random, size);
            const ByteOffset begin = random() % 2 * (random() % size);
            const ByteRange part{begin, text.size() - random() % 2 * (random() % (size - begin))};
            bpe::EndSet expected(text.size());
            for (ByteOffset offset = part.begin; offset < part.end; ++offset)
                filter.addSureEnds(text, {offset, offset + 1}, expected);

            // With no spare bytes after it, for the sanitizer to see a read past its end.
            const std::vector<char> exact(text.begin(), text.end());
            bpe::EndSet actual(text.size());
            filter.addSureEnds({exact.data(), exact.size()}, part, actual);
            QCOMPARE(actual.toVector(), expected.toVector());
        }
    }

    void runsOfLeadBytesMakeNoFalseSureEnd()
    {
        std::mt19937 random(7);
        std::string text;
        while (text.size() < 3 * bpe::batchBytes) {
            text += cjkText(random, 20);
            for (std::size_t count = random() % 60; count > 0; --count)
                text += static_cast<char>(bpe::firstCjkLead + random() % 7);
        }
        const std::vector<std::size_t> sure = sureEndsIn(vocabulary().junctions(), text);
        QVERIFY(sure.size() > text.size() / 10);
        QVERIFY(std::ranges::includes(bpe::mergeByTournament(vocabulary(), text).toVector(), sure));
    }

    void hardlyAnyJunctionPassesForJoinedThatIsNot()
    {
        // As many merges as o200k_base has of Chinese and Japanese.
        std::mt19937 random(4);
        bpe::JunctionFilter filter;
        for (int i = 0; i < 4200; ++i) {
            const std::string left = anyIdeograph(random);
            filter.addMerge(left, anyIdeograph(random));
        }
        constexpr std::size_t junctions = 50'000;
        std::string text;
        for (std::size_t i = 0; i <= junctions; ++i)
            text += anyIdeograph(random);
        QVERIFY(junctions - sureEndsIn(filter, text).size() < junctions / 500);
    }
};

CW_REGISTER_TEST(BatchesTest)

} // namespace cw::test

#include "batches_test.moc"
