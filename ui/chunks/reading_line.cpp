#include "ui/chunks/reading_line.h"

#include "ui/chunks/reading_sheet.h"
#include "ui/kit/widgets.h"
#include "ui/state/workbench.h"

#include <QPushButton>

namespace cw::ui {

ReadingLine::ReadingLine(Workbench &bench, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_summary((new Label({}, Type::Small, Ink::Muted))->elided())
    , m_warning((new Label({}, Type::Small))->wrapped())
{
    m_summary->setObjectName("readingSummary");
    m_warning->setObjectName("readingWarning");
    QPushButton *details = linkFor(bench.commands[Command::ShowReading]);
    details->setFont(typeface(Type::Small));
    setLayout(
        column({column({row({{m_summary, 1}, details}), m_warning}, 0, {space::large, 0, space::small, 0}),
                rule(Qt::Horizontal)},
               2, {0, 2, 0, 0}));
    bench.commands.handle(Command::ShowReading, this, [this] {
        if (const Source *source = m_bench.workspace.sourceOf(m_bench.selectedDocument().get()))
            new ReadingSheet(m_bench, *source, this);
    });
    connect(&bench.workspace, &Workspace::changed, this, &ReadingLine::display);
    connect(&bench, &Workbench::selectionChanged, this, &ReadingLine::display);
    display();
}

void ReadingLine::display()
{
    const Source *source = m_bench.workspace.sourceOf(m_bench.selectedDocument().get());
    m_bench.commands.enable({Command::ShowReading}, source);
    m_summary->setText(source ? readingSummary(*source) : QString());
    m_warning->showText(source ? noticesFor(*source->document).join(u' ') : QString(), Ink::Warning);
    setVisible(!m_summary->text().isEmpty());
}

} // namespace cw::ui
