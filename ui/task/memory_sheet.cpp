#include "ui/task/memory_sheet.h"

#include "core/config/task_settings.h"
#include "core/plan/translation_memory.h"
#include "ui/kit/widgets.h"
#include "ui/state/settings_model.h"

#include <QListWidget>
#include <QPushButton>

namespace cw::ui {

MemorySheet::MemorySheet(SettingsModel &settings, QWidget *parent)
    : Sheet(tr("Translation memory"), parent)
    , m_settings(settings)
    , m_files(new QListWidget)
    , m_status((new Label)->wrapped())
{
    QPushButton *add = sideButton("addMemory", tr("Add TMX files…"));
    QPushButton *remove = sideButton("removeMemory", tr("Remove"));
    m_files->setAccessibleName(tr("Files"));
    m_files->addItems(memoryFilesIn(settings.values()));
    m_status->setObjectName("memoryStatus");
    remove->setEnabled(false);
    addText(tr("Exact matches are taken without asking the model. Near ones are shown to it, and to you as "
               "you review. The files are only read."));
    addWidget(m_files, 1);
    addLayout(row({add, remove, stretch}));
    addWidget(m_status);
    addAcceptButton(tr("Apply"));

    connect(add, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Add a memory"),
                    [this](const QStringList &files) {
                        for (const QString &file : files) {
                            if (m_files->findItems(file, Qt::MatchExactly).isEmpty())
                                m_files->addItem(file);
                        }
                        count();
                    },
                    {tr("Translation memories (*.tmx)"), tr("All files (*)")});
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        delete m_files->currentItem();
        count();
    });
    connect(m_files, &QListWidget::currentRowChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    count();
}

Settings MemorySheet::chosenSettings() const
{
    QStringList files;
    for (int row = 0; row < m_files->count(); ++row)
        files.append(m_files->item(row)->text());
    Settings settings = m_settings.values();
    std::ignore =
        settings.set(keys::memory.name(), files.isEmpty() ? QVariant() : QVariant(files.join(u'\n')));
    return settings;
}

void MemorySheet::count()
{
    m_status->showText(m_files->count() > 0 ? tr("Reading…") : QString(), Ink::Muted);
    m_counting.start(
        this,
        [settings = chosenSettings()](const std::stop_token &) {
            return TranslationMemory::fromSettings(settings);
        },
        [this](const Result<std::shared_ptr<const TranslationMemory>> &memory) {
            if (!memory)
                m_status->showText(memory.error().message, Ink::Danger);
            else if (const int size = *memory ? static_cast<int>((*memory)->size()) : 0; *memory)
                m_status->showText(tr("%Ln translation(s) into %1.", nullptr, size)
                                       .arg(m_settings.values().get(keys::targetLanguage)),
                                   size > 0 ? Ink::Good : Ink::Warning);
        });
}

void MemorySheet::accept()
{
    m_settings.replace(chosenSettings(), tr("change of memory"));
    Sheet::accept();
}

} // namespace cw::ui
