#include "core/formats/reader.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/format_registry.h"
#include "core/formats/package/zip.h"
#include "core/formats/unreadable_files.h"
#include "core/text/text_form.h"

#include <QFileInfo>
#include <QLocale>

namespace cw {
namespace {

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

Result<Document> readArchive(std::string bytes, const ReadOptions &options)
{
    const auto format =
        ZipReader::open(bytes, options).and_then([&bytes](ZipReader package) -> Result<const Format *> {
            if (const Format *const found = FormatRegistry::instance().ofBinaryFile({bytes, &package}))
                return found;
            return failure(ErrorKind::Input, refusalOf(package));
        });
    if (!format)
        return failure(format);
    return (*format)->read(std::move(bytes), {}, options);
}

Result<Document> readTextFile(const QString &name, std::string bytes, const ReadOptions &options)
{
    Result<DecodedText> decoded = decodeText(name, std::move(bytes), options.encoding);
    const FormatRegistry &formats = FormatRegistry::instance();
    const Format *const format =
        decoded ? &formats.ofTextFile(name, decoded->text, decoded->form.lineEnd) : nullptr;
    if (const Format *const named = formats.byEnding(name);
        named && named->traits().isBinary && (!format || format->traits().syntax == TextSyntax::Plain)) {
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” is damaged, or is not what its name says (%2); get a new copy, or give it "
                   "the right ending.")
                .arg(name, named->label()));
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

    return withName(name, format->read(std::move(decoded->text), decoded->form, options));
}

} // namespace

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
    if (const QString refusal = refusalOf(bytes); !refusal.isEmpty())
        return failure(ErrorKind::Input, refusal.arg(name));
    if (bytes.starts_with("PK\3\4"))
        return withName(name, readArchive(std::move(bytes), options));
    if (const Format *const format = FormatRegistry::instance().ofBinaryFile(
            {.content = bytes, .ending = QFileInfo(name).suffix().toLower()}))
        return withName(name, format->read(std::move(bytes), {}, options));
    return readTextFile(name, std::move(bytes), options);
}

Result<Document> readEnclosed(const QString &name, std::string bytes, ReadOptions options)
{
    constexpr int mostEnclosures = 3;
    if (++options.enclosures > mostEnclosures)
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” lies too deep within other files; save it on its own.").arg(name));
    // Else each of many small archives could unpack to the full limit.
    constexpr qint64 mostGrowth = 200;
    options.maxUnpackedBytes = std::min(options.maxUnpackedBytes, mostGrowth * std::ssize(bytes));
    options.purpose = ReadingPurpose::Text;
    options.encoding.clear();
    options.onProgress = {};
    return readDocument(name, std::move(bytes), options);
}

Document parseDocument(std::string text, DocumentFormat format)
{
    const TextForm form{.lineEnd = commonestLineEnd(text)};
    return FormatRegistry::instance().named(format.name)->parse(std::move(text), form);
}

} // namespace cw
