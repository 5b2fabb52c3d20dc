#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace cw::ui {

class SharedState;

/// Fills the menu bar, and carries out the commands of its Settings and Help menus.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(SharedState &shared, QMainWindow *window);

private:
    void addSettingsMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu &parent);
    void listPresets(QMenu &usable, QMenu &deletable);
    void handleSettingsCommands();

    SharedState &m_shared;
    QMainWindow *m_window;
};

/// Applies the theme that the user chose last.
void applyRememberedTheme();
/// Empty for the system's.
QString rememberedLanguage();

} // namespace cw::ui
