#pragma once

#include "core/base/json.h"
#include "core/plan/plan.h"

namespace cw {

enum class CellState : std::uint8_t {
    Found,
    Inferred, ///< The quote is in the source, and does not itself state the value.
    Absent,   ///< All of the text was read, and does not state it.
    Unverified,
    Conflicting,
    Failed, ///< It may be in a part that has no answer, or was not read.
    Pending,
    Confirmed, ///< By a person, as is the next.
    Changed,
};

inline constexpr auto cellStateNames = std::to_array<Named<CellState>>({
    {CellState::Found, "found"},
    {CellState::Inferred, "inferred"},
    {CellState::Absent, "absent"},
    {CellState::Unverified, "unverified"},
    {CellState::Conflicting, "conflicting"},
    {CellState::Failed, "failed"},
    {CellState::Pending, "pending"},
    {CellState::Confirmed, "confirmed"},
    {CellState::Changed, "changed"},
});

/// The same for values that differ only as "ACME Ltd." and "Acme Ltd" do, or 12.0 and 12.
QString comparable(const Json &value);

/// A value as one chunk gave it.
struct Sighting
{
    std::string json;
    std::string quote;               ///< The source's own words if they were found, and else the model's.
    std::optional<ByteRange> source; ///< Empty if they were not.
    QString place;
    int chunk = 0;
    bool isStated = false;

    /// As a cell shows it.
    std::string text() const;
};

struct Cell
{
    CellState state = CellState::Absent;
    std::vector<Sighting> sightings; ///< One for each different value, the verified first.
    bool isList = false;             ///< Then they add up, and do not conflict.
    std::vector<Sighting> proposals; ///< The model's, where a person's value stands in their place.
    QString proposed;                ///< The model's values in a form to compare.
    std::optional<CellDecision> decision;

    std::string json() const;
    /// Conflicting values have " | " between them.
    std::string text() const;
};

/// A chunk that has no answer, or a file or a part of one that could not be read.
struct RecordGap
{
    QString documentName;
    std::optional<int> chunk;
    QString reason;
};

struct RecordRow
{
    std::optional<int> document; ///< Empty for a file that could not be read.
    QString documentName;
    std::vector<Cell> cells; ///< One for each field.
    std::vector<RecordGap> gaps;
    std::map<std::string, QString> record; ///< These two are as in a CellDecision.
    int repeat = 0;

    /// It is there only to show a gap.
    bool isBlank() const;
    QString problem() const;
};

struct RecordTable
{
    std::vector<std::string> fields;
    std::vector<RecordRow> rows;
};

/// That the cell is to have that value. It counts as confirmed if the model gave it.
CellDecision decisionOn(const RecordTable &table, const RecordRow &row, std::size_t column,
                        const Sighting &value);

/// What it takes to ask again for a field.
struct CellInquiry
{
    std::vector<StepId> chunks;

    /// They give up the decision on the cell itself, and let the others find their rows whatever its new
    /// value.
    std::vector<CellRevision> revisions;
};

/// For one row's cell in that column, or with no row for all.
CellInquiry inquiryAbout(const Plan &plan, const std::string &field, const RecordRow *row,
                         std::size_t column);

/// "197 rows · 2 unverified values · 3 gaps"
QString tableSummary(const RecordTable &table);
QString cellStateLabel(CellState state);

} // namespace cw
