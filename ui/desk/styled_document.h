#pragma once

// A unit's text in a QTextDocument, and back. Each object is one character, and each line break another.

#include "core/marking/text_changes.h"
#include "core/results/review_units.h"

#include <QTextCursor>
#include <QTextObjectInterface>

namespace cw::ui {

/// Gives the document the font and the margins of a unit, and the means to draw its objects.
void prepareDocument(QTextDocument &document, const UnitLook &look);

void insertStyled(QTextCursor &cursor, const StyledText &text, const UnitLook &look,
                  const QTextCharFormat &marking = {});
StyledText styledTextIn(const QTextDocument &document, int from, int to);

/// The result, with what each open change has taken out and put in.
void insertChanges(QTextCursor &cursor, const TextChanges &changes, std::span<const std::uint32_t> open,
                   std::optional<std::uint32_t> current, const UnitLook &look);
std::optional<std::uint32_t> changeWithFormat(const QTextFormat &format);

QList<QTextCursor> occurrencesIn(QTextDocument &document, const QString &phrase,
                                 Qt::CaseSensitivity sensitivity);

/// In a document that holds the unit's source, the passages that its open findings are about.
QList<QTextCursor> doubtedPassagesIn(QTextDocument &document, const Document &source, const ReviewUnit &unit);

/// Draws a picture, a note's reference or code as a small box.
class ObjectChip : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument *document, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &box, QTextDocument *document, int position,
                    const QTextFormat &format) override;
};

} // namespace cw::ui
