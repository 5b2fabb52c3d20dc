#include "ui/kit/dialogs.h"

#include "core/base/text.h"
#include "ui/kit/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace cw::ui {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, QFileDialog::FileMode mode)
{
    const QString key = u"folders/last"_s;
    auto *dialog =
        new QFileDialog(parent->window(), title, QSettings().value(key, QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [key](const QStringList &files) {
        QSettings().setValue(key, QFileInfo(files.value(0)).absolutePath());
    });
    return dialog;
}

} // namespace

Sheet::Sheet(const QString &title, QWidget *parent)
    : QDialog(parent->window())
    , m_content(column({(new Label(title, Type::Title))->wrapped()}, space::medium))
    , m_buttons(new QDialogButtonBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setLayout(column({{m_content, 1}, m_buttons}, space::large, around(space::large + space::tiny)));
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Sheet::addText(const QString &text)
{
    addWidget((new Label(text, Type::Body, Ink::Muted))->wrapped());
}

void Sheet::addWidget(QWidget *widget, int stretchFactor)
{
    m_content->addWidget(widget, stretchFactor);
}

void Sheet::addLayout(QLayout *content, int stretchFactor)
{
    m_content->addLayout(content, stretchFactor);
}

QPushButton *Sheet::addAcceptButton(const QString &text)
{
    m_buttons->addButton(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QPushButton *button = m_buttons->addButton(text, QDialogButtonBox::AcceptRole);
    button->setObjectName("accept");
    button->setDefault(true);
    return button;
}

void Sheet::addCloseButton()
{
    m_buttons->addButton(QDialogButtonBox::Close)->setDefault(true);
}

void Sheet::openWithSize(int characters, int lines)
{
    // The buttons were made first, and come last for the keyboard.
    QWidget *last = previousInFocusChain();
    for (QAbstractButton *button : m_buttons->buttons())
        setTabOrder(std::exchange(last, button), button);
    const int wide = fontMetrics().horizontalAdvance(u'n') * characters;
    resize(wide, std::max(fontMetrics().height() * lines, layout()->totalHeightForWidth(wide)));
    open();
}

void confirm(QWidget *parent, const QString &title, const QString &text, const QString &verb,
             const std::function<void()> &then)
{
    auto *sheet = new Sheet(title, parent);
    sheet->addText(text);
    sheet->addAcceptButton(verb);
    QObject::connect(sheet, &QDialog::accepted, parent, then);
    sheet->openWithSize(56);
}

void askForText(QWidget *parent, const QString &title, const QString &text, const QString &verb,
                const TextHandler &then)
{
    auto *sheet = new Sheet(title, parent);
    auto *field = new QLineEdit(text);
    field->setAccessibleName(title);
    field->selectAll();
    sheet->addWidget(field);
    QPushButton *accept = sheet->addAcceptButton(verb);
    const auto check = [field, accept] { accept->setEnabled(!field->text().trimmed().isEmpty()); };
    check();
    QObject::connect(field, &QLineEdit::textChanged, sheet, check);
    QObject::connect(sheet, &QDialog::accepted, parent, [field, then] { then(field->text().trimmed()); });
    field->setFocus();
    sheet->openWithSize(50);
}

void askForNote(QWidget *parent, const QString &title, const QString &explanation, const TextHandler &then)
{
    auto *sheet = new Sheet(title, parent);
    auto *field = new QLineEdit;
    field->setObjectName("note");
    field->setAccessibleName(Sheet::tr("Note"));
    field->setPlaceholderText(Sheet::tr("What should be different?"));
    sheet->addText(explanation);
    sheet->addWidget(field);
    sheet->addAcceptButton(Sheet::tr("Ask again"));
    QObject::connect(sheet, &QDialog::accepted, parent, [field, then] { then(field->text().trimmed()); });
    field->setFocus();
    sheet->openWithSize(64);
}

void showLongText(QWidget *parent, const QString &title, const QString &note, const QString &text)
{
    // The stock editor takes seconds over megabytes.
    constexpr qsizetype mostShown = 100'000;
    auto *sheet = new Sheet(title, parent);
    sheet->addText(note);
    QPlainTextEdit *pane = textPane(title);
    pane->setPlainText(text.left(mostShown));
    sheet->addWidget(pane, 1);
    if (text.size() > mostShown)
        sheet->addText(Sheet::tr("Only the start is shown; “Copy” takes all of it."));
    QPushButton *copy = sheet->buttons()->addButton(Sheet::tr("Copy"), QDialogButtonBox::ActionRole);
    copy->setAutoDefault(false);
    QObject::connect(copy, &QPushButton::clicked, sheet,
                     [text] { QApplication::clipboard()->setText(text); });
    sheet->addCloseButton();
    sheet->openWithSize(92, 30);
}

void chooseFiles(QWidget *parent, const QString &title, const std::function<void(const QStringList &)> &then,
                 const QStringList &filters)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::ExistingFiles);
    dialog->setNameFilters(filters);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, then);
    dialog->open();
}

void chooseFolder(QWidget *parent, const QString &title, const TextHandler &then)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    dialog->open();
}

void chooseFileToWrite(QWidget *parent, const QString &title, const QString &suggestion,
                       const TextHandler &then, const QStringList &filters)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::AnyFile);
    dialog->setNameFilters(filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    dialog->open();
}

} // namespace cw::ui
