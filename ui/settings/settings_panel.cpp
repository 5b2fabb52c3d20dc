#include "ui/settings/settings_panel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/chunking_settings.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/retrieval_settings.h"
#include "core/config/run_settings.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/project/evaluation.h"
#include "ui/kit/widgets.h"
#include "ui/settings/setting_editors.h"
#include "ui/state/open_documents.h"
#include "ui/state/settings_model.h"

#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace cw::ui {
namespace {

/// The few words beside the title of a closed section.
QString summaryOf(const SettingGroup &group, const Settings &settings)
{
    if (group.id == "execution"_L1)
        return SettingsPanel::tr("%Ln at once", nullptr, static_cast<int>(settings.get(keys::maxParallel)));
    if (group.id == "workers"_L1)
        return QUrl(settings.get(keys::queue)).host();
    if (group.id == "quality"_L1)
        return settings.get(keys::validationEnabled) ? SettingsPanel::tr("checks on")
                                                     : SettingsPanel::tr("checks off");
    if (const auto cap = settings.get(keys::maxCost); cap && group.id == "budget"_L1)
        return formatMoney(fromDollars(*cap));
    if (group.id == "storage"_L1)
        return settings.get(keys::encryptionEnabled) ? SettingsPanel::tr("encrypted") : QString();
    if (const auto count = settings.get(keys::webhooks).size(); group.id == "monitoring"_L1)
        return count > 0 ? SettingsPanel::tr("%Ln webhook(s)", nullptr, static_cast<int>(count)) : QString();
    const QMap<QString, QString> tellingKeys{
        {u"chunking"_s, keys::chunkSize.name()},     {u"context"_s, keys::contextMode.name()},
        {u"task"_s, keys::taskKind.name()},          {u"model"_s, keys::provider.name()},
        {u"retrieval"_s, keys::searchMethod.name()}, {u"embedding"_s, keys::embeddingName.name()},
        {u"budget"_s, keys::maxCost.name()}};
    const SettingSpec *spec = findSetting(tellingKeys.value(group.id));
    return spec ? valueLabel(*spec, settings) : QString();
}

class SectionHeader final : public QAbstractButton
{
public:
    explicit SectionHeader(const QString &title)
    {
        setText(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(lineHeight(Type::Strong) + space::large + space::tiny);
    }

    void setSummary(const QString &summary)
    {
        setAccessibleDescription(summary);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        QRect box = rect().adjusted(space::small, 0, -space::medium, 0);
        paintGlyph(painter, isChecked() ? Glyph::Down : Glyph::Right,
                   QRect(box.left(), 0, space::large, height()), colour(Ink::Muted));
        box.setLeft(box.left() + space::large + space::tiny);
        paintText(painter, box, text(), Type::Strong, Ink::Text);
        box.setLeft(box.left() + textWidth(text(), Type::Strong) + space::medium);
        if (!isChecked())
            paintText(painter, box, accessibleDescription(), Type::Small, Ink::Muted, Qt::AlignRight);
        if (hasFocus())
            paintBox(painter, rect().marginsRemoved(around(space::tiny)), {}, colour(Ink::Accent));
    }
};

/// A label, an editor, a button that resets it, and room for what is wrong with a value.
class SettingRow final : public QWidget
{
public:
    SettingRow(const SettingSpec &spec, SettingsModel &model, int labelWidth)
        : m_spec(spec)
        , m_model(model)
        , m_editor(SettingEditor::create(spec))
        , m_reset(glyphButton(Glyph::Reset, SettingsPanel::tr("Reset “%1”").arg(spec.label)))
        , m_error((new Label({}, Type::Small))->wrapped())
    {
        setToolTip(plainToolTip(spec.help + u'\n' + spec.key));
        m_error->setObjectName(spec.key + ".error"_L1);
        m_reset->setObjectName(spec.key + ".reset"_L1);
        m_reset->setFixedSize(space::large + space::tiny, lineHeight(Type::Body) + space::medium);
        QSizePolicy keepsRoom = m_reset->sizePolicy();
        keepsRoom.setRetainSizeWhenHidden(true);
        m_reset->setSizePolicy(keepsRoom);
        arrange(labelWidth);

        connect(m_editor, &SettingEditor::edited, this, &SettingRow::commit);
        connect(m_editor, &SettingEditor::dragged, &model, &SettingsModel::setTuning);
        connect(m_reset, &QToolButton::clicked, this, [this] { commit({}, false); });
        connect(&model, &SettingsModel::changed, this, &SettingRow::display);
        display();
    }

private:
    void arrange(int labelWidth)
    {
        const bool hasLongUnit = m_spec.unit.contains(u' ');
        const bool needsWidth = m_spec.type == SettingType::LongText || m_spec.type == SettingType::JsonObject
                                || m_spec.type == SettingType::Url || m_spec.type == SettingType::UrlList
                                || m_spec.type == SettingType::Folder;
        QHBoxLayout *line = row({{m_editor, 1}, m_reset}, 2);
        line->setAlignment(m_reset, Qt::AlignTop);
        QVBoxLayout *whole = column({line, m_error}, space::tiny);
        setLayout(whole);
        if (m_spec.type == SettingType::Flag)
            return;

        auto *label = new Label(hasLongUnit ? SettingsPanel::tr("%1, in %2").arg(m_spec.label, m_spec.unit)
                                            : m_spec.label,
                                Type::Body, Ink::Muted);
        label->setBuddy(m_editor->control());
        if (needsWidth || !m_spec.common) {
            whole->insertWidget(0, label->wrapped());
            return;
        }
        label->wrapped()->setFixedWidth(labelWidth);
        label->setMinimumHeight(m_reset->height());
        line->insertWidget(0, label, 0, Qt::AlignTop);
    }

