#include "core/project/audit.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/formats/format_registry.h"
#include "core/marking/styled_text.h"
#include "core/marking/unit_part.h"
#include "core/plan/glossary.h"
#include "core/plan/term_table.h"
#include "core/plan/unread.h"
#include "core/quality/comparison.h"
#include "core/results/html_report.h"
#include "core/results/memory_export.h"
#include "core/results/place_label.h"
#include "core/results/protected_files.h"
#include "core/text/text_measures.h"

#include <nlohmann/json.hpp>

#include <numeric>
#include <set>

namespace cw {
namespace {

/// A document's units that say something, with their markup blanked.
struct Paragraphs
{
    explicit Paragraphs(const Document &document)
    {
        for (const TextUnit &unit : unitsOf(document)) {
            if (std::string words = wordsInPlace(document, unit.range);
                !wordsOf(headOf(trimmed(words), 200)).empty()) {
                ranges.push_back(unit.range);
                texts.push_back(std::move(words));
            }
        }
    }

    std::vector<std::string_view> views() const { return {texts.begin(), texts.end()}; }

    ByteRange rangeOf(std::size_t first, std::size_t end) const
    {
        const ByteOffset reached = end == 0 ? 0 : ranges[end - 1].end;
        return {first < end ? ranges[first].begin : reached, reached};
    }

    /// Those paragraphs in their places, with line ends for all that stands between them.
    std::string joined(std::size_t first, std::size_t end) const
    {
        std::string text;
        for (std::size_t index = first; index < end; ++index)
            text.append(ranges[index].begin - ranges[first].begin - text.size(), '\n').append(texts[index]);
        return text;
    }

    /// From all over the text, since its start may be a title page in any language.
    std::string sample() const
    {
        constexpr std::size_t samples = 20;
        std::string text;
        for (std::size_t index = 0; index < texts.size(); index += texts.size() / samples + 1)
            text.append(headOf(texts[index], std::max<std::size_t>(200, 4000 / texts.size())))
                .push_back('\n');
        return text;
    }

    std::vector<ByteRange> ranges;
    std::vector<std::string> texts;
};

Result<ComparisonOptions> optionsFor(const Paragraphs &source, const Paragraphs &result,
                                     const Settings &settings)
{
    const QString named = settings.get(keys::targetLanguage).trimmed();
    const Language from = languageOf(source.sample());
    const Language to = named.isEmpty() ? languageOf(result.sample()) : languageNamed(named);
    const bool keepsWording = shareFound(phrasesOf(wordsOf(result.sample()), 2),
                                         phrasesOf(wordsOf(source.joined(0, source.texts.size())), 2))
                              >= 0.6;
    const bool isCorrection = named.isEmpty() && keepsWording && (from == to || from == QLocale::AnyLanguage);
    ComparisonOptions options{
        .changesLanguage = !isCorrection && (from != to || !named.isEmpty() || to == QLocale::AnyLanguage),
        .target = isCorrection ? QLocale::AnyLanguage : to,
        .isCorrection = isCorrection};
    return TermTable::fromCsv(settings.get(keys::glossary).toStdString())
        .termsFor(named.isEmpty() && options.changesLanguage && to != QLocale::AnyLanguage
                      ? QLocale::languageToCode(to)
                      : named)
        .map([&options](std::vector<Term> &&terms) {
            if (!terms.empty())
                options.missingTerms = std::bind_front(&Glossary::missingTerms,
                                                       std::make_shared<const Glossary>(std::move(terms)));
            return options;
        });
}

std::vector<MemoryEntry> soundPairs(std::span<const ComparedUnit> units, const Comparison &comparison)
{
    const auto asEntry = [](std::string_view words) {
        return withTags({{toQString(words).simplified().toStdString()}});
    };
    std::set<std::size_t> doubted;
    for (const Discrepancy &found : comparison.discrepancies)
        doubted.insert(found.unit);
    std::vector<MemoryEntry> pairs;
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (!doubted.contains(index))
            pairs.push_back({asEntry(units[index].source), asEntry(units[index].result)});
    }
    return pairs;
}

Result<> checkNotRead(const Audit &audit, const QString &path, const Settings &settings,
                      const QStringList &inputFiles)
{
    ProtectedFiles inUse;
    inUse.add(settings);
    inUse.addSources({audit.source->path, audit.result->path});
    inUse.addInputs(inputFiles);
    return inUse.check(path);
}

/// A first pass finds the ratio of lengths for the second.
std::vector<Bead> pairedParagraphs(const Paragraphs &source, const Paragraphs &result)
{
    const LengthRatio expected = lengthRatioOf(languageOf(source.sample()), languageOf(result.sample()));
    std::vector<double> seen;
    for (const Bead &bead : alignParagraphs(source.views(), result.views(), expected)) {
        if (const double substance = bead.isOneToOne() ? substanceOf(source.texts[bead.source]) : 0;
            substance >= 40)
            seen.push_back(std::max(1.0, substanceOf(result.texts[bead.result])) / substance);
    }
    return alignParagraphs(source.views(), result.views(), learntRatio(expected, std::move(seen)));
}

} // namespace

QString Audit::summary() const
{
    const QString found = findings.empty() ? Tr::tr("no fault found")
                                           : Tr::tr("%1 to look at").arg(formatNumber(std::ssize(findings)));
    return Tr::tr("%Ln sentence(s) compared", nullptr, sentences) + listSeparator() + found;
}

