#include "core/results/table_export.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"
#include "core/formats/xlsx/xlsx_writer.h"

#include <QDate>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

std::string rowStatus(const RecordRow &row)
{
    if (row.isBlank())
        return "failed";
    return row.gaps.empty() ? "complete" : "incomplete";
}

std::vector<std::string> csvCells(const RecordRow &row)
{
    std::vector<std::string> cells{row.documentName.toStdString()};
    for (const Cell &cell : row.cells)
        cells.push_back(cell.text());
    cells.insert(cells.end(), {rowStatus(row), row.problem().toStdString()});
    for (const Cell &cell : row.cells) {
        QStringList quotes;
        QStringList places;
        for (const Sighting &sighting : cell.sightings) {
            quotes.append(toQString(sighting.quote).simplified());
            places.append(sighting.place);
        }
        places.removeAll(QString());
        cells.insert(cells.end(), {std::string(nameIn(cellStateNames, cell.state)),
                                   quotes.join(" | "_L1).toStdString(), places.join(" | "_L1).toStdString()});
    }
    return cells;
}

Json sightingToJson(const Sighting &sighting)
{
    const auto &source = sighting.source;
    return {{"value", parseJson(sighting.json).value_or(Json())},
            {"quote", sighting.quote},
            {"is_verified", source.has_value()},
            {"states_value", sighting.isStated},
            {"place", sighting.place.isEmpty() ? Json() : Json(sighting.place.toStdString())},
            {"chunk_index", sighting.chunk},
            {"start_byte", source ? Json(source->begin) : Json()},
            {"end_byte", source ? Json(source->end) : Json()}};
}

Json rowToJson(const RecordRow &row, const std::vector<std::string> &fields)
{
    Json json{{"document", row.documentName.toStdString()},
              {"status", rowStatus(row)},
              {"values", Json::object()},
              {"fields", Json::object()}};
    for (std::size_t index = 0; const Cell &cell : row.cells) {
        const std::string &name = fields[index++];
        Json evidence = Json::array();
        std::ranges::transform(cell.sightings, std::back_inserter(evidence), sightingToJson);
        json["values"][name] =
            cell.state == CellState::Conflicting ? Json() : parseJson(cell.json()).value_or(Json());
        json["fields"][name] = {{"status", nameIn(cellStateNames, cell.state)},
                                {"evidence", std::move(evidence)}};
    }
    return json;
}

QString markdownCell(const QString &text)
{
    static const QRegularExpression markup(uR"(([\\`*_\[\]<>|&~]))"_s);
    return u' ' + text.simplified().replace(markup, uR"(\\1)"_s) + " |"_L1;
}

QVariant typedValueOf(const Cell &cell)
{
    // A spreadsheet keeps fifteen digits.
    constexpr double largestExact = 1e15;
    const Json value = cell.sightings.size() == 1 ? parseJson(cell.json()).value_or(Json()) : Json();
    if (value.is_boolean())
        return value.get<bool>();
    if (value.is_number() && std::abs(value.get<double>()) < largestExact)
        return value.get<double>();
    const QString text = toQString(cell.text());
    const QDate date = QDate::fromString(text, u"yyyy-MM-dd");
    return date.isValid() ? QVariant(date) : QVariant(text);
}

} // namespace

std::string tableAsCsv(const RecordTable &table, char separator)
{
    std::vector<std::string> header = table.fields;
    // The user's fields keep their names, and ours give way.
    const auto unused = [&header](std::string name) {
        while (std::ranges::count(header, name) > 0)
            name += '_';
        return name;
    };
    header.insert(header.begin(), unused("document"));
    for (const char *name : {"row_status", "row_problem"})
        header.push_back(unused(name));
    for (const std::string &field : table.fields) {
        for (const char *part : {"_status", "_quote", "_place"})
            header.push_back(unused(field + part));
    }

    std::string csv;
    const auto appendRow = [&](const std::vector<std::string> &cells) {
        for (const std::string &cell : cells) {
            appendCsvCell(csv, cell);
            csv += &cell == &cells.back() ? std::string("\r\n") : std::string(1, separator);
        }
    };
    appendRow(header);
    for (const RecordRow &row : table.rows)
        appendRow(csvCells(row));
    return csv;
}

