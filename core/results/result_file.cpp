#include "core/results/result_file.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/document/extraction.h"
#include "core/formats/csv/csv.h"
#include "core/formats/format_registry.h"
#include "core/formats/markdown/markdown_links.h"
#include "core/formats/to_markdown.h"
#include "core/formats/writers/in_place/in_place_writer.h"
#include "core/formats/writers/writers.h"
#include "core/marking/unit_search.h"
#include "core/plan/sent_text.h"
#include "core/plan/unread.h"
#include "core/results/assembly.h"
#include "core/results/assembly_quality.h"
#include "core/results/bilingual.h"
#include "core/results/memory_export.h"
#include "core/results/replacements.h"
#include "core/results/result_names.h"
#include "core/results/review_table.h"
#include "core/results/table_export.h"
#include "core/text/languages.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

constexpr auto generalEndings = std::to_array<Named<ResultFormat>>({
    {ResultFormat::Text, "txt"},
    {ResultFormat::Markdown, "md"},
    {ResultFormat::Markdown, "markdown"},
    {ResultFormat::Html, "html"},
    {ResultFormat::Html, "htm"},
    {ResultFormat::Docx, "docx"},
    {ResultFormat::Pdf, "pdf"},
    {ResultFormat::JsonRecord, "json"},
});

const Document &sourceOf(const Job &job, int document)
{
    return *job.documents[document].document;
}

bool hasReplacements(const Job &job, int document)
{
    return sendsMarkers(job, document) && sourceOf(job, document).extraction;
}

bool hasOwnFormat(const Job &job, int document)
{
    const Document &source = sourceOf(job, document);
    return job.task->traits().result == ResultForm::Rewrite
           && (!source.extraction || (hasReplacements(job, document) && formatOf(source).canRewrite(source)));
}

/// The name's own, unless that belies what the file turned out to be.
QString sourceEnding(const Document &source)
{
    const QString ending = QFileInfo(source.name).suffix();
    if (const QStringList &own = formatOf(source).endings();
        source.extraction && !own.contains(ending.toLower()))
        return own.first();
    return ending.isEmpty() ? u"txt"_s : ending;
}

RewriteFinder rewriteFinderOf(const Job &job, const Plan &plan)
{
    return [&job, &plan](const QString &path) {
        for (int document = 0; document < plan.documentCount(); ++document) {
            if (sourceOf(job, document).path == path)
                return RewrittenFile{&sourceOf(job, document), assemble(job, plan, document).text};
        }
        return RewrittenFile();
    };
}

/// The findings that nobody has looked at.
UnitComments commentsOn(const Job &job, const Plan &plan, int document)
{
    const std::vector<TextUnit> &units = sourceOf(job, document).extraction->units;
    UnitComments comments;
    for (const ReviewUnit &unit : reviewUnitsOf(job, plan, document)) {
        for (const Finding &finding : unit.findings) {
            const auto reached = unitsReaching(units, unit.source);
            if (finding.severity == Severity::Note || reached.empty())
                continue;
            QString &comment = comments[reached.data() - units.data()];
            comment = (comment + u' ' + finding.message).trimmed();
        }
    }
    return comments;
}

Result<EncodedText> ownFile(const Job &job, const Plan &plan, int document, RewriteLayout layout)
{
    const Document &source = sourceOf(job, document);
    if (layout == RewriteLayout::Tracked) {
        return formatOf(source)
            .revise(source, replacementsOf(job, plan, document), commentsOn(job, plan, document))
            .map([](std::string &&bytes) { return EncodedText{std::move(bytes)}; });
    }
    if (!source.extraction) {
        const std::string text = plainResult(job, plan, document, layout);
        return encodeText(source.format.syntax == TextSyntax::Rows ? defuseFormulas(source.text, text) : text,
                          source.form);
    }
    const Replacements replacements = replacementsOf(job, plan, document);
    const bool isTranslated = source.extraction->purpose == ReadingPurpose::Translation
                              && job.prompting.changesLanguage && layout == RewriteLayout::Replace;
    return (isTranslated ? formatOf(source).translate(source, replacements,
                                                      languageTagOf(job.settings.get(keys::targetLanguage)))
                         : formatOf(source).rewrite(source, replacements, layout))
        .map([&source](std::string &&bytes) {
            return source.format.isBinary ? EncodedText{std::move(bytes)}
                                          : encodeText(std::move(bytes), source.form);
        });
}

