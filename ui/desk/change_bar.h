#pragma once

#include "ui/state/background.h"

#include <QWidget>

class QMenu;

namespace cw::ui {

class Commands;
class DeskModel;
class DeskTable;
class Label;
class Reviser;

/// Steps through the open changes of a correction, and accepts or rejects them one by one or by their kind.
class ChangeBar : public QWidget
{
    Q_OBJECT

public:
    ChangeBar(Commands &commands, DeskModel &model, DeskTable &table, Reviser &reviser,
              QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *allButton(const char *name, const QString &text, bool accepts);
    void listKinds(QMenu &menu, bool accepts);
    void step(int direction);
    void stepToOtherRow(int direction);
    void decide(bool accepts);
    void display();

    Commands &m_commands;
    DeskModel &m_model;
    DeskTable &m_table;
    Reviser &m_reviser;
    Label *m_count;
    LatestJob m_deciding;
};

} // namespace cw::ui
