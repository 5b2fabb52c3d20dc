#include "ui/chunks/comparison.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/settings_table.h"
#include "core/monitoring/narration.h"
#include "ui/chunks/chunk_summary.h"
#include "ui/kit/widgets.h"
#include "ui/settings/setting_editors.h"

namespace cw::ui {

ComparisonHeader::ComparisonHeader(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_differences((new Label)->elided())
    , m_figures((new Label({}, Type::Small, Ink::Muted))->elided())
{
    setLayout(column({row({new Label(title, Type::Strong), {m_differences, 1}}), m_figures}, 0,
                     {space::large, space::small, space::small, space::small}));
}

void ComparisonHeader::describe(const CutDocument &own, const CutDocument &other)
{
    const Settings &settings = own.preview->job->settings;
    const Settings &others = other.preview->job->settings;
    QStringList touched = settings.keysThatAreSet() + others.keysThatAreSet();
    touched.sort();
    touched.removeDuplicates();
    QStringList differences;
    for (const QString &key : std::as_const(touched)) {
        if (const SettingSpec *spec = findSetting(key); settings.value(key) != others.value(key))
            differences.append(tr("%1: %2").arg(spec->label, valueLabel(*spec, settings)));
    }
    const QString separator = u" · "_s;
    m_differences->setText(differences.isEmpty() ? tr("The same settings so far")
                                                 : differences.join(separator));
    m_figures->setText(QStringList{
        tr("%Ln chunk(s)", nullptr, own.chunkCount()), tr("%1 full").arg(percentage(own.stats().meanFill)),
        tr("%1 forced").arg(formatNumber(own.stats().forcedCuts)), costLabel(own.preview->estimate.cost),
        roughDuration(own.preview->estimate.duration)}
                           .join(separator));
}

} // namespace cw::ui