Result<std::string> tableAsXlsx(const RecordTable &table)
{
    NewSheet values{Tr::tr("Values"), {{Tr::tr("Document")}}};
    NewSheet quotes{Tr::tr("Quotes"),
                    {{Tr::tr("Row"), Tr::tr("Document"), Tr::tr("Field"), Tr::tr("Value"), Tr::tr("State"),
                      Tr::tr("Quote"), Tr::tr("Place")}}};
    for (const std::string &field : table.fields)
        values.rows.first().append(toQString(field));
    values.rows.first().append(Tr::tr("To check"));
    for (const RecordRow &row : table.rows) {
        QVariantList &own = values.rows.emplace_back(QVariantList{row.documentName});
        QStringList doubts;
        for (std::size_t column = 0; const Cell &cell : row.cells) {
            const QString field = toQString(table.fields[column++]);
            own.append(typedValueOf(cell));
            if (cell.state == CellState::Unverified || cell.state == CellState::Conflicting)
                doubts.append(Tr::tr("%1 (%2)").arg(field, cellStateLabel(cell.state)));
            for (const Sighting &sighting : cell.sightings)
                quotes.rows.append({static_cast<double>(values.rows.size()), row.documentName, field,
                                    toQString(sighting.text()), cellStateLabel(cell.state),
                                    toQString(sighting.quote).simplified(), sighting.place});
        }
        own.append(QString(doubts.join(listSeparator()) + u' ' + row.problem()).trimmed());
    }
    return writeXlsx({values, quotes});
}

Json tableAsJson(const RecordTable &table)
{
    Json rows = Json::array();
    Json failures = Json::array();
    for (const RecordRow &row : table.rows) {
        if (!row.isBlank())
            rows.push_back(rowToJson(row, table.fields));
        for (const RecordGap &gap : row.gaps) {
            failures.push_back({{"document", gap.documentName.toStdString()},
                                {"chunk_index", gap.chunk ? Json(*gap.chunk) : Json()},
                                {"reason", gap.reason.toStdString()}});
        }
    }
    return {{"fields", table.fields}, {"rows", std::move(rows)}, {"failures", std::move(failures)}};
}

std::string tableAsMarkdown(const RecordTable &table)
{
    QString text = u'|' + markdownCell(Tr::tr("Document"));
    for (const std::string &field : table.fields)
        text += markdownCell(toQString(field));
    text += "\n|"_L1 + u"---|"_s.repeated(std::ssize(table.fields) + 1);
    for (const RecordRow &row : table.rows) {
        text += "\n|"_L1
                + markdownCell(row.gaps.empty()
                                   ? row.documentName
                                   : Tr::tr("%1 [Missing: %2]").arg(row.documentName, row.problem()));
        for (const Cell &cell : row.cells) {
            const QString status =
                cell.state == CellState::Found ? QString() : " (%1)"_L1.arg(cellStateLabel(cell.state));
            text += markdownCell(toQString(cell.text()) + status);
        }
    }
    return text.toStdString();
}

std::vector<Term> termsOf(const RecordTable &table)
{
    std::vector<Term> terms;
    for (const RecordRow &row : table.rows) {
        const auto textOf = [&row](std::size_t column) {
            return toQString(row.cells.at(column).text()).simplified();
        };
        if (row.cells.size() >= 3
            && (row.cells.front().state == CellState::Found
                || row.cells.front().state >= CellState::Confirmed))
            terms.push_back({textOf(0), textOf(1), textOf(2)});
    }
    return terms;
}

} // namespace cw
