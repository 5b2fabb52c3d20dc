#pragma once

#include "core/document/writers/rich_text.h"

class QTextDocument;

namespace cw {

/// Fills an empty document, in its default font and in pixels at 96 to the inch. Not by way of HTML, since
/// Qt's reader of that drops the first number of a list and lets a direction leak into the next paragraph.
void layOutForPrint(const RichNode &root, QTextDocument &document);

} // namespace cw
