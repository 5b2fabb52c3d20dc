#include "core/retrieval/question_file.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"
#include "core/quality/quote_finder.h"
#include "core/text/text_form.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// Takes off what keeps a spreadsheet from reading the cell as a formula.
std::string withoutApostrophe(const std::string &cell)
{
    return cell.size() > 1 && cell[0] == '\''
                   && std::string_view("=+-@").find(cell[1]) != std::string_view::npos
               ? cell.substr(1)
               : cell;
}

std::vector<WrittenQuestion::Quote> quotesIn(const Json &references)
{
    std::vector<WrittenQuestion::Quote> quotes;
    for (const Json &reference : references) {
        if (std::string text = stringAt(reference, "content"); !isBlank(text))
            quotes.push_back({std::move(text), integerAt(reference, "start_index")});
    }
    return quotes;
}

QString withoutEnding(const QString &path)
{
    return path.chopped(QFileInfo(path).suffix().isEmpty() ? 0 : QFileInfo(path).suffix().size() + 1);
}

class Placer
{
public:
    explicit Placer(const Corpus &corpus)
        : m_corpus(corpus)
    {
        for (int index = 0; const CorpusDocument &each : corpus.documents) {
            const QString name = QFileInfo(each.path).fileName();
            for (const QString &spelling :
                 std::set{QString(), each.path, withoutEnding(each.path), name, withoutEnding(name)})
                m_named[spelling].push_back(index);
            ++index;
        }
    }

    bool knows(const QString &document) const { return m_named.contains(document); }

    std::optional<TestQuestion> place(const WrittenQuestion &written)
    {
        for (const bool isExact : {true, false}) {
            TestQuestion question{.text = written.text,
                                  .isAnyOne = written.quotes.size() == 1 && !written.quotes.front().start,
                                  .author = written.author};
            for (const int document : m_named.at(written.document)) {
                if (question.isAnyOne || question.answer.empty())
                    addAnswer(question, document, written, isExact);
            }
            if (!question.answer.empty())
                return question;
        }
        return std::nullopt;
    }

private:
    /// All of the quotes, or none.
    void addAnswer(TestQuestion &question, int document, const WrittenQuestion &written, bool isExact)
    {
        std::vector<IndexedPassage> answer;
        for (const WrittenQuestion::Quote &quote : written.quotes) {
            std::vector<ByteRange> places = placesOf(document, quote, isExact);
            if (places.empty())
                return;
            places.resize(question.isAnyOne ? places.size() : 1);
            for (const ByteRange range : places)
                answer.push_back({document, range});
        }
        question.answer.insert(question.answer.end(), answer.begin(), answer.end());
    }

    /// The likeliest first.
    std::vector<ByteRange> placesOf(int document, const WrittenQuestion::Quote &quote, bool isExact)
    {
        constexpr std::size_t mostPlaces = 1000;
        const Chunker &chunker = *m_corpus.documents[document].chunker;
        const std::string_view text = chunker.document()->text;
        const ByteOffset said = chunker.ruler().forwards(
            0, {.characters = std::clamp<std::int64_t>(quote.start.value_or(0), 0, std::ssize(text))});
        if (quote.start && text.substr(said).starts_with(quote.text))
            return {{said, said + quote.text.size()}};

        std::vector<ByteRange> places;
        for (ByteOffset at = text.find(quote.text);
             at != std::string_view::npos && places.size() < mostPlaces;
             at = text.find(quote.text, places.back().end))
            places.push_back({at, at + quote.text.size()});
        std::ranges::stable_sort(places, {}, [said](ByteRange place) {
            return std::max(place.begin, said) - std::min(place.begin, said);
        });
        if (places.empty() && !isExact) {
            if (const auto found = m_finders.try_emplace(document, text).first->second.find(quote.text))
                places.push_back(*found);
        }
        return places;
    }

    const Corpus &m_corpus;
    std::map<QString, std::vector<int>> m_named;
    std::map<int, QuoteFinder> m_finders;
};

/// Under the first of those titles that the header has.
std::optional<std::string> cellUnder(std::initializer_list<std::string_view> titles,
                                     std::span<const std::string> header, std::span<const std::string> row)
{
    for (const std::string_view title : titles) {
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (viewOf(toByteArray(header[column]).toLower()) == title)
                return column < row.size() ? withoutApostrophe(row[column]) : "";
        }
    }
    return std::nullopt;
}

} // namespace

