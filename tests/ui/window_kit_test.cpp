#include "tests/ui/support/window_driver.h"
#include "ui/kit/text_fragments.h"

#include <QAccessible>
#include <QAction>
#include <QMenuBar>

#include <random>

namespace cw::test {

class WindowKitTest : public QObject
{
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor &a, const QColor &b)
    {
        const auto luminance = [](const QColor &colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

private slots:
    void textCanBeReadInBothThemes()
    {
        using ui::Ink, ui::Surface;
        for (const auto theme : {ui::ThemeChoice::Dark, ui::ThemeChoice::Light}) {
            ui::applyTheme(theme);
            QVERIFY(contrast(ui::onFill(), fill(Ink::Accent)) >= 4.5);
            for (const Ink ink : {Ink::Text, Ink::Muted, Ink::Accent, Ink::Good, Ink::Warning, Ink::Danger}) {
                for (const QColor &ground :
                     {colour(Surface::Window), colour(Surface::Page), colour(Surface::Control),
                      colour(Surface::Selection), wash(Ink::Accent), wash(Ink::Good), wash(Ink::Warning),
                      wash(Ink::Danger)})
                    QVERIFY2(contrast(colour(ink), ground) >= 4.5,
                             qPrintable(colour(ink).name() + ground.name()));
            }
        }
    }

    void rowsShowEveryCharacterOnce()
    {
        const std::array<std::string, 8> parts{"word ",     "\n", "\r\n", "\n\n",
                                               " \r\n\r\n", "\r", "𠮷",   std::string(2500, 'x')};
        const auto ink = [](std::string text) {
            std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\r' || byte == '\n'; });
            return text;
        };
        std::mt19937 random(5);
        for (int round = 0; round < 300; ++round) {
            std::array<std::string, 2> texts;
            for (auto count = random() % 60; count > 0; --count)
                texts.at(random() % 2) += parts.at(random() % parts.size());
            std::array<std::string, 2> shown;
            for (const ui::TextRow &row : ui::rowsOf({texts[0], texts[1]}, round % 2 == 0)) {
                for (const std::size_t side : {0U, 1U}) {
                    const std::string_view fragment = row.fragments.at(side).of(texts.at(side));
                    QVERIFY(fragment.size() <= 3000 && toQString(fragment).toStdString() == fragment);
                    shown.at(side) += fragment;
                }
            }
            QVERIFY(ink(shown[0]) == ink(texts[0]) && ink(shown[1]) == ink(texts[1]));
        }
    }

    void everyViewFitsASmallScreenAndIsNamedForTheKeyboard()
    {
        const WindowDriver driver(settingsOf({u"model.provider=echo"_s, u"task.preset=translate"_s,
                                              u"task.target_language=French"_s}),
                                  {1024, 700});
        driver.trigger("openSample");
        driver.settle();
        driver.click("allSettings");
        driver.click("model.section");
        driver.click("model.more");
        driver.run();
        QTRY_VERIFY(driver.find("history").isVisible());
        for (const char *view : {"showChunks", "showRun", "showResult"}) {
            driver.trigger(view);
            driver.settle();
            QCOMPARE(driver.window().size(), QSize(1024, 700));
            QSet<QWidget *> reached;
            do {
                reached.insert(driver.window().focusWidget());
                QTest::keyClick(driver.window().focusWidget(), Qt::Key_Tab);
            } while (!reached.contains(driver.window().focusWidget()));
            QVERIFY2(reached.contains(&driver.find("primary")), view);
            QVERIFY2(reached.contains(&driver.find("history")), view);
            for (QWidget *widget : std::as_const(reached)) {
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!(name + widget->accessibleName()).isEmpty(), widget->metaObject()->className());
            }
        }
    }

    void everyCommandIsInAMenuWithAKeyOfItsOwn()
    {
        const WindowDriver driver;
        QSet<QString> shortcuts;
        for (const QAction *action : driver.shared().commands.findChildren<QAction *>()) {
            QVERIFY2(std::ranges::any_of(action->associatedObjects(),
                                         [](QObject *user) { return user->inherits("QMenu"); }),
                     qPrintable(action->text()));
            const QString key = action->shortcut().toString();
            QVERIFY2(key.isEmpty() || !shortcuts.contains(key), qPrintable(key));
            shortcuts.insert(key);
        }
    }
};

CW_REGISTER_TEST(WindowKitTest)

} // namespace cw::test

#include "window_kit_test.moc"
