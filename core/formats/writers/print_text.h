#pragma once

#include "core/formats/writers/rich_text.h"

#include <QTextLayout>

#include <functional>

namespace cw {

/// Of one level of a list or a quote.
inline constexpr double printIndent = 30;

struct PrintLine
{
    std::shared_ptr<const QTextLayout> layout; ///< Keeps the line valid.
    QTextLine line;

    double height() const;

    /// The corner is the upper left one of the width that it was set in.
    void draw(QPainter &painter, QPointF corner) const { line.draw(&painter, corner); }
};

/// The running text of a paragraph, heading, code block or cell.
class PrintText
{
public:
    /// A label hangs in the indent before the first line.
    PrintText(const RichNode &node, const QFont &font, QTextCharFormat format, const QString &label = {});

    bool isRightToLeft() const { return m_option.textDirection() == Qt::RightToLeft; }

    /// A word that is wider than its line then runs over, and a layout's minimumWidth() is that of a word.
    void keepWordsWhole() { m_option.setWrapMode(QTextOption::WordWrap); }

    /// There is at least one.
    void forEachLine(double width, const std::function<void(PrintLine)> &visit) const;

private:
    struct Run
    {
        qsizetype begin = 0;
        qsizetype end = 0;
        QTextCharFormat format;
    };

    void addInline(const RichNode &node, QTextCharFormat format);
    void addRun(const QString &text, const QTextCharFormat &format);
    std::shared_ptr<const QTextLayout> layOut(qsizetype begin, qsizetype end, double width) const;

    QString m_text;
    std::vector<Run> m_runs; ///< In order. Text in the plain font is in none.
    QFont m_font;
    QTextOption m_option;
    bool m_hasLabel;
};

} // namespace cw
