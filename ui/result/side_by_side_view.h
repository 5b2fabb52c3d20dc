#pragma once

#include "core/plan/step.h"
#include "ui/kit/text_view.h"

namespace cw {
struct Job;
}

namespace cw::ui {

class Commands;
class Runner;
class Selection;

/// Each chunk of the selected document beside its answer or its notes, marked with its state. It follows a
/// run.
class SideBySideView final : public TextView
{
    Q_OBJECT

public:
    SideBySideView(Commands &commands, Runner &runner, Selection &selection);

protected:
    TextSection section(int index) const override;
    std::vector<TextMark> marksIn(int index, int side, ByteRange fragment) const override;
    void paintBehind(QPainter &painter, int index, const QRect &band) override;
    void paintInFront(QPainter &painter, int index, const QRect &band) override;
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    const Job &job() const;
    const Step &step(int index) const;
    std::string_view sourceOf(int index) const;

    /// A mark if the fragment is a heading in Markdown.
    std::vector<TextMark> headingMarks(int index, int side, ByteRange fragment) const;

    /// What stands in for an answer that is missing.
    static std::string noteOn(const Step &step);
    void followSelection(bool isNewSession);
    void scrollToSelection();

    Runner &m_runner;
    Selection &m_selection;
    QWidget *m_sourceCaption;
    QWidget *m_resultCaption;
    std::optional<StepId> m_current;
    std::vector<int> m_changed;
    bool m_isSelecting = false;
};

} // namespace cw::ui
