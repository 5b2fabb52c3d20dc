#pragma once

// The small parts that the views are made of. None of them ever takes its text as rich text.

#include "core/base/units.h"
#include "ui/kit/painting.h"

#include <QBoxLayout>
#include <QLabel>

class QPlainTextEdit;
class QPushButton;
class QToolButton;
class QTreeView;

namespace cw::ui {

class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Type type = Type::Body, Ink ink = Ink::Text,
                   QWidget *parent = nullptr);

    void setInk(Ink ink);

    /// Lets it shrink, with an ellipsis and the whole text as its tool tip.
    Label *elided();
    Label *wrapped();

    /// Hides the label while the text is empty.
    void showText(const QString &text, Ink ink);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Type m_type;
    Ink m_ink;
    bool m_elides = false;
};

/// A rounded area on the page.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

    /// Tints it in place of its border.
    void setInk(Ink ink);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Ink> m_ink;
};

/// A caption, a figure and perhaps a line of detail.
class Figure : public QWidget
{
    Q_OBJECT

public:
    Figure(const QString &caption, Type valueType, QWidget *parent = nullptr);

    void setValue(const QString &value, const QString &detail = {}, Ink ink = Ink::Text);

private:
    Label *m_value;
    Label *m_detail;
};

/// One sentence in place, with perhaps a button for the next step. Hidden until it has something to say.
class Banner : public Card
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    void say(Ink ink, const QString &text, const QString &offer = {}, std::function<void()> accept = {});

private:
    Label *m_text;
    QPushButton *m_offer;
    std::function<void()> m_accept;
};

/// Says what belongs in a view, and how to get it.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(QWidget *parent = nullptr);

    void say(const QString &title, const QString &text, Ink ink = Ink::Muted);
    void addAbove(QWidget *widget);
    void addBelow(QLayout *row);

private:
    Label *m_title;
    Label *m_text;
    QVBoxLayout *m_column;
};

/// A widget or a layout in a row or a column, or `stretch` for free space.
struct LayoutItem
{
    LayoutItem(QWidget *content, int share = 0);
    LayoutItem(QLayout *content, int share = 0);

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretchFactor = 0;
};

inline const LayoutItem stretch{static_cast<QWidget *>(nullptr), 1};

QHBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = space::small, QMargins margins = {});
QVBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = space::small,
                    QMargins margins = {});
QWidget *holding(QLayout *layout);

constexpr QMargins around(int margin)
{
    return {margin, margin, margin, margin};
}

QWidget *rule(Qt::Orientation orientation);

/// Gives the widget the background of the page in place of the window's.
void putOnPage(QWidget &widget);

/// Gives the focus to the main control in the widget: the first that is no button, or else the first.
void focusInto(const QWidget &container);

/// The action's text without its mnemonic, which in Chinese is a letter in brackets.
QString buttonText(const QAction &action);
/// A button that follows the action's text and state, and triggers it.
QPushButton *buttonFor(QAction *action);
QPushButton *linkFor(QAction *action);
QToolButton *glyphButton(Glyph glyph, const QString &name);

/// Read-only, and selectable by mouse and keyboard.
QPlainTextEdit *textPane(const QString &name);

/// The same to type in.
QPlainTextEdit *textEditor(const QString &name);
/// The passage, lit, among the text round it. A sign stands where one is missing.
void showInContext(QPlainTextEdit &pane, std::string_view text, ByteRange passage);

/// One that Enter in a dialog does not press.
QPushButton *sideButton(const char *name, const QString &text);

/// A flat list of whole rows, which Ctrl+C copies.
QTreeView *tableView(const QString &name);

/// Tool tips guess at markup, so text from outside has to be escaped.
QString plainToolTip(const QString &text);

} // namespace cw::ui
