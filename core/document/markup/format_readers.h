#pragma once

#include "core/document/markup/reading.h"
#include "core/document/package/zip.h"

namespace cw {

constexpr bool isPackageFormat(DocumentFormat format)
{
    return format == DocumentFormat::Docx || format == DocumentFormat::Odt || format == DocumentFormat::Epub;
}

Result<> readDocx(ZipReader &package, Reading &reading);
Result<> readOdt(ZipReader &package, Reading &reading);
Result<> readEpub(ZipReader &package, Reading &reading);
Result<> readSubtitles(const SharedSource &source, Reading &reading);

/// Whether a line of subtitles, without white space at its edges, starts a cue.
bool isTimingLine(std::string_view line);

/// Reads a file of any of the marked-up formats.
Result<> readMarkedUp(std::string_view file, DocumentFormat format, Reading &reading);

} // namespace cw
