#pragma once

#include "core/results/review_units.h"

#include <QTextEdit>

namespace cw::ui {

/// One side of a unit, with its formatting. Its objects can be moved, and never deleted. It does not scroll,
/// and leaves undoing to the window.
class UnitEditor : public QTextEdit
{
    Q_OBJECT

public:
    UnitEditor(const QString &name, QWidget *parent);

    /// Unless it is another unit, the caret stays, and so does a text that differs only in its edges.
    void showUnit(const ReviewUnit &unit, const StyledText &source, const StyledText &text,
                  const UnitLook &look);
    StyledText styled() const;
    QString selectedWords() const;

    /// Offsets in bytes of plainText(styled()).
    ByteOffset caretOffset() const;
    void light(ByteRange sentence, const QList<QTextCursor> &passages);

signals:
    void typed();
    void enterPressed();

    /// By a key, upwards or downwards.
    void left(int rows);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData *content) const override;
    void insertFromMimeData(const QMimeData *content) override;

private:
    void fill(const StyledText &text, int anchor, int position);
    void noteTyping();
    void toggleTag(int tag);
    bool handleFormatKey(const QKeyEvent &key);
    StyledText styledFrom(int position) const;

    QByteArray m_unitId; ///< Tags mean something only within their unit.
    StyledText m_source;
    StyledText m_known; ///< As it was last shown or reported.
    UnitLook m_look;
    bool m_isFilling = false;
    bool m_isDeletingForwards = false;
};

} // namespace cw::ui
