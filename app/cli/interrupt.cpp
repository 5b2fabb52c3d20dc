#include "app/cli/interrupt.h"

#include "app/cli/console.h"

#include <atomic>
#include <csignal>

#include <unistd.h>

namespace cw::cli {
namespace {

std::atomic<int> wakeDescriptor{-1};

void onInterrupt(int /*signal*/)
{
    const int descriptor = wakeDescriptor.exchange(-1);
    if (descriptor < 0 || write(descriptor, "!", 1) != 1)
        _exit(static_cast<int>(ExitStatus::Resumable));
}

} // namespace

void installSignalHandlers()
{
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    std::signal(SIGXFSZ, SIG_IGN);
}

InterruptWatch::InterruptWatch(std::function<void()> handler)
{
    if (pipe(m_pipe.data()) != 0)
        return;
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier,
                     [this, handler = std::move(handler)] {
                         m_notifier.setEnabled(false);
                         handler();
                     });
    m_notifier.setSocket(m_pipe[0]);
    m_notifier.setEnabled(true);
    wakeDescriptor = m_pipe[1];
}

InterruptWatch::~InterruptWatch()
{
    wakeDescriptor = -1;
    m_notifier.setEnabled(false);
    for (const int descriptor : m_pipe)
        close(descriptor);
}

} // namespace cw::cli
