#pragma once

#include "core/base/result.h"

#include <QMultiHash>
#include <QStringList>

#include <span>
#include <vector>

namespace cw {

struct Term
{
    QString source;
    QString
        translation; ///< Forms with "/" between them are all right. Empty if the term is to stay as it is.
    QString note;

    QString wanted() const { return translation.isEmpty() ? source : translation; }
    std::string promptLine() const;
    bool operator==(const Term &) const = default;
};

/// From CSV with any usual separator. A header may name the columns; else they are in the order of Term's.
/// Refuses a term that has two translations.
Result<std::vector<Term>> parseTerms(std::string_view csv);
std::string termsToCsv(std::span<const Term> terms);
/// From a file in any encoding.
Result<std::vector<Term>> readTerms(const QString &path);

/// Finds terms in text. Immutable, and safe on any thread.
class Glossary
{
public:
    explicit Glossary(std::vector<Term> terms);

    const std::vector<Term> &terms() const { return m_terms; }
    /// Each once, in the order of the text. A term matches whole words, and the longest at a place wins. One
    /// with capitals needs them, and one without also matches its plural.
    std::vector<const Term *> termsIn(std::string_view text) const;

    /// The terms of a source whose translations its result lacks, as they are named to the user.
    QStringList missingTerms(std::string_view source, std::string_view result) const;

private:
    std::vector<Term> m_terms;
    std::vector<QStringList> m_words;               ///< Of each term.
    QMultiHash<QString, std::size_t> m_byFirstWord; ///< Case-folded.
};

/// Those of the terms whose translation the answer lacks, even in an inflected form.
std::vector<const Term *> termsMissingFrom(std::string_view answer, std::span<const Term *const> terms);

} // namespace cw
