#include "core/tasks/extract/table_builder.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"
#include "core/plan/unread.h"
#include "core/quality/quote_finder.h"
#include "core/results/place_label.h"
#include "core/tasks/extract/cell_review.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

QString comparableValue(const Sighting &sighting)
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
    else if (!unverified.empty())
        cell.state = CellState::Unverified;
    else
        cell.state =
            std::ranges::all_of(cell.sightings, &Sighting::isStated) ? CellState::Found : CellState::Inferred;
}

class TableBuilder
{
public:
    TableBuilder(const Job &job, const TableLayout &layout)
        : m_job(job)
        , m_layout(layout)
        , m_fields(layout.fields())
    {}

    void addDocument(const Plan &plan, int document)
    {
        const QString &name = m_job.documents[document].document->name;
        if (!m_layout.hasRowPerRecord)
            addRow(document, name);
        for (const Step &step : plan.steps(document, Stage::Chunk)) {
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
        if (m_layout.hasRowPerRecord)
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
                if (const auto found =
                        finder.evidenceFor(valueAt(*entry, "value"), sighting->quote, field.isChoice)) {
                    sighting->source = found->quote.shifted(sent.begin);
                    sighting->isStated = found->statesValue;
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
        if (m_layout.hasRowPerRecord) {
            place =
                m_rowsByIdentity.try_emplace(identityOf(document, sightings), m_rows.size()).first->second;
            if (place == m_rows.size())
                addRow(document, m_job.documents[document].document->name);
        }
        RecordRow &row = m_rows[place];
        for (std::size_t index = 0; index < sightings.size(); ++index) {
            // A glossary keeps the first proposal for each term.
            const bool isTaken =
                m_layout.listsTerms && (!row.cells[index].sightings.empty() || row.document != document);
            if (sightings[index] && !isTaken)
                addSighting(place, index, *sightings[index]);
        }
    }

    void addSighting(std::size_t row, std::size_t column, const Sighting &sighting)
    {
        std::vector<Sighting> &known = m_rows[row].cells[column].sightings;
        const auto [place, isNew] =
            m_sightingsByValue.try_emplace({row, column, comparableValue(sighting)}, known.size());
        if (isNew)
            known.push_back(sighting);
        else if (Sighting &same = known[place->second];
                 (!same.source && sighting.source) || (!same.isStated && sighting.isStated))
            same = sighting;
    }

    /// Two chunks may both report a record that lies where they overlap. Like records of one chunk are all
    /// kept, as a ledger may well have the same line twice.
    QString identityOf(int document, const Sightings &sightings)
    {
        if (m_layout.listsTerms && sightings.front())
            return toQString(sightings.front()->text()).simplified();
        QString identity = QString::number(document);
        int chunk = 0;
        for (const std::optional<Sighting> &sighting : sightings) {
            if (!sighting)
                continue;
            chunk = sighting->chunk;
            identity += u"\n%1 at %2"_s.arg(comparableValue(*sighting),
                                            sighting->source ? QString::number(sighting->source->begin)
                                                             : u"chunk %1"_s.arg(chunk));
        }
        const int repeats = m_repeats[{identity, chunk}]++;
        return identity + u'\n' + QString::number(repeats);
    }

    const Job &m_job;
    const TableLayout &m_layout;
    std::vector<Field> m_fields;
    std::vector<RecordRow> m_rows;
    std::vector<CellState> m_ifEmpty; ///< For each row, what a cell with no value means.
    std::map<QString, std::size_t> m_rowsByIdentity;
    std::map<std::tuple<std::size_t, std::size_t, QString>, std::size_t>
        m_sightingsByValue; ///< By row and column too.
    std::map<std::pair<QString, int>, int> m_repeats;
};

} // namespace

RecordTable buildTable(const Job &job, const TableLayout &layout, const Plan &plan,
                       std::optional<int> document)
{
    TableBuilder builder(job, layout);
    for (int index = document.value_or(0); index <= document.value_or(plan.documentCount() - 1); ++index)
        builder.addDocument(plan, index);
    for (const UnreadFile &file : document ? std::span<const UnreadFile>() : job.unread)
        builder.addUnread(file);
    RecordTable table = builder.take();
    applyCellDecisions(table, job, plan, layout.hasRowPerRecord, document);
    return table;
}

} // namespace cw
