#include "ui/desk/desk_model.h"

#include "core/base/text.h"
#include "core/text/text_measures.h"
#include "ui/state/runner.h"

namespace cw::ui {

namespace {

DeskRow deskRowOf(const Job &job, ReviewUnit unit)
{
    const Document &document = job.documentOf(unit.step);
    const StyledText source = styledSource(document, unit);
    const StyledText result = unit.answer || !unit.hasWords ? styledResult(document, unit) : StyledText();
    const auto wordsIn = [&unit](const StyledText &text) {
        return unit.hasWords ? static_cast<int>(wordsOf(wordingOf(text)).size()) : 0;
    };
    DeskRow row{.result = toQString(plainText(result)),
                .sourceWords = wordsIn(source),
                .resultWords = wordsIn(result)};
    if (!job.prompting.changesLanguage && unit.answer && !unit.answer->isReviewed && source != result) {
        for (const TextChange &change : changesBetween(source, result).changes) {
            if (std::ranges::count(unit.answer->acceptedChanges, change.key) == 0)
                row.openChanges.push_back({change.kind, change.key});
        }
    }
    unit.replacesDraft = false;
    row.unit = std::move(unit);
    return row;
}

ByteOffset startOfRow(const DeskRow &row)
{
    return row.unit.source.begin;
}

} // namespace

bool DeskFilter::passes(const DeskRow &row) const
{
    if (!phrase.isEmpty() && !row.result.contains(phrase, sensitivity))
        return false;
    switch (kind) {
    case Kind::Flagged:
        return row.unit.isFlagged();
    case Kind::Edited:
        return row.unit.isEdited();
    case Kind::Unreviewed:
        return row.unit.hasWords && !row.unit.isReviewed();
    case Kind::Changed:
        return !row.openChanges.empty();
    case Kind::All:
        break;
    }
    return true;
}

void DeskCounts::add(const DeskRow &row, int sign)
{
    sourceWords += sign * row.sourceWords;
    resultWords += sign * row.resultWords;
    reviewedWords += row.unit.isReviewed() ? sign * row.sourceWords : 0;
    for (const OpenChange &change : row.openChanges)
        openChanges.at(static_cast<std::size_t>(change.kind)) += sign;
}

DeskModel::DeskModel(Runner &runner, QObject *parent)
    : QAbstractTableModel(parent)
    , m_runner(runner)
{
    connect(&runner, &Runner::eventOccurred, this, [this](const RunEvent &event) {
        const auto *change = event.as<StepChanged>();
        if (change && change->step.id.document == m_document && change->step.id.stage == Stage::Chunk)
            m_staleSteps.insert(change->step.id.index);
    });
    connect(&runner, &Runner::updated, this, &DeskModel::refresh);
}

void DeskModel::setDocument(std::optional<int> document)
{
    beginResetModel();
    m_building.cancel();
    m_document = document;
    m_job = document ? m_runner.state()->job : nullptr;
    m_rows.clear();
    m_shown.clear();
    m_counts = {};
    m_staleSteps.clear();
    m_isLoading = document.has_value();
    for (const Step &step :
         document ? m_runner.state()->plan.steps(*document, Stage::Chunk) : std::span<const Step>())
        m_staleSteps.insert(step.id.index);
    endResetModel();
    emit countsChanged();
    refresh();
}

void DeskModel::refresh()
{
    if (m_staleSteps.empty() || m_building.isRunning() || !m_runner.state())
        return;
    std::vector<Step> steps;
    for (const int index : std::exchange(m_staleSteps, {}))
        steps.push_back(m_runner.state()->plan.at({*m_document, Stage::Chunk, index}));
    m_building.start(
        this,
        [job = m_job, steps = std::move(steps),
         unstored = m_runner.unstoredUnits(*m_document)](const std::stop_token &stop) {
            std::map<int, std::vector<DeskRow>> built;
            for (auto step = steps.begin(); step != steps.end() && !stop.stop_requested(); ++step) {
                std::vector<DeskRow> &rows = built[step->id.index];
                for (ReviewUnit &unit : reviewUnitsOf(*job, *step)) {
                    if (const auto newer = unstored.find(unit.source.begin);
                        newer != unstored.end() && newer->second.source == unit.source)
                        unit = newer->second;
                    rows.push_back(deskRowOf(*job, std::move(unit)));
                }
            }
            return built;
        },
        std::bind_front(&DeskModel::takeSteps, this));
}

void DeskModel::takeSteps(std::map<int, std::vector<DeskRow>> steps)
{
    if (std::exchange(m_isLoading, false)) {
        for (auto &[step, rows] : steps)
            std::ranges::move(rows, std::back_inserter(m_rows));
        for (const DeskRow &row : m_rows)
            m_counts.add(row, 1);
        setFilter(m_filter);
    } else {
        for (auto &[step, rows] : steps) {
            if (!m_staleSteps.contains(step))
                replaceStep(step, std::move(rows));
        }
        if (rowCount() > 0)
            emit dataChanged(index(0, StateColumn), index(rowCount() - 1, ResultColumn));
        if (std::exchange(m_isMovingRows, false))
            emit rowsReplaced();
    }
    emit countsChanged();
    refresh();
}

void DeskModel::replaceStep(int step, std::vector<DeskRow> rows)
{
    const ByteRange range = m_runner.state()->plan.at({*m_document, Stage::Chunk, step}).source();
    const auto rowAt = [this](ByteOffset offset) {
        return static_cast<int>(std::ranges::lower_bound(m_shown, offset) - m_shown.begin());
    };
    const int first = rowAt(range.begin);
    const std::vector before(m_shown.begin() + first, m_shown.begin() + rowAt(range.end));
    std::vector<ByteOffset> shown;
    for (const DeskRow &row : rows) {
        if (m_filter.passes(row) || std::ranges::binary_search(before, startOfRow(row)))
            shown.push_back(startOfRow(row));
        m_counts.add(row, 1);
    }
    m_isMovingRows = m_isMovingRows || shown != before;
    if (shown != before && !before.empty()) {
        beginRemoveRows({}, first, first + static_cast<int>(before.size()) - 1);
        m_shown.erase(m_shown.begin() + first, m_shown.begin() + first + std::ssize(before));
        endRemoveRows();
    }

    const auto old =
        std::ranges::equal_range(m_rows, step, {}, [](const DeskRow &row) { return row.unit.step.index; });
    for (const DeskRow &row : old)
        m_counts.add(row, -1);
    if (old.size() == rows.size())
        std::ranges::move(rows, old.begin());
    else
        m_rows.insert(m_rows.erase(old.begin(), old.end()), rows.begin(), rows.end());

    if (shown != before && !shown.empty()) {
        beginInsertRows({}, first, first + static_cast<int>(shown.size()) - 1);
        m_shown.insert(m_shown.begin() + first, shown.begin(), shown.end());
        endInsertRows();
    }
}

void DeskModel::showRevisions(const std::vector<Revision> &revisions)
{
    // The words and changes of more take a moment to count, which is left to the other thread.
    constexpr std::size_t mostAtOnce = 200;
    const bool isLarge = revisions.size() > mostAtOnce;
    for (const Revision &revision : revisions) {
        const auto *unit = std::get_if<ReviewUnit>(&revision);
        if (!unit || unit->step.document != m_document)
            continue;
        m_staleSteps.insert(unit->step.index);
        const auto row = std::ranges::lower_bound(m_rows, unit->source.begin, {}, startOfRow);
        if (row == m_rows.end() || row->unit.source != unit->source)
            continue;
        m_counts.add(*row, -1);
        if (isLarge)
            row->unit = *unit;
        else
            *row = deskRowOf(*m_job, *unit);
        m_counts.add(*row, 1);
        if (const int shown = isLarge ? -1 : rowNear(unit->source.begin); shown >= 0)
            emit dataChanged(index(shown, StateColumn), index(shown, ResultColumn));
    }
    emit countsChanged();
    if (isLarge)
        refresh();
}

void DeskModel::setFilter(const DeskFilter &filter)
{
    beginResetModel();
    m_filter = filter;
    m_shown.clear();
    for (const DeskRow &row : m_rows) {
        if (m_filter.passes(row))
            m_shown.push_back(startOfRow(row));
    }
    endResetModel();
}

std::vector<DeskRow>::const_iterator DeskModel::rowStartingAt(ByteOffset offset) const
{
    return std::ranges::lower_bound(m_rows, offset, {}, startOfRow);
}

const DeskRow *DeskModel::rowOf(const ReviewUnit &unit) const
{
    const auto found = rowStartingAt(unit.source.begin);
    return found != m_rows.end() && found->unit.step == unit.step && found->unit.source == unit.source
               ? &*found
               : nullptr;
}

int DeskModel::rowNear(ByteOffset offset) const
{
    const auto found = std::ranges::partition_point(m_shown, [this, offset](ByteOffset start) {
        return rowStartingAt(start)->unit.source.end <= offset;
    });
    return std::min(static_cast<int>(found - m_shown.begin()), rowCount() - 1);
}

bool DeskModel::isEditable(const ReviewUnit &unit) const
{
    const SessionState *state = m_runner.state();
    return state && !m_runner.isCreatingSession()
           && (!m_runner.isBusy() || unit.answer || state->plan.at(unit.step).isAnswered());
}

QString DeskModel::stateOf(const ReviewUnit &unit) const
{
    if (!unit.answer && unit.hasWords)
        return m_runner.state() && m_runner.state()->plan.at(unit.step).state == StepState::Running
                   ? tr("Being answered…")
                   : tr("No answer yet.");
    if (unit.isFlagged())
        return tr("Flagged");
    if (unit.isReviewed())
        return tr("Confirmed");
    if (unit.isEdited())
        return tr("Edited");
    return unit.answer && unit.answer->chosen.origin == AnswerOrigin::Memory ? tr("From the memory")
                                                                             : QString();
}

int DeskModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int DeskModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ResultColumn + 1;
}

QVariant DeskModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()
        || (role != Qt::DisplayRole && (role != Qt::ToolTipRole || index.column() != StateColumn)))
        return {};
    const DeskRow &row = at(index.row());
    if (index.column() == StateColumn)
        return stateOf(row.unit);
    return index.column() == ResultColumn ? row.result
                                          : toQString(plainText(styledSource(document(), row.unit)));
}

QVariant DeskModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{QString(), tr("Source"), tr("Result")}.value(section);
}

} // namespace cw::ui
