#include "core/formats/unreadable_files.h"

#include "core/base/tr.h"
#include "core/formats/markup/package_parts.h"

#include <algorithm>

namespace cw {
namespace {

using namespace std::string_view_literals;

bool holds(std::string_view bytes, std::string_view part)
{
    return bytes.find(part) != std::string_view::npos;
}

std::string_view lastBytesOf(std::string_view bytes, std::size_t count)
{
    return bytes.substr(bytes.size() - std::min(bytes.size(), count));
}

QString spreadsheetRefusal()
{
    return Tr::tr("“%1” is a spreadsheet of a kind that cannot be read; save it as XLSX.");
}

QString presentationRefusal()
{
    return Tr::tr("“%1” is a presentation of a kind that cannot be read; save it as PPTX.");
}

QString refusalOfZip(std::string_view bytes)
{
    const std::string_view opening = bytes.substr(0, 128);
    const std::string_view directory = lastBytesOf(bytes, 65536);
    if (holds(directory, "word/document"))
        return {};
    if (holds(opening, "opendocument.spreadsheet") || holds(directory, "xl/workbook.bin"))
        return spreadsheetRefusal();
    if (holds(opening, "opendocument.presentation"))
        return presentationRefusal();
    return {};
}

/// The container of Office files until 2007, and of the encrypted ones since. It names its parts in UTF-16.
QString refusalOfCompoundFile(std::string_view bytes)
{
    const auto hasPart = [bytes](std::string_view name) {
        std::string wide;
        for (const char letter : name)
            wide += {letter, '\0'};
        return holds(bytes, wide);
    };
    if (hasPart("EncryptedPackage"))
        return Tr::tr(
            "“%1” is an encrypted Office document, which cannot be read; save a copy without the password.");
    if (hasPart("WordDocument"))
        return Tr::tr(
            "“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.");
    if (hasPart("PowerPoint Document"))
        return presentationRefusal();
    if (hasPart("Workbook"))
        return spreadsheetRefusal();
    return Tr::tr(
        "“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.");
}

} // namespace

QString refusalOf(std::string_view bytes)
{
    const auto startsWithAny = [bytes](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(
            signatures, [bytes](std::string_view signature) { return bytes.starts_with(signature); });
    };
    const auto hasAt = [bytes](std::size_t offset, std::string_view signature) {
        return bytes.substr(std::min(offset, bytes.size())).starts_with(signature);
    };
    if (bytes.starts_with("PK\3\4"))
        return refusalOfZip(bytes);
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        return refusalOfCompoundFile(bytes);
    if (bytes.starts_with("{\\rtf"))
        return Tr::tr("“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.");
    if (hasAt(60, "BOOKMOBI"))
        return Tr::tr("“%1” is a Kindle book, which cannot be read; convert it to EPUB.");
    if (startsWithAny({"AT&TFORM", "%!PS-Adobe"}))
        return Tr::tr("“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.");
    if (startsWithAny({"PK\5\6", "\x1F\x8B", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "Rar!\x1A"})
        || (hasAt(0, "BZh") && hasAt(4, "1AY&SY")) || hasAt(257, "ustar\0"sv) || hasAt(257, "ustar  \0"sv))
        return Tr::tr("“%1” is an archive, which cannot be read; unpack it and choose the files in it.");
    if (startsWithAny({"GIF87a", "GIF89a"}) || (hasAt(0, "\x89PNG") && !hasAt(4, "\r\n\x1A\n"))
        || (hasAt(0, "RIFF") && hasAt(8, "WEBP")) || hasAt(4, "ftypheic") || hasAt(4, "ftypavif"))
        return Tr::tr("“%1” is a picture of a kind that cannot be read; if it shows a page, save it as PNG.");
    if (startsWithAny({"ID3\3", "ID3\4", "OggS\0"sv, "fLaC\0"sv, "\x1A\x45\xDF\xA3"})
        || (hasAt(0, "RIFF") && hasAt(8, "WAVE")) || (hasAt(0, "\0"sv) && hasAt(4, "ftyp")))
        return Tr::tr("“%1” is sound or video, which cannot be read; choose its transcript or subtitles.");
    return {};
}

QString refusalOf(ZipReader &package)
{
    if (mediaTypeOf(package).starts_with("application/vnd.oasis"))
        return Tr::tr("It is a spreadsheet, a presentation or a drawing; save it as XLSX, PPTX or PDF.");
    return Tr::tr("It is an archive, and not a document; unpack it and choose the files in it.");
}

} // namespace cw
