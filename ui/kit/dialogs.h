#pragma once

// Questions to the user. Each returns at once and calls back only on a yes, so no event loop is nested.

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QVBoxLayout;

namespace cw::ui {

/// A dialog with a heading, content and buttons, which deletes itself when it is closed.
class Sheet : public QDialog
{
    Q_OBJECT

public:
    Sheet(const QString &title, QWidget *parent);

    void addText(const QString &text);
    void addWidget(QWidget *widget, int stretchFactor = 0);
    void addLayout(QLayout *content, int stretchFactor = 0);

    /// The primary button, beside one that cancels.
    QPushButton *addAcceptButton(const QString &text);
    void addCloseButton();
    QDialogButtonBox *buttons() const { return m_buttons; }

    /// In characters and lines of the window's font. Zero lines leaves the height to the content.
    void openWithSize(int characters, int lines = 0);

private:
    QVBoxLayout *m_content;
    QDialogButtonBox *m_buttons;
};

using TextHandler = std::function<void(const QString &)>;

void confirm(QWidget *parent, const QString &title, const QString &text, const QString &verb,
             const std::function<void()> &then);
void askForText(QWidget *parent, const QString &title, const QString &text, const QString &verb,
                const TextHandler &then);
/// For a model, which is to be asked again. It may be empty.
void askForNote(QWidget *parent, const QString &title, const QString &explanation, const TextHandler &then);
void showLongText(QWidget *parent, const QString &title, const QString &note, const QString &text);

void chooseFiles(QWidget *parent, const QString &title, const std::function<void(const QStringList &)> &then,
                 const QStringList &filters = {});
void chooseFolder(QWidget *parent, const QString &title, const TextHandler &then);

/// Each filter, such as "Text (*.txt)", has one ending, which the name takes when the filter is chosen.
void chooseFileToWrite(QWidget *parent, const QString &title, const QString &suggestion,
                       const TextHandler &then, const QStringList &filters = {});

} // namespace cw::ui