    void commit(const QVariant &value, bool isContinuous)
    {
        using Pace = SettingsModel::Pace;
        if (const auto set = m_model.set(m_spec.key, value, isContinuous ? Pace::Continuous : Pace::Single))
            display();
        else
            m_error->showText(set.error().message, Ink::Danger);
    }

    void display()
    {
        m_error->hide();
        m_editor->display(m_model.values());
        m_reset->setVisible(m_model.values().isSet(m_spec.key));
    }

    const SettingSpec &m_spec;
    SettingsModel &m_model;
    SettingEditor *m_editor;
    QToolButton *m_reset;
    Label *m_error;
};

class Section final : public QWidget
{
public:
    Section(const SettingGroup &group, SettingsModel &model, QWidget *note)
        : m_group(group)
        , m_model(model)
        , m_header(new SectionHeader(group.title))
        , m_more(new QPushButton)
        , m_common(holding(column({})))
        , m_rest(holding(column({})))
    {
        QVBoxLayout *content = column({m_common, row({m_more, stretch}), m_rest}, space::tiny,
                                      {space::medium, 0, 2, space::small});
        if (note)
            content->insertWidget(1, note);
        QWidget *body = holding(content);
        setLayout(column({m_header, body, rule(Qt::Horizontal)}, 0));
        body->hide();
        m_rest->hide();

        const auto common = std::ranges::count(group.settings, true, &SettingSpec::common);
        m_showsAllAtOnce = common == 0 || common == std::ssize(group.settings);
        m_header->setObjectName(group.id + ".section"_L1);
        m_more->setObjectName(group.id + ".more"_L1);
        m_more->setFlat(true);
        m_more->setFont(typeface(Type::Small));
        m_more->setText(SettingsPanel::tr("More settings"));
        m_more->setHidden(m_showsAllAtOnce);

        const QString memoryKey = "sections/"_L1 + group.id;
        connect(m_header, &QAbstractButton::toggled, this, [this, body](bool isOpen) {
            fillOnce(*m_common, true, *m_header);
            body->setVisible(isOpen);
        });
        connect(m_header, &QAbstractButton::clicked, this,
                [memoryKey](bool isOpen) { QSettings().setValue(memoryKey, isOpen); });
        connect(m_more, &QPushButton::clicked, this, [this] {
            fillOnce(*m_rest, false, *m_more);
            m_rest->setVisible(m_rest->isHidden());
            m_more->setText(m_rest->isHidden() ? SettingsPanel::tr("More settings")
                                               : SettingsPanel::tr("Fewer settings"));
        });
        const auto summarise = [this] { m_header->setSummary(summaryOf(m_group, m_model.values())); };
        summarise();
        connect(&model, &SettingsModel::changed, this, summarise);
        m_header->setChecked(
            QSettings().value(memoryKey, note != nullptr || group.id == "long_answer"_L1).toBool());
    }

private:
    /// Labels wrap between words, so the column is as wide as the longest word of this language needs.
    int labelWidth() const
    {
        int width = fontMetrics().horizontalAdvance(u'n') * 10;
        for (const SettingSpec &spec : m_group.settings) {
            if (!spec.common || spec.type == SettingType::Flag)
                continue;
            for (const QString &word : spec.label.split(u' '))
                width = std::max(width, fontMetrics().horizontalAdvance(word) + space::tiny);
        }
        return width;
    }

