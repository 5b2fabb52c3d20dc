#pragma once

#include "core/document/document.h"

namespace cw::test {

/// The blocks in one line, such as "Heading(# A) Item(- b) >Paragraph(- b)", with a ">" for each level of
/// depth.
QString blocksOf(std::string_view text, DocumentFormat format);

/// What is wrong with the order or nesting of the blocks, or nothing.
QString faultInBlocks(const Document &document);

} // namespace cw::test
