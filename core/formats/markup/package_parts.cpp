#include "core/formats/markup/package_parts.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace cw {
namespace {

std::string encodingOfPart(std::string_view bytes)
{
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("<\0"sv))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\0<"sv))
        return "UTF-16BE";
    static const QRegularExpression declaration(uR"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+))"_s);
    const QString declared =
        declaration.match(QString::fromLatin1(toByteArray(bytes.substr(0, 200)))).captured(1).toUpper();
    // What can be read as single bytes is not UTF-16, whatever it says.
    return declared.isEmpty() || declared.startsWith(u"UTF") ? "UTF-8" : declared.toStdString();
}

} // namespace

std::string mediaTypeOf(ZipReader &package)
{
    constexpr qint64 longestType = 1024;
    return package.read("mimetype", longestType).value_or("");
}

Result<Source> readPart(ZipReader &package, const std::string &name, MarkupDialect dialect,
                        const ReadOptions &options)
{
    // A part is held in memory whole. Its markup outweighs its text, so a small limit is left to the text.
    constexpr qint64 alwaysAllowed = qint64{256} << 20;
    Result<std::string> bytes = package.read(name, std::max(options.maxTextBytes, alwaysAllowed));
    if (!bytes)
        return failure(bytes);
    Source source{.name = name, .dialect = dialect, .encoding = encodingOfPart(*bytes)};
    if (source.encoding == "UTF-8") {
        source.text = *std::move(bytes);
        return source;
    }
    QStringDecoder decoder(source.encoding.c_str(), QStringDecoder::Flag::ConvertInitialBom);
    if (decoder.isValid())
        source.text = QString(decoder.decode(QByteArrayView(*bytes))).toStdString();
    if (!decoder.isValid() || decoder.hasError()) {
        return failure(ErrorKind::Input,
                       Tr::tr("Its part “%1” cannot be read as %2; save the file again as UTF-8.")
                           .arg(excerpt(name, 80), toQString(source.encoding)));
    }
    return source;
}

Result<MarkupTree> readXmlPart(ZipReader &package, const std::string &name, MarkupDialect dialect,
                               const ReadOptions &options)
{
    Result<Source> source = readPart(package, name, dialect, options);
    if (!source)
        return failure(source);
    return MarkupTree::fromXml(*std::move(source), options);
}

Result<MarkupTree> readOptionalXmlPart(ZipReader &package, const std::string &name, MarkupDialect dialect,
                                       const ReadOptions &options)
{
    if (name.empty() || !package.contains(name))
        return MarkupTree();
    return readXmlPart(package, name, dialect, options);
}

std::string encodedPart(std::string text, const Source &source)
{
    if (source.encoding == "UTF-8")
        return text;
    return QByteArray(QStringEncoder(source.encoding.c_str()).encode(toQString(text))).toStdString();
}

std::string partNamedBy(std::string_view reference, std::string_view referringPart)
{
    const QString path = QString::fromUtf8(
        QByteArray::fromPercentEncoding(toByteArray(reference.substr(0, reference.find('#')))));
    if (path.isEmpty())
        return std::string(referringPart);
    const QString folder = toQString(referringPart.substr(0, referringPart.rfind('/') + 1));
    return QDir::cleanPath(path.startsWith(u'/') ? path.mid(1) : folder + path).toStdString();
}

Result<std::string> withPartsEdited(std::string_view file,
                                    const std::function<bool(std::string_view name)> &isWanted,
                                    const std::function<void(const MarkupTree &, Splices &)> &edit)
{
    const ReadOptions options = ReadOptions::again({});
    Result<ZipReader> package = ZipReader::open(file, options);
    if (!package)
        return failure(package);
    std::vector<ZipEntry> entries;
    for (const std::string &name : package->names()) {
        const Result<MarkupTree> tree =
            isWanted(name) ? readXmlPart(*package, name, MarkupDialect::Xml, options) : MarkupTree();
        Splices splices;
        if (tree && tree->root())
            edit(*tree, splices);
        if (!splices.isEmpty())
            entries.push_back({name, encodedPart(splices.appliedTo(tree->source()->text), *tree->source())});
    }
    return replaceInZip(file, entries);
}

} // namespace cw
