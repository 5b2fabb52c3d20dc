#include "ui/task/question_options.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/monitoring/narration.h"
#include "ui/kit/widgets.h"
#include "ui/state/open_documents.h"
#include "ui/state/settings_model.h"

#include <QCheckBox>
#include <QRadioButton>

namespace cw::ui {

QuestionOptions::QuestionOptions(SettingsModel &settings, OpenDocuments &openDocuments, QWidget *parent)
    : QWidget(parent)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_together(new QCheckBox)
    , m_everything(new QRadioButton)
    , m_search(new QRadioButton)
{
    m_together->setObjectName("together");
    m_everything->setObjectName("readEverything");
    m_search->setObjectName("searchPassages");
    m_search->setToolTip(plainToolTip(findSetting(keys::reading.name())->help));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(row({m_together, m_everything, m_search, stretch}, space::huge,
                  {space::medium, 0, space::medium, space::small}));

    connect(m_together, &QCheckBox::clicked, this,
            [this](bool isOn) { std::ignore = m_settings.set(keys::together.name(), isOn); });
    connect(m_everything, &QRadioButton::clicked, this,
            [this] { std::ignore = m_settings.set(keys::reading.name(), {}); });
    connect(m_search, &QRadioButton::clicked, this,
            [this] { std::ignore = m_settings.set(keys::reading.name(), u"search"_s); });
    connect(&settings, &SettingsModel::changed, this, &QuestionOptions::display);
    connect(&openDocuments, &OpenDocuments::changed, this, &QuestionOptions::display);
    display();
}

void QuestionOptions::display()
{
    const Settings &settings = m_settings.values();
    const std::size_t documents = m_openDocuments.sources().size() + m_openDocuments.unread().size();
    const bool canJoin = appliesToTask(keys::together.name(), settings) && documents > 1;
    const bool canSearch = appliesToTask(keys::reading.name(), settings) && documents > 0;
    m_together->setVisible(canJoin);
    m_everything->setVisible(canSearch);
    m_search->setVisible(canSearch);
    setHidden(!canJoin && !canSearch);

    m_together->setText(canSearch ? tr("One answer for all documents") : tr("One summary for all documents"));
    m_together->setChecked(settings.get(keys::together));
    (settings.get(keys::reading) == "search"_L1 ? m_search : m_everything)->setChecked(true);

    // With no question, a search would seem to be free.
    const Preview *preview =
        settings.get(keys::instruction).trimmed().isEmpty() ? nullptr : m_openDocuments.preview().get();
    const auto priced = [preview](const QString &label, Estimate ReadingPrices::*way) {
        if (!preview || !preview->readingPrices || preview->needsModel)
            return label;
        const Estimate &estimate = (*preview->readingPrices).*way;
        return estimate.cost > Money() ? tr("%1, about %2").arg(label, costLabel(estimate.cost))
                                       : tr("%1, %2 tokens").arg(label, formatCompact(estimate.input));
    };
    m_everything->setText(priced(tr("Read everything"), &ReadingPrices::everything));
    m_search->setText(priced(tr("Search the best passages"), &ReadingPrices::search));
}

} // namespace cw::ui
