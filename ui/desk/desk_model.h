#pragma once

#include "core/marking/text_changes.h"
#include "core/results/review_units.h"
#include "ui/state/background.h"

#include <QAbstractTableModel>

#include <set>

namespace cw::ui {

class Runner;

struct OpenChange
{
    ChangeKind kind = ChangeKind::Wording;
    std::uint32_t key = 0;
};

struct DeskRow
{
    ReviewUnit unit;
    QString result; ///< As the editor holds it.
    int sourceWords = 0;
    int resultWords = 0;
    std::vector<OpenChange> openChanges; ///< A translation has none.
};

struct DeskFilter
{
    enum class Kind : std::uint8_t { All, Flagged, Edited, Unreviewed, Changed };

    Kind kind = Kind::All;
    QString phrase;
    Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive;

    bool passes(const DeskRow &row) const;
};

struct DeskCounts
{
    int sourceWords = 0;
    int resultWords = 0;
    int reviewedWords = 0; ///< Of the source.
    std::array<int, changeKindCount> openChanges{};

    void add(const DeskRow &row, int sign);
};

/// The units of one document of the session. It follows a run from another thread, and shows a person's
/// revisions before they are stored.
class DeskModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { StateColumn, SourceColumn, ResultColumn };

    explicit DeskModel(Runner &runner, QObject *parent = nullptr);

    void setDocument(std::optional<int> document);
    std::optional<int> documentIndex() const { return m_document; }
    const std::shared_ptr<const Job> &job() const { return m_job; }
    const Document &document() const { return m_job->documentOf({*m_document}); }
    bool isLoading() const { return m_isLoading; }
    bool isMovingRows() const { return m_isMovingRows; }

    /// A row that stops passing it stays until it is set again, so that none vanishes under the caret.
    void setFilter(const DeskFilter &filter);
    const DeskFilter &filter() const { return m_filter; }

    const DeskRow &at(int row) const { return *rowStartingAt(m_shown.at(row)); }
    int numberOf(int row) const
    {
        return static_cast<int>(rowStartingAt(m_shown.at(row)) - m_rows.begin()) + 1;
    }

    /// The one that holds the offset, or else the next, or else the last. Negative if there is none.
    int rowNear(ByteOffset offset) const;

    /// These take no notice of the filter.
    const DeskRow *rowOf(const ReviewUnit &unit) const;
    const std::vector<DeskRow> &allRows() const { return m_rows; }
    const DeskCounts &counts() const { return m_counts; }

    /// Not while a model is still to answer it, or the session is about to give way to another.
    bool isEditable(const ReviewUnit &unit) const;
    QString stateOf(const ReviewUnit &unit) const;

    void showRevisions(const std::vector<Revision> &revisions);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void countsChanged();

    /// A run has divided a chunk into other units than it had.
    void rowsReplaced();

private:
    std::vector<DeskRow>::const_iterator rowStartingAt(ByteOffset offset) const;
    void refresh();
    void takeSteps(std::map<int, std::vector<DeskRow>> steps);
    void replaceStep(int step, std::vector<DeskRow> rows);

    Runner &m_runner;
    std::shared_ptr<const Job> m_job;
    std::optional<int> m_document;
    std::vector<DeskRow> m_rows;
    std::vector<ByteOffset> m_shown; ///< Where the sources of the rows start.
    DeskFilter m_filter;
    DeskCounts m_counts;
    std::set<int> m_staleSteps;
    LatestJob m_building;
    bool m_isLoading = false;
    bool m_isMovingRows = false;
};

} // namespace cw::ui
