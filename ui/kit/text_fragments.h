#pragma once

// Text is laid out in small fragments, so that the cost of showing it does not depend on its size.

#include "core/base/units.h"

#include <QColor>
#include <QTextLayout>

#include <array>
#include <vector>

namespace cw::ui {

/// A fragment of each column, side by side. A column that has run out has an empty one.
struct TextRow
{
    std::array<ByteRange, 2> fragments;
    bool endsParagraph = false;
};

/// At least one row. With `pairsParagraphs`, the nth paragraphs of the two columns start in the same row.
std::vector<TextRow> rowsOf(const std::array<std::string_view, 2> &columns, bool pairsParagraphs);

struct TextMark
{
    enum class Style : std::uint8_t { Heading, Band, Shade, Inserted, Deleted, Note };

    ByteRange range;
    Style style = Style::Shade;
    QColor colour;
};

/// One fragment, wrapped to a width. Offsets count in the text that it was cut from, which must outlive it.
class LaidFragment
{
public:
    LaidFragment(std::string_view text, ByteRange fragment, const std::vector<TextMark> &marks,
                 const QFont &font, int width);

    int height() const { return m_pitch * m_layout.lineCount(); }
    ByteOffset offsetAt(QPoint point) const;
    QRect caretRect(ByteOffset offset) const;

    /// One grapheme or word further. The same offset at the edge of the fragment.
    ByteOffset stepFrom(ByteOffset offset, bool forwards, QTextLayout::CursorMode mode) const;
    ByteRange wordAt(ByteOffset offset) const;

    void paint(QPainter &painter, QPoint origin, ByteRange selection) const;

private:
    int positionOf(ByteOffset offset) const;
    ByteOffset offsetOf(int position) const;
    void paintBand(QPainter &painter, QPoint origin, const TextMark &band) const;

    std::string_view m_text;
    ByteRange m_fragment;
    std::vector<ByteOffset> m_offsets; ///< Of each UTF-16 unit, and of the end.
    std::vector<TextMark> m_bands;
    QTextLayout m_layout;
    int m_width;
    int m_pitch;
};

} // namespace cw::ui
