/* The value that a function has, from MPFR or from the row's estimate. */
#pragma once

#include "oracle/functions/function.h"

typedef enum { BY_ESTIMATE, BY_MPFR } TruthSource;

/* From MPFR, high + low has 113 right bits and is representable only if the value is exact. A
 * finite value too large or small for any type stays finite and non-zero. */
typedef struct {
    Real high, low;
    Real margin; /* relative; 0 if there is no doubt */
} TrueValue;

TrueValue truth_of(const MathOperation *operation, TruthSource source, const Real *x,
                   unsigned result);
/* Relative to the value, or to the estimate's envelope. */
Real estimate_margin(const MathOperation *operation);
