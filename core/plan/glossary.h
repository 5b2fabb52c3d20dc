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

/// Finds terms in text. Immutable, and safe on any thread.
class Glossary
{
public:
    explicit Glossary(std::vector<Term> terms);

    const std::vector<Term> &terms() const { return m_terms; }
    /// Each once, in the order of the text. A term matches whole words, and the longest at a place wins. One
    /// with capitals needs them. Inflected forms match too, by the rules of the language that the text is in.
    std::vector<const Term *> termsIn(std::string_view text) const;

    /// The terms of a source whose translations its result lacks, as they are named to the user.
    QStringList missingTerms(std::string_view source, std::string_view result) const;

    /// A word, or another character that is no white space.
    struct Token
    {
        QString spelt;
        QString bare; ///< Case-folded, and without accents.
    };

private:
    std::vector<Term> m_terms;
    std::vector<std::vector<Token>> m_tokens; ///< Of each term.
    QMultiHash<QString, std::size_t> m_byFirstLetters;
};

/// Those of the terms whose translation the answer lacks, even in an inflected form.
std::vector<const Term *> termsMissingFrom(std::string_view answer, std::span<const Term *const> terms);

} // namespace cw
