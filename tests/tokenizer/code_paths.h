#pragma once

#include "core/tokenizer/code_path.h"

#include <QTest>

#include <vector>

namespace cw::test {

/// Those that this processor has.
inline std::vector<bpe::CodePath> vectorPaths()
{
    std::vector paths{bpe::CodePath::Avx2, bpe::CodePath::Avx512};
    std::erase_if(paths, [](bpe::CodePath path) { return path > bpe::fastestCodePath(); });
    return paths;
}

/// A row for each path, in the column "path".
inline void addCodePaths()
{
    QTest::addColumn<bpe::CodePath>("path");
    QTest::newRow("portable") << bpe::CodePath::Portable;
    QTest::newRow("AVX2") << bpe::CodePath::Avx2;
    QTest::newRow("AVX-512") << bpe::CodePath::Avx512;
}

} // namespace cw::test

/// Declares the row's path, or skips the row.
#define CW_FETCH_PATH()                                                                                      \
    QFETCH(cw::bpe::CodePath, path);                                                                         \
    if (path > cw::bpe::fastestCodePath())                                                                   \
    QSKIP("This processor does not have the path.")
