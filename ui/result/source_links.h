#pragma once

// Links from a result to the passage of a document that it rests on.

#include "core/base/units.h"

#include <QString>

class QTextBrowser;

namespace cw::ui {

class Runner;
class Selection;

QString sourceLink(int document, ByteRange passage);

/// Read-only text in which such links open their passage, and in which no other link opens or loads anything.
QTextBrowser *browserWithSourceLinks(Runner &runner, Selection &selection);

} // namespace cw::ui
