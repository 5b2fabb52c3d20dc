#pragma once

// An edit or a picked attempt belongs to a unit of a document, and not to a chunk, a model or a session.

#include "core/plan/plan.h"

namespace cw {

/// A unit's source with enough round it to find it again in a revised text.
struct Anchor
{
    std::string source;
    std::string before;
    std::string after;
    ByteOffset offset = 0;
    bool isTagged = false;  ///< It is a unit under a marker, and not one as it is written.
    bool startsUnit = true; ///< A cut may have divided the unit.
    bool endsUnit = true;
};

/// What a decision took for granted, each as a digest.
struct Premises
{
    QByteArray source;
    QByteArray terms;
    QByteArray instruction; ///< Empty where a preset and a language say what the task is.
};

struct Decision
{
    QString document; ///< Its documentName().
    Anchor anchor;
    Premises premises;
    std::optional<UnitAnswer> answer; ///< Empty where the person has given an earlier decision up.
    std::optional<Finding> doubt;     ///< What the person has not looked at yet.
    qint64 session = 0;               ///< Of the store, which sets it. A later one has a higher number.
};

/// The same for all jobs that share decisions: those of one kind, preset and language.
QByteArray decisionScope(const Recipe &recipe);

/// The same for "report.docx" and "report v2.docx" in one folder. Empty for a text that came from no file.
QString documentName(const QString &path);

/// The same for all jobs that share the decisions on that document's cells.
QByteArray cellDecisionKey(const Job &job, int document);

/// The ranges of the units round that one, as an answer with tags or one without would have them.
std::vector<ByteRange> unitsAround(const Document &document, ByteRange range, bool isTagged);

/// These two hold no white space at their edges.
std::string_view contextBefore(std::string_view text, ByteOffset offset);
std::string_view contextAfter(std::string_view text, ByteOffset offset);

Premises premisesOf(const Job &job, StepId id, const UnitAnswer &unit);

/// Whether the finding is about a person's text, which no new attempt would mend.
inline bool concernsDecision(const Finding &finding)
{
    return finding.kind == FindingKind::SourceChanged || finding.kind == FindingKind::ContextChanged;
}

/// What a person has decided or given up between two states of a step.
std::vector<Decision> decisionsBetween(const Job &job, const Step &before, const Step &after);

} // namespace cw
