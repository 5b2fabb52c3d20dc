#pragma once

#include "ui/state/preview.h"

#include <QWidget>

namespace cw::ui {

class Label;

/// Heads one side of a comparison: the settings in which it differs from the other, and its figures.
class ComparisonHeader : public QWidget
{
    Q_OBJECT

public:
    explicit ComparisonHeader(const QString &title, QWidget *parent = nullptr);

    void describe(const CutDocument &own, const CutDocument &other);

private:
    Label *m_differences;
    Label *m_figures;
};

} // namespace cw::ui
