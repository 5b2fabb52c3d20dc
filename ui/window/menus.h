#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace cw::ui {

class Workbench;

/// Fills the menu bar, and carries out the commands of its Settings and Help menus.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(Workbench &bench, QMainWindow *window);

private:
    void addSettingsMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu &parent);
    void listPresets(QMenu &usable, QMenu &deletable);
    void handleSettingsCommands();

    Workbench &m_bench;
    QMainWindow *m_window;
};

/// Applies the theme that the user chose last.
void applyRememberedTheme();
/// Empty for the system's.
QString rememberedLanguage();

} // namespace cw::ui
