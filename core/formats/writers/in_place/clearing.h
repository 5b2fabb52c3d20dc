#pragma once

#include "core/formats/pdf/pdf_file.h"
#include "core/formats/writers/in_place/frame.h"
#include "core/formats/writers/in_place/page_edit.h"

#include <span>

namespace cw::pdf {

/// A page from which the old words are taken off.
struct Clearing
{
    QSizeF size;
    PageEdit edit;
    std::vector<DrawnObject> objects;
    std::vector<Survivor> survivors;
    std::vector<Shade> fills;  ///< They cover words that are part of a picture, or are the bars of formulas.
    std::vector<Box> words;    ///< Those that stay.
    std::vector<Box> drawings; ///< Rules, shades, pictures and fields.
};

/// Fills in what the frames and their marks do not know until their page is looked at. The placements are all
/// those of the page.
Clearing surveyAndClear(const PdfFile &file, int page, std::span<Frame *const> frames,
                        std::span<const Placement> placements);

} // namespace cw::pdf
