#include "core/plan/glossary.h"

#include "core/base/files.h"
#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"
#include "core/text/text_form.h"

#include <QLocale>
#include <QRegularExpression>

namespace cw {
namespace {

using Cells = std::vector<std::string>;

struct TermColumns
{
    std::size_t source = 0;
    std::size_t translation = 1;
    std::vector<std::size_t> notes{2, 3};
};

std::vector<std::size_t> columnsCalled(const Cells &header, const QString &names)
{
    // As in "Target term (de)".
    const QRegularExpression pattern(uR"(^(?:%1)(?: (?:term|text))?(?: ?[(\[].*)?$)"_s.arg(names),
                                     QRegularExpression::CaseInsensitiveOption);
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (toQString(header[column]).contains(pattern))
            found.push_back(column);
    }
    return found;
}

const QString &languageNames()
{
    static const QString names = [] {
        QStringList all;
        for (int language = QLocale::Abkhazian; language <= QLocale::LastLanguage; ++language)
            all.append(QLocale::languageToString(static_cast<QLocale::Language>(language)));
        return all.join(u'|');
    }();
    return names;
}

std::optional<TermColumns> columnsNamedIn(const Cells &header)
{
    const auto sources = columnsCalled(header, u"terms?|source|original"_s);
    const auto translations = columnsCalled(header, u"translations?|target|replacement"_s);
    const auto notes = columnsCalled(header, u"notes?|gender|comments?|description"_s);
    if (sources.empty()) {
        const auto languages = columnsCalled(header, languageNames());
        if (languages.size() < 2 || header[languages[0]] == header[languages[1]])
            return std::nullopt;
        return TermColumns{languages[0], languages[1], notes};
    }
    if (!translations.empty())
        return TermColumns{sources.front(), translations.front(), notes};
    if (notes.empty())
        return std::nullopt;
    // Whatever else follows the terms is their translation, under a name such as "Deutsch".
    std::size_t other = sources.front() + 1;
    while (std::ranges::count(notes, other) > 0)
        ++other;
    return TermColumns{sources.front(), other, notes};
}

Term termIn(const Cells &cells, const TermColumns &columns)
{
    const auto cell = [&cells](std::size_t column) {
        return column < cells.size() ? toQString(cells[column]).simplified() : QString();
    };
    QStringList notes;
    for (const std::size_t column : columns.notes)
        notes.append(cell(column));
    notes.removeAll(QString());
    return {cell(columns.source), cell(columns.translation), notes.join("; "_L1)};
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

Term termInBareRow(Cells cells, const QRegularExpression &pairing)
{
    static const QRegularExpression gender(u"^(?:(?:fe)?male|feminine|masculine)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto typed = pairing.match(toQString(cells.front())); typed.hasMatch()) {
        cells.front() = typed.captured(2).toStdString();
        cells.insert(cells.begin(), typed.captured(1).toStdString());
    }
    Term term = termIn(cells, {});
    // People write a name's gender before its translation as often as after it.
    const bool mayBeGender = term.translation.isLower() || !term.note.isEmpty();
    if (!term.source.isLower() && mayBeGender && term.translation.contains(gender)
        && !term.note.contains(gender))
        std::swap(term.translation, term.note);
    return term;
}

/// Words, and each other character that is no white space. Korean counts by syllables, as its particles are
/// joined to the word.
QStringList matchingUnits(const QString &text)
{
    QStringList units;
    bool isInWord = false;
    for (const uint code : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        const char32_t character = code == U'’' ? U'\'' : code;
        const bool joins = (QChar::isLetterOrNumber(character) || QChar::isMark(character))
                           && !isWrittenWithoutSpaces(character)
                           && QChar::script(character) != QChar::Script_Hangul;
        if (joins && isInWord)
            units.last() += QStringView(QChar::fromUcs4(character));
        else if (!isTrimmable(character))
            units.append(QStringView(QChar::fromUcs4(character)).toString());
        isInWord = joins;
    }
    return units;
}

bool isPluralOf(const QString &word, const QString &singular)
{
    return word == singular + u's' || word == singular + "es"_L1;
}

bool spellsTerm(const QString &word, const QString &wanted)
{
    const QString folded = word.toCaseFolded();
    if (wanted != wanted.toCaseFolded())
        return word == wanted || word == wanted.toUpper();
    return folded == wanted || (wanted.size() > 2 && isPluralOf(folded, wanted));
}

/// "Annes" and "Анны" are forms of "Anne" and "Анна", but "Anna" is another name.
bool isFormOf(const QString &word, const QString &wanted, bool isName)
{
    constexpr qsizetype tellingLength = 5;
    if (word == wanted || isPluralOf(word, wanted))
        return true;
    if (wanted.size() >= tellingLength && (isName ? word.startsWith(wanted) : word.contains(wanted)))
        return true;
    const bool isLatin = wanted.front().script() == QChar::Script_Latin;
    if (isLatin ? isName || wanted.size() < tellingLength : wanted.size() < 3)
        return false;
    const qsizetype ending = wanted.size() > tellingLength ? 2 : 1;
    // Arabic and Hebrew also join their articles and prepositions to the front of a word.
    return isLatin ? word.startsWith(wanted.chopped(ending)) : word.contains(wanted.chopped(ending));
}

} // namespace

std::string Term::promptLine() const
{
    return (source + " = "_L1 + wanted() + (note.isEmpty() ? QString() : " (%1)"_L1.arg(note))).toStdString();
}

Result<std::vector<Term>> parseTerms(std::string_view csv)
{
    const auto rows = csvRows(csv);
    // A title may stand above the header.
    const auto top = std::span(rows).first(std::min<std::size_t>(rows.size(), 5));
    const auto header =
        std::ranges::find_if(top, [](const Cells &cells) { return columnsNamedIn(cells).has_value(); });
    const auto named = header == top.end() ? std::nullopt : columnsNamedIn(*header);
    const QRegularExpression &pairing = pairingIn(rows);
    std::vector<Term> terms;
    QHash<QString, QString> seen;
    for (const Cells &cells : std::span(rows).subspan(named ? header - top.begin() + 1 : 0)) {
        Term term = named ? termIn(cells, *named) : termInBareRow(cells, pairing);
        if (term.source.isEmpty())
            continue;
        if (const auto earlier = seen.constFind(term.source); earlier == seen.constEnd()) {
            seen.insert(term.source, term.wanted());
            terms.push_back(std::move(term));
        } else if (*earlier != term.wanted()) {
            return failure(ErrorKind::Input, Tr::tr("The glossary has both “%2” and “%3” for “%1”; keep one, "
                                                    "or write “%2/%3” to allow either.")
                                                 .arg(term.source, *earlier, term.wanted()));
        }
    }
    return terms;
}

std::string termsToCsv(std::span<const Term> terms)
{
    std::string csv = "term,translation,note\n";
    for (const Term &term : terms) {
        for (const QString *cell : {&term.source, &term.translation, &term.note}) {
            appendCsvCell(csv, cell->toStdString());
            csv += cell == &term.note ? '\n' : ',';
        }
    }
    return csv;
}

Result<std::vector<Term>> readTerms(const QString &path)
{
    constexpr qint64 largestFile = 8 << 20;
    auto terms = readFile(path, largestFile)
                     .and_then([&path](std::string &&bytes) { return decodeText(path, std::move(bytes)); })
                     .and_then([&path](const DecodedText &decoded) -> Result<std::vector<Term>> {
                         if (decoded.text.find('\0') != std::string::npos)
                             return failure(ErrorKind::Input,
                                            Tr::tr("“%1” is not text; save the glossary as CSV.").arg(path));
                         return parseTerms(decoded.text);
                     });
    if (terms && terms->empty())
        return failure(ErrorKind::Input, Tr::tr("“%1” holds no term; give each its own line.").arg(path));
    return terms;
}

Glossary::Glossary(std::vector<Term> terms)
    : m_terms(std::move(terms))
{
    for (const Term &term : m_terms) {
        const QString first = m_words.emplace_back(matchingUnits(term.source)).value(0).toCaseFolded();
        for (const auto ending : {""_L1, "s"_L1, "es"_L1})
            m_byFirstWord.insert(first + ending, m_words.size() - 1);
    }
}

std::vector<const Term *> Glossary::termsIn(std::string_view text) const
{
    const QStringList units = matchingUnits(toQString(text));
    std::vector<const Term *> found;
    for (auto place = units.begin(); place != units.end();) {
        // Of two that are equally long, the one that is spelt just so is meant.
        std::pair<qsizetype, bool> best{0, false};
        const Term *match = nullptr;
        const auto [first, last] = m_byFirstWord.equal_range(place->toCaseFolded());
        for (auto candidate = first; candidate != last; ++candidate) {
            const QStringList &words = m_words[*candidate];
            if (words.size() > units.end() - place
                || !std::equal(place, place + words.size(), words.begin(), spellsTerm))
                continue;
            if (const std::pair fit(words.size(), std::equal(words.begin(), words.end(), place));
                fit > best) {
                best = fit;
                match = &m_terms[*candidate];
            }
        }
        if (match && std::ranges::find(found, match) == found.end())
            found.push_back(match);
        place += std::max<qsizetype>(best.first, 1);
    }
    return found;
}

QStringList Glossary::missingTerms(std::string_view source, std::string_view result) const
{
    QStringList named;
    for (const Term *term : termsMissingFrom(result, termsIn(source)))
        named.append(Tr::tr("“%2” for “%1”").arg(term->source, term->wanted()));
    return named;
}

std::vector<const Term *> termsMissingFrom(std::string_view answer, std::span<const Term *const> terms)
{
    const QStringList units = terms.empty() ? QStringList() : matchingUnits(toQString(answer).toCaseFolded());
    std::vector<const Term *> missing;
    for (const Term *term : terms) {
        const auto isThere = [&units, isName = term->source != term->source.toLower()](const QString &form) {
            const auto matches = [isName](const QString &word, const QString &wanted) {
                return isFormOf(word, wanted, isName);
            };
            return !std::ranges::search(units, matchingUnits(form.toCaseFolded()), matches).empty();
        };
        if (std::ranges::none_of(term->wanted().split(u'/') << term->wanted(), isThere))
            missing.push_back(term);
    }
    return missing;
}

} // namespace cw
