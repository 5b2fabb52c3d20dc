#include "ui/desk/replace_bar.h"

#include "ui/desk/desk_table.h"
#include "ui/desk/styled_document.h"
#include "ui/desk/unit_batch.h"
#include "ui/desk/unit_editor.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace cw::ui {

ReplaceBar::ReplaceBar(DeskModel &model, DeskTable &table, Reviser &reviser, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_table(table)
    , m_reviser(reviser)
    , m_phrase(new QLineEdit)
    , m_replacement(new QLineEdit)
    , m_matchesCase(new QCheckBox(tr("Match case")))
    , m_count((new Label({}, Type::Small, Ink::Muted))->elided())
{
    for (const auto &[field, name, label] : {std::tuple(m_phrase, "resultPhrase", tr("Find in the result")),
                                             {m_replacement, "replacement", tr("Replace with")}}) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setPlaceholderText(label);
    }
    m_count->setObjectName("resultMatches");
    QPushButton *one = sideButton("replaceOne", tr("Replace"));
    QPushButton *all = sideButton("replaceAll", tr("Replace all"));
    QToolButton *close = glyphButton(Glyph::Close, tr("Close the search"));
    setLayout(row(
        {{column({m_phrase, m_replacement}, space::tiny), 1},
         {column({row({m_matchesCase, {m_count, 1}, close}), row({one, all, stretch})}, space::tiny), 1}}));
    hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(Millis(200));
    connect(&m_pause, &QTimer::timeout, this, &ReplaceBar::search);
    connect(m_phrase, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_phrase, &QLineEdit::returnPressed, this, [this] { step(1); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &ReplaceBar::replaceOne);
    connect(m_matchesCase, &QCheckBox::toggled, this, &ReplaceBar::search);
    connect(one, &QPushButton::clicked, this, &ReplaceBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &ReplaceBar::replaceAll);
    connect(close, &QToolButton::clicked, this, &ReplaceBar::dismiss);
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        m_replacing.cancel();
        int matches = 0;
        const DeskFilter &filter = m_model.filter();
        for (int row = 0; row < m_model.rowCount() && !filter.phrase.isEmpty(); ++row)
            matches += static_cast<int>(m_model.at(row).result.count(filter.phrase, filter.sensitivity));
        m_count->setText(
            filter.phrase.isEmpty() ? QString() : tr("Found %Ln time(s) in this document", nullptr, matches));
    });
}

void ReplaceBar::open()
{
    if (const QString selected = m_table.resultEditor().selectedWords(); !selected.isEmpty() && isHidden())
        m_phrase->setText(selected);
    show();
    search();
    m_phrase->setFocus();
    m_phrase->selectAll();
}

void ReplaceBar::dismiss()
{
    if (isHidden())
        return;
    hide();
    search();
    m_table.setFocus();
    m_table.updateEditors();
}

void ReplaceBar::search()
{
    m_pause.stop();
    const DeskFilter wanted{m_model.filter().kind, isHidden() ? QString() : m_phrase->text(),
                            m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive};
    if (wanted.phrase != m_model.filter().phrase || wanted.sensitivity != m_model.filter().sensitivity)
        m_model.setFilter(wanted);
}

void ReplaceBar::step(int direction)
{
    if (isHidden())
        open();
    search();
    const DeskFilter &filter = m_model.filter();
    UnitEditor &editor = m_table.resultEditor();
    const int rows = filter.phrase.isEmpty() ? -1 : m_model.rowCount();
    for (int passed = 0; passed <= rows && rows > 0; ++passed) {
        if (passed > 0)
            m_table.goTo((m_table.currentRow() + direction + rows) % rows);
        if (m_table.showsChanges() && passed > 0)
            return;
        QList<QTextCursor> found = occurrencesIn(
            *editor.document(), m_table.showsChanges() ? QString() : filter.phrase, filter.sensitivity);
        const QTextCursor caret = editor.textCursor();
        found.removeIf([&](const QTextCursor &match) {
            return passed == 0
                   && (direction > 0 ? match.selectionStart() < caret.selectionEnd()
                                     : match.selectionEnd() > caret.selectionStart());
        });
        if (!found.isEmpty()) {
            editor.setTextCursor(direction > 0 ? found.first() : found.last());
            return;
        }
    }
}

void ReplaceBar::replaceOne()
{
    search();
    UnitEditor &editor = m_table.resultEditor();
    const DeskFilter &filter = m_model.filter();
    if (editor.isVisible() && !editor.isReadOnly() && !filter.phrase.isEmpty()
        && editor.textCursor().selectedText().compare(filter.phrase, filter.sensitivity) == 0)
        editor.insertPlainText(m_replacement->text());
    step(1);
}

void ReplaceBar::replaceAll()
{
    search();
    const DeskFilter filter = m_model.filter();
    if (filter.phrase.isEmpty())
        return;
    const auto replaced = [filter, words = m_replacement->text()](const Document &document,
                                                                  const DeskRow &row) {
        return withTextUnread(
            document, row.unit,
            withAllReplaced(styledResult(document, row.unit), filter.phrase, words, filter.sensitivity));
    };
    reviseRows(m_replacing, m_model, m_reviser, tr("replacement"),
               std::bind_front(&DeskFilter::passes, filter), replaced,
               [this](int units) { m_count->setText(tr("Replaced in %Ln unit(s)", nullptr, units)); });
}

void ReplaceBar::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        dismiss();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cw::ui
