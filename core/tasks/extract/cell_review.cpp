#include "core/tasks/extract/cell_review.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/results/place_label.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// The likeliest first.
std::vector<Json> readingsOf(const QString &typed, const Field &field)
{
    std::vector<Json> readings;
    if (const auto json = parseJson(typed.toStdString()); json && !json->is_string())
        readings.push_back(*json);
    bool isNumber = false;
    if (const double number = QLocale().toDouble(typed, &isNumber); isNumber)
        readings.insert(readings.begin(), number == std::floor(number) && std::abs(number) < 1e15
                                              ? Json(std::llround(number))
                                              : Json(number));
    for (const auto &[word, truth] : {std::pair(Tr::tr("yes"), true), {Tr::tr("no"), false}}) {
        if (typed.compare(word, Qt::CaseInsensitive) == 0)
            readings.emplace_back(truth);
    }
    readings.insert(field.rules.find("\"string\"") == std::string::npos ? readings.end() : readings.begin(),
                    Json(typed.toStdString()));
    return readings;
}

/// No value but the decided one differs, and some other agrees.
bool isSameRecord(const CellDecision &decision, const RecordRow &row)
{
    int agreeing = 0;
    for (const auto &[field, value] : decision.record) {
        const auto own = row.record.find(field);
        if (own != row.record.end() && own->second != value && field != decision.field)
            return false;
        agreeing += own != row.record.end() && own->second == value && field != decision.field ? 1 : 0;
    }
    return agreeing > 0;
}

RecordRow *rowFor(const CellDecision &decision, std::span<RecordRow> rows)
{
    const auto exact = std::ranges::find_if(rows, [&](const RecordRow &row) {
        return row.repeat == decision.repeat && row.record == decision.record;
    });
    if (exact != rows.end())
        return &*exact;
    std::vector<RecordRow *> alike;
    for (RecordRow &row : rows) {
        if (isSameRecord(decision, row))
            alike.push_back(&row);
    }

    // Among rows that differ, there is no telling which was meant.
    const bool areRepeats = std::ranges::all_of(
        alike, [&](const RecordRow *row) { return row->record == alike.front()->record; });
    return areRepeats && decision.repeat < std::ssize(alike) ? alike[decision.repeat] : nullptr;
}

void decide(Cell &cell, const CellDecision &decision, const Document &document, const QString &textId)
{
    if (cell.proposals.empty() && !cell.proposed.isEmpty())
        cell.proposals = cell.sightings;
    cell.decision = decision;
    Sighting own{.json = decision.value, .quote = decision.quote};
    if (const auto same = std::ranges::find(cell.proposals, own.json, &Sighting::json);
        same != cell.proposals.end()) {
        own = *same;
    } else if (const ByteOffset at = own.quote.empty() ? std::string::npos : document.text.find(own.quote);
               at != std::string::npos) {
        own.source = {at, at + own.quote.size()};
        own.place = placeLabel(document, *own.source);
    }
    const bool isOutdated = decision.documentId != textId && cell.proposed != decision.proposed
                            && cell.proposed != comparable(parseJson(decision.value).value_or(Json()))
                            && cell.state != CellState::Pending;
    cell.sightings = decision.value == "null" && !isOutdated ? std::vector<Sighting>() : std::vector{own};
    cell.state = decision.isChanged ? CellState::Changed : CellState::Confirmed;
    if (isOutdated) {
        std::ranges::remove_copy_if(cell.proposals, std::back_inserter(cell.sightings),
                                    [&own](const Sighting &other) { return other.json == own.json; });
        cell.state = CellState::Conflicting;
    }
}

void identifyRows(RecordTable &table, bool hasRowPerRecord)
{
    std::map<std::pair<std::optional<int>, std::map<std::string, QString>>, int> repeats;
    for (RecordRow &row : table.rows) {
        for (std::size_t column = 0; Cell & cell : row.cells) {
            cell.proposed = cell.sightings.empty() ? QString()
                                                   : comparable(cell.isList || cell.sightings.size() == 1
                                                                    ? parseJson(cell.json()).value_or(Json())
                                                                    : Json(cell.text()));
            if (const std::string &field = table.fields[column++]; hasRowPerRecord && !cell.sightings.empty())
                row.record[field] = cell.proposed;
        }
        row.repeat = repeats[{row.document, row.record}]++;
    }
}

