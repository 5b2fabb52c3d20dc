#include "core/provider/local/local_model.h"
#include "core/provider/local/model_download.h"
#include "core/tokenizer/tokenizer.h"
#include "tests/provider/profiles.h"
#include "tests/support/server/model_file.h"
#include "tests/support/server/model_hub.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace cw::test {

class LocalModelTest : public QObject
{
    Q_OBJECT

    static Result<> download(const std::stop_token &stop = {})
    {
        return downloadModel(offeredModels().front(), [](qint64, qint64) {}, stop);
    }

    QString written(const QString &name, const std::string &bytes) const
    {
        return writeFixture(m_folder.filePath(name), bytes);
    }

    QTemporaryDir m_folder;
    const std::string m_weights = prose(400);

private slots:
    void cleanup() { must(deleteModel(offeredModels().front())); }

    void theWindowAndTheSlotsFollowTheMemory()
    {
        const QString path = written(u"a.gguf"_s, modelFile());
        const auto on = [&path](double gigabytes, int cores, std::optional<Tokens> window = {}) {
            const auto model = planLocalModel(path, false, window, {std::llround(gigabytes * 1e9), cores});
            return model ? u"%1 x %2"_s.arg(model->parallel).arg(model->window.count())
                         : model.error().message;
        };
        QCOMPARE(on(64, 16), u"4 x 8192"_s);
        QCOMPARE(on(64, 2), u"1 x 8192"_s);
        QCOMPARE(on(4, 16), u"2 x 8192"_s);
        QCOMPARE(on(1.5, 16), u"1 x 4096"_s);
        QCOMPARE(on(8, 16, Tokens(30'000)), u"1 x 30000"_s);
        CW_VERIFY_CONTAINS(on(0.5, 16), u"of memory");
    }

    void chunksAreCountedWithTheModelsOwnTokenizer()
    {
        const auto tokenizerOf = [this](const char *scheme) {
            const QString path =
                written(u"%1.gguf"_s.arg(QLatin1StringView(scheme)), modelFile("plain", scheme));
            return must(
                loadTokenizer(profileOf("'provider':'local','name':'" + path.toStdString() + "'").tokenizer));
        };
        QCOMPARE(tokenizerOf("qwen2")->count("boats, é"), Tokens(6));
        QCOMPARE(tokenizerOf("smollm")->count("boat 12"), Tokens(4));
        QVERIFY(!tokenizerOf("another")->isExact());
    }

    void aFileThatIsCutOrScrambledIsRefusedOrRead()
    {
        const std::string whole = modelFile();
        for (std::size_t size = 0; size < whole.size(); size += 7)
            CW_VERIFY_CONTAINS(
                errorOf(planLocalModel(written(u"cut.gguf"_s, whole.substr(0, size)), false, {})),
                u"not a GGUF");
        for (std::size_t place = 0; place < 600; ++place) {
            const auto model = planLocalModel(
                written(u"odd.gguf"_s, std::string(whole).replace(place, 1, "\xFF")), false, {});
            QVERIFY(!model || (model->window > Tokens(0) && model->window <= Tokens(8192)));
        }
    }

    void aDownloadGoesOnWhereItStopped()
    {
        ModelHub hub(m_weights);
        hub.dropsAt = 50'000;
        CW_VERIFY_CONTAINS(errorOf(download()), u"goes on where it stopped");
        QVERIFY(!offeredModels().front().isDownloaded());
        QCOMPARE(bytesDownloaded(offeredModels().front()), 50'000);

        // Qt may have sent the dropped request twice.
        hub.bytesSent = 0;
        hub.dropsAt = std::string::npos;
        CW_VERIFY_OK(download());
        QVERIFY(readFixture(offeredModels().front().path()) == m_weights);
        QCOMPARE(hub.bytesSent.load(), m_weights.size() - 50'000);
    }

    void aPartOfAnotherVersionIsNotContinued()
    {
        {
            ModelHub earlier(prose(400, 2));
            earlier.dropsAt = 50'000;
            QVERIFY(!download());
        }
        const ModelHub hub(m_weights);
        CW_VERIFY_OK(download());
        QCOMPARE(bytesDownloaded(offeredModels().front()), 0);
    }

    void aWrongChecksumLeavesNoFile()
    {
        ModelHub hub(m_weights);
        hub.corrupts = true;
        CW_VERIFY_CONTAINS(errorOf(download()), u"checksum");
        QVERIFY(!offeredModels().front().isDownloaded());
        QCOMPARE(bytesDownloaded(offeredModels().front()), 0);
    }

    void theFreeSpaceIsCheckedFirst()
    {
        ModelHub hub(m_weights);
        hub.listedSize = qint64{1} << 52;
        CW_VERIFY_CONTAINS(errorOf(download()), u"make room");
        QCOMPARE(hub.bytesSent.load(), 0U);
    }
};

CW_REGISTER_TEST(LocalModelTest)

} // namespace cw::test

#include "local_model_test.moc"
