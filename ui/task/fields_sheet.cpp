#include "ui/task/fields_sheet.h"

#include "core/base/text.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/tasks/extract/record_schema.h"
#include "core/tasks/extract/schema_fields.h"
#include "ui/kit/widgets.h"
#include "ui/state/settings_model.h"
#include "ui/task/row_editor.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

#include <nlohmann/json.hpp>

namespace cw::ui {

FieldsSheet::FieldsSheet(SettingsModel &settings, QWidget *parent)
    : Sheet(tr("What to extract"), parent)
    , m_settings(settings)
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_fields(new RowEditor(tr("Fields"), {tr("Field"), tr("Type"), tr("What it means")}))
    , m_schema(textEditor(tr("JSON Schema")))
    , m_rows(new QComboBox)
    , m_problem((new Label)->wrapped())
{
    m_tabs->setObjectName("fieldPages");
    m_fields->setObjectName("fields");
    m_schema->setObjectName("schema");
    m_rows->setObjectName("rows");
    m_problem->setObjectName("fieldsProblem");
    m_tabs->setAccessibleName(tr("How the fields are given"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->addTab(tr("List"));
    m_tabs->addTab(tr("JSON Schema"));
    m_pages->addWidget(m_fields);
    m_pages->addWidget(m_schema);
    m_fields->offerChoices(1, fieldTypes());
    m_schema->setPlaceholderText(tr("The schema of one record. Its “properties” become the columns."));
    m_problem->hide();

    const SettingSpec &rowsSpec = *findSetting(keys::rows.name());
    for (const Choice &choice : rowsSpec.choices)
        m_rows->addItem(choice.label, choice.name);
    m_rows->setCurrentIndex(m_rows->findData(settings.values().get(keys::rows)));
    auto *rowsLabel = new Label(rowsSpec.label, Type::Body, Ink::Muted);
    rowsLabel->setBuddy(m_rows);

    addText(tr(
        "Each field becomes a column. Every value comes with a quote, which is looked for in the document."));
    addLayout(column({row({m_tabs, stretch}), {m_pages, 1}}, space::tiny), 1);
    addLayout(row({rowsLabel, m_rows, stretch}));
    addWidget(m_problem);
    addAcceptButton(tr("Apply"));

    if (const QString schema = settings.values().get(keys::schema).value_or(QString()); !showAsList(schema))
        showAsText(schema);
    m_tabs->setCurrentIndex(m_pages->currentIndex());
    m_pages->currentWidget()->setFocus();
    connect(m_tabs, &QTabBar::currentChanged, this, &FieldsSheet::turnTo);
}

void FieldsSheet::accept()
{
    Settings next = m_settings.values();
    const auto applied =
        typedSchema()
            .and_then([&next](const QString &schema) { return next.set(keys::schema.name(), schema); })
            .and_then([&next] { return RecordSchema::parse(next.get(keys::schema)->toStdString()); })
            .and_then([&](const auto &) { return next.set(keys::rows.name(), m_rows->currentData()); });
    if (!applied) {
        m_problem->showText(applied.error().message, Ink::Danger);
        return;
    }
    m_settings.replace(next, tr("change of fields"));
    Sheet::accept();
}

Result<QString> FieldsSheet::typedSchema()
{
    if (m_pages->currentIndex() == SchemaPage)
        return m_schema->toPlainText();
    m_fields->commitTyping();
    std::vector<ListedField> fields;
    for (const QStringList &cells : m_fields->rows())
        fields.push_back({cells.at(0), cells.at(1), cells.at(2)});
    return schemaOfFields(fields);
}

bool FieldsSheet::showAsList(const QString &schema)
{
    const auto fields = schema.trimmed().isEmpty() ? std::vector<ListedField>() : fieldsOfSchema(schema);
    if (!fields)
        return false;
    QList<QStringList> rows;
    for (const ListedField &field : *fields)
        rows.append({field.name, field.type, field.description});
    m_fields->setRows(rows);
    m_pages->setCurrentIndex(ListPage);
    return true;
}

void FieldsSheet::showAsText(const QString &schema)
{
    m_schema->setPlainText(toQString(parseJson(schema.toStdString()).map(toPrettyJsonText).value_or("")));
    m_pages->setCurrentIndex(SchemaPage);
}

void FieldsSheet::turnTo(int page)
{
    if (page == m_pages->currentIndex())
        return;
    const auto schema = typedSchema();
    QString problem;
    if (page == SchemaPage && !schema && !m_fields->rows().isEmpty())
        problem = schema.error().message;
    else if (page == SchemaPage)
        showAsText(schema.value_or(QString()));
    else if (!showAsList(*schema))
        problem = tr("This schema cannot be shown as a list; change it here, or clear it.");
    m_problem->showText(problem, Ink::Warning);
    m_tabs->setCurrentIndex(m_pages->currentIndex());
}

} // namespace cw::ui
