#pragma once

#include <QFuture>
#include <QFutureWatcher>

namespace cw {

/// Hands the future's result to the handler on the context's thread, which must be the calling one. Nothing
/// happens if the context is destroyed first, a case in which QFuture::then() of Qt 6.4 crashes.
template<typename T, typename Handler>
void whenReady(const QFuture<T> &future, QObject *context, Handler handler)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, handler = std::move(handler)]() mutable {
                         watcher->deleteLater();
                         if (!watcher->isCanceled())
                             handler(watcher->future().takeResult());
                     });
    watcher->setFuture(future);
}

} // namespace cw
