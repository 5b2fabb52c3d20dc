// libFuzzer's way in. CHUNKWRIGHT_FUZZ_TARGET names the target, so that one program serves them all.

#include "core/tasks/built_in_tasks.h"
#include "tests/fuzz/fuzz_targets.h"

#include <QByteArray>
#include <QCoreApplication>

#include <algorithm>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // PDFium is found from the place of the program.
    static const QCoreApplication application(*argc, *argv);
    cw::addBuiltInTasks();
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *bytes, std::size_t size)
{
    using namespace cw::test;
    static const auto target =
        std::ranges::find(fuzzTargets(), qgetenv("CHUNKWRIGHT_FUZZ_TARGET").toStdString(), &FuzzTarget::name);
    if (target == fuzzTargets().end())
        qFatal("CHUNKWRIGHT_FUZZ_TARGET names no target.");
    target->run({reinterpret_cast<const char *>(bytes), size});
    return 0;
}
