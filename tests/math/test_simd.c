/* The vector loops that read and round results, against the scalar code of format.h. */
#include "oracle/random.h"
#include "oracle/simd.h"

#include <glib.h>
#include <math.h>

static void check_widening(Format format, const uint64_t *bits)
{
    uint64_t results[CHUNK];
    for (size_t i = 0; i < CHUNK; i++)
        format_store(format, results, i, bits[i]);
    for (const Simd *const *simd = simd_available(); *simd; simd++) {
        double wide[CHUNK];
        (*simd)->widen(wide, results, format);
        for (size_t i = 0; i < CHUNK; i++) {
            Real value = format_decode(format, format_load(format, results, i));
            if (isnan(wide[i])) /* Any integer that a float converts to must come through. */
                g_assert_true(isnan(value) || (!format_is_float(format) && (float)value != value));
            else
                g_assert_true(wide[i] == value && !signbit(wide[i]) == !signbit(value));
        }
    }
}

static void widening_is_exact(void)
{
    uint64_t state = 1, bits[CHUNK];
    for (Format format = 0; format < FORMAT_COUNT; format++)
        for (uint64_t first = 0; first <= UINT16_MAX; first += CHUNK) {
            for (size_t i = 0; i < CHUNK; i++) {
                uint64_t run = random_next(&state) >> random_below(&state, 64)
                                                          << random_below(&state, 64);
                bits[i] = formats[format].size <= 2 ? first + i : i % 2 ? -run : run;
            }
            check_widening(format, bits);
        }
}

static void check_rounding(Format format, mpfr_rnd_t rounding, const double *truth)
{
    double got[CHUNK], limits[CHUNK];
    for (const Simd *const *simd = simd_available(); *simd; simd++)
        for (int step = -1; step <= 1; step++) {
            for (size_t i = 0; i < CHUNK; i++) {
                Real whole = format_round(format, truth[i], 0, rounding);
                got[i] =
                    (double)CLAMP(whole, formats[format].lowest, formats[format].highest) + step;
            }
            g_assert_cmpint((*simd)->sift_integers(limits, truth, got, format, rounding), ==,
                            step == 0);
            for (size_t i = 0; i < CHUNK; i++)
                g_assert_cmpfloat(limits[i], ==, step ? INFINITY : 0);
        }
}

/* Quarters, so ties too, around zero and around each end of the range. */
static void only_the_rounded_integer_passes(void)
{
    const mpfr_rnd_t roundings[] = {MPFR_RNDN, MPFR_RNDZ, MPFR_RNDU, MPFR_RNDD};
    for (Format format = FORMAT_I8; format <= FORMAT_U32; format++) {
        const Real centres[] = {0, formats[format].lowest, formats[format].highest};
        double truth[CHUNK];
        for (size_t i = 0; i < CHUNK; i++)
            truth[i] = (double)centres[i % 3] + ((double)i - CHUNK / 2.0) / 4;
        for (size_t i = 0; i < G_N_ELEMENTS(roundings); i++)
            check_rounding(format, roundings[i], truth);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simd/widening", widening_is_exact);
    g_test_add_func("/simd/integers", only_the_rounded_integer_passes);
    return g_test_run();
}
