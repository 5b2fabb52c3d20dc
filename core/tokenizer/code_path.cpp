#include "core/tokenizer/code_path.h"

namespace cw::bpe {

CodePath fastestCodePath()
{
#ifdef CW_AVX2
    const bool hasAvx2 =
        __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    return hasAvx2 ? CodePath::Avx2 : CodePath::Portable;
#else
    return CodePath::Portable;
#endif
}

} // namespace cw::bpe
