#pragma once

// The lines of a page as its ink shows them, without their words.

#include "core/formats/pdf/page.h"

#include <span>

namespace cw::pdf {

/// Runs that were drawn one after the other on one line.
struct Band
{
    Box box;
    std::vector<Box> parts; ///< Between gaps that are wider than a space, from left to right.
    std::size_t runs = 0;
    bool isSideways = false;
    bool startsRaised = false; ///< As a note does, with its number.

    /// The length of its text.
    double ink() const;
};

std::vector<Band> bandsOf(std::span<const Box> runs);

/// Its parts are those of the bands that lie apart, in the order of drawing.
Band joinedBand(std::span<const Band> bands);

/// Turns a page on which most text runs up or down, and says whether it did.
bool turnUpright(Page &page, std::span<Box> runs);

} // namespace cw::pdf
