#include "core/assembly/record_table.h"

#include "core/assembly/references.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/csv.h"
#include "core/quality/quote_finder.h"
#include "core/task/unread.h"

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

/// "ACME Ltd." is "Acme Ltd", and 12.0 is 12.
QString comparable(const Json &value)
{
    if (value.is_number())
        return QString::number(value.get<double>(), 'g', QLocale::FloatingPointShortest);
    const QString text = toQString(shownValue(value)).simplified().toCaseFolded();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

QString comparable(const Sighting &sighting)
{
    return comparable(parseJson(sighting.json).value_or(Json()));
}

void settle(Cell &cell, CellState ifEmpty)
{
    const auto unverified = std::ranges::stable_partition(
        cell.sightings, [](const Sighting &each) { return each.source.has_value(); });
    if (cell.sightings.empty())
        cell.state = ifEmpty;
    else if (cell.sightings.size() > 1 && !cell.isList)
        cell.state = CellState::Conflicting;
    else
        cell.state = unverified.empty() ? CellState::Found : CellState::Unverified;
}

class TableBuilder
{
public:
    explicit TableBuilder(const Job &job)
        : m_job(job)
        , m_fields(job.task.schema ? job.task.schema->fields() : std::vector<Field>())
    {}

    void addDocument(const Plan &plan, int document)
    {
        const QString &name = m_job.documents[document].document->name;
        if (!m_job.task.hasRowPerRecord)
            addRow(document, name);
        for (const Step &step : plan.steps(document, StepKind::Chunk)) {
            for (const Segment &segment : step.segments)
                addRecords(step.id, segment);
            if (step.isAnswered())
                continue;
            const bool hasFailed = step.state == StepState::Failed;
            addGap(document,
                   {name, step.id.index, hasFailed ? step.reason() : Tr::tr("It has not been answered yet.")},
                   hasFailed);
        }
        for (const QString &reason : unreadPartsOf(m_job.documents[document]))
            addGap(document, {name, {}, reason}, true);
    }

    void addUnread(const UnreadFile &file)
    {
        addRow({}, file.name);
        m_rows.back().gaps.push_back({file.name, {}, file.reason});
        m_ifEmpty.back() = CellState::Failed;
    }

    RecordTable take()
    {
        RecordTable table{.rows = std::move(m_rows)};
        for (const Field &field : m_fields)
            table.fields.push_back(field.name);
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            for (Cell &cell : table.rows[index].cells)
                settle(cell, m_ifEmpty[index]);
        }
        return table;
    }

private:
    using Sightings = std::vector<std::optional<Sighting>>;

    void addRow(std::optional<int> document, const QString &name)
    {
        RecordRow &row = m_rows.emplace_back(RecordRow{document, name, {}, {}});
        for (const Field &field : m_fields)
            row.cells.push_back({.isList = field.isList});
        m_ifEmpty.push_back(CellState::Absent);
    }

    void addGap(int document, RecordGap gap, bool hasFailed)
    {
        if (m_job.task.hasRowPerRecord)
            addRow(document, gap.documentName);
        m_rows.back().gaps.push_back(std::move(gap));
        m_ifEmpty.back() =
            hasFailed || m_ifEmpty.back() == CellState::Failed ? CellState::Failed : CellState::Pending;
    }

    void addRecords(StepId id, const Segment &segment)
    {
        const Json records = parseJson(viewOf(segment.answer.value_or("[]"))).value_or(Json());
        if (records.empty())
            return;
        const Document &document = *m_job.documents[id.document].document;
        const ByteRange sent = sentRange(m_job, id, segment);
        const QuoteFinder finder(sent.of(document.text), hasCommasBetweenCells(document));
        for (const Json &record : records) {
            Sightings sightings;
            for (const Field &field : m_fields) {
                const auto entry = record.find(field.name);
                std::optional<Sighting> &sighting = sightings.emplace_back();
                if (entry == record.end())
                    continue;
                sighting = {.json = toJsonText(valueAt(*entry, "value")),
                            .quote = stringAt(*entry, "quote"),
                            .chunk = id.index};
                if (const auto found = finder.evidenceFor(valueAt(*entry, "value"), sighting->quote)) {
                    sighting->source = {sent.begin + found->begin, sent.begin + found->end};
                    sighting->quote = sighting->source->of(document.text);
                    sighting->place = placeLabel(document, *sighting->source);
                }
            }
            addRecord(id.document, sightings);
        }
    }

    void addRecord(int document, const Sightings &sightings)
    {
        std::size_t place = m_rows.size() - 1;
        if (m_job.task.hasRowPerRecord) {
            place =
                m_rowsByIdentity.try_emplace(identityOf(document, sightings), m_rows.size()).first->second;
            if (place == m_rows.size())
                addRow(document, m_job.documents[document].document->name);
        }
        RecordRow &row = m_rows[place];
        for (std::size_t index = 0; index < sightings.size(); ++index) {
            // A glossary keeps the first proposal for each term.
            const bool isTaken =
                m_job.task.listsTerms && (!row.cells[index].sightings.empty() || row.document != document);
            if (sightings[index] && !isTaken)
                addSighting(place, index, *sightings[index]);
        }
    }

    void addSighting(std::size_t row, std::size_t column, const Sighting &sighting)
    {
        std::vector<Sighting> &known = m_rows[row].cells[column].sightings;
        const auto [place, isNew] =
            m_sightingsByValue.try_emplace({row, column, comparable(sighting)}, known.size());
        if (isNew)
            known.push_back(sighting);
        else if (Sighting &same = known[place->second]; !same.source && sighting.source)
            same = sighting;
    }

    /// Two chunks may both report a record that lies where they overlap. Like records of one chunk are all
    /// kept, as a ledger may well have the same line twice.
    QString identityOf(int document, const Sightings &sightings)
    {
        if (m_job.task.listsTerms && sightings.front())
            return toQString(sightings.front()->text()).simplified();
        QString identity = QString::number(document);
        int chunk = 0;
        for (const std::optional<Sighting> &sighting : sightings) {
            if (!sighting)
                continue;
            chunk = sighting->chunk;
            identity += u"\n%1 at %2"_s.arg(comparable(*sighting),
                                            sighting->source ? QString::number(sighting->source->begin)
                                                             : u"chunk %1"_s.arg(chunk));
        }
        const int repeats = m_repeats[{identity, chunk}]++;
        return identity + u'\n' + QString::number(repeats);
    }

    const Job &m_job;
    std::vector<Field> m_fields;
    std::vector<RecordRow> m_rows;
    std::vector<CellState> m_ifEmpty; ///< For each row, what a cell with no value means.
    std::map<QString, std::size_t> m_rowsByIdentity;
    std::map<std::tuple<std::size_t, std::size_t, QString>, std::size_t>
        m_sightingsByValue; ///< By row and column too.
    std::map<std::pair<QString, int>, int> m_repeats;
};

} // namespace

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

