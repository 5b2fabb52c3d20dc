#pragma once

#include "core/document/document.h"

namespace cw {

/// What the bytes are, such as "a PDF file", if they are of a known format that cannot be read. Else empty.
QString unreadableKindOf(std::string_view bytes);

/// Goes by the ending of the name, and by the text where the ending says little or nothing.
DocumentFormat formatOf(const QString &name, std::string_view text, LineEnd lineEnd);

/// Whether the ending is that of a text, Markdown, data or source file.
bool hasReadableEnding(const QString &name);

} // namespace cw
