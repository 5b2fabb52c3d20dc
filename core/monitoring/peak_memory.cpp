#include "core/monitoring/peak_memory.h"

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace cw {

std::optional<std::int64_t> peakMemoryBytes()
{
#ifdef Q_OS_UNIX
#ifdef Q_OS_DARWIN
    constexpr std::int64_t bytesPerUnit = 1;
#else
    constexpr std::int64_t bytesPerUnit = 1024;
#endif
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0)
        return usage.ru_maxrss * bytesPerUnit;
#endif
    return std::nullopt;
}

} // namespace cw
