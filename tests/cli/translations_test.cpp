#include "core/base/application.h"
#include "tests/cli/command_line.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace cw::test {

class TranslationsTest : public QObject
{
    Q_OBJECT

    /// What a program fills in, and what a user has to type as it stands.
    static QSet<QString> fixedPartsOf(const QString &text)
    {
        static const QRegularExpression fixed(
            u"%L?[\\dn]|\\{\\{\\w+\\}\\}|(?<![\\w-])--[a-z][a-z-]+|\\b[a-z_]{3,}(?:\\.[a-z_]{3,})+\\b|\\*\\.\\w+|\\b[A-Z]+(?:_[A-Z]+)+\\b"_s);
        QSet<QString> parts;
        for (const QRegularExpressionMatch &match : fixed.globalMatch(text))
            parts.insert(match.captured());
        return parts;
    }

    static bool fits(const QString &source, const QString &translation)
    {
        const QSet<QString> wanted = fixedPartsOf(source);
        const QSet<QString> given = fixedPartsOf(translation);
        const auto isPlaceholder = [](const QString &part) { return part.startsWith(u'%'); };
        return !translation.trimmed().isEmpty() && given.contains(wanted)
               && std::ranges::none_of(given - wanted, isPlaceholder);
    }

private slots:
    void everyStringIsTranslatedWithItsPlaceholders_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : interfaceLanguages().mid(1))
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyStringIsTranslatedWithItsPlaceholders()
    {
        QFETCH(QString, language);
        QXmlStreamReader xml(
            toByteArray(readFixture(sourcePath("translations/chunkwright_%1.ts"_L1.arg(language)))));
        QStringList faulty;
        QString source;
        bool isPlural = false;
        int texts = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                isPlural = xml.attributes().hasAttribute("numerus"_L1);
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.attributes().hasAttribute("type"_L1)) {
                faulty.append(source);
            } else if (xml.name() == (isPlural ? u"numerusform"_s : u"translation"_s)) {
                ++texts;
                if (!fits(source, xml.readElementText()))
                    faulty.append(source);
            }
        }
        QCOMPARE(faulty.join(u'\n'), QString());
        QVERIFY(!xml.hasError() && texts > 1000);
    }

    void theLanguageFollowsTheSystemUnlessItIsChosen_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the system's") << u"de_DE.UTF-8"_s << QString() << u"von 10 bis 20.000"_s;
        QTest::newRow("chosen") << u"C.UTF-8"_s << u"de"_s << u"von 10 bis 20.000"_s;
        QTest::newRow("English, chosen") << u"de_DE.UTF-8"_s << u"en"_s << u"from 10 to 20,000"_s;
        QTest::newRow("no catalogue") << u"it_IT.UTF-8"_s << QString() << u"from 10 to 20.000"_s;
        QTest::newRow("Simplified Chinese") << u"zh_SG.UTF-8"_s << QString() << u"整数"_s;
        QTest::newRow("Traditional is not") << u"zh_TW.UTF-8"_s << QString() << u"from 10 to 20,000"_s;
    }

    void theLanguageFollowsTheSystemUnlessItIsChosen()
    {
        QFETCH(QString, system);
        QFETCH(QString, chosen);
        QFETCH(QString, expected);
        CommandLine cli;
        cli.environment.insert(u"LC_ALL"_s, system);
        cli.environment.insert(u"CHUNKWRIGHT_LANGUAGE"_s, chosen);
        CW_VERIFY_CONTAINS(cli.run("run - --words 1").messages, expected);
    }

    void pluralsAreLocalAndJsonIsNot()
    {
        CommandLine cli;
        cli.write("a.txt", prose(60));
        const std::string english = cli.run("estimate a.txt").output;
        cli.environment.insert(u"CHUNKWRIGHT_LANGUAGE"_s, u"fr"_s);
        QCOMPARE(cli.run("estimate a.txt").output, english);
        CW_VERIFY_CONTAINS(cli.run("run a.txt").messages, u"1 segment ");
        CW_VERIFY_CONTAINS(cli.run("run a.txt --set chunking.size=500").messages, u" segments ");
    }
};

CW_REGISTER_TEST(TranslationsTest)

} // namespace cw::test

#include "translations_test.moc"
