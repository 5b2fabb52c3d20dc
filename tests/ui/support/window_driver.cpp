#include "tests/ui/support/window_driver.h"

#include "core/base/files.h"
#include "core/config/settings_sources.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QSettings>

namespace cw::test {

void waitUntil(const std::function<bool()> &condition, const char *what)
{
    constexpr int patienceMs = 120'000;
    if (!QTest::qWaitFor(condition, patienceMs))
        qFatal("Waited in vain for %s.", what);
}

Settings settingsOf(const QStringList &assignments, Settings base)
{
    base.overlay(must(settingsFromAssignments(assignments)));
    return base;
}

Settings rewriteBy(const ModelServer &server, const QStringList &assignments, Protocol protocol)
{
    const QStringList rewrite{u"task.kind=rewrite"_s, u"task.instruction=Use capitals."_s,
                              u"task.template={{text}}"_s, u"execution.retry.initial_delay_ms=0"_s};
    return settingsOf(rewrite + assignments, server.settings(protocol));
}

std::string upperCased(std::string text)
{
    for (char &byte : text)
        byte = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
    return text;
}

Response shout(const SeenRequest &request)
{
    return {.text = upperCased(std::string(trimmed(request.user)))};
}

WindowDriver::WindowDriver(const Settings &settings, QSize size)
    : m_size(size)
{
    QSettings().clear();
    QSettings().sync();
    QDir(userConfigFolder()).removeRecursively();
    restart(settings);
}

void WindowDriver::quit()
{
    if (m_window)
        m_window->close();
    m_window.reset();
}

void WindowDriver::restart(const Settings &settings)
{
    quit();
    m_window = std::make_unique<ui::MainWindow>(
        keychain, settingsOf({"storage.base_path="_L1 + path(u"store"_s)}, settings));
    m_window->resize(m_size);
    m_window->show();
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow() || openDialog(); }, "the window");
    settle();
}

QString WindowDriver::text(const char *name) const
{
    const QWidget &widget = find(name);
    if (!widget.isVisible())
        return {};
    return widget.property("text").isValid() ? widget.property("text").toString() : widget.accessibleName();
}

void WindowDriver::click(const char *name) const
{
    auto &button = find<QAbstractButton>(name);
    if (!button.isEnabled() || !button.isVisible())
        qFatal("The button “%s” cannot be pressed.", name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
}

void WindowDriver::trigger(const char *name) const
{
    auto *action = m_window->findChild<QAction *>(QString::fromLatin1(name));
    action = action ? action : shared().commands.findChild<QAction *>(QString::fromLatin1(name));
    if (!action || !action->isEnabled())
        qFatal("The command “%s” is not available.", name);
    action->trigger();
}

void WindowDriver::type(const char *name, const QString &text) const
{
    QWidget &field = find(name);
    field.window()->activateWindow();
    waitUntil([&field] { return field.isActiveWindow(); }, "the focus");
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    field.clearFocus();
}

void WindowDriver::drop(const QStringList &paths, QWidget *target) const
{
    QMimeData content;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    content.setUrls(urls);
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &content, Qt::LeftButton, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target ? target : m_window.get(), &enter);
    QCoreApplication::sendEvent(target ? target : m_window.get(), &release);
    settle();
}

void WindowDriver::open(const QString &name, std::string_view bytes) const
{
    drop({writeFixture(path(name), bytes)});
}

QDialog *WindowDriver::openDialog() const
{
    const QList<QDialog *> dialogs = m_window->findChildren<QDialog *>();
    const auto found = std::ranges::find_if(dialogs.rbegin(), dialogs.rend(), &QDialog::isVisible);
    return found == dialogs.rend() ? nullptr : *found;
}

QDialog &WindowDriver::waitForDialog() const
{
    waitUntil([this] { return openDialog() != nullptr; }, "a dialog");
    return *openDialog();
}

void WindowDriver::chooseInFileDialog(const QString &path) const
{
    QDialog &dialog = waitForDialog();
    find<QLineEdit>("fileNameEdit").setText(path);
    dialog.accept();
}

void WindowDriver::openProject(const QString &name) const
{
    auto &projects = find<QListView>("projects");
    const auto row = [&] {
        return projects.model()->match(projects.model()->index(0, 0), Qt::DisplayRole, name).value(0);
    };
    waitUntil([&] { return row().isValid(); }, "the project");
    projects.setCurrentIndex(row());
    trigger("openProject");
    settle();
}

void WindowDriver::settle() const
{
    const auto isAtRest = [this] {
        QCoreApplication::processEvents();
        return !shared().openDocuments.isBusy() && !shared().library.isOpening() && !shared().runner.isBusy()
               && !shared().trialRunner.isBusy();
    };
    waitUntil(isAtRest, "the window to come to rest");
}

void WindowDriver::run() const
{
    click("primary");
    settle();
}

std::string WindowDriver::saveAs(const QString &name) const
{
    m_window->findChild<QWidget *>(u"notice"_s)->hide();
    chooseInFileDialog(path(name));
    waitUntil([this] { return !text("notice").isEmpty(); }, "the export");
    if (!text("notice").startsWith("Saved"_L1))
        qFatal("%s", qPrintable(text("notice")));
    return QFileInfo(path(name)).isDir() ? std::string() : readFixture(path(name));
}

} // namespace cw::test
