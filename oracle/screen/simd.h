/* The screen's inner loops, built for each instruction set. Each call works on one chunk. */
#pragma once

#include "oracle/assess/assess.h"

enum { CHUNK = 512, POLYNOMIAL_TERMS = 9 };

/* How to turn an approximation r of the truth and a result into the most that its error can be. */
typedef struct {
    double slack[3]; /* r is within slack[0] + slack[1] |r| + slack[2] r^2 of the truth */
    ScalarType type;
    bool same_sign; /* a result of the other sign has no limit */
} SimdMargins;

/* The sines and cosines of a chunk's angles, counted from its first. */
typedef struct {
    double sin[CHUNK], cos[CHUNK];
} SimdAngles;

typedef struct {
    const char *name;
    /* At t = first, first + step, ...; coefficient i is that of t^i. */
    void (*polynomial)(double *out, const double *coefficients, double first, double step);
    /* (a cos + b sin) / (c cos + d sin) for the weights a, b, c, d; no divisor if c and d are 0. */
    void (*rotate)(double *out, const SimdAngles *angles, const double *weights);
    /* Both write the limits, infinite or NaN where they cannot tell, and return whether all are
     * below the threshold. The first is for finite truths, and the faster. */
    bool (*limit_floats)(double *limits, const double *truth, const float *got,
                         const SimdMargins *margins, double threshold);
    bool (*limit_any)(double *limits, const double *truth, const double *got,
                      const SimdMargins *margins, double threshold);
    /* How many of the words, once masked, are from low to high. */
    unsigned (*count_words)(const uint32_t *words, uint32_t mask, uint32_t low, uint32_t high);
    /* Exact; an integer that a double may not hold becomes NaN. */
    void (*widen)(double *out, const void *results, ScalarType type);

    /* These make the limit infinite for each result that they cannot vouch for, which is then
     * judged alone. They too return whether all are below the threshold. */

    /* A result may meet either part of the tolerance. */
    bool (*sift_by_tolerance)(double *limits, const double *truth, const float *got,
                              const SimdMargins *margins, Tolerance tolerance, double threshold);
    /* A result must be the truth's neighbour in the direction of rounding. */
    bool (*sift_by_direction)(double *limits, const double *truth, const double *got,
                              const SimdMargins *margins, mpfr_rnd_t rounding, double threshold);
    /* Writes every limit, since a right integer has no error, and returns whether all are right.
     * The truths are exact and finite, and beyond the range only if the function saturates. */
    bool (*sift_integers)(double *limits, const double *truth, const double *got, ScalarType type,
                          mpfr_rnd_t rounding);
} Simd;

/* Those that this CPU can run, the fastest first. The list ends with NULL. */
const Simd *const *simd_available(void);
