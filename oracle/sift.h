/* For results that a small error alone does not make right. Each function works on one chunk, and
 * makes the limit infinite for each result that it cannot vouch for, which is then judged alone. */
#pragma once

#include "oracle/assess.h"
#include "oracle/simd.h"

/* A result may meet either part of the tolerance. */
void sift_by_tolerance(double *limits, const double *truth, const float *got, const Gauge *gauge,
                       Tolerance tolerance);
/* A result must be the truth's neighbour in the direction of rounding. */
void sift_by_direction(double *limits, const double *truth, const double *got, const Gauge *gauge,
                       mpfr_rnd_t rounding);
/* Writes every limit, since a right integer has no error. The truths are exact and finite,
 * and beyond the range only if the function saturates. */
void sift_integers(double *limits, const double *truth, const void *got,
                   const Operation *operation);
