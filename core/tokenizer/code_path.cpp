#include "core/tokenizer/code_path.h"

namespace cw::bpe {

CodePath fastestCodePath()
{
#ifdef CW_AVX2
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
        return CodePath::Portable;
    const bool hasAvx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")
                           && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")
                           && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
    return hasAvx512 ? CodePath::Avx512 : CodePath::Avx2;
#else
    return CodePath::Portable;
#endif
}

} // namespace cw::bpe
