#include "core/plan/decision.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/marking/tags.h"
#include "core/marking/written_units.h"
#include "core/plan/context.h"
#include "core/plan/unit_answers.h"
#include "core/text/text_measures.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cw {
namespace {

constexpr std::size_t contextBytes = 48;

Decision decisionFor(const Job &job, StepId id, const UnitAnswer &unit)
{
    const Document &document = job.documentOf(id);
    const ByteRange words = trimmedIn(document.text, unit.source);
    const std::vector<ByteRange> units = unitsAround(document, words, unit.chosen.tagged.has_value());
    return {.document = documentName(document.path),
            .anchor = {std::string(unit.source.of(document.text)),
                       std::string(contextBefore(document.text, words.begin)),
                       std::string(contextAfter(document.text, words.end)), unit.source.begin,
                       unit.chosen.tagged.has_value(),
                       std::ranges::count(units, words.begin, &ByteRange::begin) > 0,
                       std::ranges::count(units, words.end, &ByteRange::end) > 0},
            .premises = premisesOf(job, id, unit)};
}

/// One about its premises goes before one about its words.
std::optional<Finding> doubtAbout(const UnitAnswer &unit, std::span<const Finding> findings)
{
    std::optional<Finding> doubt;
    for (const Finding &finding : findings) {
        if (finding.severity == Severity::Doubt && finding.source && unit.source.covers(*finding.source)
            && (!doubt || concernsDecision(finding)))
            doubt = finding;
    }
    return doubt;
}

} // namespace

QByteArray decisionScope(const Recipe &recipe)
{
    const Settings &settings = recipe.settings;
    return digestOf({settings.get(keys::taskKind).toStdString(), settings.get(keys::preset).toStdString(),
                     settings.get(keys::targetLanguage).simplified().toCaseFolded().toStdString()});
}

QByteArray cellDecisionKey(const Job &job, int document)
{
    const Document &source = *job.documents[document].document;
    return digestOf({viewOf(decisionScope(job)), job.settings.get(keys::rows).toStdString(),
                     (source.path.isEmpty() ? documentId(source) : documentName(source.path)).toStdString()});
}

QString documentName(const QString &path)
{
    static const QRegularExpression revisionMarks(
        uR"((?:[ _.-]+(?:(?:v|version|rev|revision|draft)[ _.-]?\d[\d.]*|revised|updated|final|new))+$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    return path.isEmpty() ? QString()
                          : file.absolutePath() + u'/' + file.completeBaseName().remove(revisionMarks) + u'.'
                                + file.suffix();
}

std::vector<ByteRange> unitsAround(const Document &document, ByteRange range, bool isTagged)
{
    const ByteRange wider{codePointStart(document.text, range.begin - std::min(range.begin, contextBytes)),
                          codePointStart(document.text, range.end + contextBytes)};
    if (!isTagged)
        return writtenUnitsIn(document, wider);
    std::vector<ByteRange> units;
    for (const UnitPart &part : allPartsIn(document, wider))
        units.push_back(part.range);
    return units;
}

std::string_view contextBefore(std::string_view text, ByteOffset offset)
{
    return trimmed(tailOf(trimmed(text.substr(0, offset)), contextBytes));
}

std::string_view contextAfter(std::string_view text, ByteOffset offset)
{
    return trimmed(headOf(trimmed(text.substr(offset)), contextBytes));
}

Premises premisesOf(const Job &job, StepId id, const UnitAnswer &unit)
{
    const Document &document = job.documentOf(id);
    const std::vector<UnitPart> parts =
        unit.chosen.tagged ? allPartsIn(document, unit.source) : std::vector<UnitPart>();
    const std::string source = parts.empty() ? std::string(trimmed(unit.source.of(document.text)))
                                             : withTags(document.text, parts.front());

    // An instruction that has to name the language, or the task itself, may now name another.
    const QString preset = job.settings.get(keys::preset);
    const bool instructionDecides = job.settings.get(keys::targetLanguage).trimmed().isEmpty()
                                    && (preset == "none"_L1 || preset == "translate"_L1);
    return {sha256(toQString(source).simplified().toStdString()), sha256(termsNamedIn(job, source).text()),
            instructionDecides ? sha256(job.prompting.instruction) : QByteArray()};
}

std::vector<Decision> decisionsBetween(const Job &job, const Step &before, const Step &after)
{
    std::vector<Decision> decisions;
    if (!answersByUnit(job, after.id) || (!before.hasDecisions() && !after.hasDecisions()))
        return decisions;
    const std::vector<UnitAnswer> old = before.units();
    const std::vector<UnitAnswer> current = after.units();
    const std::vector<Finding> oldFindings = before.findings();
    const std::vector<Finding> findings = after.findings();
    const auto decidedAt = [](std::span<const UnitAnswer> units, ByteRange range) {
        const auto found = answersReaching(units, range);
        return found.size() == 1 && found.front().source == range && found.front().isDecided() ? found.data()
                                                                                               : nullptr;
    };
    for (const UnitAnswer &unit : old) {
        if (unit.isDecided() && !decidedAt(current, unit.source))
            decisions.push_back(decisionFor(job, after.id, unit));
    }
    for (const UnitAnswer &unit : current) {
        const UnitAnswer *was = decidedAt(old, unit.source);
        const std::optional<Finding> doubt = doubtAbout(unit, findings);
        if (!unit.isDecided()
            || (was && was->chosen.hasSameWords(unit.chosen) && was->isReviewed == unit.isReviewed
                && was->acceptedChanges == unit.acceptedChanges
                && doubtAbout(*was, oldFindings).has_value() == doubt.has_value()))
            continue;
        Decision &decision = decisions.emplace_back(decisionFor(job, after.id, unit));
        decision.answer = unit;
        decision.doubt = doubt;
    }
    return decisions;
}

} // namespace cw
