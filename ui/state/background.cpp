#include "ui/state/background.h"

#include <QCoreApplication>

namespace cw::ui {

QThreadPool *backgroundPool()
{
    static QThreadPool *const pool = [] {
        // Some jobs only wait, for a server or for the store.
        constexpr int threads = 8;
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(threads);
        // Jobs use fonts and the store, which need the application to be whole.
        qAddPostRoutine([] { backgroundPool()->waitForDone(); });
        return made;
    }();
    return pool;
}

} // namespace cw::ui
