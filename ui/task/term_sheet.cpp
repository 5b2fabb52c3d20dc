#include "ui/task/term_sheet.h"

#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/plan/term_table.h"
#include "ui/kit/widgets.h"
#include "ui/state/settings_model.h"

#include <QLineEdit>
#include <QPushButton>

namespace cw::ui {

TermSheet::TermSheet(SettingsModel &settings, QString language, const Term &suggestion, QWidget *parent)
    : Sheet(tr("Add a term"), parent)
    , m_settings(settings)
    , m_language(std::move(language))
    , m_term(new QLineEdit(suggestion.source))
    , m_translation(new QLineEdit(suggestion.translation))
    , m_note(new QLineEdit)
    , m_problem((new Label)->wrapped())
{
    for (const auto &[field, name, text] : {std::tuple(m_term, "term", tr("Term")),
                                            {m_translation, "translation", tr("What to write")},
                                            {m_note, "termNote", tr("Note, such as a gender")}}) {
        auto *label = new Label(text, Type::Body, Ink::Muted);
        label->setBuddy(field);
        field->setObjectName(name);
        addLayout(column({label, field}, space::tiny));
    }
    addText(tr("The next run asks again only for the units that have it."));
    addWidget(m_problem);
    m_problem->hide();
    QPushButton *add = addAcceptButton(tr("Add"));
    const auto check = [this, add] { add->setEnabled(!m_term->text().trimmed().isEmpty()); };
    check();
    connect(m_term, &QLineEdit::textChanged, this, check);
    (suggestion.source.isEmpty() ? m_term : m_translation)->setFocus();
}

void TermSheet::accept()
{
    TermTable table = TermTable::fromCsv(m_settings.values().get(keys::glossary).toStdString());
    const qsizetype column = table.makeColumn(m_language);
    const TermRow added{m_term->text().simplified(), QStringList(table.languages.size()),
                        m_note->text().simplified()};
    const auto known = std::ranges::find_if(table.rows, [&added](const TermRow &row) {
        return row.source == added.source && row.note == added.note;
    });
    (known == table.rows.end() ? table.rows.emplace_back(added) : *known).translations[column] =
        m_translation->text().simplified();
    if (const auto set = table.termsFor(m_language).and_then([&](const auto &) {
            return m_settings.set(keys::glossary.name(), toQString(table.toCsv()));
        }))
        Sheet::accept();
    else
        m_problem->showText(set.error().message, Ink::Danger);
}

} // namespace cw::ui
