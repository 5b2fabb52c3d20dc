#include "core/document/reader.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/document_settings.h"
#include "core/document/block_finders.h"
#include "core/document/file_type.h"
#include "core/document/markup/markup_reader.h"
#include "core/document/pdf/pdf_reader.h"
#include "core/document/text_form.h"

#include <QDirIterator>
#include <QLocale>

namespace cw {
namespace {

/// Plain text marks its pages with form feeds.
std::vector<ByteOffset> findPageBreaks(std::string_view text)
{
    constexpr std::size_t mostPages = 1'000'000;
    text = text.substr(0, trimmedRange(text).end);
    std::vector<ByteOffset> breaks;
    for (ByteOffset at = text.find('\f'); at != std::string_view::npos && breaks.size() < mostPages;
         at = text.find('\f', at + 1))
        breaks.push_back(at + 1);
    return breaks;
}

void findStructure(Document &document)
{
    const LineEnd lineEnd = document.form.lineEnd;
    BlockBuilder blocks(document.text.size());
    switch (document.format) {
    case DocumentFormat::PlainText:
        findPlainTextBlocks(document.text, lineEnd, blocks);
        document.pageBreaks = findPageBreaks(document.text);
        break;
    case DocumentFormat::Markdown:
        findMarkdownBlocks(document.text, lineEnd, blocks);
        break;
    case DocumentFormat::JsonData:
        findJsonBlocks(document.text, lineEnd, blocks);
        break;
    case DocumentFormat::Xml:
        findXmlBlocks(document.text, lineEnd, blocks);
        break;
    case DocumentFormat::SourceCode:
        findSourceBlocks(document.text, lineEnd, blocks);
        break;
    case DocumentFormat::Csv:
        findCsvBlocks(document.text, lineEnd, blocks);
        break;
    case DocumentFormat::Srt:
    case DocumentFormat::Vtt:
    case DocumentFormat::Html:
    case DocumentFormat::Epub:
    case DocumentFormat::Docx:
    case DocumentFormat::Odt:
    case DocumentFormat::Pdf:
        findPlainTextBlocks(document.text, lineEnd, blocks);
        break;
    }
    document.blocks = blocks.takeBlocks();
    document.outline = blocks.takeOutline();
}

Result<> checkSize(const QString &name, std::string_view bytes, qint64 limit)
{
    if (std::ssize(bytes) > limit) {
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” is larger than the limit of %2; split it into smaller files.")
                           .arg(name, QLocale().formattedDataSize(limit)));
    }
    if (bytes.empty())
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” is empty; choose a file with some text in it.").arg(name));
    return {};
}

bool isClosedFolder(const QFileInfo &entry)
{
    return entry.isDir() && !(entry.isReadable() && entry.isExecutable());
}

/// With the links that lead to no file, and the folders that cannot be listed.
QStringList filesBelow(const QString &folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const bool counts = entry.isFile() || isClosedFolder(entry)
                            || (entry.isSymLink() && (entry.isDir() || !entry.exists()));
        // Word keeps such a file beside each document that is open.
        if (counts && !entry.fileName().startsWith("~$"_L1))
            files.append(entry.filePath());
    }
    files.sort(Qt::CaseInsensitive);
    return files;
}

