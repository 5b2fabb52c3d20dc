#pragma once

#include "core/base/result.h"
#include "ui/kit/dialogs.h"

class QComboBox;
class QPlainTextEdit;
class QStackedWidget;
class QTabBar;

namespace cw::ui {

class Label;
class RowEditor;
class SettingsModel;

/// What to extract: a list of fields, or the same as a JSON Schema.
class FieldsSheet : public Sheet
{
    Q_OBJECT

public:
    FieldsSheet(SettingsModel &settings, QWidget *parent);

    void accept() override;

private:
    enum Page : std::uint8_t { ListPage, SchemaPage };

    Result<QString> typedSchema();
    /// False if the schema says more than a list can.
    bool showAsList(const QString &schema);
    void showAsText(const QString &schema);
    void turnTo(int page);

    SettingsModel &m_settings;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    RowEditor *m_fields;
    QPlainTextEdit *m_schema;
    QComboBox *m_rows;
    Label *m_problem;
};

} // namespace cw::ui
