#include "core/chunking/chunk.h"

#include "core/base/names.h"
#include "core/base/tr.h"

#include <array>

namespace cw {

bool isForced(CutKind kind)
{
    return kind == CutKind::Word || kind == CutKind::Grapheme || kind == CutKind::CodePoint;
}

QString cutLabel(CutKind kind)
{
    switch (kind) {
    case CutKind::EndOfText:
        return Tr::tr("End of text");
    case CutKind::Heading:
        return Tr::tr("Heading");
    case CutKind::Paragraph:
        return Tr::tr("Paragraph");
    case CutKind::CodeBlock:
        return Tr::tr("Code block");
    case CutKind::JsonObject:
        return Tr::tr("JSON object");
    case CutKind::XmlTag:
        return Tr::tr("XML tag");
    case CutKind::Sentence:
        return Tr::tr("Sentence");
    case CutKind::Line:
        return Tr::tr("Line");
    case CutKind::Word:
        return Tr::tr("Word");
    case CutKind::Grapheme:
        return Tr::tr("Character");
    case CutKind::CodePoint:
        return Tr::tr("Inside a character");
    case CutKind::Pinned:
        return Tr::tr("Chosen");
    }
    return {};
}

std::string_view cutName(CutKind kind)
{
    static constexpr auto names = std::to_array<Named<CutKind>>({
        {CutKind::EndOfText, "end_of_text"},
        {CutKind::Heading, "markdown_header"},
        {CutKind::Paragraph, "paragraph"},
        {CutKind::CodeBlock, "code_block"},
        {CutKind::JsonObject, "json_object"},
        {CutKind::XmlTag, "xml_tag"},
        {CutKind::Sentence, "sentence"},
        {CutKind::Line, "line"},
        {CutKind::Word, "word"},
        {CutKind::Grapheme, "grapheme"},
        {CutKind::CodePoint, "code_point"},
        {CutKind::Pinned, "pinned"},
    });
    return nameIn(names, kind);
}

} // namespace cw
