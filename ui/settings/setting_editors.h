#pragma once

#include "core/config/settings.h"

#include <QWidget>

namespace cw::ui {

/// The control for one setting. It shows values and reports edits, and leaves checking them to others.
class SettingEditor : public QWidget
{
    Q_OBJECT

public:
    /// The spec must outlive the editor, as the rows of the settings table do.
    static SettingEditor *create(const SettingSpec &spec);

    virtual void display(const Settings &settings) = 0;
    QWidget *control() const { return m_control; }

signals:
    /// An invalid value asks for the default.
    void edited(const QVariant &value, bool isContinuous);
    void dragged(bool isHeld);

protected:
    explicit SettingEditor(const SettingSpec &spec);

    const SettingSpec &spec() const { return m_spec; }

    /// The control takes the setting's key as its object name.
    void setControl(QWidget *control, QLayout *content = nullptr);

private:
    const SettingSpec &m_spec;
    QWidget *m_control = nullptr;
};

/// A setting's value as people read it.
QString valueLabel(const SettingSpec &spec, const Settings &settings);

} // namespace cw::ui
