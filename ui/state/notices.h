#pragma once

#include "core/base/result.h"
#include "ui/kit/theme.h"

#include <QObject>

#include <functional>

namespace cw::ui {

/// A sentence for the window's banner, with perhaps a button for the next step.
struct Notice
{
    Ink ink = Ink::Accent;
    QString text;
    QString offer;
    std::function<void()> accept;
};

/// The way to the window's banner.
class Notices : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void post(const Notice &notice) { emit posted(notice); }
    void report(const Error &error) { post({Ink::Danger, error.message}); }

signals:
    void posted(const cw::ui::Notice &notice);
};

} // namespace cw::ui
