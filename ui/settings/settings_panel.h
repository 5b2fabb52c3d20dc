#pragma once

#include <QScrollArea>

namespace cw::ui {

class Workbench;

/// A form for every row of the settings table, in sections that are filled when first opened.
class SettingsPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit SettingsPanel(Workbench &bench, QWidget *parent = nullptr);
};

} // namespace cw::ui
