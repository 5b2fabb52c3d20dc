#include "core/document/reader.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/chunking_settings.h"
#include "core/document/block_finders.h"
#include "core/document/file_type.h"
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
    default:
        break;
    }
    document.blocks = blocks.takeBlocks();
    document.outline = blocks.takeOutline();
}

Result<> checkSize(const QString &name, std::string_view bytes, const Settings &settings)
{
    const qint64 limit = settings.get(keys::maxTextBytes);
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

QStringList readableFilesBelow(const QString &folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Readable, QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (const QString path = entries.next(); hasReadableEnding(path))
            files.append(path);
    }
    files.sort(Qt::CaseInsensitive);
    return files;
}

} // namespace

Result<Document> readDocument(const QString &path, const Settings &settings, std::stop_token stop)
{
    Result<std::string> bytes = readFile(path, settings.get(keys::maxTextBytes));
    if (!bytes)
        return failure(bytes);
    Result<Document> document =
        readDocument(QFileInfo(path).fileName(), std::move(*bytes), settings, std::move(stop));
    if (document)
        document->path = QFileInfo(path).absoluteFilePath();
    return document;
}

Result<Document> readDocument(const QString &name, std::string bytes, const Settings &settings,
                              std::stop_token stop)
{
    if (const Result<> size = checkSize(name, bytes, settings); !size)
        return failure(size);
    if (const QString kind = unreadableKindOf(bytes); !kind.isEmpty()) {
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” is %2, which cannot be read; save its text as plain text or Markdown.")
                           .arg(name, kind));
    }
    Result<DecodedText> decoded = decodeText(name, std::move(bytes));
    if (!decoded)
        return failure(decoded);
    // UTF-16 can grow on its way to UTF-8, and a byte order mark can be all that there was.
    if (const Result<> size = checkSize(name, decoded->text, settings); !size)
        return failure(size);
    if (isBlank(decoded->text))
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” holds only white space; choose a file with some text in it.").arg(name));
    if (stop.stop_requested())
        return failure(ErrorKind::Cancelled, Tr::tr("Reading “%1” was cancelled.").arg(name));

    Document document{.name = name,
                      .format = formatOf(name, decoded->text, decoded->form.lineEnd),
                      .form = std::move(decoded->form),
                      .text = std::move(decoded->text)};
    findStructure(document);
    return document;
}

Document parseDocument(std::string text, DocumentFormat format)
{
    Document document{.format = format, .form = {.lineEnd = commonestLineEnd(text)}, .text = std::move(text)};
    findStructure(document);
    return document;
}

QStringList expandFolders(const QStringList &paths)
{
    QStringList expanded;
    for (const QString &path : paths)
        expanded += QFileInfo(path).isDir() ? readableFilesBelow(path) : QStringList{path};
    return expanded;
}

} // namespace cw
