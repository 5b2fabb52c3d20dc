#include "ui/state/settings_model.h"

#include "core/base/text.h"
#include "core/config/model_settings.h"
#include "core/config/run_settings.h"
#include "core/config/settings_sources.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/plan/project.h"
#include "core/project/run_order.h"

#include <QRegularExpression>
#include <QUndoStack>

namespace cw::ui {
namespace {

const QStringList &keysOfTheWork()
{
    static const QStringList all = [] {
        QStringList found;
        for (const SettingGroup &group : settingGroups()) {
            for (const SettingSpec &spec : group.settings) {
                if (isFixedInSession(spec.key))
                    found.append(spec.key);
            }
        }
        return found;
    }();
    return all;
}

void copySetting(const QString &key, const Settings &from, Settings &to)
{
    // It has been checked before, so it cannot be refused.
    std::ignore = to.set(key, from.isSet(key) ? from.value(key) : QVariant());
}

/// Tracked changes are the usual layout of proofreading, and do not follow the user to another task.
Settings withUsualLayout(Settings settings)
{
    if (settings.get(keys::outputLayout) == "tracked"_L1)
        settings.reset(keys::outputLayout.name());
    if (settings.get(keys::preset) == "proofread"_L1 && !settings.isSet(keys::outputLayout.name()))
        std::ignore = settings.set(keys::outputLayout.name(), u"tracked"_s);
    return settings;
}

QString shellWord(QString word)
{
    static const QRegularExpression harmless(u"\\A[A-Za-z0-9_./:=,@+-]+\\z"_s);
    return word.contains(harmless) ? word : u'\'' + word.replace(u'\'', "'\\''"_L1) + u'\'';
}

} // namespace

class SettingsModel::Change final : public QUndoCommand
{
public:
    Change(SettingsModel &model, Settings after, const QString &text, QString continuousKey = {})
        : QUndoCommand(text)
        , m_model(model)
        , m_before(model.m_values)
        , m_after(std::move(after))
        , m_continuousKey(std::move(continuousKey))
    {}

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    int id() const override { return m_continuousKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Change *>(command);
        if (next->m_continuousKey != m_continuousKey)
            return false;
        m_after = next->m_after;
        return true;
    }

private:
    void apply(const Settings &settings)
    {
        m_model.m_values = settings;
        emit m_model.changed();
    }

    SettingsModel &m_model;
    Settings m_before;
    Settings m_after;
    QString m_continuousKey;
};

SettingsModel::SettingsModel(Settings initial, QObject *parent)
    : QObject(parent)
    , m_values(std::move(initial))
    , m_undoStack(new QUndoStack(this))
{}

Result<> SettingsModel::set(const QString &key, const QVariant &value, Pace pace)
{
    Settings next = m_values;
    Result<> checked = next.set(key, value);
    if (checked && next != m_values) {
        m_undoStack->push(new Change(*this, next, tr("change of “%1”").arg(findSetting(key)->label),
                                     pace == Pace::Continuous ? key : QString()));
    }
    return checked;
}

void SettingsModel::replace(const Settings &settings, const QString &undoText)
{
    if (settings != m_values)
        m_undoStack->push(new Change(*this, settings, undoText));
}

void SettingsModel::adopt(Settings settings, const QString &undoText)
{
    for (const QString &key : {keys::storagePath.name(), keys::encryptionEnabled.name()}) {
        if (!settings.isSet(key))
            copySetting(key, m_values, settings);
    }
    replace(settings, undoText);
}

void SettingsModel::setTuning(bool isTuning)
{
    m_isTuning = isTuning;
    if (!isTuning) {
        // Nothing merges into a clean state, so the next drag is a step of its own.
        m_undoStack->setClean();
        emit changed();
    }
}

bool describeSameWork(const Settings &a, const Settings &b)
{
    return std::ranges::all_of(keysOfTheWork(), [&](const QString &key) {
        return !appliesToTask(key, a) || key == keys::earlierQuestions.name() || a.value(key) == b.value(key);
    });
}

Settings withWorkOf(const Settings &stored, Settings current)
{
    for (const QString &key : keysOfTheWork())
        copySetting(key, stored, current);
    return current;
}

bool haveSameModel(const Settings &a, const Settings &b)
{
    return std::ranges::all_of(std::array{keys::connection.name(), keys::provider.name(),
                                          keys::baseUrl.name(), keys::modelName.name()},
                               [&](const QString &key) { return a.value(key) == b.value(key); });
}

Settings withModelOf(const Settings &source, Settings settings)
{
    if (haveSameModel(source, settings))
        return settings;
    for (const QString &key : settings.keysThatAreSet() + source.keysThatAreSet()) {
        if (key.startsWith("model."_L1))
            copySetting(key, source, settings);
    }
    return settings;
}

Settings reopened(Settings stored, const Settings &current)
{
    const bool isSameModel = haveSameModel(stored, current);
    // They stay with their run, and must not reach a question about other documents.
    stored.reset(keys::earlierQuestions.name());
    stored.reset(keys::storagePath.name());
    stored.reset(keys::encryptionEnabled.name());
    for (const QString &key : current.keysThatAreSet()) {
        if (!isFixedInSession(key) && (isSameModel || !key.startsWith("model."_L1)))
            copySetting(key, current, stored);
    }
    return taskNameIn(stored) == taskNameIn(current) ? stored : withUsualLayout(std::move(stored));
}

Settings withTask(Settings settings, const QVariant &preset, const QVariant &kind)
{
    const Settings before = settings;
    std::ignore = settings.set(keys::preset.name(), preset).and_then([&] {
        return settings.set(keys::taskKind.name(), kind);
    });
    if (taskKindIn(before).takesQuestion && !taskKindIn(settings).takesQuestion)
        settings.reset(keys::instruction.name());
    if (taskKindIn(before).name != taskKindIn(settings).name)
        settings.reset(keys::together.name());
    if (preset != "translate"_L1)
        settings.reset(keys::otherLanguages.name());
    if (preset != "translate"_L1 && preset != "glossary"_L1)
        settings.reset(keys::targetLanguage.name());
    else if (settings.get(keys::targetLanguage).isEmpty())
        std::ignore =
            settings.set(keys::targetLanguage.name(), QLocale::languageToString(QLocale().language()));
    return withWindowDefaults(withUsualLayout(std::move(settings)));
}

Settings withWindowDefaults(Settings settings)
{
    if (taskKindIn(settings).takesQuestion && appliesToTask(keys::together.name(), settings)
        && !settings.isSet(keys::together.name()))
        std::ignore = settings.set(keys::together.name(), true);
    return settings;
}

QString commandLineFor(const Settings &settings, const QStringList &files)
{
    const bool writes = taskKindIn(settings).takesRequest;
    QStringList words{u"chunkwright-cli"_s, writes ? u"write"_s : u"run"_s};
    for (const QString &file : files)
        words.append(shellWord(file));
    if (files.isEmpty())
        words.append(writes ? u"REQUEST"_s : u"FILE"_s);
    Settings heeded = settings;
    for (const QString &key : settings.keysThatAreSet()) {
        if (!appliesToTask(key, settings))
            heeded.reset(key);
    }
    for (const QString &assignment : toAssignments(heeded))
        words << u"--set"_s << shellWord(assignment);
    return words.join(u' ');
}

} // namespace cw::ui
