/* The value that a function has, from MPFR or from the row's estimate. */
#pragma once

#include "oracle/function.h"

typedef enum { BY_ESTIMATE, BY_MPFR } Authority;

/* From MPFR, high + low has 113 right bits and is representable only if the value is exact. A
 * finite value too large or small for any format stays finite and non-zero. */
typedef struct {
    Real high, low;
    Real margin; /* relative; 0 if there is no doubt */
} Truth;

Truth truth_of(const Operation *operation, Authority authority, const Real *x, unsigned result);
/* Relative to the value, or to the estimate's envelope. */
Real estimate_margin(const Operation *operation);
