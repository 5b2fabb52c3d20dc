#include "ui/kit/widgets.h"

#include "core/base/text.h"
#include "core/text/text_measures.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>
#include <QToolTip>
#include <QTreeView>

namespace cw::ui {
namespace {

template<typename Box>
Box *boxOf(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    auto *box = new Box;
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const LayoutItem &item : items) {
        if (item.widget)
            box->addWidget(item.widget, item.stretchFactor);
        else if (item.layout)
            box->addLayout(item.layout, item.stretchFactor);
        else
            box->addStretch(item.stretchFactor);
    }
    return box;
}

class RowTable final : public QTreeView
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (!event->matches(QKeySequence::Copy)) {
            QTreeView::keyPressEvent(event);
            return;
        }
        QString text;
        for (const QModelIndex &first : selectionModel()->selectedRows()) {
            QStringList cells;
            for (int cell = 0; cell < model()->columnCount(); ++cell)
                cells.append(first.siblingAtColumn(cell).data().toString());
            text += cells.join(u'\t') + u'\n';
        }
        QApplication::clipboard()->setText(text);
    }
};

} // namespace

Label::Label(const QString &text, Type type, Ink ink, QWidget *parent)
    : QLabel(parent)
    , m_type(type)
    , m_ink(ink)
{
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::WindowText);
    setText(text);
    setFont(typeface(type));
    setInk(ink);
}

void Label::setInk(Ink ink)
{
    m_ink = ink;
    if (palette().color(QPalette::Active, QPalette::WindowText) == colour(ink))
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, colour(ink));
    setPalette(own);
}

Label *Label::elided()
{
    m_elides = true;
    return this;
}

Label *Label::wrapped()
{
    setWordWrap(true);
    return this;
}

void Label::showText(const QString &text, Ink ink)
{
    setText(text);
    setInk(ink);
    setHidden(text.isEmpty());
}

QSize Label::minimumSizeHint() const
{
    // One long word, such as a path, must not widen the window.
    const QSize least = QLabel::minimumSizeHint();
    return m_elides || wordWrap() ? QSize(std::min(least.width(), space::huge), least.height()) : least;
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setInk(m_ink);
    if (event->type() == QEvent::ToolTip && m_elides && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent *event)
{
    if (!m_elides || sizeHint().width() <= width()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    const QStringList lines = text().split(u'\n');
    QRect box = contentsRect();
    box.setHeight(box.height() / static_cast<int>(lines.size()));
    for (const QString &line : lines) {
        paintText(painter, box, line, m_type, m_ink, alignment() & Qt::AlignHorizontal_Mask);
        box.translate(0, box.height());
    }
}

Card::Card(QWidget *parent)
    : QWidget(parent)
{}

void Card::setInk(Ink ink)
{
    m_ink = ink;
    update();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_ink)
        paintBox(painter, contentsRect(), wash(*m_ink), m_ink == Ink::Muted ? QColor() : wash(*m_ink, 3),
                 space::small);
    else
        paintBox(painter, contentsRect(), colour(Surface::Page), colour(Surface::Line), space::small);
}

Figure::Figure(const QString &caption, Type valueType, QWidget *parent)
    : QWidget(parent)
    , m_value((new Label({}, valueType))->elided())
    , m_detail((new Label({}, Type::Small, Ink::Muted))->elided())
{
    setAccessibleName(caption);
    setLayout(column({(new Label(caption, Type::Small, Ink::Muted))->elided(), m_value, m_detail}, 0));
    m_detail->hide();
}

void Figure::setValue(const QString &value, const QString &detail, Ink ink)
{
    m_value->setText(value);
    m_value->setInk(ink);
    m_detail->showText(detail, Ink::Muted);
    setAccessibleDescription(detail.isEmpty() ? value : value + ", "_L1 + detail);
}

Banner::Banner(QWidget *parent)
    : Card(parent)
    , m_text((new Label)->wrapped())
    , m_offer(new QPushButton)
{
    QToolButton *dismiss = glyphButton(Glyph::Close, tr("Dismiss"));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(row({{m_text, 1}, m_offer, dismiss}, space::small,
                  {space::medium, space::small, space::small, space::small}));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        // What it starts may have something new to say, which replaces this function.
        std::exchange(m_accept, {})();
    });
    hide();
}

void Banner::say(Ink ink, const QString &text, const QString &offer, std::function<void()> accept)
{
    setInk(ink);
    m_text->setText(text);
    setAccessibleName(text);
    m_offer->setText(offer);
    m_offer->setHidden(offer.isEmpty());
    m_accept = std::move(accept);
    show();
}

