#include "core/store/store.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <random>
#include <set>

namespace cw::test {

class EarlierCutsTest : public QObject
{
    Q_OBJECT

    static std::set<std::string> ownedTexts(const Job &job)
    {
        std::set<std::string> texts;
        for (const Chunk &chunk : job.documents.front().chunks)
            texts.emplace(chunk.owned().of(job.documents.front().document->text));
        return texts;
    }

    static std::ptrdiff_t newChunks(const Job &before, const Job &after)
    {
        const auto old = ownedTexts(before);
        return std::ranges::count_if(ownedTexts(after),
                                     [&old](const std::string &text) { return !old.contains(text); });
    }

    static EarlierChunks chunksFound(const Job &earlier, const std::string &text)
    {
        const QTemporaryDir folder;
        Store store(folder.path());
        must(store.open({}).takeResult());
        must(store.create(std::make_shared<const Job>(earlier), SessionPurpose::Run).takeResult());
        const auto document = std::make_shared<const Document>(Document{.text = text});
        return must(store.earlierChunks({document}, earlier.cuttingKey).takeResult()).front();
    }

private slots:
    void anEditChangesOnlyTheChunksRoundIt()
    {
        const QTemporaryDir folder;
        Store store(folder.path());
        must(store.open({}).takeResult());
        std::mt19937 random(3);
        for (const char *strategy : {"hybrid", "token", "semantic"}) {
            const Settings settings = jobSettings(
                std::string("chunking.size=200 chunking.min_size=50 chunking.strategy=") + strategy);
            std::string text = prose(300);
            Job before = makeJob({text}, settings, &store);
            for (unsigned edit = 0; edit < 12; ++edit) {
                must(store.create(std::make_shared<const Job>(before), SessionPurpose::Run).takeResult());
                QVERIFY(makeJob({text}, settings, &store).documents.front().chunks
                        == before.documents.front().chunks);
                const ByteOffset place =
                    edit < 2 ? edit * text.size() : text.rfind("Entry", random() % text.size());
                text.replace(place, edit % 3 == 2 ? 90 : 0, prose(1, 100 + edit) + '\n');
                Job after = makeJob({text}, settings, &store);
                QVERIFY2(newChunks(before, after) <= 3,
                         qPrintable(u"%1, edit %2"_s.arg(QLatin1StringView(strategy)).arg(edit)));
                before = std::move(after);
            }
        }
    }

    void theEndOfAnOldTextIsNoCutInsideANewOne()
    {
        const std::string old = paragraphs(3) + "\nAnd in the morning the last of the boa";
        const Job job = makeJob({old}, jobSettings("chunking.size=70"));
        QCOMPARE(chunksFound(job, "x " + old).back().owned.end, old.size() + 2);
        QVERIFY(chunksFound(job, old + "ts came home.").back().owned.end < old.size());
    }

    void textThatRepeatsItselfIsSearchedInBoundedTime()
    {
        std::string old(200'000, 'a');
        for (ByteOffset place = 4000; place < old.size(); place += 8000)
            old[place] = 'b';
        const Job job = makeJob(
            {old}, jobSettings("chunking.size_unit=characters chunking.size=8000 chunking.overlap=0"));
        QVERIFY(chunksFound(job, std::string(2'000'000, 'a')).empty());
    }
};

CW_REGISTER_TEST(EarlierCutsTest)

} // namespace cw::test

#include "earlier_cuts_test.moc"
