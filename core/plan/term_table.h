#pragma once

#include "core/plan/glossary.h"

namespace cw {

struct TermRow
{
    QString source;
    QStringList
        translations; ///< One for each language of its table. With none at all, the term stays as it is.
    QString note;

    bool operator==(const TermRow &) const = default;
};

/// A glossary as people keep it, with a column for each language.
struct TermTable
{
    QString sourceLanguage;
    QStringList languages{QString()}; ///< A column that names none serves any.
    std::vector<TermRow> rows;

    /// With any usual separator. A header may name the columns; else they are the term, its translation and a
    /// note.
    static TermTable fromCsv(std::string_view csv);
    /// CSV in any encoding, or TBX. Refuses a file that has no term.
    static Result<TermTable> fromFile(const QString &path);
    std::string toCsv() const;

    /// With no language, the first.
    std::optional<qsizetype> columnFor(const QString &language) const;
    /// The same, but it is added if there is none.
    qsizetype makeColumn(const QString &language);

    /// The senses of a term become one entry. Refuses two translations that no note tells apart.
    Result<std::vector<Term>> termsFor(const QString &language) const;

    /// Gives that language to a column that names none.
    void nameColumn(const QString &language);

    /// Takes the other's terms for that language, unless it has its own for them. Returns how many.
    int takeTerms(const TermTable &other, const QString &language);

    bool operator==(const TermTable &) const = default;
};

} // namespace cw
