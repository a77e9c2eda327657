/* simd.c includes this once for each instruction set, with ISA, LANES and TARGET set, and with
 * MULTIPLY_ADD, GREATER, LESSER and WIDEN where the set has instructions for them. */

#define Doubles ISA(Doubles)
#define Masks ISA(Masks)
#define Bits ISA(Bits)
#define Floats ISA(Floats)
#define Words ISA(Words)
typedef double Doubles __attribute__((vector_size(8 * LANES), aligned(8), may_alias));
typedef int64_t Masks __attribute__((vector_size(8 * LANES)));
typedef uint64_t Bits __attribute__((vector_size(8 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef uint32_t Words __attribute__((vector_size(8 * LANES), aligned(4), may_alias));

#define ALL(value) ((value) - (Doubles){0})
#define MAGNITUDE(v) ((Doubles)((Masks)(v)&INT64_MAX))
#define SELECT(mask, a, b) ((Doubles)(((mask) & (Masks)(a)) | (~(mask) & (Masks)(b))))
#ifndef MULTIPLY_ADD
#define MULTIPLY_ADD(a, b, c) ((a) * (b) + (c))
#define GREATER(a, b) SELECT((a) > (b), a, b)
#define LESSER(a, b) SELECT((a) < (b), a, b)
#define WIDEN(floats) __builtin_convertvector(floats, Doubles)
#endif

TARGET static void ISA(polynomial)(double *restrict out, const double *restrict coefficients,
                                   double first, double step)
{
    Doubles index;
    for (int lane = 0; lane < LANES; lane++)
        index[lane] = lane;
    for (size_t i = 0; i < CHUNK; i += LANES, index += LANES) {
        Doubles t = MULTIPLY_ADD(index, ALL(step), ALL(first));
        Doubles sum = ALL(coefficients[POLYNOMIAL_TERMS - 1]);
#pragma GCC unroll 16
        for (int term = POLYNOMIAL_TERMS - 2; term >= 0; term--)
            sum = MULTIPLY_ADD(sum, t, ALL(coefficients[term]));
        *(Doubles *)(out + i) = sum;
    }
}

TARGET static void ISA(rotate)(double *out, const SimdAngles *angles, const double *weights)
{
    Doubles a = ALL(weights[0]), b = ALL(weights[1]), c = ALL(weights[2]), d = ALL(weights[3]);
    bool divides = weights[2] != 0 || weights[3] != 0;
    for (size_t i = 0; i < CHUNK; i += LANES) {
        Doubles cosine = *(const Doubles *)(angles->cos + i);
        Doubles sine = *(const Doubles *)(angles->sin + i);
        Doubles value = MULTIPLY_ADD(a, cosine, b * sine);
        if (divides)
            value /= MULTIPLY_ADD(c, cosine, d * sine);
        *(Doubles *)(out + i) = value;
    }
}

TARGET static inline Doubles ISA(slack)(Doubles size, const SimdUlpScale *ulp_scale)
{
    Doubles slope = MULTIPLY_ADD(ALL(ulp_scale->slack[2]), size, ALL(ulp_scale->slack[1]));
    return MULTIPLY_ADD(slope, size, ALL(ulp_scale->slack[0]));
}

/* The ULP is that of the least magnitude which the slack allows, so the limit errs upward. */
TARGET static inline Doubles ISA(limit)(Doubles truth, Doubles got, const SimdUlpScale *ulp_scale)
{
    Doubles size = MAGNITUDE(truth), slack = ISA(slack)(size, ulp_scale);
    Doubles least = GREATER(size - slack, ALL(ulp_scale->least));
    least = LESSER(least, ALL(ulp_scale->most));
    /* Less one, so that a power of two belongs to the binade below. */
    Doubles per_ulp = (Doubles)(ulp_scale->inverse_ulp_bits - (((Bits)least - 1) & EXPONENT_BITS));
    return (MAGNITUDE(got - truth) + slack) * per_ulp;
}

TARGET static inline bool ISA(all_set)(Masks masks)
{
    int64_t all = -1;
    for (int lane = 0; lane < LANES; lane++)
        all &= masks[lane];
    return all < 0;
}

/* With the sign bit off, limits sort as integers, NaN last; so a difference's sign compares them.
 */
TARGET static bool ISA(limit_floats)(double *limits, const double *truth, const float *got,
                                     const SimdMargins *margins, double threshold)
{
    SimdUlpScale ulp_scale = ulp_scale_for(margins);
    Masks below = ~(Masks){0}, signs = {0};
    for (size_t i = 0; i < CHUNK; i += LANES) {
        prefetch_ahead(got + i);
        Doubles wanted = *(const Doubles *)(truth + i), value = WIDEN(*(const Floats *)(got + i));
        Doubles limit = MAGNITUDE(ISA(limit)(wanted, value, &ulp_scale));
        *(Doubles *)(limits + i) = limit;
        below &= (Masks)limit - (Masks)ALL(threshold);
        signs |= (Masks)wanted ^ (Masks)value;
    }
    if (!margins->same_sign || ISA(all_set)(~signs))
        return ISA(all_set)(below);
    for (size_t i = 0; i < CHUNK; i++)
        limits[i] = !signbit(truth[i]) == !signbit(got[i]) ? limits[i] : INFINITY;
    return false;
}

TARGET static bool ISA(limit_any)(double *limits, const double *truth, const double *got,
                                  const SimdMargins *margins, double threshold)
{
    SimdUlpScale ulp_scale = ulp_scale_for(margins);
    Masks below = ~(Masks){0};
    int64_t same_sign = margins->same_sign ? -1 : 0;
    for (size_t i = 0; i < CHUNK; i += LANES) {
        Doubles wanted = *(const Doubles *)(truth + i), value = *(const Doubles *)(got + i);
        Doubles size = MAGNITUDE(wanted), got_size = MAGNITUDE(value);
        Masks signs_agree = ((Masks)wanted ^ (Masks)value) >= 0;
        Masks zero = size == 0;
        Masks nans = ((Masks)size > EXPONENT_BITS) & ((Masks)got_size > EXPONENT_BITS);
        Masks overflows = (size >= ulp_scale.overflow) & (got_size == INFINITY);
        Masks exact = nans | (signs_agree & (overflows | (zero & (got_size == 0))));
        Doubles limit = MAGNITUDE(ISA(limit)(wanted, value, &ulp_scale));
        /* Far beyond the range, any finite result has an infinite error. */
        Masks beyond = size >= 1.5 * ulp_scale.overflow;
        limit = SELECT(zero | beyond | (same_sign & ~signs_agree), ALL(INFINITY), limit);
        limit = SELECT(exact, ALL(0.0), limit);
        *(Doubles *)(limits + i) = limit;
        below &= (Masks)limit - (Masks)ALL(threshold);
    }
    return ISA(all_set)(below);
}

TARGET static unsigned ISA(count_words)(const uint32_t *words, uint32_t mask, uint32_t low,
                                        uint32_t high)
{
    Words counts = {0};
    for (size_t i = 0; i < CHUNK; i += 2 * LANES) {
        prefetch_ahead(words + i);
        counts -= (Words)((*(const Words *)(words + i) & mask) - low <= high - low);
    }
    unsigned count = 0;
    for (int lane = 0; lane < 2 * LANES; lane++)
        count += counts[lane];
    return count;
}

#include "oracle/screen/sift_body.h"

static const Simd ISA(simd) = {
    G_STRINGIFY(ISA(simd)), ISA(polynomial),   ISA(rotate), ISA(limit_floats),
    ISA(limit_any),         ISA(count_words),  ISA(widen),  ISA(sift_by_tolerance),
    ISA(sift_by_direction), ISA(sift_integers)};

#undef ISA
#undef LANES
#undef TARGET
#undef MULTIPLY_ADD
#undef GREATER
#undef LESSER
#undef WIDEN
