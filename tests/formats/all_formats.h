#pragma once

#include "core/formats/csv/csv_format.h"
#include "core/formats/docx/docx_format.h"
#include "core/formats/epub/epub_format.h"
#include "core/formats/html/html_format.h"
#include "core/formats/json/json_format.h"
#include "core/formats/markdown/markdown_format.h"
#include "core/formats/odt/odt_format.h"
#include "core/formats/pdf/pdf_format.h"
#include "core/formats/plain_text/plain_text_format.h"
#include "core/formats/source_code/source_code_format.h"
#include "core/formats/subtitles/subtitles_format.h"
#include "core/formats/xml/xml_format.h"

#include <array>

namespace cw::test {

inline constexpr std::array ownTextFormats{plainTextFormat, markdownFormat,   jsonFormat,
                                           xmlFormat,       sourceCodeFormat, csvFormat};

} // namespace cw::test