Result<Audit> auditPair(Document source, Document result, const Settings &settings)
{
    Audit audit{std::make_shared<const Document>(std::move(source)),
                std::make_shared<const Document>(std::move(result))};
    audit.unread = unreadPartsOf({.document = audit.source}) + unreadPartsOf({.document = audit.result});
    const Paragraphs own(*audit.source);
    const Paragraphs answered(*audit.result);
    const auto options = optionsFor(own, answered, settings);
    if (!options)
        return failure(options);
    const std::vector<Bead> beads = pairedParagraphs(own, answered);
    if (beads.empty() && !own.texts.empty()) {
        return failure(ErrorKind::Input, Tr::tr("“%1” and “%2” differ too much in their numbers of "
                                                "paragraphs to be paired; check them chapter by chapter.")
                                             .arg(audit.source->name, audit.result->name));
    }

    std::vector<ComparedUnit> units;
    std::vector<AuditFinding> origins;
    for (const Bead &bead : beads) {
        const ByteRange from = own.rangeOf(bead.source, bead.sourceEnd);
        const ByteRange to = answered.rangeOf(bead.result, bead.resultEnd);
        if (to.empty()) {
            audit.findings.push_back(
                {FindingKind::MissingParagraph,
                 Tr::tr("The paragraph “%1” seems to be missing.").arg(excerpt(own.texts[bead.source], 60)),
                 {},
                 from,
                 to});
        } else if (from.empty()) {
            audit.findings.push_back({FindingKind::AddedText,
                                      Tr::tr("The paragraph “%1” seems to have no source.")
                                          .arg(excerpt(answered.texts[bead.result], 60)),
                                      {},
                                      from,
                                      to});
        } else {
            units.push_back(
                {own.joined(bead.source, bead.sourceEnd), answered.joined(bead.result, bead.resultEnd)});
            origins.push_back({.source = from, .result = to});
        }
    }
    const Comparison comparison = compareUnits(units, *options);
    audit.sentences = std::accumulate(comparison.sentences.begin(), comparison.sentences.end(), 0);
    for (const Discrepancy &found : comparison.discrepancies)
        audit.findings.push_back({found.kind,
                                  found.message,
                                  {},
                                  found.source.shifted(origins[found.unit].source.begin),
                                  found.result.shifted(origins[found.unit].result.begin)});
    audit.pairs = soundPairs(units, comparison);
    std::ranges::stable_sort(audit.findings, {},
                             [](const AuditFinding &finding) { return finding.source.begin; });
    for (AuditFinding &finding : audit.findings)
        finding.place = placeLabel(*audit.source, finding.source);
    return audit;
}

Json auditToJson(const Audit &audit)
{
    Json findings = Json::array();
    for (const AuditFinding &finding : audit.findings) {
        findings.push_back({{"kind", nameIn(findingKindNames, finding.kind)},
                            {"source_text", finding.source.of(audit.source->text)},
                            {"result_text", finding.result.of(audit.result->text)},
                            {"message", finding.message.toStdString()},
                            {"place", finding.place.isEmpty() ? Json() : Json(finding.place.toStdString())},
                            {"source_bytes", Json::array({finding.source.begin, finding.source.end})},
                            {"result_bytes", Json::array({finding.result.begin, finding.result.end})}});
    }
    Json unread = Json::array();
    for (const QString &sentence : audit.unread)
        unread.push_back(sentence.toStdString());
    return {{"source", audit.source->name.toStdString()},
            {"result", audit.result->name.toStdString()},
            {"sentences", audit.sentences},
            {"findings", findings},
            {"unreadable", unread}};
}

Result<> writeAuditReport(const Audit &audit, const QString &path, const Settings &settings,
                          const QStringList &inputFiles)
{
    ReportTable table{audit.summary(),
                      {Tr::tr("Place"), Tr::tr("Finding"), audit.source->name, audit.result->name}};
    for (const QString &sentence : audit.unread)
        table.rows.push_back({{}, sentence, {}, {}});
    for (const AuditFinding &finding : audit.findings)
        table.rows.push_back({finding.place, finding.message,
                              toQString(finding.source.of(audit.source->text)),
                              toQString(finding.result.of(audit.result->text))});
    return checkNotRead(audit, path, settings, inputFiles).and_then([&] {
        return writeFile(path, htmlPage(Tr::tr("Check of “%1”").arg(audit.result->name), {table}));
    });
}

Result<> writeAuditMemory(const Audit &audit, const QString &path, const Settings &settings,
                          const QStringList &inputFiles)
{
    std::vector<MemoryEntry> entries;
    for (const MemoryEntry &pair : audit.pairs)
        addMemoryEntries(entries, pair);
    const std::array sections{memorySectionOf(std::move(entries), settings.get(keys::targetLanguage))};
    if (audit.pairs.empty())
        return failure(ErrorKind::Input, Tr::tr("No paragraph could be paired with certainty; check that the "
                                                "one file is a translation of the other."));
    if (sections.front().targetLanguage == "und"_L1)
        return failure(ErrorKind::Input,
                       Tr::tr("The language of “%1” could not be told; name it with --language.")
                           .arg(audit.result->name));
    return checkNotRead(audit, path, settings, inputFiles).and_then([&] {
        return writeFile(path, writeTmx(sections));
    });
}

} // namespace cw
