#pragma once

#include <QScrollArea>

namespace cw::ui {

class SettingsModel;
class OpenDocuments;

/// A form for every row of the settings table, in sections that are filled when first opened.
class SettingsPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit SettingsPanel(SettingsModel &settings, OpenDocuments &openDocuments, QWidget *parent = nullptr);
};

} // namespace cw::ui