EncodedText encodedTextOf(WrittenFile file)
{
    return {std::move(file.bytes), file.notice};
}

/// Empty unless a memory or a reviewer's table is asked for.
std::optional<Result<ResultFormat>> formatForColleagues(const Job &job, const QString &ending,
                                                        RewriteLayout layout)
{
    const bool isRewrite = job.task->traits().result == ResultForm::Rewrite;
    if (ending == "tmx"_L1) {
        if (isRewrite && job.prompting.changesLanguage)
            return ResultFormat::Memory;
        return failure(
            ErrorKind::Input,
            Tr::tr("Only a translation can be written as a memory; choose another ending than .tmx."));
    }
    if (!isRewrite || layout != RewriteLayout::ReviewTable)
        return std::nullopt;
    if (ending == "docx"_L1)
        return ResultFormat::ReviewTable;
    return failure(
        ErrorKind::Input,
        Tr::tr("A table for a reviewer is a Word document; write it to a file that ends in .docx."));
}

Result<EncodedText> newFile(const Job &job, const Plan &plan, int document, RewriteLayout layout,
                            Result<WrittenFile> (*write)(const Manuscript &))
{
    const Document &source = sourceOf(job, document);
    const auto markdown = resultMarkdown(job, plan, document, layout);
    std::string text = markdown ? *markdown : plainResult(job, plan, document, layout);
    if (source.format.syntax == TextSyntax::Markdown && hasOwnFormat(job, document))
        text = withPicturesEmbedded(source, text);
    const bool isProse = source.format.syntax == TextSyntax::Plain || source.extraction;
    const Syntax otherwise = isProse ? Syntax::PlainText : Syntax::Code;
    return write(
               {text, markdown ? Syntax::Markdown : otherwise,
                QFileInfo(job.isJoint() ? suggestedFileName(job, document) : source.name).completeBaseName(),
                layout == RewriteLayout::Bilingual ? QString()
                                                   : languageTagOf(job.settings.get(keys::targetLanguage))})
        .map(encodedTextOf);
}

Json jsonRecord(const Job &job, const Plan &plan, int document, RewriteLayout layout)
{
    const Assembly result = assembleResult(job, plan, document);
    const AssemblyQuality quality =
        assessQuality(job, plan, job.isJoint() ? std::nullopt : std::optional(document));
    const std::size_t total = job.isJoint() ? job.chunkCount() : plan.parts(document).size();
    Json references = Json::array();
    for (const Reference &reference : result.references) {
        references.push_back({{"label", reference.label.of(result.text)},
                              {"document", sourceOf(job, reference.document).name.toStdString()},
                              {"start_byte", reference.source.begin},
                              {"end_byte", reference.source.end}});
    }
    // The only result of a batch stands for all of it.
    Json unread = Json::array();
    for (const QString &sentence :
         resultFileCount(job) == 1 ? unreadSourcesOf(job) : unreadPartsOf(job.documents[document]))
        unread.push_back(sentence.toStdString());
    const bool isComplete = result.isComplete && unread.empty();
    Json record{{"document", job.isJoint() ? Json() : Json(sourceOf(job, document).name.toStdString())},
                {"content", plainResult(job, plan, document, layout)},
                {"is_complete", isComplete},
                {"missing_chunks", result.gaps},
                {"unreadable", unread},
                {"references", references},
                {"progress",
                 {{"chunks_completed", quality.chunksAssembled},
                  {"chunks_total", total},
                  {"percentage", 100.0 * quality.chunksAssembled / static_cast<double>(total)},
                  {"is_complete", isComplete}}},
                {"quality", qualityToJson(quality)}};
    for (int index = 0; const DocumentAnswer &each : result.documents) {
        record["documents"].push_back({{"document", each.name.toStdString()},
                                       {"state", nameIn(documentStateNames, each.state)},
                                       {"disagrees", result.disagreeing.contains(index++)},
                                       {"content", each.text}});
    }
    return record;
}

} // namespace

