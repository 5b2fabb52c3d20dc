#include "core/formats/markup/markup_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/markup/passage_writer.h"
#include "core/formats/markup/stored_units.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Reads the file again. It was within the limits once, so none applies now.
Result<std::vector<Passage>> passagesOfFile(const MarkupFormat &format, const Document &document)
{
    const Extraction &extraction = *document.extraction;
    const ReadOptions options{.removesBoilerplate = !extraction.removed.empty(),
                              .maxTextBytes = std::numeric_limits<qint64>::max(),
                              .maxUnpackedBytes = std::numeric_limits<qint64>::max(),
                              .maxNesting = std::numeric_limits<int>::max()};
    std::vector<Passage> passages;
    Reading reading(options, &passages);
    if (!format.readPassages(extraction.file, reading) || !assignStoredUnits(passages, document)) {
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” no longer reads as it did when this session began; export "
                              "in another format, or open the file and run it again.")
                           .arg(document.name));
    }
    return passages;
}

Result<Rewordings> rewordingsOf(const Document &document, const std::vector<Passage> &passages,
                                const Replacements &replacements, RewriteLayout layout)
{
    Rewordings rewordings;
    std::size_t used = 0;
    for (std::size_t index = 0; index < passages.size(); ++index) {
        const Passage &passage = passages[index];
        const auto content = passage.unit ? replacements.find(*passage.unit) : replacements.end();
        std::optional<Wording> wording;
        if (content != replacements.end())
            wording = wordingOf(
                fittedContent(content->second, document.extraction->units[*passage.unit], passage), passage);
        used += wording ? 1 : 0;
        if (wording && *wording != wordingOf(passage))
            rewordings[index] = {*std::move(wording), layout};
    }
    if (used != replacements.size()) {
        return failure(
            ErrorKind::Input,
            Tr::tr("A new text does not fit the formatting of its paragraph; export in another format."));
    }
    addRepeats(passages, rewordings);
    return rewordings;
}

/// A page of plain ASCII passes for UTF-8, but a browser reads it by what it declares.
std::string encodingToHold(const Document &document, const Source &source)
{
    static const QRegularExpression declaresUtf8(uR"((?:charset|encoding)\s*=\s*["']?\s*utf-?8)"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t headSize = 4096;
    if (!source.name.empty())
        return source.encoding;
    const bool isInDoubt =
        (source.dialect == MarkupDialect::Html || source.dialect == MarkupDialect::Xml)
        && document.form.encoding == "UTF-8" && !document.form.byteOrderMark
        && std::ranges::all_of(source.text, isAscii)
        && !toQString(std::string_view(source.text).substr(0, headSize)).contains(declaresUtf8);
    if (isInDoubt)
        return "US-ASCII";
    // WebVTT is UTF-8 by definition, and few players know references.
    return source.dialect == MarkupDialect::Vtt ? "UTF-8" : document.form.encoding;
}

using PassageChanges = std::vector<std::pair<const Passage *, const Rewording *>>;

Result<std::string> rewrittenSource(const MarkupFormat &format, const Document &document,
                                    PassageChanges changes)
{
    const Source &source = *changes.front().first->source;
    SourceEditor editor(source.text);
    const auto serializer = format.serializerFor(source, encodingToHold(document, source));
    std::ranges::sort(changes, std::greater(), [](const auto &change) { return change.first->range.begin; });
    for (const auto &[passage, rewording] : changes) {
        if (passage->isTangled
            || !editor.replace(passage->range, rewrittenPassage(*passage, *rewording, editor, *serializer))) {
            return failure(
                ErrorKind::Input,
                Tr::tr("The tags of “%1” are too tangled at “%2” for new words to be put in; export in "
                       "another format.")
                    .arg(document.name, excerpt(passage->text, 40)));
        }
    }
    return editor.finish();
}

} // namespace

Result<Document> MarkupFormat::read(std::string content, const TextForm &form,
                                    const ReadOptions &options) const
{
    Reading reading(options);
    if (const Result<> passed = readPassages(content, reading); !passed)
        return failure(passed);
    Extraction &extraction = reading.blocks().extraction();
    if (!traits().isBinary || canReplaceInZip(content))
        extraction.file = std::move(content);
    else
        extraction.notices.append(
            Tr::tr("A part of the file is damaged, so a rewrite cannot be saved in its format."));
    Result<Document> document = reading.finish(traits());
    if (document)
        document->form = form;
    return document;
}

bool MarkupFormat::canRewrite(const Document &document) const
{
    return document.extraction && !document.extraction->file.empty();
}

Result<std::string> MarkupFormat::rewrite(const Document &document, const Replacements &replacements,
                                          RewriteLayout layout) const
{
    if (!canRewrite(document))
        return Format::rewrite(document, replacements, layout);
    const Result<std::vector<Passage>> passages = passagesOfFile(*this, document);
    if (!passages)
        return failure(passages);
    const Result<Rewordings> rewordings = rewordingsOf(document, *passages, replacements, layout);
    if (!rewordings)
        return failure(rewordings);

    std::map<std::string_view, PassageChanges> changesByPart;
    for (const auto &[index, rewording] : *rewordings)
        changesByPart[(*passages)[index].source->name].emplace_back(&(*passages)[index], &rewording);
    std::vector<ZipEntry> entries;
    for (const auto &[name, changes] : changesByPart) {
        Result<std::string> text = rewrittenSource(*this, document, changes);
        if (!text || !traits().isBinary)
            return text;
        entries.push_back({std::string(name), encodedPart(*std::move(text), *changes.front().first->source)});
    }
    if (entries.empty())
        return document.extraction->file;
    return replaceInZip(document.extraction->file, entries);
}

std::unique_ptr<Serializer> MarkupFormat::serializerFor(const Source &source, std::string encoding) const
{
    return std::make_unique<Serializer>(source, std::move(encoding));
}

bool PackageFormat::hasSignature(const FileSample &file) const
{
    return file.package && isOwnPackage(*file.package, mediaTypeOf(*file.package));
}

Result<> PackageFormat::readPassages(std::string_view file, Reading &reading) const
{
    Result<ZipReader> package = ZipReader::open(file, reading.options());
    if (!package)
        return failure(package);
    return readParts(*package, reading);
}

} // namespace cw
