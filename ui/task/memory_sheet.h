#pragma once

#include "core/config/settings.h"
#include "ui/kit/dialogs.h"
#include "ui/state/background.h"

class QListWidget;

namespace cw::ui {

class Label;
class SettingsModel;

/// The TMX files of a translation.
class MemorySheet : public Sheet
{
    Q_OBJECT

public:
    MemorySheet(SettingsModel &settings, QWidget *parent);

    void accept() override;

private:
    Settings chosenSettings() const;
    void count();

    SettingsModel &m_settings;
    QListWidget *m_files;
    Label *m_status;
    LatestJob m_counting;
};

} // namespace cw::ui
