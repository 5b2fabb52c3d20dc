#include "ui/window/task_bar.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/model_settings.h"
#include "core/config/settings_sources.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/monitoring/narration.h"
#include "core/plan/target_languages.h"
#include "ui/kit/widgets.h"
#include "ui/settings/connection_dialog.h"
#include "ui/state/commands.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/settings_model.h"
#include "ui/task/task_details.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>

namespace cw::ui {
namespace {

constexpr int kindRole = Qt::UserRole + 1;

QComboBox *barCombo(const char *name, const QString &label, int characters)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setToolTip(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaximumWidth(box->fontMetrics().horizontalAdvance(u'n') * characters);
    box->setMinimumWidth(box->maximumWidth() * 2 / 5);
    box->view()->setMinimumWidth(box->maximumWidth());
    box->setMaxVisibleItems(20);
    return box;
}

/// A model as the assignments that choose it, in which form recent ones are remembered.
QStringList modelAssignments(const Settings &settings)
{
    return toAssignments(withModelOf(settings, {}));
}

} // namespace

QString taskLabel(const QString &name)
{
    if (name == "rewrite"_L1)
        return TaskBar::tr("Rewrite");
    if (name == "embed"_L1)
        return TaskBar::tr("Embeddings");
    if (name == "map"_L1)
        return TaskBar::tr("Ask each chunk");
    const std::vector<Choice> &presets = findSetting(keys::preset.name())->choices;
    const auto found = std::ranges::find(presets, name, &Choice::name);
    return found == presets.end() ? name : found->label;
}

TaskBar::TaskBar(Commands &commands, SettingsModel &settings, OpenDocuments &openDocuments, Runner &runner,
                 Runner &trialRunner, QWidget *parent)
    : QWidget(parent)
    , m_commands(commands)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_task(barCombo("task", tr("Task"), 22))
    , m_language(barCombo("language",
                          tr("The language to translate into, or several with semicolons between them"), 22))
    , m_instruction(new QLineEdit)
    , m_model(barCombo("model", tr("Model"), 28))
    , m_size((new Label({}, Type::Small, Ink::Muted))->elided())
    , m_estimate((new Label({}, Type::Strong))->elided())
{
    for (const Choice &preset : findSetting(keys::preset.name())->choices) {
        if (preset.name != "none"_L1)
            m_task->addItem(preset.label, preset.name);
    }
    m_task->insertSeparator(m_task->count());
    for (const QString &kind : {u"rewrite"_s, u"map"_s}) {
        m_task->addItem(taskLabel(kind));
        m_task->setItemData(m_task->count() - 1, kind, kindRole);
    }
    m_language->setEditable(true);
    m_language->setInsertPolicy(QComboBox::NoInsert);
    m_language->lineEdit()->setPlaceholderText(tr("Language"));
    using enum QLocale::Language;
    for (const auto language : {Arabic, Chinese, Dutch, English, French, German, Hindi, Italian, Japanese,
                                Korean, Polish, Portuguese, Russian, Spanish, Turkish, Ukrainian})
        m_language->addItem(QLocale::languageToString(language));
    m_instruction->setObjectName("instruction");
    m_instruction->setAccessibleName(tr("Instruction"));
    m_instruction->setMaxLength(std::numeric_limits<int>::max());
    m_instruction->setMinimumWidth(m_task->minimumWidth());
    m_size->setObjectName("jobSize");
    m_estimate->setObjectName("estimate");
    QWidget *figures = holding(column({m_size, m_estimate}, 0, {space::small, 0, 0, 0}));
    figures->setMaximumWidth(textWidth(tr("about %1 · %2").arg(u"$0.0000"_s, u"1 min 50 s"_s), Type::Strong)
                             + space::large);
    figures->setMinimumWidth(figures->maximumWidth() / 2);
    // All give way in a narrow window. The shares, and never the texts, set the widths, so nothing jumps.
    setLayout(row({{m_task, 6},
                   {m_language, 6},
                   new TaskDetails(commands, settings, openDocuments, runner, trialRunner),
                   {m_instruction, 8},
                   {m_model, 7},
                   {figures, 8}}));

    connect(m_task, &QComboBox::activated, this, &TaskBar::chooseTask);
    connect(m_model, &QComboBox::activated, this, &TaskBar::chooseModel);
    connect(m_language, &QComboBox::activated, this, &TaskBar::commitLanguage);
    connect(m_language->lineEdit(), &QLineEdit::editingFinished, this, &TaskBar::commitLanguage);
    connect(m_instruction, &QLineEdit::returnPressed, commands[Command::Run], &QAction::trigger);
    connect(m_instruction, &QLineEdit::textEdited, this, &TaskBar::typeInstruction);
    connect(&settings, &SettingsModel::changed, this, &TaskBar::showSettings);
    connect(&openDocuments, &OpenDocuments::changed, this, &TaskBar::showEstimate);
    connect(&openDocuments, &OpenDocuments::estimateChanged, this, &TaskBar::showEstimate);
    showSettings();
    showEstimate();
}

void TaskBar::showSettings()
{
    const Settings &settings = m_settings.values();
    const QString preset = settings.get(keys::preset);
    const QString kind = settings.get(keys::taskKind);
    const int ownTask = m_task->findData(kind, kindRole);
    const bool isOwnTask = preset == "none"_L1 && ownTask >= 0;
    m_task->setCurrentIndex(isOwnTask ? ownTask : m_task->findData(preset == "none"_L1 ? kind : preset));
    m_language->setVisible(preset == "translate"_L1 || !settings.get(keys::targetLanguage).isEmpty());
    m_language->setCurrentText(targetLanguages(settings).join("; "_L1));
    const QString hint = isOwnTask ? tr("Say what the model is to do") : tr("Add your own instruction");
    m_instruction->setPlaceholderText(taskKindIn(settings).takesQuestion ? tr("Type your question") : hint);
    if (const QString instruction = settings.get(keys::instruction); instruction != m_instruction->text()) {
        m_instruction->setText(instruction);
        m_instruction->setCursorPosition(0);
    }
    if (m_model->count() == 0 || m_model->currentData().toStringList() != modelAssignments(settings))
        showModels();
}

void TaskBar::showModels()
{
    constexpr int mostRecent = 6;
    const QString memoryKey = u"models/recent"_s;
    const QStringList current = modelAssignments(m_settings.values());
    QVariantList models = QSettings().value(memoryKey).toList();
    models.prepend(current);
    models << QStringList() << QStringList{keys::provider.name() + "=echo"_L1};

    m_model->clear();
    QVariantList recent;
    for (const QVariant &model : std::as_const(models)) {
        const auto settings = settingsFromAssignments(model.toStringList());
        if (!settings || m_model->findText(modelLabel(*settings)) >= 0)
            continue;
        m_model->addItem(modelLabel(*settings), model.toStringList());
        if (!settings->get(keys::modelName).isEmpty() && recent.size() < mostRecent)
            recent.append(model);
    }
    QSettings().setValue(memoryKey, recent);
    m_model->insertSeparator(m_model->count());
    m_model->addItem(buttonText(*m_commands[Command::Connect]));
}

void TaskBar::showEstimate()
{
    const OpenDocuments &openDocuments = m_openDocuments;
    const Preview *preview = openDocuments.problem().isEmpty() ? openDocuments.preview().get() : nullptr;
    if (!preview) {
        m_size->clear();
        m_estimate->clear();
        return;
    }
    Tokens tokens;
    for (const JobDocument &document : preview->job->documents)
        tokens += document.tokens;
    const Estimate estimate = openDocuments.estimate();
    const Tokenizer &tokenizer = *preview->job->tokenizer;
    m_size->setText(openDocuments.holdsRequest()
                        ? tr("about %Ln request(s)", nullptr, preview->estimate.requests)
                        : tr("%Ln chunk(s) · %1 tokens", nullptr, preview->job->chunkCount())
                              .arg(markedCount(formatCompact(tokens), tokenizer)));
    const QString wording = estimate.cost > Money() ? tr("about %1 · %2") : tr("%1 · about %2");
    if (preview->needsModel)
        m_estimate->setText(tr("needs a model"));
    else if (estimate.requests == 0 && estimate.reused > Tokens(0))
        m_estimate->setText(tr("all answers are stored"));
    else if (preview->job->runsInBatches())
        m_estimate->setText(tr("about %1 · within a day").arg(costLabel(estimate.cost)));
    else
        m_estimate->setText(wording.arg(costLabel(estimate.cost), roughDuration(estimate.duration)));
    m_estimate->setToolTip(
        plainToolTip(tr("An estimate: %Ln request(s), with %1 tokens in and %2 out. Answers for %3 tokens of "
                        "the text are stored already.",
                        nullptr, estimate.requests)
                         .arg(formatCompact(estimate.input), formatCompact(estimate.output),
                              formatCompact(estimate.reused))));
}

void TaskBar::chooseTask(int index)
{
    const Settings settings =
        withTask(m_settings.values(), m_task->itemData(index), m_task->itemData(index, kindRole));
    m_settings.replace(settings, tr("change of task"));
    if (taskKindIn(settings).takesQuestion)
        m_instruction->setFocus();
    else if (appliesToTask(keys::schema.name(), settings) && !settings.get(keys::schema))
        m_commands[Command::EditFields]->trigger();
}

void TaskBar::chooseModel(int index)
{
    if (index == m_model->count() - 1) {
        m_model->setCurrentIndex(0);
        m_commands[Command::Connect]->trigger();
    } else if (const auto chosen = settingsFromAssignments(m_model->itemData(index).toStringList())) {
        m_settings.replace(withModelOf(*chosen, m_settings.values()), tr("change of model"));
    }
}

void TaskBar::typeInstruction(const QString &text)
{
    // With no preset and no kind, an instruction would change the task that the bar shows.
    const Settings &settings = m_settings.values();
    if (!settings.isSet(keys::preset.name()) && !settings.isSet(keys::taskKind.name())) {
        Settings pinned = settings;
        if (pinned.set(keys::preset.name(), m_task->currentData())
            && pinned.set(keys::instruction.name(), text))
            m_settings.replace(pinned, tr("change of task"));
    }
    std::ignore = m_settings.set(keys::instruction.name(), text.isEmpty() ? QVariant() : QVariant(text),
                                 SettingsModel::Pace::Continuous);
}

void TaskBar::commitLanguage()
{
    const QStringList languages =
        m_language->currentText().simplified().split(QRegularExpression(u" ?; ?"_s), Qt::SkipEmptyParts);
    m_settings.replace(withTargetLanguages(m_settings.values(), languages), tr("change of language"));
}

} // namespace cw::ui
