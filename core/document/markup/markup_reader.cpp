#include "core/document/markup/markup_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/markup/flow.h"
#include "core/document/markup/format_readers.h"

namespace cw {
namespace {

Result<DocumentFormat> formatOfPackage(std::string_view bytes, const ReadOptions &options)
{
    constexpr qint64 longestType = 1024;
    Result<ZipReader> package = ZipReader::open(bytes, options);
    if (!package)
        return failure(package);
    const std::string type = package->read("mimetype", longestType).value_or("");
    if (package->contains("META-INF/container.xml") || type.starts_with("application/epub"))
        return DocumentFormat::Epub;
    if (type.starts_with("application/vnd.oasis.opendocument.text")
        || (type.empty() && package->contains("content.xml")))
        return DocumentFormat::Odt;
    if (type.starts_with("application/vnd.oasis") || package->contains("xl/workbook.xml")
        || package->contains("ppt/presentation.xml")) {
        return failure(ErrorKind::Input,
                       Tr::tr("It is a spreadsheet, a presentation or a drawing; save it as CSV or PDF."));
    }
    if (package->contains("word/document.xml") || package->contains("word/document2.xml")
        || (package->contains("_rels/.rels") && package->contains("word/styles.xml")))
        return DocumentFormat::Docx;
    return failure(
        ErrorKind::Input,
        Tr::tr("It is an archive, but not DOCX, ODT or EPUB; unpack it and choose the files in it."));
}

Result<> readPageOrProse(std::string_view file, DocumentFormat format, Reading &reading)
{
    const bool isHtml = format == DocumentFormat::Html;
    Source source{.text = std::string(file), .dialect = isHtml ? MarkupDialect::Html : MarkupDialect::Xml};
    const Result<MarkupTree> tree = isHtml ? parseHtml(std::move(source), HtmlUse::WebPage, reading.options())
                                           : MarkupTree::fromXml(std::move(source), reading.options());
    if (!tree)
        return failure(tree);
    NoteNames notes;
    readFlow(*tree, isHtml ? flowsOfHtml(*tree, HtmlUse::WebPage) : flowsOfXml(*tree), reading, notes);
    return {};
}

Result<Document> readAndKeepFile(std::string file, DocumentFormat format, const ReadOptions &options)
{
    Reading reading(options);
    if (const Result<> read = readMarkedUp(file, format, reading); !read)
        return failure(read);
    Extraction &extraction = reading.blocks().extraction();
    if (!isPackageFormat(format) || canReplaceInZip(file))
        extraction.file = std::move(file);
    else
        extraction.notices.append(
            Tr::tr("A part of the file is damaged, so a rewrite cannot be saved in its format."));
    return reading.finish(format);
}

} // namespace

Result<> readMarkedUp(std::string_view file, DocumentFormat format, Reading &reading)
{
    if (format == DocumentFormat::Html || format == DocumentFormat::Xml)
        return readPageOrProse(file, format, reading);
    if (format == DocumentFormat::Srt || format == DocumentFormat::Vtt) {
        const MarkupDialect dialect = format == DocumentFormat::Srt ? MarkupDialect::Srt : MarkupDialect::Vtt;
        return readSubtitles(
            std::make_shared<const Source>(Source{.text = std::string(file), .dialect = dialect}), reading);
    }
    Result<ZipReader> package = ZipReader::open(file, reading.options());
    if (!package)
        return failure(package);
    if (format == DocumentFormat::Docx)
        return readDocx(*package, reading);
    return format == DocumentFormat::Odt ? readOdt(*package, reading) : readEpub(*package, reading);
}

Result<Document> readPackage(std::string bytes, const ReadOptions &options)
{
    const Result<DocumentFormat> format = formatOfPackage(bytes, options);
    if (!format)
        return failure(format);
    return readAndKeepFile(std::move(bytes), *format, options);
}

Result<Document> readMarkup(std::string utf8Text, DocumentFormat format, const ReadOptions &options)
{
    return readAndKeepFile(std::move(utf8Text), format, options);
}

} // namespace cw
