#include "core/results/record_table.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QSet>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

std::string shownValue(const Json &value)
{
    if (!value.is_array())
        return value.is_string() ? value.get<std::string>() : toJsonText(value);
    std::string items;
    for (const Json &item : value)
        items.append(items.empty() ? "" : "; ").append(shownValue(item));
    return items;
}

} // namespace

QString comparable(const Json &value)
{
    if (value.is_number())
        return QString::number(value.get<double>(), 'g', QLocale::FloatingPointShortest);
    const QString text = toQString(shownValue(value)).simplified().toCaseFolded();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

std::string Sighting::text() const
{
    return shownValue(parseJson(json).value_or(Json()));
}

std::string Cell::json() const
{
    if (sightings.size() < 2 || !isList)
        return sightings.empty() ? "null" : sightings.front().json;
    Json items = Json::array();
    QSet<QString> seen;
    for (const Sighting &sighting : sightings) {
        for (const Json &item : parseJson(sighting.json).value_or(Json())) {
            if (!seen.contains(comparable(item)))
                items.push_back(item);
            seen.insert(comparable(item));
        }
    }
    return toJsonText(items);
}

std::string Cell::text() const
{
    if (isList && !sightings.empty())
        return Sighting{json()}.text();
    std::string values;
    for (const Sighting &sighting : sightings)
        values.append(values.empty() ? "" : " | ").append(sighting.text());
    return values;
}

bool RecordRow::isBlank() const
{
    return !gaps.empty()
           && std::ranges::all_of(cells, [](const Cell &cell) { return cell.sightings.empty(); });
}

QString RecordRow::problem() const
{
    constexpr int mostNamed = 3;
    QStringList reasons;
    int unanswered = 0;
    for (const RecordGap &gap : gaps) {
        if (!gap.chunk)
            reasons.append(gap.reason);
        else if (++unanswered <= mostNamed)
            reasons.append(Tr::tr("Chunk %1: %2").arg(formatNumber(*gap.chunk + 1), gap.reason));
    }
    if (unanswered > mostNamed)
        reasons.append(
            Tr::tr("The answer is missing for %Ln more chunk(s).", nullptr, unanswered - mostNamed));
    return reasons.join(u' ');
}

CellDecision decisionOn(const RecordTable &table, const RecordRow &row, std::size_t column,
                        const Sighting &value)
{
    const Cell &cell = row.cells.at(column);
    const Json given = parseJson(value.json).value_or(Json());
    const std::vector<Sighting> &proposals = cell.proposals.empty() ? cell.sightings : cell.proposals;
    const bool isProposed =
        given.is_null()
            ? cell.proposed.isEmpty()
            : comparable(given) == cell.proposed || std::ranges::any_of(proposals, [&](const Sighting &own) {
                  return !cell.proposed.isEmpty() && own.json == value.json;
              });
    return {table.fields.at(column),
            row.record,
            row.repeat,
            toJsonText(given),
            value.quote,
            !isProposed,
            cell.proposed};
}

CellInquiry inquiryAbout(const Plan &plan, const std::string &field, const RecordRow *row, std::size_t column)
{
    const auto holdsRow = [row](int chunk) {
        return !row || row->record.empty() || std::ranges::any_of(row->cells, [chunk](const Cell &cell) {
            return std::ranges::count(cell.proposals.empty() ? cell.sightings : cell.proposals, chunk,
                                      &Sighting::chunk)
                   > 0;
        });
    };
    const std::optional<CellDecision> own = row ? row->cells.at(column).decision : std::nullopt;
    CellInquiry inquiry;
    for (int document = row ? *row->document : 0;
         document <= (row ? *row->document : plan.documentCount() - 1); ++document) {
        for (const Step &step : plan.steps(document, Stage::Chunk)) {
            if (step.state != StepState::Skipped && holdsRow(step.id.index))
                inquiry.chunks.push_back(step.id);
        }
        for (const CellDecision &decision : plan.cellDecisions(document)) {
            CellDecision loosened = decision;
            if (own && own->concernsSameCell(decision))
                inquiry.revisions.push_back({document, decision, {}});
            else if (decision.field != field && decision.record.size() > 2
                     && loosened.record.erase(field) > 0)
                inquiry.revisions.push_back({document, decision, loosened});
        }
    }
    return inquiry;
}

QString tableSummary(const RecordTable &table)
{
    int rows = 0;
    int gaps = 0;
    std::map<CellState, int> cells;
    for (const RecordRow &row : table.rows) {
        rows += row.isBlank() ? 0 : 1;
        gaps += static_cast<int>(row.gaps.size());
        for (const Cell &cell : row.cells)
            ++cells[cell.state];
    }
    QStringList parts{Tr::tr("%Ln row(s)", nullptr, rows)};
    if (const int count = cells[CellState::Inferred]; count > 0)
        parts.append(Tr::tr("%Ln inferred value(s)", nullptr, count));
    if (const int count = cells[CellState::Unverified]; count > 0)
        parts.append(Tr::tr("%Ln unverified value(s)", nullptr, count));
    if (const int count = cells[CellState::Conflicting]; count > 0)
        parts.append(Tr::tr("%Ln conflict(s)", nullptr, count));
    if (const int count = cells[CellState::Confirmed] + cells[CellState::Changed]; count > 0)
        parts.append(Tr::tr("%Ln cell(s) reviewed", nullptr, count));
    if (gaps > 0)
        parts.append(Tr::tr("%Ln gap(s)", nullptr, gaps));
    return parts.join(u" · "_s);
}

QString cellStateLabel(CellState state)
{
    switch (state) {
    case CellState::Found:
        return Tr::tr("found");
    case CellState::Inferred:
        return Tr::tr("inferred");
    case CellState::Absent:
        return Tr::tr("not in the document");
    case CellState::Unverified:
        return Tr::tr("unverified");
    case CellState::Conflicting:
        return Tr::tr("conflicting");
    case CellState::Failed:
        return Tr::tr("failed");
    case CellState::Confirmed:
        return Tr::tr("confirmed");
    case CellState::Changed:
        return Tr::tr("changed");
    case CellState::Pending:
        break;
    }
    return Tr::tr("not answered yet");
}

} // namespace cw