    void fillOnce(QWidget &form, bool common, QWidget &before)
    {
        if (form.layout()->count() > 0)
            return;
        for (const SettingSpec &spec : m_group.settings) {
            if (spec.common == common || m_showsAllAtOnce)
                form.layout()->addWidget(new SettingRow(spec, m_model, labelWidth()));
        }
        // New widgets join the end of the window's tab order.
        QWidget *last = &before;
        for (QWidget *control : form.findChildren<QWidget *>()) {
            if (control->focusPolicy() & Qt::TabFocus && !control->focusProxy()
                && control->window() == window())
                setTabOrder(std::exchange(last, control), control);
        }
    }

    const SettingGroup &m_group;
    SettingsModel &m_model;
    SectionHeader *m_header;
    QPushButton *m_more;
    QWidget *m_common;
    QWidget *m_rest;
    bool m_showsAllAtOnce = false;
};

bool isAboutDocuments(const SettingGroup &group)
{
    return group.id == "chunking"_L1 || group.id == "context"_L1;
}

bool mattersAtFirst(const SettingGroup &group, const Settings &settings)
{
    if (group.id == "embedding"_L1)
        return needsVectors(settings);
    return group.id == "chunking"_L1 || group.id == "long_answer"_L1 || group.id == "budget"_L1;
}

/// Says why the size was lowered, or why the settings give no chunks.
QWidget *fittingNote(OpenDocuments &openDocuments)
{
    Label *note = (new Label({}, Type::Small))->wrapped();
    note->setObjectName("fittingNote");
    note->setContentsMargins(0, space::tiny, space::medium, 0);
    note->hide();
    QObject::connect(&openDocuments, &OpenDocuments::changed, note, [note, &openDocuments] {
        note->showText(openDocuments.preview() ? openDocuments.preview()->fitted.explanation : QString(),
                       Ink::Warning);
    });
    return note;
}

} // namespace

SettingsPanel::SettingsPanel(SettingsModel &settings, OpenDocuments &openDocuments, QWidget *parent)
    : QScrollArea(parent)
{
    // The bar above already shows the task and the model, so their sections stand back.
    std::vector<const SettingGroup *> groups;
    for (const SettingGroup &group : settingGroups())
        groups.push_back(&group);
    std::ranges::stable_partition(groups, [](const SettingGroup *group) {
        return isAboutDocuments(*group) || group->id == "long_answer"_L1;
    });

    QVBoxLayout *sections = column({}, 0);
    QWidget *content = holding(sections);
    QPushButton *all = sideButton("allSettings", tr("All settings"));
    all->setFlat(true);
    all->setCheckable(true);
    all->setChecked(QSettings().value("sections/all").toBool());
    connect(all, &QPushButton::clicked, this, [](bool isOn) { QSettings().setValue("sections/all", isOn); });
    for (const SettingGroup *group : groups) {
        QWidget *note = group->id == "chunking"_L1 ? fittingNote(openDocuments) : nullptr;
        auto *section = new Section(*group, settings, note);
        sections->addWidget(section);
        const auto suitTask = [section, group, all, &settings, &openDocuments = openDocuments] {
            const bool suits =
                openDocuments.holdsRequest() ? !isAboutDocuments(*group) : group->id != "long_answer"_L1;
            section->setHidden(!suits || (!all->isChecked() && !mattersAtFirst(*group, settings.values())));
        };
        suitTask();
        connect(&openDocuments, &OpenDocuments::sourcesChanged, section, suitTask);
        connect(all, &QPushButton::toggled, section, suitTask);
        connect(&settings, &SettingsModel::changed, section, suitTask);
    }
    sections->addLayout(row({all, stretch}, 0, around(space::small)));
    sections->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Settings"));
    setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 36);
}

} // namespace cw::ui
