#pragma once

// Small PDF files on Letter paper, in Helvetica.

#include <string>
#include <vector>

namespace cw::test {

/// The drawing commands of a page. Places are in points from its top left corner.
class PdfPage
{
public:
    /// Takes windows-1252, and byte 0x81 for a character of private use.
    PdfPage &text(double x, double y, std::string_view words, double size = 10);

    /// One below the other, single-spaced.
    PdfPage &lines(double x, double y, const std::vector<std::string> &texts, double size = 10);

    /// Reads from the foot of the page upwards.
    PdfPage &sideways(double x, double y, std::string_view words);

    PdfPage &picture();

    std::string commands;
};

/// `catalogue` and `trailer` are further entries of those dictionaries.
std::string makePdf(const std::vector<PdfPage> &pages, const std::string &catalogue = {},
                    const std::string &trailer = {});

} // namespace cw::test
