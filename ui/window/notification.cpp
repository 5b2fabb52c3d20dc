#include "ui/window/notification.h"

#include "core/base/text.h"
#include "ui/state/background.h"

#include <QApplication>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace cw::ui {

void notifyDesktop(QWidget &window, [[maybe_unused]] const QString &summary,
                   [[maybe_unused]] const QString &body)
{
    QApplication::alert(&window);
#ifdef QT_DBUS_LIB
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    // The service takes the body for markup.
    call << u"Chunkwright"_s << 0U << u"chunkwright"_s << summary << body.toHtmlEscaped() << QStringList()
         << QVariantMap() << -1;
    // Connecting to the bus can block.
    backgroundPool()->start([call] { QDBusConnection::sessionBus().send(call); });
#endif
}

} // namespace cw::ui