RecordTable recordTable(const Job &job, const Plan &plan, std::optional<int> document)
{
    TableBuilder builder(job);
    for (int index = document.value_or(0); index <= document.value_or(plan.documentCount() - 1); ++index)
        builder.addDocument(plan, index);
    for (const UnreadFile &file : document ? std::vector<UnreadFile>() : job.unread)
        builder.addUnread(file);
    return builder.take();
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
    if (const int count = cells[CellState::Unverified]; count > 0)
        parts.append(Tr::tr("%Ln unverified value(s)", nullptr, count));
    if (const int count = cells[CellState::Conflicting]; count > 0)
        parts.append(Tr::tr("%Ln conflict(s)", nullptr, count));
    if (gaps > 0)
        parts.append(Tr::tr("%Ln gap(s)", nullptr, gaps));
    return parts.join(u" · "_s);
}

QString cellStateLabel(CellState state)
{
    switch (state) {
    case CellState::Found:
        return Tr::tr("found");
    case CellState::Absent:
        return Tr::tr("not in the document");
    case CellState::Unverified:
        return Tr::tr("unverified");
    case CellState::Conflicting:
        return Tr::tr("conflicting");
    case CellState::Failed:
        return Tr::tr("failed");
    case CellState::Pending:
        break;
    }
    return Tr::tr("not answered yet");
}

} // namespace cw
