#pragma once

#include <QString>

class QWidget;

namespace cw::ui {

/// Asks for attention in the task bar, and shows a desktop notification where there is a service for them.
void notifyDesktop(QWidget &window, const QString &summary, const QString &body);

} // namespace cw::ui
