#include "core/formats/markup/markup_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/markup/passage_writer.h"
#include "core/formats/markup/signs.h"
#include "core/formats/markup/stored_units.h"
#include "core/formats/office/drawing_text.h"
#include "core/text/lines.h"

#include <QRegularExpression>

namespace cw {
namespace {

Result<std::vector<Passage>> passagesOfFile(const MarkupFormat &format, const Document &document)
{
    const Extraction &extraction = *document.extraction;
    const ReadOptions options = ReadOptions::again(extraction);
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

/// The source's line breaks are objects, so any other is the model's own.
void dropStrayLineBreaks(Wording &wording, const Passage &passage)
{
    const auto isBreak = [&](std::size_t place) {
        return place < wording.order.size()
               && passage.marks[wording.order[place]].range.of(passage.text).starts_with('\n');
    };
    for (std::size_t place = 0; place < wording.gaps.size(); ++place) {
        std::string &words = wording.gaps[place];
        std::ranges::replace(words, '\n', ' ');
        if (isBreak(place))
            words.erase(words.find_last_not_of(' ') + 1);
        if (place > 0 && isBreak(place - 1))
            words.erase(0, words.find_first_not_of(' '));
    }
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
        if (!wording)
            continue;
        restoreDigits(*wording, passage);
        const bool isTranslation = document.extraction->purpose == ReadingPurpose::Translation;
        if (isTranslation && passage.source->dialect != MarkupDialect::Srt
            && passage.source->dialect != MarkupDialect::Vtt)
            dropStrayLineBreaks(*wording, passage);
        if (*wording != wordingOf(passage))
            rewordings[index] = {*std::move(wording), layout, isTranslation};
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

bool holdsRevisions(const Source &source)
{
    return source.dialect == MarkupDialect::Docx || source.dialect == MarkupDialect::Odt;
}

using PassageChanges = std::vector<std::pair<const Passage *, const Rewording *>>;

/// Writes passages in place of the old ones, or with a writer as revisions of them.
struct FileRewriter
{
    const MarkupFormat &format;
    const Document &document;
    RevisionWriter *revisions = nullptr;
    UnitComments comments;

    Result<std::string> file(const Replacements &replacements, RewriteLayout layout) const
    {
        const Result<std::vector<Passage>> passages = passagesOfFile(format, document);
        if (!passages)
            return failure(passages);
        Result<Rewordings> rewordings = rewordingsOf(document, *passages, replacements, layout);
        if (!rewordings)
            return failure(rewordings);

        std::map<std::string_view, PassageChanges> changesByPart;
        for (std::size_t index = 0; const Passage &passage : *passages) {
            if (!commentOn(passage).isEmpty())
                rewordings->try_emplace(index, Rewording{wordingOf(passage)});
            if (const auto found = rewordings->find(index++); found != rewordings->end())
                changesByPart[passage.source->name].emplace_back(&passage, &found->second);
        }
        std::vector<ZipEntry> entries;
        for (const auto &[name, changes] : changesByPart) {
            Result<std::string> text = part(changes);
            if (!text || !format.traits().isBinary)
                return text;
            entries.push_back(
                {std::string(name), encodedPart(*std::move(text), *changes.front().first->source)});
        }
        if (entries.empty())
            return document.extraction->file;
        if (revisions)
            std::ranges::move(revisions->otherParts(), std::back_inserter(entries));
        return replaceInZip(document.extraction->file, entries);
    }

    QString commentOn(const Passage &passage) const
    {
        const auto found = passage.unit ? comments.find(*passage.unit) : comments.end();
        return found == comments.end() ? QString() : found->second;
    }

    Result<std::string> part(PassageChanges changes) const
    {
        const Source &source = *changes.front().first->source;
        SourceEditor editor(source.text);
        const auto serializer = format.serializerFor(source, encodingToHold(document, source));
        const auto markupFor = [&](const Passage &passage, const Rewording &rewording) {
            if (!revisions || passage.isAttribute || !holdsRevisions(source)) {
                std::string markup = rewrittenPassage(passage, rewording, editor, *serializer);
                // The title of a link that has lost its words goes with it.
                std::ignore = editor.take(passage.range);
                return markup;
            }
            return revisions->finishedPassage(
                *serializer, revisedPassage(passage, rewording.wording, editor, *serializer, *revisions),
                commentOn(passage));
        };
        std::ranges::sort(changes, std::greater(),
                          [](const auto &change) { return change.first->range.begin; });
        for (const auto &[passage, rewording] : changes) {
            if (passage->isTangled || !editor.replace(passage->range, markupFor(*passage, *rewording))) {
                return failure(
                    ErrorKind::Input,
                    Tr::tr("The tags of “%1” are too tangled at “%2” for new words to be put in; export in "
                           "another format.")
                        .arg(document.name, excerpt(passage->text, 40)));
            }
        }
        return revisions && holdsRevisions(source) ? revisions->finishedPart(editor.finish())
                                                   : editor.finish();
    }
};

} // namespace

Result<Document> MarkupFormat::read(std::string content, const TextForm &form,
                                    const ReadOptions &options) const
{
    Reading reading(options);
    if (const Result<> passed = readPassages(content, reading); !passed)
        return failure(passed);
    Extraction &extraction = reading.blocks().extraction();
    if (reading.hasForeignText())
        extraction.notices.append(Tr::tr("Some of its text is embedded in another format, so a rewrite "
                                         "cannot go back into it; save it again in Word first."));
    else if (!traits().isBinary || canReplaceInZip(content))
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
    return FileRewriter{*this, document}.file(replacements, layout);
}

Result<std::string> MarkupFormat::translate(const Document &document, const Replacements &replacements,
                                            const QString &language) const
{
    return rewrite(document, replacements, RewriteLayout::Replace).and_then([&](std::string &&file) {
        return inLanguage(document, std::move(file), TargetLanguage(language));
    });
}

Result<std::string> MarkupFormat::inLanguage(const Document & /*source*/, std::string file,
                                             const TargetLanguage & /*language*/) const
{
    return file;
}

Result<std::string> MarkupFormat::revise(const Document &document, const Replacements &replacements,
                                         const UnitComments &comments) const
{
    if (!canRewrite(document) || !tracksChanges())
        return Format::revise(document, replacements, comments);
    return revisionWriterFor(document.extraction->file)
        .and_then([&](const std::unique_ptr<RevisionWriter> &writer) {
            return FileRewriter{*this, document, writer.get(), comments}.file(replacements,
                                                                              RewriteLayout::Replace);
        });
}

Result<std::unique_ptr<RevisionWriter>> MarkupFormat::revisionWriterFor(std::string_view /*file*/) const
{
    return nullptr;
}

std::unique_ptr<Serializer> MarkupFormat::serializerFor(const Source &source, std::string encoding) const
{
    if (source.dialect == MarkupDialect::Drawing || source.dialect == MarkupDialect::Sheet)
        return std::make_unique<RunSerializer>(source, std::move(encoding));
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
