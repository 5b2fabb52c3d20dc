#include "ui/desk/desk_table.h"

#include "core/align/alignment.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/text/text_measures.h"
#include "ui/desk/styled_document.h"
#include "ui/desk/unit_editor.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextBlock>

namespace cw::ui {

namespace {

/// Empty where there is only one, which needs no lighting.
SentencePair sentencesAt(std::string_view source, std::string_view result, ByteOffset caret, bool isInResult)
{
    constexpr std::size_t mostBytes = 20'000;
    if (source.size() + result.size() > mostBytes)
        return {};
    const std::vector<SentencePair> pairs =
        alignSentences(source, sentencesOf(source), result, sentencesOf(result),
                       {std::max(substanceOf(result), 1.0) / std::max(substanceOf(source), 1.0)});
    const auto found = std::ranges::find_if(pairs, [=](const SentencePair &pair) {
        const ByteRange own = isInResult ? pair.result : pair.source;
        return !own.empty() && caret <= own.end;
    });
    if (pairs.size() < 2)
        return {};
    return found == pairs.end() ? pairs.back() : *found;
}

Ink inkOfUnit(const ReviewUnit &unit)
{
    if (unit.isFlagged())
        return unit.answer ? Ink::Warning : Ink::Danger;
    return unit.isReviewed() ? Ink::Good : Ink::Muted;
}

} // namespace

class DeskTable::Delegate final : public QStyledItemDelegate
{
public:
    explicit Delegate(DeskTable &table)
        : QStyledItemDelegate(&table)
        , m_table(table)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ReviewUnit &unit = m_table.m_model.at(index.row()).unit;
        const bool isCurrent = index.row() == m_table.currentRow();
        painter->save();
        if (unit.isFlagged() || isCurrent)
            painter->fillRect(option.rect, wash(unit.isFlagged() ? inkOfUnit(unit) : Ink::Accent));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colour(Surface::Line));
        if (index.column() == DeskModel::StateColumn)
            paintState(*painter, option.rect, unit, index.row());
        else if (!isCurrent || m_table.m_showsChanges)
            paintWords(*painter, option.rect, index);
        painter->restore();
    }

private:
    void paintState(QPainter &painter, const QRect &cell, const ReviewUnit &unit, int row) const
    {
        constexpr int side = 14;
        const Ink ink = inkOfUnit(unit);
        if (row == m_table.currentRow())
            painter.fillRect(QRect(cell.topLeft(), QSize(3, cell.height())), fill(Ink::Accent));
        const QRect line(cell.left() + space::small, cell.top() + space::small, cell.width() - space::small,
                         lineHeight(Type::Reading));
        const QRect badge(line.right() - side - 2, line.center().y() - side / 2 + 1, side, side);
        paintText(painter, line, formatNumber(m_table.m_model.numberOf(row)), Type::Small, Ink::Muted);
        if (ink != Ink::Muted)
            paintBadge(painter, badge, ink, side / 2.0);
        else if (unit.isEdited() || (unit.answer && unit.answer->chosen.origin == AnswerOrigin::Memory))
            paintText(painter, badge, unit.isEdited() ? u"✎"_s : u"="_s, Type::Strong, Ink::Accent,
                      Qt::AlignHCenter);
    }

    void paintWords(QPainter &painter, const QRect &cell, const QModelIndex &index) const
    {
        QTextDocument &document = m_table.documentAt(index.row(), index.column());
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, colour(Ink::Text));
        context.clip = cell.intersected(m_table.viewport()->rect()).translated(-cell.topLeft());
        for (const QTextCursor &found : m_table.marksIn(document, index.row(), index.column()))
            context.selections.emplace_back(QAbstractTextDocumentLayout::Selection{found, {}})
                .format.setBackground(wash(Ink::Warning, 5));
        painter.translate(cell.topLeft());
        painter.setClipRect(context.clip, Qt::IntersectClip);
        document.documentLayout()->draw(&painter, context);
    }

    DeskTable &m_table;
};

