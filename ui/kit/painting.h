#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

class QPainter;

namespace cw::ui {

enum class Glyph : std::uint8_t { Check, Close, Down, Folder, Left, Reset, Right, Up };

/// Follows the theme and the screen's pixel ratio.
QIcon iconOf(Glyph glyph);
QIcon applicationIcon();

void paintGlyph(QPainter &painter, Glyph glyph, const QRect &box, const QColor &tint);

/// A rounded box. An invalid colour leaves that part out.
void paintBox(QPainter &painter, const QRectF &box, const QColor &inside, const QColor &border = {},
              qreal radius = cornerRadius);

/// One line of plain text, cut with an ellipsis if the box is too narrow.
void paintText(QPainter &painter, const QRect &box, const QString &text, Type type, Ink ink,
               Qt::Alignment alignment = Qt::AlignLeft);

/// A filled shape with a symbol that tells good, warning and danger apart without their colours.
void paintBadge(QPainter &painter, const QRectF &box, Ink ink, qreal radius);

int lineHeight(Type type);
int textWidth(const QString &text, Type type);

} // namespace cw::ui
