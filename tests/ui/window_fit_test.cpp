#include "core/base/application.h"
#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <QFontInfo>
#include <QTranslator>

namespace cw::test {

class WindowFitTest : public QObject
{
    Q_OBJECT

private slots:
    /// The widest of the common interface fonts, and the only one that the package brings with it.
    void initTestCase()
    {
        QApplication::setFont(QFont(u"DejaVu Sans"_s, QApplication::font().pointSize()));
        QCOMPARE(QFontInfo(QApplication::font()).family(), u"DejaVu Sans"_s);
    }

    void cleanup() { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>()); }

    void theWindowFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("preset");
        for (const QString &language : interfaceLanguages()) {
            for (const QString &preset : {u"translate"_s, u"summarize"_s})
                QTest::addRow("%s, %s", qPrintable(language), qPrintable(preset)) << language << preset;
        }
    }

    void theWindowFitsASmallScreen()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, preset);
        installLanguage(language);
        const QSize small(1024, 700);
        const WindowDriver driver(settingsOf({u"model.provider=echo"_s, "task.preset="_L1 + preset,
                                              u"task.target_language=French"_s}),
                                  small);
        driver.trigger("openSample");
        driver.settle();
        driver.run();
        QTRY_VERIFY(driver.find("history").isVisible());
        for (const char *view : {"showChunks", "showRun", "showResult"}) {
            driver.trigger(view);
            driver.settle();
            QCOMPARE(driver.window().size(), small);
        }
    }
};

CW_REGISTER_TEST(WindowFitTest)

} // namespace cw::test

#include "window_fit_test.moc"
