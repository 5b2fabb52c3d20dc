#pragma once

#include "tests/support/server/memory_keychain.h"
#include "tests/support/server/model_server.h"
#include "tests/support/testing.h"
#include "ui/state/shared_state.h"
#include "ui/window/main_window.h"

#include <QDialog>

namespace cw::test {

/// Ends the test program if the condition does not come true, since nothing that follows would mean anything.
void waitUntil(const std::function<bool()> &condition, const char *what);

Settings settingsOf(const QStringList &assignments, Settings base = {});

/// A rewrite whose prompt is the chunk's text alone, by that server, with no waits between attempts.
Settings rewriteBy(const ModelServer &server, const QStringList &assignments = {},
                   Protocol protocol = Protocol::OpenAi);

/// Upper-cases the ASCII letters, and trims.
Response shout(const SeenRequest &request);
std::string upperCased(std::string text);

/// A main window with a store, a keychain and a memory of its own, and the means to use it as a person does.
class WindowDriver
{
public:
    explicit WindowDriver(const Settings &settings = {}, QSize size = {1280, 800});

    void quit();

    /// Closes the window and opens another, as the next start of the program would.
    void restart(const Settings &settings = {});

    ui::MainWindow &window() const { return *m_window; }
    ui::SharedState &shared() const { return m_window->sharedState(); }
    const SessionState &session() const { return *shared().runner.state(); }
    std::vector<Chunk> chunks() const { return shared().selection.cuts().chunks(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// By object name, in the open dialog if there is one.
    template<typename Widget = QWidget>
    Widget &find(const char *name) const
    {
        QWidget *scope = openDialog() ? static_cast<QWidget *>(openDialog()) : m_window.get();
        auto *found = scope->findChild<Widget *>(QString::fromLatin1(name));
        if (!found)
            qFatal("The window has no “%s”.", name);
        return *found;
    }

    /// Of a label, a button, a field or a banner. Empty while it is hidden.
    QString text(const char *name) const;

    void click(const char *name) const;
    void trigger(const char *name) const;

    /// Replaces the text of a field, and leaves it.
    void type(const char *name, const QString &text) const;
    void drop(const QStringList &paths, QWidget *target = nullptr) const;

    /// Writes a file and drops it on the window.
    void open(const QString &name, std::string_view bytes) const;

    void openProject(const QString &name) const;

    QDialog *openDialog() const;
    QDialog &waitForDialog() const;
    void chooseInFileDialog(const QString &path) const;

    /// Until nothing is being read, cut, opened or run.
    void settle() const;

    /// Presses the primary button, and waits for the end of what it starts.
    void run() const;

    /// Answers the file dialog, and waits until the window says that it has saved.
    std::string saveAs(const QString &name) const;

    MemoryKeychain keychain;

private:
    QTemporaryDir m_folder;
    QSize m_size;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace cw::test
