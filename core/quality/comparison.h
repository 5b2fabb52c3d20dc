#pragma once

#include "core/align/alignment.h"
#include "core/base/finding.h"

#include <functional>

namespace cw {

/// A unit's words and those of its result, without markup.
struct ComparedUnit
{
    std::string source;
    std::string result;
};

struct ComparisonOptions
{
    bool changesLanguage = false;
    Language target = QLocale::AnyLanguage; ///< Found out from the result if it is not known.
    bool isCorrection = false;  ///< The result is to keep its source's words, as a proofreading does.
    bool keepsSentences = true; ///< If not, they are counted only where the result has changed language or
                                ///< has kept its wording.
    bool keepsNumbers = true;
    std::optional<double> usualRatio; ///< Of the run so far.
    double caution = 0;               ///< As for alignSentences().

    /// For a pair of sentences, each term that the result lacks, as it is named to the user.
    std::function<QStringList(std::string_view source, std::string_view result)> missingTerms;
};

/// A doubt about a sentence.
struct Discrepancy
{
    FindingKind kind = FindingKind::MissingSentence;
    QString message;
    std::size_t unit = 0;
    ByteRange source; ///< Within the unit. One of the two may be empty, and then stands where its text would.
    ByteRange result;
};

struct Comparison
{
    std::vector<Discrepancy> discrepancies; ///< In order.
    std::vector<int> sentences;             ///< Of each unit's source.
    std::optional<double> ratio;            ///< Of lengths, if enough of the units seem whole to tell.
};

/// Sentence by sentence. The units follow one another in their document.
Comparison compareUnits(std::span<const ComparedUnit> units, const ComparisonOptions &options);

/// Whether it is one that compareUnits() finds.
bool concernsSentence(FindingKind kind);

} // namespace cw