/// A record that a person has reviewed, and that the model no longer gives. Nothing vouches for its other
/// cells.
RecordRow rememberedRow(const CellDecision &decision, std::span<const std::string> fields,
                        const Document &document, int index)
{
    RecordRow row{.document = index,
                  .documentName = document.name,
                  .record = decision.record,
                  .repeat = decision.repeat};
    const QString text = toQString(document.text);
    for (const std::string &field : fields) {
        Cell &cell = row.cells.emplace_back();
        const auto value = decision.record.find(field);
        if (value == decision.record.end())
            continue;
        // The record has its values in lower case.
        const qsizetype at = text.indexOf(value->second, 0, Qt::CaseInsensitive);
        const Json words = (at < 0 ? value->second : text.mid(at, value->second.size())).toStdString();
        const Json parsed = parseJson(value->second.toStdString()).value_or(words);
        cell = {.state = CellState::Unverified,
                .sightings = {{.json = toJsonText(parsed)}},
                .proposed = value->second};
    }
    return row;
}

void applyToDocument(std::vector<RecordRow> &rows, const std::vector<std::string> &fields, const Job &job,
                     const Plan &plan, int index)
{
    const Document &document = *job.documents[index].document;
    const QString textId = documentId(document);
    const bool isAnswered = std::ranges::all_of(plan.parts(index), &Step::isAnswered);
    for (const CellDecision &decision : plan.cellDecisions(index)) {
        const auto column = std::ranges::find(fields, decision.field) - fields.begin();
        if (column == std::ssize(fields))
            continue;
        RecordRow *row = rowFor(decision, rows);
        // In a revised text the record may really be gone.
        if (!row && isAnswered && decision.documentId == textId && decision.value != "null")
            row = &rows.emplace_back(rememberedRow(decision, fields, document, index));
        if (row)
            decide(row->cells[column], decision, document, textId);
    }
}

} // namespace

Result<std::string> valueForField(const RecordSchema &schema, const std::string &field, const QString &typed)
{
    const Field &own = *std::ranges::find(schema.fields(), field, &Field::name);
    if (typed.trimmed().isEmpty())
        return "null";
    std::vector<Json> readings = readingsOf(typed.trimmed(), own);
    if (own.isList && !typed.trimmed().startsWith(u'[')) {
        readings = {Json::array()};
        for (const QString &item : typed.split(u';', Qt::SkipEmptyParts))
            readings.front().push_back(readingsOf(item.trimmed(), own).front());
    }
    for (const Json &reading : readings) {
        if (schema.faultIn(Json::object({{field, reading}})).isEmpty())
            return toJsonText(reading);
    }
    return failure(ErrorKind::Input, Tr::tr("“%1” does not fit the field: %2.")
                                         .arg(excerpt(typed.toStdString(), 60),
                                              schema.faultIn(Json::object({{field, readings.front()}}))));
}

void applyCellDecisions(RecordTable &table, const Job &job, const Plan &plan, bool hasRowPerRecord,
                        std::optional<int> onlyDocument)
{
    identifyRows(table, hasRowPerRecord);
    std::vector<RecordRow> all;
    auto first = table.rows.begin();
    for (int index = 0; index < plan.documentCount(); ++index) {
        const auto end = std::find_if(first, table.rows.end(),
                                      [index](const RecordRow &row) { return row.document != index; });
        std::vector<RecordRow> rows(std::make_move_iterator(std::exchange(first, end)),
                                    std::make_move_iterator(end));
        if (!plan.cellDecisions(index).empty() && onlyDocument.value_or(index) == index)
            applyToDocument(rows, table.fields, job, plan, index);
        std::ranges::move(rows, std::back_inserter(all));
    }
    std::move(first, table.rows.end(), std::back_inserter(all));
    table.rows = std::move(all);
}

} // namespace cw
