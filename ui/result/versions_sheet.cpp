#include "ui/result/versions_sheet.h"

#include "core/base/text.h"
#include "ui/kit/widgets.h"
#include "ui/state/runner.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace cw::ui {

bool hasOtherVersions(const Step &step)
{
    return std::ranges::any_of(step.units(), [](const UnitAnswer &unit) { return !unit.others.empty(); });
}

VersionsSheet::VersionsSheet(const QString &title, Runner &runner, StepId step, QWidget *parent)
    : Sheet(title, parent)
    , m_document(runner.state()->job->documents.at(step.document).document)
    , m_units(runner.state()->plan.at(step).units())
    , m_list(new QListWidget)
    , m_source(textPane(tr("Source")))
    , m_current(textPane(tr("In the result")))
    , m_other(textPane(tr("This version")))
{
    m_list->setObjectName("versions");
    m_list->setAccessibleName(tr("Versions"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (std::size_t unit = 0; unit < m_units.size(); ++unit) {
        for (std::size_t version = m_units[unit].others.size(); version-- > 0;) {
            const AnswerVersion &other = m_units[unit].others[version];
            m_list->addItem((other.origin == AnswerOrigin::Edited ? tr("Yours: %1") : tr("The model’s: %1"))
                                .arg(excerpt(viewOf(other.text), 200)));
            m_rows.push_back({unit, version});
        }
    }
    const auto captioned = [](QPlainTextEdit *pane) {
        return column({new Label(pane->accessibleName(), Type::Caption, Ink::Muted), pane}, space::tiny);
    };
    addWidget(m_list, 1);
    addLayout(row({captioned(m_source), captioned(m_current), captioned(m_other)}, space::medium), 2);
    addAcceptButton(tr("Use this version"));

    connect(m_list, &QListWidget::currentRowChanged, this, &VersionsSheet::showVersion);
    connect(this, &QDialog::accepted, &runner,
            [this, &runner, step] { runner.pickVersion(step, m_rows.at(m_list->currentRow())); });
    m_list->setCurrentRow(0);
    m_list->setFocus();
}

void VersionsSheet::showVersion(int row)
{
    if (row < 0)
        return;
    const UnitAnswer &unit = m_units[m_rows[row].unit];
    m_source->setPlainText(toQString(unit.source.of(m_document->text)));
    m_current->setPlainText(toQString(viewOf(unit.chosen.text)));
    m_other->setPlainText(toQString(viewOf(unit.others[m_rows[row].version].text)));
}

} // namespace cw::ui