Result<std::vector<WrittenQuestion>> parseQuestions(std::string_view csv, const QString &name)
{
    const std::vector<std::vector<std::string>> rows = csvRows(csv);
    const auto cell = [&rows](std::size_t row, std::initializer_list<std::string_view> titles) {
        return rows.empty() ? std::nullopt : cellUnder(titles, rows.front(), rows[row]);
    };
    if (!cell(0, {"question"}) || !cell(0, {"references", "quote", "answer"})) {
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” is not a table of questions; its first row needs the columns “question” "
                              "and “quote”, or “question” and “references”.")
                           .arg(name));
    }

    std::vector<WrittenQuestion> questions;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        WrittenQuestion question{
            .text = *cell(row, {"question"}),
            .quotes = quotesIn(parseJson(cell(row, {"references"}).value_or("")).value_or(Json())),
            .document = toQString(cell(row, {"corpus_id", "document"}).value_or("")),
            .author = cell(row, {"author"}) == "model" ? Author::Model : Author::Person};
        if (const std::string quote = cell(row, {"quote", "answer"}).value_or("");
            question.quotes.empty() && !isBlank(quote))
            question.quotes.push_back({quote});
        if (isBlank(question.text) || question.quotes.empty())
            return failure(
                ErrorKind::Input,
                Tr::tr("Row %1 of “%2” lacks a question, or a quote that can be read; complete or delete it.")
                    .arg(QString::number(row + 1), name));
        questions.push_back(std::move(question));
    }
    return questions;
}

Result<std::vector<WrittenQuestion>> readQuestionFile(const QString &path)
{
    constexpr qint64 largestFile = 64 << 20;
    return readFile(path, largestFile)
        .and_then([&path](std::string &&bytes) { return decodeText(path, std::move(bytes)); })
        .and_then([&path](const DecodedText &decoded) { return parseQuestions(decoded.text, path); });
}

std::string questionsAsCsv(std::span<const WrittenQuestion> questions)
{
    std::string csv = "question,references,corpus_id,author\r\n";
    for (const WrittenQuestion &question : questions) {
        Json references = Json::array();
        for (const auto &[text, start] : question.quotes) {
            references.push_back({{"content", text}});
            if (start)
                references.back().update(
                    {{"start_index", *start},
                     {"end_index", *start + static_cast<std::int64_t>(codePointCount(text))}});
        }
        for (const std::string &cell :
             {question.text, toJsonText(references), question.document.toStdString()}) {
            appendCsvCell(csv, cell);
            csv += ',';
        }
        csv += question.author == Author::Model ? "model\r\n" : "person\r\n";
    }
    return csv;
}

WrittenQuestion writtenQuestion(const Corpus &corpus, const TestQuestion &question)
{
    const CorpusDocument &source = corpus.documents[question.answer.front().document];
    WrittenQuestion written{
        .text = question.text, .document = withoutEnding(source.path), .author = question.author};
    for (const IndexedPassage &passage :
         std::span(question.answer).first(question.isAnyOne ? 1 : question.answer.size())) {
        written.quotes.push_back({std::string(passage.range.of(source.document().text))});
        if (!question.isAnyOne)
            written.quotes.back().start = source.chunker->ruler().charactersBefore(passage.range.begin);
    }
    return written;
}

QString PlacedQuestions::notice() const
{
    QStringList sentences;
    if (forOtherFiles > 0)
        sentences.append(Tr::tr("%Ln question(s) for other files left aside.", nullptr, forOtherFiles));
    if (!unplaced.isEmpty())
        sentences.append(Tr::tr("%Ln question(s) left aside whose quote is not in the text, such as “%1”.",
                                nullptr, static_cast<int>(unplaced.size()))
                             .arg(unplaced.first()));
    return sentences.join(u' ');
}

PlacedQuestions placeQuestions(const Corpus &corpus, std::span<const WrittenQuestion> written,
                               const std::stop_token &stop)
{
    Placer placer(corpus);
    PlacedQuestions placed;
    for (std::size_t index = 0; index < written.size() && !stop.stop_requested(); ++index) {
        if (!placer.knows(written[index].document)) {
            ++placed.forOtherFiles;
        } else if (auto question = placer.place(written[index])) {
            placed.questions.push_back(*std::move(question));
            placed.sources.push_back(index);
        } else {
            placed.unplaced.append(excerpt(written[index].text, 80));
        }
    }
    return placed;
}

} // namespace cw
