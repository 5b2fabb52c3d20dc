#pragma once

#include "ui/state/background.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace cw::ui {

class DeskModel;
class DeskTable;
class Label;
class Reviser;

/// Narrows the desk to the units whose result has a phrase, and replaces that.
class ReplaceBar : public QWidget
{
    Q_OBJECT

public:
    ReplaceBar(DeskModel &model, DeskTable &table, Reviser &reviser, QWidget *parent = nullptr);

    void open();
    void dismiss();
    void step(int direction);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void replaceOne();
    void replaceAll();

    DeskModel &m_model;
    DeskTable &m_table;
    Reviser &m_reviser;
    QLineEdit *m_phrase;
    QLineEdit *m_replacement;
    QCheckBox *m_matchesCase;
    Label *m_count;
    QTimer m_pause;
    LatestJob m_replacing;
};

} // namespace cw::ui
