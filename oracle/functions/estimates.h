/* The fast references of the functions. Each is one expression over the arguments x[0]..,
 * compiled for double and for Real; F picks the C library's function of that precision. */
#pragma once

#include "oracle/functions/function.h"

#define EXACT .exact = true
#define TRUE_ZEROS .exact_zeros = true
#define LOOSE .loose = true, TRUE_ZEROS
#define SWINGS .loose = true, .envelope = bessel_envelope

/* A Bessel function's row has its order in `data`. */
static inline int order_of(const MathOperation *operation)
{
    return (int)(intptr_t)operation->function->data;
}

/* clang-type off */
#define EACH_ESTIMATE(X)                                                                           \
    X(add, x[0] + x[1], TRUE_ZEROS)                                                                \
    X(sub, x[0] - x[1], TRUE_ZEROS)                                                                \
    X(mul, x[0] * x[1], TRUE_ZEROS)                                                                \
    X(div, x[0] / x[1], TRUE_ZEROS)                                                                \
    X(recip, 1 / x[0], TRUE_ZEROS)                                                                 \
    X(acos, F(acos)(x[0]), TRUE_ZEROS)                                                             \
    X(acosh, F(acosh)(x[0]), TRUE_ZEROS)                                                           \
    X(acospi, F(acos)(x[0]) / PI, TRUE_ZEROS)                                                      \
    X(asin, F(asin)(x[0]), TRUE_ZEROS)                                                             \
    X(asinh, F(asinh)(x[0]), TRUE_ZEROS)                                                           \
    X(asinpi, F(asin)(x[0]) / PI, TRUE_ZEROS)                                                      \
    X(atan, F(atan)(x[0]), TRUE_ZEROS)                                                             \
    X(atan2, F(atan2)(x[0], x[1]), TRUE_ZEROS)                                                     \
    X(atan2pi, F(atan2)(x[0], x[1]) / PI, TRUE_ZEROS)                                              \
    X(atanh, F(atanh)(x[0]), TRUE_ZEROS)                                                           \
    X(atanpi, F(atan)(x[0]) / PI, TRUE_ZEROS)                                                      \
    X(cbrt, F(cbrt)(x[0]), TRUE_ZEROS)                                                             \
    X(ceil, F(ceil)(x[0]), EXACT)                                                                  \
    X(copysign, F(copysign)(x[0], x[1]), EXACT)                                                    \
    X(cos, F(cos)(x[0]), )                                                                         \
    X(cosh, F(cosh)(x[0]), )                                                                       \
    X(cospi, F(cosine_pi)(x[0]), TRUE_ZEROS)                                                       \
    X(erf, F(erf)(x[0]), TRUE_ZEROS)                                                               \
    X(erfc, F(erfc)(x[0]), )                                                                       \
    X(exp, F(exp)(x[0]), )                                                                         \
    X(exp2, F(exp2)(x[0]), )                                                                       \
    X(exp10, F(exp10)(x[0]), )                                                                     \
    X(expm1, F(expm1)(x[0]), TRUE_ZEROS)                                                           \
    X(fabs, F(fabs)(x[0]), EXACT)                                                                  \
    X(fdim, F(fdim)(x[0], x[1]), TRUE_ZEROS)                                                       \
    X(floor, F(floor)(x[0]), EXACT)                                                                \
    X(fma, F(multiply_add)(x[0], x[1], x[2]), TRUE_ZEROS)                                          \
    X(fmax, F(greater)(x[0], x[1]), EXACT)                                                         \
    X(fmin, F(lesser)(x[0], x[1]), EXACT)                                                          \
    X(fmod, F(fmod)(x[0], x[1]), EXACT)                                                            \
    X(fract, result ? F(floor)(x[0]) : F(fraction)(x[0], operation->type), TRUE_ZEROS)             \
    X(frexp, F(split_exponent)(x[0], result), EXACT)                                               \
    X(hypot, isinf(x[0]) || isinf(x[1]) ? INFINITY : F(sqrt)(F(dot_product)(x, x, 2)), TRUE_ZEROS) \
    X(ilogb, isfinite(x[0]) ? MAX(F(logb)(x[0]), INT32_MIN) : INT32_MAX, EXACT)                    \
    X(ldexp, F(ldexp)(x[0], (int)CLAMP(x[1], -FAR, FAR)), EXACT)                                   \
    X(lgamma, F(log_gamma)(x[0], result), TRUE_ZEROS)                                              \
    X(log, F(log)(x[0]), TRUE_ZEROS)                                                               \
    X(log2, F(log2)(x[0]), TRUE_ZEROS)                                                             \
    X(log10, F(log10)(x[0]), TRUE_ZEROS)                                                           \
    X(log1p, F(log1p)(x[0]), TRUE_ZEROS)                                                           \
    X(logb, F(logb)(x[0]), EXACT)                                                                  \
    X(maxmag,                                                                                      \
      F(fabs)(x[0]) > F(fabs)(x[1])   ? x[0]                                                       \
      : F(fabs)(x[0]) < F(fabs)(x[1]) ? x[1]                                                       \
                                      : F(greater)(x[0], x[1]),                                    \
      EXACT)                                                                                       \
    X(minmag,                                                                                      \
      F(fabs)(x[0]) < F(fabs)(x[1])   ? x[0]                                                       \
      : F(fabs)(x[0]) > F(fabs)(x[1]) ? x[1]                                                       \
                                      : F(lesser)(x[0], x[1]),                                     \
      EXACT)                                                                                       \
    X(modf, result ? F(trunc)(x[0]) : F(copysign)(isinf(x[0]) ? 0 : x[0] - F(trunc)(x[0]), x[0]),  \
      EXACT)                                                                                       \
    X(nan, NAN, EXACT)                                                                             \
    X(nextafter, F(next_toward)(x[0], x[1], operation->type), EXACT)                               \
    X(pow, F(pow)(x[0], x[1]), )                                                                   \
    X(powr, F(power_of_positive)(x[0], x[1]), )                                                    \
    X(remquo, result ? F(quotient_bits)(x[0], x[1]) : F(nearest_remainder)(x[0], x[1]), EXACT)     \
    X(rint, F(rint)(x[0]), EXACT)                                                                  \
    X(rootn, F(nth_root)(x[0], x[1]), TRUE_ZEROS)                                                  \
    X(round, F(round)(x[0]), EXACT)                                                                \
    X(rsqrt, 1 / F(sqrt)(x[0]), TRUE_ZEROS)                                                        \
    X(sincos, result ? F(cos)(x[0]) : F(sin)(x[0]), TRUE_ZEROS)                                    \
    X(sinh, F(sinh)(x[0]), TRUE_ZEROS)                                                             \
    X(sinpi, F(sine_pi)(x[0]), TRUE_ZEROS)                                                         \
    X(sqrt, F(sqrt)(x[0]), TRUE_ZEROS)                                                             \
    X(tan, F(tan)(x[0]), TRUE_ZEROS)                                                               \
    X(tanh, F(tanh)(x[0]), TRUE_ZEROS)                                                             \
    X(tanpi, F(sine_pi)(x[0]) / F(cosine_pi)(x[0]), TRUE_ZEROS)                                    \
    X(tgamma, F(tgamma)(x[0]), )                                                                   \
    X(trunc, F(trunc)(x[0]), EXACT)                                                                \
    X(clamp, F(lesser)(F(greater)(x[0], x[1]), x[2]), EXACT)                                       \
    X(degrees, x[0] * 180 / PI, TRUE_ZEROS)                                                        \
    X(radians, x[0] * PI / 180, TRUE_ZEROS)                                                        \
    X(mix, x[0] + (x[1] - x[0]) * x[2], )                                                          \
    X(step, x[1] < x[0] ? 0 : 1, EXACT)                                                            \
    X(smoothstep, F(hermite)((x[2] - x[0]) / (x[1] - x[0])), )                                     \
    X(sign, x[0] > 0 ? 1 : x[0] < 0 ? -1 : isnan(x[0]) ? 0 : x[0], EXACT)                          \
    X(dot, F(dot_product)(x, x + operation->width, operation->width), )                            \
    X(cross, F(cross_product)(x, x + operation->width, result), )                                  \
    X(length, F(sqrt)(F(dot_product)(x, x, operation->width)), TRUE_ZEROS)                         \
    X(distance, F(distance_between)(x, x + operation->width, operation->width), TRUE_ZEROS)        \
    X(normalize, F(unit_component)(x, operation->width, result), TRUE_ZEROS)                       \
    X(bessel_i0, F(modified_bessel)(x[0], 0), LOOSE)                                               \
    X(bessel_i1, F(modified_bessel)(x[0], 1), LOOSE)                                               \
    X(bessel_j, F(jn)(order_of(operation), x[0]), SWINGS)                                          \
    X(bessel_y, F(yn)(order_of(operation), x[0]), SWINGS)                                          \
    X(erfcinv, F(inverse_erfc)(x[0]), TRUE_ZEROS)                                                  \
    X(erfcx, F(scaled_erfc)(x[0]), TRUE_ZEROS)                                                     \
    X(erfinv, F(inverse_erf)(x[0]), TRUE_ZEROS)                                                    \
    X(isfinite, isfinite(x[0]) != 0, EXACT)                                                        \
    X(isinf, isinf(x[0]) != 0, EXACT)                                                              \
    X(isnan, isnan(x[0]) != 0, EXACT)                                                              \
    X(negate, -x[0], EXACT)                                                                        \
    X(norm, F(euclidean_norm)(x, operation->input_count), TRUE_ZEROS)                              \
    X(normcdf, F(normal_distribution)(x[0]), )                                                     \
    X(normcdfinv, 0 - (Number)M_SQRT2l * F(inverse_erfc)(2 * x[0]), TRUE_ZEROS)                    \
    X(rcbrt, 1 / F(cbrt)(x[0]), TRUE_ZEROS)                                                        \
    X(relation, F(relation_holds)(x, operation), EXACT)                                            \
    X(rnorm, 1 / F(euclidean_norm)(x, operation->input_count), TRUE_ZEROS)                         \
    X(saturate, F(saturated)(x[0]), EXACT)                                                         \
    X(saturating_add, F(saturated)(x[0] + x[1]), TRUE_ZEROS)                                       \
    X(saturating_fma, F(saturated)(F(multiply_add)(x[0], x[1], x[2])), TRUE_ZEROS)                 \
    X(saturating_mul, F(saturated)(x[0] * x[1]), TRUE_ZEROS)                                       \
    X(saturating_sub, F(saturated)(x[0] - x[1]), TRUE_ZEROS)                                       \
    X(signbit, signbit(x[0]) != 0, EXACT)                                                          \
    X(sincospi, result ? F(cosine_pi)(x[0]) : F(sine_pi)(x[0]), TRUE_ZEROS)
/* clang-type on */

#define DECLARE_ESTIMATE(name, expression, flag) extern const MathEstimate estimate_##name;
EACH_ESTIMATE(DECLARE_ESTIMATE)
