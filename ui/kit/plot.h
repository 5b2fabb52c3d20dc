#pragma once

#include "ui/kit/theme.h"

#include <QWidget>

#include <functional>

namespace cw::ui {

/// Axes, a grid and the value under the pointer. A subclass paints its data in between.
class Plot : public QWidget
{
    Q_OBJECT

public:
    using Format = std::function<QString(double)>;

    explicit Plot(QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

    /// What the plot says about that point of it, or nothing.
    virtual QString valueAt(QPointF point) const = 0;

protected:
    struct Axis
    {
        double maximum = 1;
        Format format;       ///< Without one, the axis has no ticks.
        bool isTime = false; ///< In milliseconds, with ticks on round seconds and minutes.
        double leastStep = 0;
        double minimum = 0;
    };

    void setAxes(Axis horizontal, Axis vertical);

    /// Room at the left for labels that the subclass paints. It holds from the next setAxes().
    void setLabelWidth(int width) { m_labelWidth = width; }

    /// Shown in place of the data unless it is empty.
    void setPlaceholder(const QString &text);

    QRectF area() const { return m_area; }
    QPointF pointOf(double x, double y) const;
    double xValueAt(qreal position) const;

    virtual void paintData(QPainter &painter) = 0;

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    static std::vector<double> ticksOf(const Axis &axis, int most);
    std::vector<double> verticalTicks() const;
    void placeArea();
    void paintAxes(QPainter &painter) const;
    void paintHover(QPainter &painter) const;

    Axis m_horizontal;
    Axis m_vertical;
    QRectF m_area;
    int m_labelWidth = 0;
    QString m_placeholder;
    std::optional<QPointF> m_pointer;
};

/// How often values fall into each of a few equal ranges.
class Histogram : public Plot
{
    Q_OBJECT

public:
    struct Wording
    {
        Format value;
        std::function<QString(int)> count;
        QString nothing;
        bool isTime = false;
    };

    explicit Histogram(Wording wording, QWidget *parent = nullptr);

    /// The mark is a dashed line with a label, such as a limit.
    void setValues(const std::vector<double> &values, double mark, const QString &markLabel);
    using Plot::setPlaceholder;

    QString valueAt(QPointF point) const override;

protected:
    void paintData(QPainter &painter) override;

private:
    QString describe(std::size_t bin) const;

    Wording m_wording;
    std::vector<int> m_counts;
    double m_binWidth = 1;
    double m_mark = 0;
    QString m_markLabel;
};

/// "0", "45 s", "2 min", for an axis in milliseconds.
QString timeTick(double milliseconds);

} // namespace cw::ui
