#include "tests/fuzz/fuzz_targets.h"
#include "tests/support/testing.h"

#include <QDir>

namespace cw::test {

/// The fuzzers' seeds, and each input with which one has found a fault.
class FuzzCorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPromiseHolds_data()
    {
        QTest::addColumn<int>("target");
        QTest::addColumn<QString>("file");
        for (int index = 0; const FuzzTarget &target : fuzzTargets()) {
            const QDir folder(sourcePath("tests/fuzz/data/"_L1 + toQString(target.name)));
            QVERIFY2(!folder.isEmpty(), qPrintable(folder.path()));
            for (const QString &name : folder.entryList(QDir::Files))
                QTest::newRow(qPrintable(folder.dirName() + u'/' + name)) << index << folder.filePath(name);
            ++index;
        }
    }

    /// A target ends the program at a promise that is broken.
    void everyPromiseHolds()
    {
        QFETCH(int, target);
        QFETCH(QString, file);
        fuzzTargets()[target].run(readFixture(file));
    }
};

CW_REGISTER_TEST(FuzzCorpusTest)

} // namespace cw::test

#include "fuzz_corpus_test.moc"
