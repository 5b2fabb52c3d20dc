#include "ui/task/task_details.h"

#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "ui/kit/widgets.h"
#include "ui/state/commands.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/settings_model.h"
#include "ui/task/brief_sheet.h"
#include "ui/task/fields_sheet.h"
#include "ui/task/glossary_sheet.h"
#include "ui/task/memory_sheet.h"

#include <QAction>
#include <QComboBox>
#include <QPushButton>

#include <set>

namespace cw::ui {

TaskDetails::TaskDetails(Commands &commands, SettingsModel &settings, OpenDocuments &openDocuments,
                         Runner &runner, Runner &trialRunner, QWidget *parent)
    : QWidget(parent)
    , m_commands(commands)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_runner(runner)
    , m_trialRunner(trialRunner)
    , m_glossary(new QPushButton)
    , m_fields(new QPushButton)
    , m_length(new QComboBox)
{
    using enum Command;
    m_glossary->setObjectName("glossaryButton");
    m_fields->setObjectName("fieldsButton");
    m_length->setObjectName("length");
    m_length->setAccessibleName(tr("Length"));
    m_length->setToolTip(tr("Length"));
    setLayout(row({m_glossary, m_fields, m_length}));

    commands.handle(EditGlossary, this, [this] {
        (new GlossarySheet(m_settings, m_openDocuments, m_runner, m_trialRunner, window()))
            ->openWithSize(84, 28);
    });
    commands.handle(EditMemory, this,
                    [this] { (new MemorySheet(m_settings, window()))->openWithSize(76, 20); });
    commands.handle(EditBrief, this, [this] {
        (new BriefSheet(m_settings, m_openDocuments, m_trialRunner, window()))->openWithSize(76, 24);
    });
    commands.handle(EditFields, this,
                    [this] { (new FieldsSheet(m_settings, window()))->openWithSize(84, 26); });
    connect(m_glossary, &QPushButton::clicked, commands[EditGlossary], &QAction::trigger);
    connect(m_fields, &QPushButton::clicked, commands[EditFields], &QAction::trigger);
    connect(m_length, &QComboBox::activated, this,
            [this] { std::ignore = m_settings.set(keys::targetWords.name(), m_length->currentData()); });
    connect(&settings, &SettingsModel::changed, this, &TaskDetails::showSettings);
    connect(&openDocuments, &OpenDocuments::changed, this, &TaskDetails::showSettings);
    showSettings();
}

void TaskDetails::showSettings()
{
    const Settings &settings = m_settings.values();
    const bool hasGlossary = appliesToTask(keys::glossary.name(), settings);
    const bool hasFields = appliesToTask(keys::schema.name(), settings);
    const bool hasLength = appliesToTask(keys::targetWords.name(), settings);
    m_commands.enable({Command::EditGlossary, Command::EditBrief}, hasGlossary);
    m_commands.enable({Command::EditMemory}, hasGlossary && changesLanguage(settings));
    m_commands.enable({Command::EditFields}, hasFields);
    m_glossary->setVisible(hasGlossary);
    m_fields->setVisible(hasFields);
    m_length->setVisible(hasLength);
    setVisible(hasGlossary || hasFields || hasLength);

    // The preview has parsed them already, on its own thread.
    const Preview *preview = m_openDocuments.preview().get();
    const Glossary *glossary = preview ? preview->job->prompting.glossary.get() : nullptr;
    const int fields = preview ? preview->job->task->traits().columns : 0;
    m_glossary->setText(glossary ? tr("%Ln term(s)…", nullptr, static_cast<int>(glossary->terms().size()))
                                 : tr("Glossary…"));
    m_fields->setText(fields > 0 ? tr("%Ln field(s)…", nullptr, fields) : tr("Fields…"));

    const QVariant words = settings.value(keys::targetWords.name());
    if (m_length->count() > 0 && m_length->currentData() == words)
        return;
    std::set<qint64> lengths{50, 100, 250, 500, 1000, 2000};
    if (words.isValid())
        lengths.insert(words.toLongLong());
    m_length->clear();
    m_length->addItem(tr("Any length"));
    for (const qint64 length : lengths)
        m_length->addItem(tr("%Ln word(s)", nullptr, static_cast<int>(length)), length);
    m_length->setCurrentIndex(std::max(0, m_length->findData(words)));
}

} // namespace cw::ui