RewriteLayout layoutIn(const Settings &settings)
{
    constexpr auto names =
        std::to_array<Named<RewriteLayout>>({{RewriteLayout::Bilingual, "bilingual"},
                                             {RewriteLayout::Tracked, "tracked"},
                                             {RewriteLayout::Reflowed, "reflowed"},
                                             {RewriteLayout::ReviewTable, "review_table"}});
    return valueIn(names, settings.get(keys::outputLayout).toStdString()).value_or(RewriteLayout::Replace);
}

bool canTrackChanges(const Job &job, int document)
{
    return hasReplacements(job, document) && hasOwnFormat(job, document)
           && formatOf(sourceOf(job, document)).tracksChanges();
}

QString usualEnding(const Job &job, int document)
{
    const Document &source = sourceOf(job, document);
    if (job.task->traits().result != ResultForm::Rewrite)
        return job.task->traits().result == ResultForm::Table ? u"csv"_s : u"md"_s;
    return hasOwnFormat(job, document) || source.format.hasPages ? sourceEnding(source) : u"txt"_s;
}

Result<ResultFormat> resultFormatFor(const Job &job, int document, const QString &ending,
                                     RewriteLayout layout)
{
    if (const auto format = formatForColleagues(job, ending.toLower(), layout))
        return *format;

    static const QStringList needSource = u"ass doc po rtf sdlxliff srt ssa vtt xlf xliff xls"_s.split(u' ');
    const Document &source = sourceOf(job, document);
    const QString lowered = ending.toLower();
    const bool isSourceEnding = lowered == sourceEnding(source).toLower()
                                || (source.extraction && formatOf(source).endings().contains(lowered));
    if (hasOwnFormat(job, document) && isSourceEnding)
        return ResultFormat::Own;
    if (isSourceEnding && job.task->traits().result == ResultForm::Rewrite
        && formatOf(source).canRewrite(source)) {
        return failure(ErrorKind::Input,
                       Tr::tr("A rewrite goes back into “%1” only with task.keep_structure on and "
                              "chunking.overlap_mode set to context; change those, or end the name in .txt.")
                           .arg(source.name));
    }
    if (const auto general = valueIn(generalEndings, lowered.toStdString()))
        return *general;
    if (lowered == "xlsx"_L1 && job.task->traits().result == ResultForm::Table)
        return ResultFormat::Workbook;
    const bool namesTable = lowered == "csv"_L1 || lowered == "tsv"_L1;
    const bool hasOtherStructure = source.extraction || source.format.syntax == TextSyntax::Rows;
    const Format *named = FormatRegistry::instance().byEnding("result."_L1 + lowered);
    if (needSource.contains(lowered) || (named && named->traits().isBinary)
        || (namesTable && job.task->traits().result == ResultForm::Rewrite && hasOtherStructure)) {
        return failure(
            ErrorKind::Input,
            (job.task->traits().result == ResultForm::Table
                 ? Tr::tr("A table cannot be written as .%1; end the name in .xlsx, .csv, .tsv or .json.")
                       .arg(ending)
                 : Tr::tr("The result of “%1” cannot be written as .%2; end the name in .txt, .md, .html, "
                          ".docx, .pdf or .json.")
                       .arg(source.name, ending)));
    }
    if (namesTable)
        return lowered == "tsv"_L1 ? ResultFormat::TabbedTable : ResultFormat::Table;
    return hasOwnFormat(job, document) && !source.format.isBinary ? ResultFormat::Own : ResultFormat::Text;
}

