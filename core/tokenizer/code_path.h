#pragma once

#include <cstdint>

// The attribute of functions that only the AVX2 path may call.
#if defined(__x86_64__) && defined(__GNUC__)
#define CW_AVX2 gnu::target("avx2,bmi,bmi2,lzcnt")
#endif

namespace cw::bpe {

/// The instructions that the pre-tokenizer may use. Both paths give the same pieces.
enum class CodePath : std::uint8_t { Portable, Avx2 };

CodePath fastestCodePath();

} // namespace cw::bpe
