#include "tests/fuzz/fuzz_targets.h"

#include "core/base/text.h"
#include "core/chunking/chunker.h"
#include "core/config/settings_sources.h"
#include "core/document/extraction.h"
#include "core/formats/csv/csv.h"
#include "core/formats/format_registry.h"
#include "core/formats/package/zip.h"
#include "core/formats/reader.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"
#include "core/plan/tbx.h"
#include "core/plan/term_table.h"
#include "core/plan/tmx.h"
#include "core/plan/translation_memory.h"
#include "core/provider/stream_parser.h"
#include "core/quality/comparison.h"
#include "core/tasks/extract/record_check.h"
#include "core/tasks/notes/citations.h"
#include "core/tasks/rewrite/marker_check.h"
#include "core/tasks/rewrite/transcript_check.h"
#include "core/tasks/write/long_answer.h"
#include "core/tasks/write/long_answer_check.h"
#include "core/tasks/write/request_score.h"
#include "core/text/encodings.h"
#include "core/tokenizer/encoding.h"
#include "core/tokenizer/tokenizer_file.h"

#include <nlohmann/json.hpp>

namespace cw::test {
namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

/// What a reader or a stream hands on is always valid UTF-8.
std::string asValidText(std::string_view bytes)
{
    return toQString(bytes).toStdString();
}

/// The parts before and after a line "===": a source, and a model's answer to it.
std::pair<std::string, std::string> sourceAndAnswer(std::string_view bytes)
{
    constexpr std::string_view divider = "\n===\n";
    const std::size_t at = std::min(bytes.find(divider), bytes.size());
    return {asValidText(bytes.substr(0, at)),
            asValidText(bytes.substr(std::min(at + divider.size(), bytes.size())))};
}

Result<Document> soundDocument(const QString &name, std::string_view bytes)
{
    auto document = readDocument(name, std::string(bytes), ReadOptions{.recognisesScans = false});
    if (!document)
        return document;
    require(isValidUtf8(document->text), "a document's text is UTF-8");
    require(
        std::ranges::is_sorted(document->blocks, {}, [](const Block &block) { return block.range.begin; }),
        "blocks are in order");
    for (const Block &block : document->blocks)
        require(block.range.begin <= block.range.end && block.range.end <= document->text.size(),
                "a block lies in its text");
    return document;
}

void fuzzStreams(std::string_view bytes)
{
    for (const Wire *wire : {&openAiWire(), &anthropicWire(), &geminiWire(), &ollamaWire()}) {
        StreamParser whole(*wire);
        StreamParser trickled(*wire);
        whole.feed(bytes);
        for (std::size_t at = 0; at < bytes.size(); at += 3)
            trickled.feed(bytes.substr(at, 3));
        whole.finish();
        trickled.finish();
        require(whole.state().text == trickled.state().text && whole.stopReason() == trickled.stopReason()
                    && whole.hasFailed() == trickled.hasFailed(),
                "a stream means the same wherever it is cut");
        require(isValidUtf8(whole.state().text), "a stream's text is UTF-8");
    }
}

void fuzzSettings(std::string_view bytes)
{
    const auto json = parseJson(bytes);
    const auto settings = json ? Settings::fromJson(*json)
                               : settingsFromAssignments(toQString(bytes).split(u'\n', Qt::SkipEmptyParts));
    if (!settings)
        return;
    const auto isSame = [&settings](const Result<Settings> &again) { return again && *again == *settings; };
    require(isSame(parseJson(toJsonText(settings->toJson())).and_then(Settings::fromJson)),
            "settings survive a file");
    require(isSame(settingsFromAssignments(toAssignments(*settings))), "settings survive a command line");
    std::ignore = Recipe::withTaskOf(*settings);
    std::ignore = ChunkingOptions::fromSettings(*settings);
}

void requireRewritable(const QString &name, std::string_view bytes)
{
    const auto document = soundDocument(name, bytes);
    if (!document || !document->extraction || !formatOf(*document).canRewrite(*document))
        return;
    Replacements replacements;
    for (const TextUnit &unit : document->extraction->units) {
        UnitContent content{std::string("new <&> words")};
        for (MarkIndex mark = 0; mark < unit.marks.size(); ++mark)
            content.emplace_back(mark);
        replacements.emplace(replacements.size(), std::move(content));
    }
    for (const RewriteLayout layout : {RewriteLayout::Replace, RewriteLayout::Bilingual})
        require(formatOf(*document).rewrite(*document, replacements, layout).has_value(),
                "what was read can be rewritten");
}

void fuzzSubtitles(std::string_view bytes)
{
    requireRewritable(u"film.srt"_s, bytes);
    requireRewritable(u"film.vtt"_s, bytes);
}

/// The first line is the ending of the file. For a package, the name of a part follows each line "===".
void fuzzTranslation(std::string_view bytes)
{
    const QString name = "file."_L1 + toQString(bytes.substr(0, bytes.find('\n')));
    std::string file(bytes.substr(bytes.find('\n') + 1));
    std::vector<ZipEntry> parts;
    for (const QString &part :
         file.starts_with("===\n") ? toQString(file).split("===\n"_L1, Qt::SkipEmptyParts) : QStringList())
        parts.push_back({part.section(u'\n', 0, 0).toStdString(), part.section(u'\n', 1).toStdString()});
    if (!parts.empty())
        file = writeZip(parts).value_or("");
    std::ignore = soundDocument(name, file);
    const auto document = readDocument(
        name, file,
        {.recognisesScans = false, .purpose = ReadingPurpose::Translation, .languages = {u"ar"_s}});
    if (!document || !formatOf(*document).canRewrite(*document))
        return;
    require(isValidUtf8(document->text), "a document's text is UTF-8");
    Replacements replacements;
    for (const TextUnit &unit : document->extraction->units) {
        UnitContent content{"New <&> \"words\" " + std::to_string(replacements.size())};
        for (MarkIndex mark = 0; mark < unit.marks.size(); ++mark)
            content.emplace_back(mark);
        replacements.emplace(replacements.size(), std::move(content));
    }
    if (const auto result = formatOf(*document).translate(*document, replacements, u"ar"_s);
        result && document->form.encoding == "UTF-8")
        require(readDocument(name, *result) || !readDocument(name, file),
                "a translation can be read if its source can");
}

void fuzzCsv(std::string_view bytes)
{
    std::ignore = soundDocument(u"table.csv"_s, bytes);
    const std::string text = asValidText(bytes);
    require(defuseFormulas(text, text) == text, "a user's own formulas stay");
    std::ignore = readTbx({}, text);
    if (auto entries = readTmx({}, bytes, u"de"_s))
        std::ignore = TranslationMemory(*std::move(entries)).nearMatches(text);
    const TermTable table = TermTable::fromCsv(text);
    const auto terms = table.termsFor({});
    if (!terms)
        return;
    const auto again = TermTable::fromCsv(table.toCsv()).termsFor({});
    require(again && again->size() == terms->size(), "a glossary survives being saved");
    const Glossary glossary(*terms);
    std::ignore = termsMissingFrom(text, glossary.termsIn(text));
}

void fuzzMarkers(std::string_view bytes)
{
    const auto [source, answer] = sourceAndAnswer(bytes);
    const auto document = soundDocument(u"page.md"_s, source);
    const std::vector<UnitPart> pieces = document && canTravelUnderMarkers(*document)
                                             ? unitPartsIn(*document, {0, document->text.size()})
                                             : std::vector<UnitPart>();
    if (pieces.empty())
        return;
    std::vector<std::string> blocks;
    for (const UnitPart &piece : pieces) {
        const PartAnswer echoed =
            readTags(document->text, piece, blocks.emplace_back(withTags(document->text, piece)));
        require(plainText(document->text, piece, echoed.content) == piece.range.of(document->text),
                "an echo changes nothing");
        std::ignore = plainText(document->text, piece, readTags(document->text, piece, answer).content);
    }
    const std::string sent = withMarkers(blocks);
    require(std::ranges::equal(splitAtMarkers(sent, blocks.size()).blocks, blocks,
                               [](const auto &back, const std::string &block) { return back == block; }),
            "blocks come back from under their markers");
    Verdict verdict = checkMarkedAnswer({.source = sent, .answer = answer}, {}, {document->text, pieces});
    require(verdict.blocks.size() == pieces.size(), "a verdict has a place for each block");
    checkTranscript(verdict, sent, std::string(verdict.answer));
    const std::array units{ComparedUnit{std::string(sent), verdict.answer}};
    for (const Discrepancy &found :
         compareUnits(units, {.changesLanguage = true, .target = QLocale::German, .isCorrection = true})
             .discrepancies)
        require(found.source.end <= sent.size() && found.result.end <= verdict.answer.size(),
                "a discrepancy lies in its texts");
}

void fuzzOutline(std::string_view bytes)
{
    const auto [draft, reply] = sourceAndAnswer(bytes);
    constexpr int mostSections = 5;
    if (const Verdict verdict = checkOutline({.source = "Why?", .answer = draft}, mostSections);
        verdict.isUsable()) {
        const auto sections = std::ssize(outlineFromLines(verdict.answer));
        require(sections >= 2 && sections <= mostSections, "an outline that is accepted can be written");
    }
    require(continued(draft, reply).find(trimmed(draft)) != std::string::npos,
            "a continuation keeps its draft");
    require(isValidUtf8(checkWriting({.source = "Why?", .answer = reply}, {}, draft).answer)
                && isValidUtf8(lastWordsOf(draft)),
            "no character is cut");
    for (const Citation &citation : citationsIn(draft))
        require(!citation.chunks.empty() && citation.range.of(draft).find_first_of("[(") == 0,
                "a citation is where it is said to be");
    require(scoreRequest(draft).value() <= 1, "a score is at most 1");
}

void fuzzRecords(std::string_view bytes)
{
    const auto [source, reply] = sourceAndAnswer(bytes);
    static const auto usual = *RecordSchema::parse(
        "{\"properties\": {\"a\": {}, \"n\": {\"type\": \"number\"}, \"l\": {\"type\": \"array\"}}}");
    const auto schema = RecordSchema::parse(source).value_or(usual);
    if (const Verdict verdict = checkRecords({.source = source, .answer = reply}, *schema);
        verdict.isUsable())
        require(parseJson(verdict.answer).value_or(Json()).is_array(),
                "records that are accepted can be read again");
}

const std::vector<std::shared_ptr<const Tokenizer>> &fuzzedTokenizers()
{
    static const std::vector all{*loadTokenizer(u"o200k_base"_s), *loadTokenizer(u"cl100k_base"_s),
                                 *loadTokenizer(u"r50k_base"_s), *loadTokenizer(u"unknown"_s)};
    return all;
}

void requirePathsToAgree(std::string_view bytes)
{
    const auto encodingOn = [](bpe::CodePath path) {
        return bpe::Encoding(bpe::Vocabulary::builtIn(u"o200k_base"_s), bpe::grammars::o200k, path);
    };
    static const bpe::Encoding portable = encodingOn(bpe::CodePath::Portable);
    static const bpe::Encoding fastest = encodingOn(bpe::fastestCodePath());
    require(fastest.findEnds(bytes).tokens.toVector() == portable.findEnds(bytes).tokens.toVector(),
            "both paths find the same tokens");
}

void fuzzTokenizer(std::string_view bytes)
{
    requirePathsToAgree(bytes);
    const std::string text = asValidText(bytes);
    for (const auto &tokenizer : fuzzedTokenizers()) {
        const auto index = tokenizer->index(text);
        const Tokens total = tokenizer->count(text);
        require(index->total() == total
                    && (!tokenizer->isExact() || std::ssize(tokenizer->tokenEnds(text)) == total.count()),
                "all ways to count agree");
        for (std::size_t part = 1; part < 4; ++part) {
            const ByteRange range{codePointStart(text, text.size() * part / 7),
                                  codePointStart(text, text.size() * (part + 3) / 7)};
            require(index->count(range) == tokenizer->count(range.of(text)),
                    "a range counts as it does on its own");
        }
    }
}

void fuzzTokenizerFile(std::string_view bytes)
{
    if (auto file = bpe::readTokenizerFile(u"tokenizer.json"_s, std::string(bytes))) {
        const bpe::Encoding encoding(std::move(file->vocabulary), file->grammar);
        const std::string text = asValidText(bytes);
        require(encoding.count(text) <= text.size(), "no token is empty");
    }
}

/// The first four bytes choose the format and the options.
void fuzzChunker(std::string_view bytes)
{
    if (bytes.size() < 5)
        return;
    const auto choice = [bytes](std::size_t place, int count) {
        return static_cast<unsigned char>(bytes[place]) % count;
    };
    const auto read = soundDocument(
        u"a.txt,a.md,a.json,a.xml,a.py,a.csv,a.html"_s.section(u',', choice(0, 7), choice(0, 7)),
        asValidText(bytes.substr(4)));
    if (!read)
        return;
    const auto document = std::make_shared<const Document>(*read);
    const auto &tokenizer = fuzzedTokenizers().at(choice(1, 4));
    const int size = 4 + choice(2, 60);
    const auto chunks = (*Chunker::create(document, tokenizer))
                            ->cut({.size = size,
                                   .overlap = choice(3, size / 2 + 1),
                                   .strategy = static_cast<ChunkingStrategy>(choice(1, 16) / 4)});
    if (!chunks)
        return;
    ByteOffset reached = 0;
    for (const Chunk &chunk : *chunks) {
        require(chunk.ownedBegin == std::exchange(reached, chunk.range.end) && !chunk.owned().empty(),
                "each byte has one owner");
        require(tokenizer->count(chunk.range.of(document->text)) <= Tokens(size),
                "no chunk is over its limit");
        require(isValidUtf8(chunk.range.of(document->text)), "no character is cut");
    }
    require(reached == document->text.size(), "the chunks reach the end");
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static constexpr auto targets = std::to_array<FuzzTarget>({
        {"chunker", fuzzChunker},
        {"csv", fuzzCsv},
        {"markers", fuzzMarkers},
        {"outline", fuzzOutline},
        {"records", fuzzRecords},
        {"settings", fuzzSettings},
        {"streams", fuzzStreams},
        {"subtitles", fuzzSubtitles},
        {"tokenizer", fuzzTokenizer},
        {"tokenizer-file", fuzzTokenizerFile},
        {"translation", fuzzTranslation},
    });
    return targets;
}

} // namespace cw::test
