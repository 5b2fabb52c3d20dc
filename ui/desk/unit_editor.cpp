#include "ui/desk/unit_editor.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "ui/desk/styled_document.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>

namespace cw::ui {

namespace {

constexpr QLatin1StringView taggedType("application/x-chunkwright-tagged-text");

int lengthOf(const StyledText &text)
{
    return static_cast<int>(toQString(plainText(text)).size());
}

bool hasObject(const StyledText &text, int object)
{
    return std::ranges::count(text, object, &StyledRun::object) > 0;
}

StyledText joinedTexts(StyledText before, const StyledText &middle, const StyledText &after)
{
    for (const StyledText *part : {&middle, &after}) {
        for (const StyledRun &run : *part)
            appendRun(before, run);
    }
    return before;
}

std::map<int, std::string> wordsByTag(const StyledText &text)
{
    std::map<int, std::string> words;
    for (const StyledRun &run : text) {
        for (const int tag : run.tags)
            words[tag] += run.text;
    }
    return words;
}

} // namespace

UnitEditor::UnitEditor(const QString &name, QWidget *parent)
    : QTextEdit(parent)
{
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptRichText(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    viewport()->setAutoFillBackground(false);
    connect(this, &QTextEdit::textChanged, this, &UnitEditor::noteTyping);
}

void UnitEditor::showUnit(const ReviewUnit &unit, const StyledText &source, const StyledText &text,
                          const UnitLook &look)
{
    const QByteArray id =
        digestOf({std::to_string(unit.step.document), std::to_string(unit.source.begin), withTags(source)})
            .toHex();
    const bool isSameUnit = std::exchange(m_unitId, id) == id;
    m_source = source;
    m_look = look;
    if (!isSameUnit) {
        fill(text, 0, 0);
    } else if (trimmed(withTags(text)) != trimmed(withTags(m_known))) {
        // The caret goes to the end of what has changed.
        const QString before = toQString(plainText(m_known));
        const QString after = toQString(plainText(text));
        const auto same =
            std::ranges::mismatch(after.rbegin(), after.rend(), before.rbegin(), before.rend()).in1
            - after.rbegin();
        fill(text, static_cast<int>(after.size() - same), static_cast<int>(after.size() - same));
    }
}

void UnitEditor::fill(const StyledText &text, int anchor, int position)
{
    const QScopedValueRollback filling(m_isFilling, true);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    cursor.setBlockCharFormat({});
    insertStyled(cursor, text, m_look);
    cursor.endEditBlock();
    prepareDocument(*document(), m_look);
    m_known = text;
    QTextCursor caret(document());
    caret.setPosition(anchor);
    caret.setPosition(position, QTextCursor::KeepAnchor);
    setTextCursor(caret);
}

StyledText UnitEditor::styled() const
{
    return styledFrom(0);
}

StyledText UnitEditor::styledFrom(int position) const
{
    return styledTextIn(*document(), position, document()->characterCount() - 1);
}

QString UnitEditor::selectedWords() const
{
    return textCursor().selectedText().remove(QChar::ObjectReplacementCharacter).simplified();
}

ByteOffset UnitEditor::caretOffset() const
{
    return plainText(styledTextIn(*document(), 0, textCursor().position())).size();
}

void UnitEditor::light(ByteRange sentence, const QList<QTextCursor> &passages)
{
    const std::string text = plainText(styled());
    const auto positionOf = [&text](ByteOffset offset) {
        return static_cast<int>(toQString(std::string_view(text).substr(0, offset)).size());
    };
    QList<ExtraSelection> marks{{QTextCursor(document()), {}}};
    marks.first().cursor.setPosition(positionOf(sentence.begin));
    marks.first().cursor.setPosition(positionOf(sentence.end), QTextCursor::KeepAnchor);
    marks.first().format.setBackground(wash(Ink::Accent, 1));
    for (const QTextCursor &found : passages)
        marks.emplace_back(ExtraSelection{found, {}}).format.setBackground(wash(Ink::Warning, 5));
    setExtraSelections(marks);
}

void UnitEditor::noteTyping()
{
    if (m_isFilling)
        return;
    const StyledText known = m_known;
    StyledText deleted = known;
    std::erase_if(deleted, [text = styled()](const StyledRun &run) {
        return run.object == 0 || hasObject(text, run.object);
    });
    if (!deleted.empty()) {
        // The caret steps over them, so that the same key goes on deleting words.
        const QScopedValueRollback filling(m_isFilling, true);
        QTextCursor cursor = textCursor();
        const int caret = cursor.position();
        insertStyled(cursor, deleted, m_look);
        cursor.setPosition(m_isDeletingForwards ? cursor.position() : caret);
        setTextCursor(cursor);
    }
    m_known = styled();
    if (m_known != known)
        emit typed();
}

void UnitEditor::toggleTag(int tag)
{
    const QTextCursor selection = textCursor();
    std::array parts{styledTextIn(*document(), 0, selection.selectionStart()),
                     styledTextIn(*document(), selection.selectionStart(), selection.selectionEnd()),
                     styledFrom(selection.selectionEnd())};
    const bool hasIt = std::ranges::all_of(
        parts[1], [tag](const StyledRun &run) { return std::ranges::count(run.tags, tag) > 0; });
    // A pair of tags stands once in a unit, so the formatting moves here from where it was.
    for (StyledText &part : parts) {
        for (StyledRun &run : part) {
            if (!hasIt || &part == &parts[1])
                std::erase(run.tags, tag);
            if (!hasIt && &part == &parts[1])
                run.tags.push_back(tag);
        }
    }
    fill(styledText(withTags(joinedTexts(parts[0], parts[1], parts[2]))), selection.anchor(),
         selection.position());
    emit typed();
}

bool UnitEditor::handleFormatKey(const QKeyEvent &key)
{
    for (const auto &[sequence, emphasis] : {std::pair(QKeySequence::Bold, Emphasis::Bold),
                                             {QKeySequence::Italic, Emphasis::Italic},
                                             {QKeySequence::Underline, Emphasis::Underline}}) {
        if (!key.matches(sequence))
            continue;
        std::vector<int> fitting;
        for (const auto &[tag, words] : wordsByTag(m_source)) {
            if (m_look.tags.contains(tag) && m_look.tags.at(tag).emphases.testFlag(emphasis))
                fitting.push_back(tag);
        }
        // First the one that the selection has, then one that is not in use.
        const auto selected =
            wordsByTag(styledTextIn(*document(), textCursor().selectionStart(), textCursor().selectionEnd()));
        std::ranges::stable_partition(fitting,
                                      [used = wordsByTag(styled())](int tag) { return !used.contains(tag); });
        std::ranges::stable_partition(fitting, [&selected](int tag) { return selected.contains(tag); });
        if (!fitting.empty() && textCursor().hasSelection())
            toggleTag(fitting.front());
        return true;
    }
    return false;
}

bool UnitEditor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        const bool isWindows = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        if (isWindows || (key->matches(QKeySequence::Italic) && !isReadOnly())) {
            event->setAccepted(!isWindows);
            return true;
        }
    }
    return QTextEdit::event(event);
}