std::string plainResult(const Job &job, const Plan &plan, int document, RewriteLayout layout)
{
    if (job.task->traits().result == ResultForm::Table)
        return tableAsMarkdown(*job.task->table(job, plan, {})) + '\n';
    const Document &source = sourceOf(job, document);
    const bool hasEchoes = hasReplacements(job, document) && !source.extraction->echoes.empty();
    if (job.task->traits().result != ResultForm::Rewrite
        || (layout != RewriteLayout::Bilingual && !hasEchoes)) {
        std::string text = assembleResult(job, plan, document).text;
        return sendsMarkers(job, document) && !source.extraction
                   ? formatOf(source).mended(source, std::move(text), rewriteFinderOf(job, plan))
                   : text;
    }
    return unreadMarker(unreadPartsOf(job.documents[document]))
           + (hasReplacements(job, document)
                  ? toPlainText(source, replacementsOf(job, plan, document), layout)
                  : bilingualText(job, plan, document));
}

std::optional<std::string> resultMarkdown(const Job &job, const Plan &plan, int document,
                                          RewriteLayout layout)
{
    const Document &source = sourceOf(job, document);
    if (hasReplacements(job, document))
        return unreadMarker(unreadPartsOf(job.documents[document]))
               + toMarkdown(source, replacementsOf(job, plan, document), layout);
    if (job.task->traits().result == ResultForm::Rewrite && source.format.syntax != TextSyntax::Markdown)
        return std::nullopt;
    return plainResult(job, plan, document, layout);
}

Result<EncodedText> resultBytes(const Job &job, const Plan &plan, int document, ResultFormat format,
                                RewriteLayout layout, const SessionFields &sessionFields)
{
    const Document &source = sourceOf(job, document);
    if (format == ResultFormat::Pdf && layout != RewriteLayout::Reflowed && hasReplacements(job, document)
        && source.extraction->hasPlacedPages())
        return writePdfInPlace(source, replacementsOf(job, plan, document), layout,
                               languageTagOf(job.settings.get(keys::targetLanguage)),
                               toQString(unreadMarker(unreadPartsOf(job.documents[document]))))
            .map(encodedTextOf);
    if (layout != RewriteLayout::Bilingual
        && (format != ResultFormat::Own || !canTrackChanges(job, document)))
        layout = RewriteLayout::Replace;
    const auto plain = [&] { return plainResult(job, plan, document, layout); };
    const auto typeset = [&](Result<WrittenFile> (*write)(const Manuscript &)) {
        return newFile(job, plan, document, layout, write);
    };
    const bool isOwnText = hasOwnFormat(job, document) && !source.extraction;
    switch (format) {
    case ResultFormat::Own:
        return ownFile(job, plan, document, layout);
    case ResultFormat::Text:
        return isOwnText ? ownFile(job, plan, document, layout) : EncodedText{plain()};
    case ResultFormat::Markdown:
        if (!hasReplacements(job, document))
            return resultBytes(job, plan, document, ResultFormat::Text, layout);
        return EncodedText{*resultMarkdown(job, plan, document, layout)};
    case ResultFormat::Table:
    case ResultFormat::TabbedTable:
        if (job.task->traits().result != ResultForm::Table)
            return EncodedText{defuseFormulas({}, plain())};
        // Excel reads UTF-8 only after a byte order mark.
        return encodeText(
            tableAsCsv(*job.task->table(job, plan, {}), format == ResultFormat::Table ? ',' : '\t'),
            {.byteOrderMark = true});
    case ResultFormat::Workbook:
        return tableAsXlsx(*job.task->table(job, plan, {})).map([](std::string &&bytes) {
            return EncodedText{std::move(bytes)};
        });
    case ResultFormat::Html:
        return typeset(writeHtml);
    case ResultFormat::Docx:
        return typeset(writeDocx);
    case ResultFormat::Pdf:
        return typeset(writePdf);
    case ResultFormat::Memory:
        return EncodedText{memoryOf(job, plan, document)};
    case ResultFormat::ReviewTable:
        return writeReviewTable(job, plan, document).map([](std::string &&bytes) {
            return EncodedText{std::move(bytes)};
        });
    case ResultFormat::JsonRecord:
        break;
    }
    Json record = job.task->traits().result == ResultForm::Table
                      ? tableAsJson(*job.task->table(job, plan, {}))
                      : jsonRecord(job, plan, document, layout);
    if (sessionFields)
        record.update(sessionFields(document));
    return EncodedText{toPrettyJsonText(record)};
}

} // namespace cw
