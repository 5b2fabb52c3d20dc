#include "ui/state/reviser.h"

#include "ui/state/runner.h"

#include <QDeadlineTimer>
#include <QUndoStack>

namespace cw::ui {

class Reviser::Change final : public QUndoCommand
{
public:
    Change(Reviser &reviser, const QString &text, std::vector<Revision> before, std::vector<Revision> after,
           Pace pace)
        : QUndoCommand(text)
        , m_reviser(reviser)
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_pace(pace)
    {}

    void undo() override { apply(m_before, true); }

    void redo() override
    {
        apply(m_after, std::exchange(m_wasDone, true));
        if (m_pace == Pace::Typing)
            std::get<ReviewUnit>(m_after.front()).replacesDraft = false;
    }

    int id() const override { return m_pace == Pace::Typing ? 1 : -1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Change *>(command);
        const auto &own = std::get<ReviewUnit>(m_after.front());
        const auto &other = std::get<ReviewUnit>(next->m_after.front());
        if (m_pause.hasExpired() || own.step != other.step || own.source != other.source)
            return false;
        m_after = next->m_after;
        m_pause = next->m_pause;
        return true;
    }

private:
    void apply(const std::vector<Revision> &revisions, bool isUndoOrRedo)
    {
        m_reviser.m_runner.revise(revisions);
        emit m_reviser.revised(revisions, isUndoOrRedo);
    }

    Reviser &m_reviser;
    std::vector<Revision> m_before;
    std::vector<Revision> m_after;
    Pace m_pace;
    QDeadlineTimer m_pause{Millis(1500)};
    bool m_wasDone = false;
};

Reviser::Reviser(Runner &runner, QObject *parent)
    : QObject(parent)
    , m_runner(runner)
    , m_undoStack(new QUndoStack(this))
{
    connect(&runner, &Runner::sessionChanged, m_undoStack, &QUndoStack::clear);
}

void Reviser::revise(const QString &undoText, const std::vector<ReviewUnit> &before,
                     const std::vector<ReviewUnit> &after, Pace pace)
{
    if (!after.empty())
        m_undoStack->push(
            new Change(*this, undoText, {before.begin(), before.end()}, {after.begin(), after.end()}, pace));
}

void Reviser::revise(const QString &undoText, const std::vector<CellRevision> &cells)
{
    std::vector<Revision> back;
    back.reserve(cells.size());
    for (const CellRevision &cell : cells)
        back.emplace_back(CellRevision{cell.document, cell.after, cell.before});
    std::ranges::reverse(back);
    if (!cells.empty())
        m_undoStack->push(
            new Change(*this, undoText, std::move(back), {cells.begin(), cells.end()}, Pace::Single));
}

} // namespace cw::ui
