#pragma once

#include <cstdint>

// The attributes of functions that only those paths may call.
#if defined(__x86_64__) && defined(__GNUC__)
#define CW_AVX2 gnu::target("avx2,bmi,bmi2,lzcnt")
#define CW_AVX512                                                                                            \
    gnu::target("avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2")
#endif

namespace cw::bpe {

/// The instructions that encoding may use. Each path needs all that those before it need, and all give the
/// same tokens.
enum class CodePath : std::uint8_t { Portable, Avx2, Avx512 };

/// The last one that this processor has.
CodePath fastestCodePath();

} // namespace cw::bpe