void UnitEditor::keyPressEvent(QKeyEvent *event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (modifiers != Qt::ShiftModifier)
            emit enterPressed();
        else if (m_look.takesLineBreaks && !isReadOnly())
            insertPlainText(QString(QChar::LineSeparator));
        return;
    }
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        event->ignore();
        return;
    }
    const bool isDown = key == Qt::Key_Down;
    if ((isDown || key == Qt::Key_Up)
        && (modifiers == Qt::ControlModifier
            || (!modifiers && !textCursor().movePosition(isDown ? QTextCursor::Down : QTextCursor::Up)))) {
        emit left(isDown ? 1 : -1);
        return;
    }
    const QScopedValueRollback deleting(m_isDeletingForwards,
                                        key == Qt::Key_Delete && !textCursor().hasSelection());
    if (isReadOnly() || !handleFormatKey(*event))
        QTextEdit::keyPressEvent(event);
}

void UnitEditor::contextMenuEvent(QContextMenuEvent *event)
{
    constexpr qsizetype longestWords = 40;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool hasSelection = textCursor().hasSelection();
    menu->addAction(tr("Cu&t"), this, &QTextEdit::cut)->setEnabled(hasSelection && !isReadOnly());
    menu->addAction(tr("&Copy"), this, &QTextEdit::copy)->setEnabled(hasSelection);
    menu->addAction(tr("&Paste"), this, &QTextEdit::paste)->setEnabled(canPaste());
    menu->addSeparator();
    for (const auto &[tag, words] : isReadOnly() ? std::map<int, std::string>() : wordsByTag(m_source))
        menu->addAction(tr("Format like “%1”").arg(excerpt(words, longestWords).replace(u'&', "&&"_L1)), this,
                        std::bind_front(&UnitEditor::toggleTag, this, tag))
            ->setEnabled(hasSelection);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void UnitEditor::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

QMimeData *UnitEditor::createMimeDataFromSelection() const
{
    const StyledText selected =
        styledTextIn(*document(), textCursor().selectionStart(), textCursor().selectionEnd());
    auto *content = new QMimeData;
    content->setText(toQString(wordingOf(selected)));
    content->setData(taggedType, m_unitId + toByteArray(withTags(selected)));
    return content;
}

bool UnitEditor::canInsertFromMimeData(const QMimeData *content) const
{
    return content->hasText();
}

void UnitEditor::insertFromMimeData(const QMimeData *content)
{
    const QByteArray tagged = content->data(taggedType);
    const StyledText pasted = tagged.startsWith(m_unitId) && !m_look.tags.empty()
                                  ? styledText(viewOf(tagged).substr(m_unitId.size()))
                                  : StyledText();
    if (isReadOnly())
        return;
    if (pasted.empty()) {
        const QString words = content->text().remove(QChar::ObjectReplacementCharacter).remove(u'\r');
        insertPlainText(
            QString(words).replace(u'\n', m_look.takesLineBreaks ? QChar(QChar::LineSeparator) : u' '));
        return;
    }
    // An object that is pasted leaves its old place.
    const auto withoutPasted = [&pasted](StyledText text) {
        std::erase_if(text, [&pasted](const StyledRun &run) {
            return run.object > 0 && hasObject(pasted, run.object);
        });
        return text;
    };
    const StyledText before = withoutPasted(styledTextIn(*document(), 0, textCursor().selectionStart()));
    const int caret = lengthOf(before) + lengthOf(pasted);
    fill(fittedTo(m_source,
                  joinedTexts(before, pasted, withoutPasted(styledFrom(textCursor().selectionEnd())))),
         caret, caret);
    emit typed();
}

} // namespace cw::ui
