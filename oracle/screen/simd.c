#include "oracle/screen/simd.h"

#include <glib.h>
#include <math.h>

#define EXPONENT_BITS (INT64_C(0x7ff) << 52)

typedef struct {
    double slack[3];
    double least, most; /* outside these magnitudes an ULP stays the same */
    double overflow;
    uint64_t inverse_ulp_bits; /* less those of 2^e, they are the bits of 1 / ULP in that binade */
} SimdUlpScale;

static SimdUlpScale ulp_scale_for(const SimdMargins *margins)
{
    const ScalarInfo *info = &scalar_types[margins->type];
    SimdUlpScale ulp_scale = {{margins->slack[0], margins->slack[1], margins->slack[2]},
                              2,
                              2,
                              INFINITY,
                              INT64_C(2046) << 52};
    if (scalar_is_float(margins->type)) {
        ulp_scale.least = 2 * info->min_normal;
        ulp_scale.most = ulp_scale.overflow = (double)info->overflow;
        ulp_scale.inverse_ulp_bits = (UINT64_C(2046) + info->precision - 1) << 52;
    }
    return ulp_scale;
}

/* Results arrive in memory, not in the cache, and a CPU's own prefetching stops at each page. */
static inline void prefetch_ahead(const void *word)
{
    __builtin_prefetch((const void *)((uintptr_t)word + sizeof(uint32_t) * 2 * CHUNK));
}

#define ISA(name) name##_portable
#define LANES 2
#define TARGET
#include "oracle/screen/simd_body.h"

#ifdef __x86_64__
#include <immintrin.h>

#define ISA(name) name##_avx2
#define LANES 4
#define TARGET __attribute__((target("avx2,fma")))
#define MULTIPLY_ADD _mm256_fmadd_pd
#define GREATER _mm256_max_pd
#define LESSER _mm256_min_pd
#define WIDEN _mm256_cvtps_pd
#include "oracle/screen/simd_body.h"

#define ISA(name) name##_avx512
#define LANES 8
#define TARGET __attribute__((target("avx512f,avx512dq")))
#define MULTIPLY_ADD _mm512_fmadd_pd
#define GREATER _mm512_max_pd
#define LESSER _mm512_min_pd
#define WIDEN _mm512_cvtps_pd
#include "oracle/screen/simd_body.h"

const Simd *const *simd_available(void)
{
    static const Simd *const all[] = {&simd_avx512, &simd_avx2, &simd_portable, NULL};
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
        return all + 2;
    return __builtin_cpu_supports("avx512dq") ? all : all + 1;
}
#else
const Simd *const *simd_available(void)
{
    static const Simd *const all[] = {&simd_portable, NULL};
    return all;
}
#endif
