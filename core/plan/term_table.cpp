#include "core/plan/term_table.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"
#include "core/plan/tbx.h"
#include "core/text/languages.h"
#include "core/text/text_form.h"

#include <QRegularExpression>

namespace cw {
namespace {

using Cells = std::vector<std::string>;

struct TermColumns
{
    std::size_t source = 0;
    std::vector<std::size_t> translations{1};
    std::vector<std::size_t> notes{2, 3};
};

std::vector<std::size_t> columnsCalled(const Cells &header, const QString &names)
{
    // As in "Target term (de)".
    const QRegularExpression pattern(uR"(^(?:%1)(?: (?:term|text))?(?: ?[(\[].*| into .*)?$)"_s.arg(names),
                                     QRegularExpression::CaseInsensitiveOption);
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (toQString(header[column]).contains(pattern))
            found.push_back(column);
    }
    return found;
}

/// From a heading such as "Deutsch", "fr-CA", "Target (de)" or "translation into Klingon". Empty if it names
/// none.
QString languageOfHeading(const std::string &cell)
{
    static const QRegularExpression part(
        uR"(^(?:term|source|original|translation|target)s?\b(?: into (.+)|.*?[(\[](.+)[)\]])$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression notAName(uR"(\s\S+\s[^(]|\s\p{Ll})"_s);
    const QString heading = toQString(cell).simplified();
    const auto match = part.match(heading);
    if (match.hasCaptured(1))
        return match.captured(1);
    const QString name = match.hasMatch() ? match.captured(2) : heading;
    const bool isNumbering =
        name.compare("id"_L1, Qt::CaseInsensitive) == 0 || name.compare("no"_L1, Qt::CaseInsensitive) == 0;
    return !isNumbering && !name.contains(notAName) && languageNamed(name) != QLocale::AnyLanguage
               ? name
               : QString();
}

std::optional<TermColumns> columnsNamedIn(const Cells &header)
{
    const auto sources = columnsCalled(header, u"terms?|source|original"_s);
    const auto translations = columnsCalled(header, u"translations?|target|replacement"_s);
    const auto notes = columnsCalled(header, u"notes?|gender|comments?|description|definition"_s);
    std::vector<std::size_t> languages;
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (std::ranges::count(sources, column) == 0 && !languageOfHeading(header[column]).isEmpty())
            languages.push_back(column);
    }
    if (sources.empty()) {
        if (languages.size() < 2
            || languageFit(languageOfHeading(header[languages[0]]), languageOfHeading(header[languages[1]]))
                   == 2)
            return std::nullopt;
        return TermColumns{languages.front(), {languages.begin() + 1, languages.end()}, notes};
    }
    if (!translations.empty() || !languages.empty())
        return TermColumns{sources.front(), translations.empty() ? languages : translations, notes};
    if (notes.empty())
        return std::nullopt;
    // Whatever else follows the terms is their translation.
    std::size_t other = sources.front() + 1;
    while (std::ranges::count(notes, other) > 0)
        ++other;
    return TermColumns{sources.front(), {other}, notes};
}

TermRow rowIn(const Cells &cells, const TermColumns &columns)
{
    const auto textsAt = [&cells](const std::vector<std::size_t> &wanted) {
        QStringList texts;
        for (const std::size_t column : wanted)
            texts.append(column < cells.size() ? toQString(cells[column]).simplified() : QString());
        return texts;
    };
    QStringList notes = textsAt(columns.notes);
    notes.removeAll(QString());
    return {textsAt({columns.source}).first(), textsAt(columns.translations), notes.join("; "_L1)};
}

/// What people type between a term and its translation. A bare "=" or a colon may be part of a term, unless
/// every row has it.
const QRegularExpression &pairingIn(std::span<const Cells> rows)
{
    static const QRegularExpression arrow(uR"(^(.+?)\s*(?:=>|->|→| = )\s*(.+)$)"_s);
    static const QRegularExpression anySign(uR"(^(.+?)\s*(?:=>|->|→|=|: |：)\s*(.+)$)"_s);
    const auto hasSign = [](const Cells &cells) { return toQString(cells.front()).contains(anySign); };
    return std::ranges::all_of(rows, hasSign) ? anySign : arrow;
}

TermRow bareRowIn(Cells cells, const QRegularExpression &pairing)
{
    static const QRegularExpression gender(u"^(?:(?:fe)?male|feminine|masculine)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto typed = pairing.match(toQString(cells.front())); typed.hasMatch()) {
        cells.front() = typed.captured(2).toStdString();
        cells.insert(cells.begin(), typed.captured(1).toStdString());
    }
    TermRow term = rowIn(cells, {});
    QString &translation = term.translations.first();
    // People write a name's gender before its translation as often as after it.
    const bool mayBeGender = translation.isLower() || !term.note.isEmpty();
    if (!term.source.isLower() && mayBeGender && translation.contains(gender) && !term.note.contains(gender))
        std::swap(translation, term.note);
    return term;
}

bool staysAsItIs(const TermRow &row)
{
    return std::ranges::all_of(row.translations, &QString::isEmpty);
}

/// The rows that say something for that language, with only its translation.
std::vector<Term> entriesFor(const TermTable &table, const QString &language)
{
    const std::optional<qsizetype> column = table.columnFor(language);
    const int fit = column ? languageFit(table.languages[*column], language) : 0;
    const bool isReversed = languageFit(table.sourceLanguage, language) > fit;
    std::vector<Term> entries;
    for (const TermRow &row : table.rows) {
        if (staysAsItIs(row))
            entries.push_back({row.source, {}, row.note});
        else if (!isReversed && column && !row.translations[*column].isEmpty())
            entries.push_back({row.source, row.translations[*column], row.note});
        for (const QString &form :
             isReversed ? row.translations.first().split(u'/', Qt::SkipEmptyParts) : QStringList())
            entries.push_back({form, row.source, row.note});
    }
    // Synonyms of the source are all right as translations.
    QHash<std::pair<QString, QString>, Term *> first;
    for (Term &entry : isReversed ? std::span(entries) : std::span<Term>()) {
        if (Term *&earlier = first[{entry.source, entry.note}]; earlier)
            earlier->translation += u'/' + std::exchange(entry, {}).wanted();
        else
            earlier = &entry;
    }
    std::erase(entries, Term());
    return entries;
}

Result<Term> unitedSenses(const std::vector<Term> &senses)
{
    if (senses.size() == 1)
        return senses.front();
    if (std::ranges::all_of(senses, &QString::isEmpty, &Term::note)) {
        return failure(ErrorKind::Input,
                       Tr::tr("The glossary has both “%2” and “%3” for “%1”; give each a note that says when "
                              "it applies, or write “%2/%3” to allow either.")
                           .arg(senses[0].source, senses[0].wanted(), senses[1].wanted()));
    }
    QStringList forms;
    QStringList notes;
    for (const Term &sense : senses) {
        forms.append(sense.wanted());
        notes.append(sense.wanted() + ": "_L1 + (sense.note.isEmpty() ? u"otherwise"_s : sense.note));
    }
    return Term{senses.front().source, forms.join(u'/'), notes.join("; "_L1)};
}

} // namespace

TermTable TermTable::fromCsv(std::string_view csv)
{
    const auto lines = csvRows(csv);
    // A title may stand above the header.
    const auto top = std::span(lines).first(std::min<std::size_t>(lines.size(), 5));
    const auto header =
        std::ranges::find_if(top, [](const Cells &cells) { return columnsNamedIn(cells).has_value(); });
    const auto named = header == top.end() ? std::nullopt : columnsNamedIn(*header);
    TermTable table;
    if (named) {
        table = {languageOfHeading(header->at(named->source)), {}};
        for (const std::size_t column : named->translations)
            table.languages.append(column < header->size() ? languageOfHeading(header->at(column))
                                                           : QString());
    }
    const QRegularExpression &pairing = pairingIn(lines);
    for (const Cells &cells : std::span(lines).subspan(named ? header - top.begin() + 1 : 0)) {
        if (TermRow row = named ? rowIn(cells, *named) : bareRowIn(cells, pairing); !row.source.isEmpty())
            table.rows.push_back(std::move(row));
    }
    return table;
}

Result<TermTable> TermTable::fromFile(const QString &path)
{
    constexpr qint64 largestFile = 64 << 20;
    auto table =
        readFile(path, largestFile)
            .and_then([&path](std::string &&bytes) { return decodeText(path, std::move(bytes)); })
            .and_then([&path](const DecodedText &decoded) -> Result<TermTable> {
                if (decoded.text.find('\0') != std::string::npos)
                    return failure(ErrorKind::Input,
                                   Tr::tr("“%1” is not text; save the glossary as CSV.").arg(path));
                return looksLikeXml(decoded.text) ? readTbx(path, decoded.text) : fromCsv(decoded.text);
            });
    if (table && table->rows.empty())
        return failure(ErrorKind::Input, Tr::tr("“%1” holds no term; give each its own line.").arg(path));
    return table;
}

std::string TermTable::toCsv() const
{
    std::string csv;
    const auto appendRow = [&csv](const QStringList &cells) {
        for (const QString &cell : cells) {
            appendCsvCell(csv, cell.toStdString());
            csv += &cell == &cells.last() ? '\n' : ',';
        }
    };
    QStringList header{sourceLanguage.isEmpty() ? u"term"_s : "term (%1)"_L1.arg(sourceLanguage)};
    for (const QString &language : languages)
        header.append(language.isEmpty() ? u"translation"_s : "translation into "_L1 + language);
    appendRow(header << u"note"_s);
    for (const TermRow &row : rows)
        appendRow(QStringList{row.source} << row.translations << row.note);
    return csv;
}

std::optional<qsizetype> TermTable::columnFor(const QString &language) const
{
    const auto fitOf = [&language](const QString &own) {
        return own.isEmpty() || language.isEmpty() ? 1 : 2 * languageFit(own, language);
    };
    const auto best = std::ranges::max_element(languages, {}, fitOf);
    return fitOf(*best) > 0 ? std::optional(best - languages.begin()) : std::nullopt;
}

qsizetype TermTable::makeColumn(const QString &language)
{
    nameColumn(language);
    if (const auto column = columnFor(language);
        column && (language.isEmpty() || languageFit(languages[*column], language) == 2))
        return *column;
    languages.append(language);
    for (TermRow &row : rows)
        row.translations.append(QString());
    return languages.size() - 1;
}

Result<std::vector<Term>> TermTable::termsFor(const QString &language) const
{
    std::vector<std::vector<Term>> senses;
    QHash<QString, std::size_t> places;
    for (Term &entry : entriesFor(*this, language)) {
        if (!places.contains(entry.source))
            places.insert(entry.source, senses.size());
        senses.resize(places.size());
        if (auto &own = senses[places.value(entry.source)];
            std::ranges::count(own, entry.wanted(), &Term::wanted) == 0)
            own.push_back(std::move(entry));
    }
    std::vector<Term> terms;
    for (const std::vector<Term> &own : senses) {
        auto term = unitedSenses(own);
        if (!term)
            return failure(term);
        terms.push_back(*std::move(term));
    }
    return terms;
}

void TermTable::nameColumn(const QString &language)
{
    if (const auto column = columnFor(language); column && languages[*column].isEmpty())
        languages[*column] = language;
}

int TermTable::takeTerms(const TermTable &other, const QString &language)
{
    const qsizetype column = makeColumn(language);
    QSet<QString> known;
    QHash<std::pair<QString, QString>, std::size_t> openRows; // By term and note.
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (staysAsItIs(rows[index]) || !rows[index].translations[column].isEmpty())
            known.insert(rows[index].source);
        else
            openRows.insert({rows[index].source, rows[index].note}, index);
    }
    int taken = 0;
    for (const Term &term : entriesFor(other, language)) {
        if (known.contains(term.source))
            continue;
        const std::size_t index = openRows.value({term.source, term.note}, rows.size());
        if (!openRows.remove({term.source, term.note}))
            rows.push_back({term.source, QStringList(languages.size()), term.note});
        rows[index].translations[column] = term.translation;
        ++taken;
    }
    return taken;
}

} // namespace cw
