#pragma once

#include "core/plan/step.h"
#include "core/results/word_changes.h"
#include "ui/kit/text_view.h"
#include "ui/state/background.h"

namespace cw {
struct Job;
}

namespace cw::ui {

class Commands;
class Runner;
class Selection;

/// The chunks of the selected document of the session, each marked with its state. It follows a run.
class StepsView : public TextView
{
    Q_OBJECT

protected:
    StepsView(Commands &commands, Runner &runner, Selection &selection, int columnCount);

    const Job &job() const;
    const Step &step(int index) const;
    std::string_view sourceOf(int index) const;

    /// A mark if the fragment is a heading in Markdown.
    std::vector<TextMark> headingMarks(int index, int side, ByteRange fragment) const;

    /// What stands in for an answer that is missing.
    static std::string noteOn(const Step &step);

    /// The answers of one chunk, or of all, are no longer those that were shown.
    virtual void forget(std::optional<int> index);

    void paintBehind(QPainter &painter, int index, const QRect &band) override;
    void paintInFront(QPainter &painter, int index, const QRect &band) override;
    void showEvent(QShowEvent *event) override;

private:
    void followSelection(bool isNewSession);
    void scrollToSelection();

    Runner &m_runner;
    Selection &m_selection;
    int m_columnCount;
    std::optional<StepId> m_current;
    std::vector<int> m_changed;
    bool m_isSelecting = false;
};

/// Each chunk's source beside its answer, paragraph by paragraph.
class SideBySideView final : public StepsView
{
    Q_OBJECT

public:
    explicit SideBySideView(Commands &commands, Runner &runner, Selection &selection);

protected:
    TextSection section(int index) const override;
    std::vector<TextMark> marksIn(int index, int side, ByteRange fragment) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *m_sourceCaption;
    QWidget *m_resultCaption;
};

/// Each answer with the words that it took out and put in. They are compared on another thread, once they
/// show.
class ChangesView final : public StepsView
{
    Q_OBJECT

public:
    explicit ChangesView(Commands &commands, Runner &runner, Selection &selection);

protected:
    TextSection section(int index) const override;
    std::vector<TextMark> marksIn(int index, int side, ByteRange fragment) const override;
    void forget(std::optional<int> index) override;

private:
    void compareWhatShows();

    std::map<int, std::shared_ptr<const WordChanges>> m_compared;
    LatestJob m_comparison;
    int m_comparing = 0;
};

} // namespace cw::ui
