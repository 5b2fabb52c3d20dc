#include "tests/formats/markup/markup_fixtures.h"

#include "core/formats/markup/markup_format.h"
#include "core/formats/reader.h"
#include "tests/formats/all_formats.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {
namespace {

std::string wordPart(const std::string &root, std::string_view content)
{
    return "<?xml version='1.0'?><w:" + root
           + " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>" + std::string(content)
           + "</w:" + root + '>';
}

std::string relationship(const std::string &kind, const std::string &target)
{
    return "<Relationship Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + kind
           + "' Target='" + target + "'/>";
}

} // namespace

std::string docxFile(std::string_view body, const std::vector<ZipEntry> &parts)
{
    std::vector<ZipEntry> entries{
        {"_rels/.rels",
         "<Relationships>" + relationship("officeDocument", "word/document.xml") + "</Relationships>"},
        {"word/document.xml", wordPart("document", "<w:body>" + std::string(body) + "</w:body>")},
        {"word/media/a.png", "a picture"}};
    std::string relations;
    for (const ZipEntry &part : parts) {
        relations += relationship(part.name, part.name + ".xml");
        entries.push_back({"word/" + part.name + ".xml", wordPart(part.name, part.bytes)});
    }
    entries.push_back({"word/_rels/document.xml.rels", "<Relationships>" + relations + "</Relationships>"});
    return must(writeZip(entries));
}

std::string docxRun(std::string_view text, std::string_view properties)
{
    return "<w:r>" + (properties.empty() ? "" : "<w:rPr>" + std::string(properties) + "</w:rPr>")
           + "<w:t xml:space=\"preserve\">" + std::string(text) + "</w:t></w:r>";
}

std::string docxParagraph(std::string_view content, std::string_view properties)
{
    return "<w:p>" + (properties.empty() ? "" : "<w:pPr>" + std::string(properties) + "</w:pPr>")
           + (content.starts_with('<') ? std::string(content) : docxRun(content)) + "</w:p>";
}

std::string docxField(std::string_view code, std::string_view result)
{
    const auto character = [](const std::string &type) {
        return "<w:r><w:fldChar w:fldCharType='" + type + "'/></w:r>";
    };
    return character("begin") + "<w:r><w:instrText>" + std::string(code) + "</w:instrText></w:r>"
           + (result.empty() ? "" : character("separate") + docxRun(result)) + character("end");
}

std::string odtFile(std::string_view body, std::string_view automaticStyles)
{
    return must(writeZip(std::vector<ZipEntry>{
        {"mimetype", "application/vnd.oasis.opendocument.text", false},
        {"content.xml", "<office:document-content><office:automatic-styles>" + std::string(automaticStyles)
                            + "</office:automatic-styles><office:body><office:text>" + std::string(body)
                            + "</office:text></office:body></office:document-content>"}}));
}

std::string xhtmlPage(std::string_view body)
{
    return "<html xmlns='http://www.w3.org/1999/xhtml'><head><title/></head><body>" + std::string(body)
           + "</body></html>";
}

std::string epubFile(const std::vector<std::string> &bodies, const std::vector<ZipEntry> &more)
{
    std::vector<ZipEntry> entries{
        {"mimetype", "application/epub+zip", false},
        {"META-INF/container.xml",
         "<container><rootfiles><rootfile full-path='b/book.opf'/></rootfiles></container>"}};
    std::string manifest =
        "<item id='nav' href='nav.xhtml' properties='nav' media-type='application/xhtml+xml'/>"
        "<item id='ncx' href='toc.ncx' media-type='application/x-dtbncx+xml'/>";
    std::string spine;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const std::string id = 'c' + std::to_string(index + 1);
        manifest.append("<item id='").append(id).append("' href='").append(id);
        manifest += ".xhtml' media-type='application/xhtml+xml'/>";
        spine += "<itemref idref='" + id + "'/>";
        entries.push_back({"b/" + id + ".xhtml", xhtmlPage(bodies[index])});
    }
    entries.push_back({"b/book.opf", "<package><manifest>" + manifest + "</manifest><spine>" + spine
                                         + "</spine></package>"});
    return must(replaceInZip(must(writeZip(entries)), more));
}

std::string fileWithBody(DocumentFormat format, const std::string &body)
{
    if (format == docxFormat)
        return docxFile(body);
    if (format == odtFormat) {
        return odtFile(body, "<style:style style:name='B' style:family='text'><style:text-properties "
                             "fo:font-weight='bold'/></style:style>");
    }
    if (format == epubFormat)
        return epubFile({body});
    return format == xmlFormat ? "<article>" + body + "</article>" : body;
}

std::string mainPartOf(const std::string &file, DocumentFormat format)
{
    if (format == docxFormat)
        return partOf(file, "word/document.xml");
    if (format == odtFormat)
        return partOf(file, "content.xml");
    return format == epubFormat ? partOf(file, "b/c1.xhtml") : file;
}

std::string partOf(const std::string &package, const std::string &name)
{
    return must(must(ZipReader::open(package, {})).read(name, ReadOptions().maxTextBytes));
}

Result<Document> readFileAs(DocumentFormat format, std::string file, const ReadOptions &options)
{
    if (format.isBinary)
        return readDocument(u"package"_s, std::move(file), options);
    const auto &markup = dynamic_cast<const MarkupFormat &>(*FormatRegistry::instance().named(format.name));
    // XML would else have to look like prose.
    return markup.MarkupFormat::read(std::move(file), {}, options);
}

QStringList describeUnits(const Document &document)
{
    const QStringList signs{u"{%1 "_s, u" %1}"_s, u"{%1}"_s};
    QStringList units;
    for (const TextUnit &unit : document.extraction->units) {
        QString marked;
        ByteOffset done = unit.range.begin;
        for (std::size_t index = 0; index < unit.marks.size(); ++index) {
            const InlineMark &mark = unit.marks[index];
            marked += toQString(ByteRange{done, mark.range.begin}.of(document.text))
                      + signs[static_cast<int>(mark.kind)].arg(index);
            done = mark.range.end;
        }
        units += marked + toQString(ByteRange{done, unit.range.end}.of(document.text));
    }
    return units;
}

UnitContent contentFrom(const QString &marked)
{
    static const QRegularExpression sign(u"(?|\\{(\\d+)[ }]| (\\d+)\\})"_s);
    UnitContent content;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : sign.globalMatch(marked)) {
        content.emplace_back(marked.mid(done, match.capturedStart() - done).toStdString());
        content.emplace_back(MarkIndex{match.captured(1).toUInt()});
        done = match.capturedEnd();
    }
    content.emplace_back(marked.mid(done).toStdString());
    return content;
}

std::string rewritten(const Document &document, const QStringList &units, RewriteLayout layout)
{
    Replacements replacements;
    for (qsizetype index = 0; index < units.size(); ++index) {
        if (!units[index].isNull())
            replacements[index] = contentFrom(units[index]);
    }
    return must(formatOf(document).rewrite(document, replacements, layout));
}

} // namespace cw::test
