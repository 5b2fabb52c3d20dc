#include "ui/kit/painting.h"

#include "core/base/text.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace cw::ui {
namespace {

QPixmap tintedGlyph(Glyph glyph, QSize pixels, const QColor &tint)
{
    static constexpr std::array names{"check"_L1, "close"_L1, "down"_L1,  "folder"_L1,
                                      "left"_L1,  "reset"_L1, "right"_L1, "up"_L1};
    const QString path = ":/icons/%1.svg"_L1.arg(names.at(static_cast<std::size_t>(glyph)));
    const QString key = path + tint.name() + QString::number(pixels.width());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(path).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), tint);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// Qt's own engine for SVG cannot take its colour from the palette.
class GlyphEngine final : public QIconEngine
{
public:
    explicit GlyphEngine(Glyph glyph)
        : m_glyph(glyph)
    {}

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        return tintedGlyph(m_glyph, size, tintIn(mode));
    }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        paintGlyph(*painter, m_glyph, box, tintIn(mode));
    }

private:
    static QColor tintIn(QIcon::Mode mode)
    {
        return mode == QIcon::Disabled ? colour(Surface::Line) : colour(Ink::Muted);
    }

    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

QIcon applicationIcon()
{
    return QIcon(u":/icons/chunkwright.svg"_s);
}

void paintGlyph(QPainter &painter, Glyph glyph, const QRect &box, const QColor &tint)
{
    const int side = std::min({box.width(), box.height(), space::large});
    const QRect square(box.x() + (box.width() - side) / 2, box.y() + (box.height() - side) / 2, side, side);
    painter.drawPixmap(square,
                       tintedGlyph(glyph, square.size() * painter.device()->devicePixelRatio(), tint));
}

void paintBox(QPainter &painter, const QRectF &box, const QColor &inside, const QColor &border, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(inside.isValid() ? QBrush(inside) : QBrush());
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    const qreal inset = border.isValid() ? 0.5 : 0;
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintText(QPainter &painter, const QRect &box, const QString &text, Type type, Ink ink,
               Qt::Alignment alignment)
{
    painter.setFont(typeface(type));
    painter.setPen(colour(ink));
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void paintBadge(QPainter &painter, const QRectF &box, Ink ink, qreal radius)
{
    paintBox(painter, box, fill(ink), {}, radius);
    const auto at = [&box](qreal x, qreal y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(onFill(), std::max(1.2, box.width() / 10), Qt::SolidLine, Qt::RoundCap));
    if (ink == Ink::Good) {
        painter.drawLine(at(0.3, 0.52), at(0.44, 0.66));
        painter.drawLine(at(0.44, 0.66), at(0.7, 0.36));
    } else if (ink == Ink::Warning) {
        painter.drawLine(at(0.5, 0.27), at(0.5, 0.53));
        painter.drawPoint(at(0.5, 0.73));
    } else if (ink == Ink::Danger) {
        painter.drawLine(at(0.33, 0.33), at(0.67, 0.67));
        painter.drawLine(at(0.67, 0.33), at(0.33, 0.67));
    } else if (ink == Ink::Accent) {
        for (const qreal x : {0.28, 0.5, 0.72})
            painter.drawPoint(at(x, 0.5));
    }
    painter.restore();
}

int lineHeight(Type type)
{
    return QFontMetrics(typeface(type)).height();
}

int textWidth(const QString &text, Type type)
{
    return QFontMetrics(typeface(type)).horizontalAdvance(text) + 2;
}

} // namespace cw::ui
