#pragma once

#include "core/document/document.h"
#include "core/document/text_unit.h"

namespace cw {

struct PartMark
{
    MarkKind kind = MarkKind::Object;
    ByteRange range;
    std::optional<std::size_t> partner; ///< The other end of its pair, unless that is in another part.
    std::optional<MarkIndex> inUnit;    ///< Not set for the rest of a mark that began in the part before.
    bool isLiteral = false; ///< Words that look like a marker or a tag, and so travel as an object.
    int tag = 0;            ///< Its number for the model. Zero if it is not shown.
    Emphases emphases;
};

/// What a new text of a part may hold without breaking the structure round it.
enum class PartShape : std::uint8_t { AsSource, Paragraphs, MarkdownCell };

/// As much of a text unit as lies in one request. It goes to the model under one marker.
struct UnitPart
{
    std::size_t unit = 0; ///< An index into unitsOf().
    ByteRange cut;        ///< A request for just this range gives this part again.
    ByteRange range;      ///< The same, less the white space at a cut.
    ByteRange shown;      ///< Less the marks at its edges that no rewrite could need to move.
    std::vector<PartMark> marks;
    PartShape shape = PartShape::AsSource;
    bool hasWords = true;
};

/// Whether the document's words can be told from the structure round them.
bool canTravelUnderMarkers(const Document &document);

/// CSV or JSON Lines. Their rows need no markers, since they can be counted.
bool hasRecordPerLine(const Document &document);

/// The parts in the range that have a letter to rewrite, in order.
std::vector<UnitPart> unitPartsIn(const Document &document, ByteRange range);

/// With those that have none, such as a cell that holds a number. Only a person changes these.
std::vector<UnitPart> allPartsIn(const Document &document, ByteRange range);

/// The same as !unitPartsIn().empty(), but quick.
bool hasUnitParts(const Document &document, ByteRange range);

/// The text of the range with a space for each byte of its markup, so that the words stay where they are.
std::string wordsInPlace(const Document &document, ByteRange range);

/// What marking does to a range, judged without doing it.
struct MarkingLoad
{
    std::size_t markersAndTags = 0;
    std::size_t bytesLeftOut = 0;
};

MarkingLoad markingLoadOf(const Document &document, ByteRange range);

} // namespace cw