EmptyState::EmptyState(QWidget *parent)
    : QWidget(parent)
    , m_title((new Label({}, Type::Title))->wrapped())
    , m_text((new Label({}, Type::Body, Ink::Muted))->wrapped())
    , m_column(column({m_title, m_text}, space::medium))
{
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    QWidget *content = holding(m_column);
    content->setMaximumWidth(fontMetrics().averageCharWidth() * 72);
    setLayout(column({stretch, row({stretch, {content, 10}, stretch}), stretch}, 0, around(space::huge)));
}

void EmptyState::say(const QString &title, const QString &text, Ink ink)
{
    m_title->setText(title);
    m_text->showText(text, ink);
}

void EmptyState::addAbove(QWidget *widget)
{
    m_column->insertWidget(0, widget, 0, Qt::AlignHCenter);
}

void EmptyState::addBelow(QLayout *row)
{
    m_column->addSpacing(space::tiny);
    m_column->addLayout(row);
}

LayoutItem::LayoutItem(QWidget *content, int share)
    : widget(content)
    , stretchFactor(share)
{}

LayoutItem::LayoutItem(QLayout *content, int share)
    : layout(content)
    , stretchFactor(share)
{}

QHBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return boxOf<QHBoxLayout>(items, spacing, margins);
}

QVBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return boxOf<QVBoxLayout>(items, spacing, margins);
}

QWidget *holding(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *rule(Qt::Orientation orientation)
{
    auto *line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

void putOnPage(QWidget &widget)
{
    widget.setBackgroundRole(QPalette::Base);
    widget.setAutoFillBackground(true);
}

void focusInto(const QWidget &container)
{
    QList<QWidget *> controls = container.findChildren<QWidget *>();
    controls.removeIf([&container](const QWidget *control) {
        return !(control->focusPolicy() & Qt::TabFocus) || !control->isEnabled()
               || !control->isVisibleTo(&container);
    });
    std::ranges::stable_partition(
        controls, [](const QWidget *control) { return !qobject_cast<const QAbstractButton *>(control); });
    if (!controls.isEmpty())
        controls.first()->setFocus();
}

QString buttonText(const QAction &action)
{
    static const QRegularExpression mnemonic(uR"(\s*\(&\w\)|&)"_s);
    return action.text().remove(mnemonic);
}

QPushButton *buttonFor(QAction *action)
{
    auto *button = new QPushButton;
    button->setObjectName(action->objectName() + "Button"_L1);
    const auto follow = [button, action] {
        button->setText(buttonText(*action));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    return button;
}

QPushButton *linkFor(QAction *action)
{
    QPushButton *button = buttonFor(action);
    button->setFlat(true);
    return button;
}

QToolButton *glyphButton(Glyph glyph, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(iconOf(glyph));
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QPlainTextEdit *textPane(const QString &name)
{
    auto *pane = new QPlainTextEdit;
    pane->setAccessibleName(name);
    pane->document()->setDocumentMargin(space::small);
    pane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pane->setReadOnly(true);
    pane->setUndoRedoEnabled(false);
    pane->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    pane->setBackgroundRole(QPalette::Base);
    return pane;
}

QPlainTextEdit *textEditor(const QString &name)
{
    QPlainTextEdit *editor = textPane(name);
    editor->setReadOnly(false);
    editor->setUndoRedoEnabled(true);
    editor->setTabChangesFocus(true);
    return editor;
}

void showInContext(QPlainTextEdit &pane, std::string_view text, ByteRange passage)
{
    constexpr std::size_t context = 400;
    const QString before = toQString(tailOf(text.substr(0, passage.begin), context)).remove(u'\r');
    const QString words =
        passage.empty() ? u" ‸ "_s : toQString(headOf(passage.of(text), 50 * context)).remove(u'\r');
    pane.setPlainText(before + words + toQString(headOf(text.substr(passage.end), context)));
    QTextEdit::ExtraSelection lit{pane.textCursor(), {}};
    lit.cursor.setPosition(static_cast<int>(before.size()));
    pane.setTextCursor(lit.cursor);
    pane.centerCursor();
    lit.cursor.setPosition(static_cast<int>(before.size() + words.size()), QTextCursor::KeepAnchor);
    lit.format.setBackground(wash(Ink::Warning, 3));
    pane.setExtraSelections({lit});
}

QPushButton *sideButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QTreeView *tableView(const QString &name)
{
    auto *table = new RowTable;
    table->setAccessibleName(name);
    table->setRootIsDecorated(false);
    table->setItemsExpandable(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->setFrameShape(QFrame::NoFrame);
    table->setBackgroundRole(QPalette::Base);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->header()->setSectionsMovable(false);
    return table;
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space:pre-wrap'>%1</p>"_L1.arg(text.toHtmlEscaped());
}

} // namespace cw::ui