bool isDocumentByEnding(const QString &path)
{
    static const QStringList unreadable =
        u"azw azw3 djvu doc dot mobi msg odp ods pages ppt pptx rtf tif tiff wpd xls xlsm xlsx"_s.split(u' ');
    return formatByEnding(path) || unreadable.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QDir folderHolding(const QStringList &folders)
{
    QDir common(QDir(folders.value(0)).absolutePath());
    for (const QString &folder : folders) {
        while ((common.relativeFilePath(QDir(folder).absolutePath()) + u'/').startsWith("../"_L1)
               && common.cdUp()) {
        }
    }
    return common;
}

/// The readers of formats leave the name of the file out of their messages.
Result<Document> withName(const QString &name, Result<Document> document)
{
    if (!document)
        return failure(document.error().kind,
                       document.error().kind == ErrorKind::Cancelled
                           ? Tr::tr("Reading “%1” was cancelled.").arg(name)
                           : Tr::tr("“%1” cannot be read. %2").arg(name, document.error().message));
    document->name = name;
    return document;
}

bool hasMarkup(DocumentFormat format, std::string_view text)
{
    return format == DocumentFormat::Html || format == DocumentFormat::Srt || format == DocumentFormat::Vtt
           || (format == DocumentFormat::Xml && isProseXml(text));
}

Result<Document> readTextFile(const QString &name, std::string bytes, const ReadOptions &options)
{
    Result<DecodedText> decoded = decodeText(name, std::move(bytes), options.encoding);
    const DocumentFormat format =
        decoded ? formatOf(name, decoded->text, decoded->form.lineEnd) : DocumentFormat::PlainText;
    if (const auto named = formatByEnding(name);
        named && isBinaryFormat(*named) && format == DocumentFormat::PlainText) {
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” is damaged, or is not what its name says (%2); get a new copy, or give it "
                   "the right ending.")
                .arg(name, formatLabel(*named)));
    }
    if (!decoded)
        return failure(decoded);
    // Text can grow on its way to UTF-8, and a byte order mark can be all that there was.
    if (const Result<> size = checkSize(name, decoded->text, options.maxTextBytes); !size)
        return failure(size);
    if (isBlank(decoded->text))
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” holds only white space; choose a file with some text in it.").arg(name));
    if (options.stop.stop_requested())
        return failure(ErrorKind::Cancelled, Tr::tr("Reading “%1” was cancelled.").arg(name));

    if (hasMarkup(format, decoded->text)) {
        Result<Document> document = withName(name, readMarkup(std::move(decoded->text), format, options));
        if (document)
            document->form = std::move(decoded->form);
        return document;
    }
    Document document{
        .name = name, .format = format, .form = std::move(decoded->form), .text = std::move(decoded->text)};
    findStructure(document);
    return document;
}

} // namespace

ReadOptions readOptionsFrom(const Settings &settings)
{
    const QString encoding = settings.get(keys::encoding);
    return {.encoding = encoding.compare(detectedEncoding, Qt::CaseInsensitive) == 0 ? QString() : encoding,
            .removesBoilerplate = settings.get(keys::removesBoilerplate),
            .recognisesScans = settings.get(keys::recognisesScans),
            .scanLanguages = settings.get(keys::scanLanguages),
            .maxTextBytes = settings.get(keys::maxTextBytes),
            .maxUnpackedBytes = settings.get(keys::maxUnpackedBytes),
            .maxNesting = static_cast<int>(settings.get(keys::maxNesting))};
}

Result<Document> readDocument(const QString &path, const ReadOptions &options)
{
    Result<std::string> bytes = readFile(path, options.maxTextBytes, IfTooLarge::Split);
    if (!bytes)
        return failure(bytes);
    Result<Document> document = readDocument(QFileInfo(path).fileName(), std::move(*bytes), options);
    if (document)
        document->path = QFileInfo(path).absoluteFilePath();
    return document;
}

Result<Document> readDocument(const QString &name, std::string bytes, const ReadOptions &options)
{
    if (const Result<> size = checkSize(name, bytes, options.maxTextBytes); !size)
        return failure(size);
    const Result<FileKind> kind = fileKindOf(name, bytes);
    if (!kind)
        return failure(kind);
    if (kind == FileKind::Pdf)
        return withName(name, readPdf(bytes, options));
    if (kind == FileKind::Package)
        return withName(name, readPackage(std::move(bytes), options));
    return readTextFile(name, std::move(bytes), options);
}

Document parseDocument(std::string text, DocumentFormat format)
{
    Document document{.format = format, .form = {.lineEnd = commonestLineEnd(text)}, .text = std::move(text)};
    findStructure(document);
    return document;
}

QString Listing::notice() const
{
    if (passedOver.isEmpty())
        return {};
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (const QString &path : passedOver.mid(0, mostNamed))
        names.append(QFileInfo(path).fileName());
    if (passedOver.size() > mostNamed)
        names.append(u"…"_s);
    return Tr::tr("Passed over %Ln file(s) of a kind that cannot be read: %1", nullptr,
                  static_cast<int>(passedOver.size()))
        .arg(names.join(listSeparator()));
}

Listing expandFolders(const QStringList &paths)
{
    QStringList folders = paths;
    folders.removeIf([](const QString &path) { return !QFileInfo(path).isDir(); });
    const QDir root = folderHolding(folders);

    Listing listing;
    for (const QString &path : paths) {
        if (const QFileInfo named(path); !named.isDir() || isClosedFolder(named)) {
            listing.files.append(path);
            continue;
        }
        for (const QString &file : filesBelow(path)) {
            const QFileInfo entry(file);
            (isDocumentByEnding(file) || isClosedFolder(entry) ? listing.files : listing.passedOver)
                .append(file);
            if (const QString below = root.relativeFilePath(entry.absolutePath()); below != u'.')
                listing.subfolders.insert(file, below);
        }
    }
    return listing;
}

} // namespace cw