DeskTable::DeskTable(DeskModel &model, QWidget *parent)
    : QTableView(parent)
    , m_model(model)
    , m_source(new UnitEditor(tr("Source"), viewport()))
    , m_result(new UnitEditor(tr("Result"), viewport()))
{
    setObjectName("units");
    setAccessibleName(tr("Source and result"));
    m_source->setObjectName("unitSource");
    m_result->setObjectName("unitResult");
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setModel(&model);
    setItemDelegate(new Delegate(*this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(lineHeight(Type::Reading));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * lineHeight(Type::Reading) + space::large);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(DeskModel::StateColumn, QHeaderView::Fixed);
    setColumnWidth(DeskModel::StateColumn,
                   textWidth(formatNumber(88'888), Type::Small) + space::huge + space::tiny);

    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &DeskTable::layOutAnew);
    connect(&model, &QAbstractItemModel::modelReset, this, &DeskTable::layOutAnew);
    connect(&model, &QAbstractItemModel::rowsInserted, this, [this] { m_documents.clear(); });
    connect(&model, &QAbstractItemModel::rowsRemoved, this, [this] { m_documents.clear(); });
    connect(&model, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                for (const auto &key : m_documents.keys()) {
                    if (key.first >= first.row() && key.first <= last.row())
                        m_documents.remove(key);
                }
                updateEditors();
            });
    for (UnitEditor *editor : {m_source, m_result}) {
        editor->hide();
        connect(editor, &UnitEditor::left, this, [this](int rows) { goTo(currentRow() + rows); });
        connect(
            editor, &QTextEdit::cursorPositionChanged, this, [this, editor] { followCaret(*editor); },
            Qt::QueuedConnection);
        connect(editor->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &DeskTable::fitRows, Qt::QueuedConnection);
    }
}

const DeskRow *DeskTable::current() const
{
    return currentRow() >= 0 && currentRow() < m_model.rowCount() ? &m_model.at(currentRow()) : nullptr;
}

void DeskTable::goTo(int row)
{
    if (m_model.rowCount() == 0)
        return;
    row = std::clamp(row, 0, m_model.rowCount() - 1);
    setCurrentIndex(m_model.index(row, DeskModel::ResultColumn));
    // The rows round it get their real heights only once they are near, which may push it out of view again.
    for (int before = -1; std::exchange(before, verticalOffset()) != verticalOffset();)
        reveal(rowViewportPosition(row),
               rowViewportPosition(row) + std::min(rowHeight(row), viewport()->height() / 2));
}

void DeskTable::reveal(int top, int bottom)
{
    updateGeometries();
    if (top < 0 || bottom > viewport()->height())
        verticalScrollBar()->setValue(verticalOffset() + top - viewport()->height() / 3);
}

void DeskTable::setShowsChanges(bool showsChanges)
{
    m_showsChanges = showsChanges;
    setColumnHidden(DeskModel::SourceColumn, showsChanges);
    horizontalHeader()->setHidden(showsChanges);
    layOutAnew();
}

int DeskTable::currentChange() const
{
    return current() ? std::min(m_currentChange, static_cast<int>(current()->openChanges.size()) - 1) : -1;
}

void DeskTable::setCurrentChange(int change)
{
    m_currentChange = change;
    m_documents.remove({currentRow(), DeskModel::ResultColumn});
    viewport()->update();
    if (!current() || currentChange() < 0)
        return;
    const QTextBlock block = documentAt(currentRow(), DeskModel::ResultColumn).begin();
    const auto runs = block.textFormats();
    const auto marked =
        std::ranges::find(runs, current()->openChanges[currentChange()].key,
                          [](const QTextLayout::FormatRange &run) { return changeWithFormat(run.format); });
    if (const QTextLine line = block.layout()->lineForTextPosition(marked == runs.end() ? 0 : marked->start);
        line.isValid()) {
        const int top = rowViewportPosition(currentRow()) + qRound(line.y());
        reveal(top, top + 2 * qRound(line.height()));
    }
}

QTextDocument &DeskTable::documentAt(int row, int column)
{
    if (QTextDocument *known = m_documents.object({row, column}))
        return *known;
    const DeskRow &shown = m_model.at(row);
    const ReviewUnit &unit = shown.unit;
    const Document &source = m_model.document();
    const UnitLook look = lookOf(source, unit);
    auto *document = new QTextDocument;
    prepareDocument(*document, look);
    QTextCursor cursor(document);
    cursor.beginEditBlock();
    if (column == DeskModel::SourceColumn) {
        insertStyled(cursor, styledSource(source, unit), look);
    } else if (!unit.answer && unit.hasWords) {
        QTextCharFormat note;
        note.setForeground(colour(Ink::Muted));
        cursor.insertText(m_model.stateOf(unit), note);
    } else if (m_showsChanges && !shown.openChanges.empty()) {
        std::vector<std::uint32_t> open;
        std::ranges::transform(shown.openChanges, std::back_inserter(open), &OpenChange::key);
        insertChanges(cursor, changesBetween(styledSource(source, unit), styledResult(source, unit)), open,
                      row == currentRow() ? std::optional(open[currentChange()]) : std::nullopt, look);
    } else {
        insertStyled(cursor, styledResult(source, unit), look);
    }
    cursor.endEditBlock();
    document->setTextWidth(columnWidth(column));
    m_documents.insert({row, column}, document);
    return *document;
}

/// In the source what is doubted, and in the result what is sought.
QList<QTextCursor> DeskTable::marksIn(QTextDocument &document, int row, int column) const
{
    if (column == DeskModel::SourceColumn)
        return doubtedPassagesIn(document, m_model.document(), m_model.at(row).unit);
    return occurrencesIn(document, m_model.filter().phrase, m_model.filter().sensitivity);
}

void DeskTable::layOutAnew()
{
    m_documents.clear();
    updateEditors();
    viewport()->update();
}

void DeskTable::updateEditors()
{
    const DeskRow *row = m_showsChanges ? nullptr : current();
    if (row) {
        const Document &document = m_model.document();
        const StyledText source = styledSource(document, row->unit);
        const UnitLook look = lookOf(document, row->unit);
        const bool isAnswered = row->unit.answer || !row->unit.hasWords;
        m_source->showUnit(row->unit, source, source, look);
        m_result->showUnit(row->unit, source,
                           isAnswered ? styledResult(document, row->unit) : fittedTo(source, {}), look);
        m_result->setPlaceholderText(isAnswered ? QString() : m_model.stateOf(row->unit));
        if (m_result->isReadOnly() == m_model.isEditable(row->unit))
            m_result->setReadOnly(!m_result->isReadOnly());
    }
    const bool hadFocus = hasFocus() || m_result->hasFocus() || m_source->hasFocus();
    if (hadFocus && !row)
        setFocus();
    m_source->setVisible(row);
    m_result->setVisible(row);
    if (hasFocus() && row)
        m_result->setFocus();
    fitRows();
    followCaret(m_source->hasFocus() ? *m_source : *m_result);
}

int DeskTable::fitRow(int row)
{
    qreal height = 0;
    for (const auto &[column, editor] :
         {std::pair(DeskModel::SourceColumn, m_source), {DeskModel::ResultColumn, m_result}}) {
        if (row == currentRow() && !m_showsChanges) {
            editor->resize(columnWidth(column), editor->height());
            height = std::max(height, editor->document()->size().height());
        } else if (!isColumnHidden(column)) {
            height = std::max(height, documentAt(row, column).size().height());
        }
    }
    setRowHeight(row, qCeil(height) + 1);
    return rowHeight(row);
}

void DeskTable::fitRows()
{
    if (m_isFitting || !isVisible() || m_model.rowCount() == 0
        || verticalHeader()->count() != m_model.rowCount())
        return;
    const QScopedValueRollback fitting(m_isFitting, true);
    const int anchor = std::max(0, rowAt(0));
    const int anchorTop = rowViewportPosition(anchor);
    const int page = viewport()->height();
    for (int row = anchor - 1, above = 0; row >= 0 && above < page / 2; --row)
        above += fitRow(row);
    for (int row = anchor, below = anchorTop; row < m_model.rowCount() && below < page * 3 / 2; ++row)
        below += fitRow(row);
    updateGeometries();
    verticalScrollBar()->setValue(verticalHeader()->sectionPosition(anchor) - anchorTop);
    if (!current())
        return;
    for (const auto &[column, editor] :
         {std::pair(DeskModel::SourceColumn, m_source), {DeskModel::ResultColumn, m_result}})
        editor->setGeometry(columnViewportPosition(column), rowViewportPosition(currentRow()),
                            columnWidth(column), rowHeight(currentRow()) - 1);
}

void DeskTable::followCaret(const UnitEditor &editor)
{
    if (editor.isHidden() || !current() || (&editor == m_source && !m_source->hasFocus()))
        return;
    const SentencePair lit = sentencesAt(plainText(m_source->styled()), plainText(m_result->styled()),
                                         editor.caretOffset(), &editor == m_result);
    m_source->light(lit.source, marksIn(*m_source->document(), currentRow(), DeskModel::SourceColumn));
    m_result->light(lit.result, marksIn(*m_result->document(), currentRow(), DeskModel::ResultColumn));
    // Only a caret that the user has moved brings its line into view.
    if (const QRect caret = editor.cursorRect().translated(editor.pos());
        sender() == &editor && editor.hasFocus())
        reveal(caret.top(), caret.bottom());
}

void DeskTable::currentChanged(const QModelIndex &now, const QModelIndex &before)
{
    QTableView::currentChanged(now, before);
    if (now.row() == before.row())
        return;
    m_currentChange = 0;
    for (const int row : {now.row(), before.row()})
        m_documents.remove({row, DeskModel::ResultColumn});
    updateEditors();
    viewport()->update();
    emit currentRowChanged();
}

void DeskTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    fitRows();
}

void DeskTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitRows();
}

void DeskTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    fitRows();
}

void DeskTable::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && model())
        layOutAnew();
}

void DeskTable::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex pressed = indexAt(event->pos());
    if (!pressed.isValid())
        return;
    const QPoint point = event->pos() - visualRect(pressed).topLeft();
    setCurrentIndex(pressed.siblingAtColumn(DeskModel::ResultColumn));
    if (m_showsChanges) {
        const auto key = changeWithFormat(
            documentAt(pressed.row(), DeskModel::ResultColumn).documentLayout()->formatAt(point));
        const std::vector<OpenChange> &open = current()->openChanges;
        if (key)
            setCurrentChange(
                static_cast<int>(std::ranges::find(open, *key, &OpenChange::key) - open.begin()));
        return;
    }
    UnitEditor *editor = pressed.column() == DeskModel::SourceColumn ? m_source : m_result;
    editor->setFocus();
    editor->setTextCursor(editor->cursorForPosition(point));
}

void DeskTable::keyPressEvent(QKeyEvent *event)
{
    const int before = currentRow();
    QTableView::keyPressEvent(event);
    if (currentRow() != before)
        goTo(currentRow());
}

} // namespace cw::ui
