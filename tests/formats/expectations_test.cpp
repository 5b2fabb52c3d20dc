// Holds real documents against the phrases that expect.json, in the same folder, lists for each of them.

#include "core/formats/reader.h"
#include "tests/formats/block_outline.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw::test {
namespace {

QStringList phrasesAt(const QJsonObject &entry, QStringView key)
{
    return entry[key].toVariant().toStringList();
}

QStringList notFoundInOrder(const QString &text, const QStringList &phrases)
{
    QStringList missing;
    qsizetype from = 0;
    for (const QString &phrase : phrases) {
        const qsizetype found = text.indexOf(phrase, from);
        if (found < 0)
            missing += phrase;
        else
            from = found + phrase.size();
    }
    return missing;
}

QStringList foundAnywhere(const QString &text, QStringList phrases)
{
    phrases.removeIf([&text](const QString &phrase) { return !text.contains(phrase); });
    return phrases;
}

} // namespace

class ExpectationsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEntryHolds_data()
    {
        const std::optional<QString> list = externalDocument(u"expect.json"_s);
        if (!list)
            QSKIP("CHUNKWRIGHT_TEST_DOCUMENTS names no folder with an expect.json.");
        QTest::addColumn<QJsonObject>("entry");
        for (const auto &&entry : QJsonDocument::fromJson(toByteArray(readFixture(*list))).array())
            QTest::newRow(qPrintable(entry.toObject()[u"file"].toString())) << entry.toObject();
    }

    void everyEntryHolds()
    {
        QFETCH(const QJsonObject, entry);
        const QString path = externalDocument(entry[u"file"].toString()).value_or(QString());
        ReadOptions options{.recognisesScans = false};
        if (entry.contains(u"error")) {
            // The name of the file could hold the word.
            CW_VERIFY_CONTAINS(errorOf(readDocument(u"sample"_s, readFixture(path), options)),
                               entry[u"error"].toString());
            if (!entry.contains(u"password"))
                return;
            options.password = entry[u"password"].toString();
        }
        const Result<Document> document = readDocument(path, options);
        CW_VERIFY_OK(document);
        QCOMPARE(faultInBlocks(*document), QString());
        QVERIFY(std::ranges::is_sorted(document->pageBreaks));

        const QString text = toQString(document->text).simplified();
        QCOMPARE(notFoundInOrder(text, phrasesAt(entry, u"contains") + phrasesAt(entry, u"contains_unlocked"))
                     .join(u'|'),
                 QString());
        QCOMPARE(foundAnywhere(text, phrasesAt(entry, u"across_pages")), phrasesAt(entry, u"across_pages"));
        const QStringList boilerplate = phrasesAt(entry, u"boilerplate");
        QCOMPARE(foundAnywhere(text, phrasesAt(entry, u"absent") + boilerplate).join(u'|'), QString());

        if (!boilerplate.isEmpty()) {
            options.removesBoilerplate = false;
            QCOMPARE(
                foundAnywhere(toQString(must(readDocument(path, options)).text).simplified(), boilerplate),
                boilerplate);
        }
    }
};

CW_REGISTER_TEST(ExpectationsTest)

} // namespace cw::test

#include "expectations_test.moc"
