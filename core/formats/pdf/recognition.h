#pragma once

// Reads the picture of a page with the Tesseract program.

#include "core/formats/pdf/pdf_file.h"

#include "core/formats/image/tesseract.h"
#include <stop_token>

namespace cw::pdf {

/// The lines that it is fairly sure of, in its reading order. An error says what went wrong, in a few words.
Result<std::vector<Line>> recognise(const QString &program, const GreyPicture &picture,
                                    const QString &languages, const std::stop_token &stop);

} // namespace cw::pdf
