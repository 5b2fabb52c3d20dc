#pragma once

// Qt Pdf gives the text of a page and the boxes of its runs, but not which words lie in which box, and each
// further question makes it read the page again. So the two lists are aligned here by the lengths of their
// lines. A wrong match can misplace a line, but never loses a word.

#include "core/formats/pdf/page.h"

#include <functional>
#include <optional>

namespace cw::pdf {

struct DrawnPage
{
    double width = 0;
    double height = 0;
    QString text;          ///< In the order of drawing, with CRLF or lineEndHyphen after each line.
    std::vector<Box> runs; ///< In the same order.

    /// Where a stretch of the text lies. Slow, and so only asked to settle a doubt. May be empty.
    std::function<std::optional<Box>(qsizetype begin, qsizetype end)> locate;
};

/// The lines, in the order of drawing.
Page matchLines(DrawnPage drawn);

} // namespace cw::pdf
