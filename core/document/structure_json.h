#pragma once

// What a reader found in a text, in a form to be stored, so that a session outlives changes to the readers.

#include "core/base/json.h"
#include "core/document/document.h"

namespace cw {

/// The blocks, outline, page breaks and extraction, but neither the text nor Extraction::file.
Json structureToJson(const Document &document);

/// Gives a document that has its text the stored structure, and its extraction the file's bytes. Refuses a
/// structure that breaks the rules of document.h or text_unit.h for that text.
Result<Document> withStructureFromJson(Document document, const Json &structure, std::string file = {});

} // namespace cw
