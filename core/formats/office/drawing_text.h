#pragma once

// The text of slides, shapes, charts and diagrams. A workbook's strings have the same runs.

#include "core/formats/markup/serializer.h"
#include "core/formats/markup/splices.h"
#include "core/formats/markup/target_language.h"
#include "core/formats/office/office_package.h"

namespace cw {

/// Starts a passage with the runs of a paragraph, or of a workbook's string.
void startRuns(Node paragraph, OfficePackage &package, Reading &reading);

/// A `chart`, or the `relIds` of a diagram: the words in the parts that it refers to.
void readGraphic(Node reference, OfficePackage &package, Reading &reading);

/// The paragraphs, charts and diagrams below a node.
void readDrawing(Node root, OfficePackage &package, Reading &reading);

class RunSerializer final : public Serializer
{
public:
    using Serializer::Serializer;

    std::string words(std::string_view text, std::string_view openingTag) override;
    std::string tidied(std::string markup) const override;
};

void declareLanguageInDrawing(const MarkupTree &part, const TargetLanguage &language, Splices &splices);

} // namespace cw
