#pragma once

#include "ui/kit/widgets.h"

namespace cw::ui {

class Commands;

/// What the window shows until a document is open.
class Welcome : public EmptyState
{
    Q_OBJECT

public:
    explicit Welcome(const Commands &commands, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace cw::ui
