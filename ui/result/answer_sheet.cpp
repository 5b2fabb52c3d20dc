#include "ui/result/answer_sheet.h"

#include "core/base/text.h"
#include "core/plan/prompt.h"
#include "ui/kit/widgets.h"
#include "ui/state/runner.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace cw::ui {

AnswerSheet::AnswerSheet(const QString &title, Runner &runner, StepId id, QWidget *parent)
    : Sheet(title, parent)
{
    const SessionState &state = *runner.state();
    const Step &step = state.plan.at(id);
    const bool isMerge = isMerging(id.stage);
    const ByteRange range = state.plan.at(id.stage == Stage::Chunk ? id : StepId{id.document}).source();
    QPlainTextEdit *source = textPane(isMerge ? tr("The notes that it was made of") : tr("Source"));
    source->setPlainText(toQString(isMerge
                                       ? sourceTextOf(*state.job, state.plan, step, {.notes = step.notes()})
                                       : std::string(trimmed(range.of(state.job->documentOf(id).text)))));
    QPlainTextEdit *editor = textEditor(tr("Result"));
    editor->setObjectName("editor");
    editor->setPlainText(toQString(state.job->task->editableAnswer(step)));
    const auto captioned = [](QPlainTextEdit *pane) {
        return column({new Label(pane->accessibleName(), Type::Caption, Ink::Muted), pane}, space::tiny);
    };
    addLayout(row({captioned(source), captioned(editor)}, space::medium), 1);
    addText(tr("Your text is stored, and stays when the document is run again."));
    Label *problem = (new Label)->wrapped();
    addWidget(problem);
    QPushButton *save = addAcceptButton(tr("Save"));
    save->setEnabled(false);

    // toPlainText() would turn no-break spaces into plain ones.
    const auto typed = [editor] {
        return editor->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    };
    connect(editor, &QPlainTextEdit::textChanged, save, [=, job = state.job] {
        const auto fits = job->task->editedAnswer(*job, id, typed().toStdString());
        problem->showText(fits ? QString() : fits.error().message, Ink::Danger);
        save->setEnabled(fits && !typed().trimmed().isEmpty());
    });
    connect(this, &QDialog::accepted, &runner, [&runner, id, typed] { runner.editAnswer(id, typed()); });
    editor->setFocus();
}

} // namespace cw::ui
