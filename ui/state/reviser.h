#pragma once

#include "core/results/review_units.h"

#include <QObject>

class QUndoStack;

namespace cw::ui {

class Runner;

/// The way by which a person's changes to units and cells reach the session. Each can be undone.
class Reviser : public QObject
{
    Q_OBJECT

public:
    /// Typing in one unit is undone together, up to a pause.
    enum class Pace : std::uint8_t { Single, Typing };

    explicit Reviser(Runner &runner, QObject *parent = nullptr);

    QUndoStack *undoStack() const { return m_undoStack; }

    void revise(const QString &undoText, const std::vector<ReviewUnit> &before,
                const std::vector<ReviewUnit> &after, Pace pace = Pace::Single);
    void revise(const QString &undoText, const std::vector<CellRevision> &cells);

signals:
    /// At once, and so before they are stored.
    void revised(const std::vector<cw::Revision> &revisions, bool isUndoOrRedo);

private:
    class Change;

    Runner &m_runner;
    QUndoStack *m_undoStack;
};

} // namespace cw::ui
