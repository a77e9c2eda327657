/* Arithmetic that gives the bits of x86-64's long double on machines where a Real is wider, such as
 * ARM64. Rules and stored results name inputs, so every machine must make the very same ones. */
#pragma once

#include "core/numeric/scalar.h"

#include <math.h>

enum { X87_DIGITS = 64 };

static inline Real x87_round(Real value)
{
    if (LDBL_MANT_DIG == X87_DIGITS || !isnormal(value))
        return value;
    int shift = X87_DIGITS - 1 - ilogbl(value);
    return ldexpl(rintl(ldexpl(value, shift)), -shift);
}

/* Of two quiet NaNs the greater payload wins, then the positive one. A new NaN is negative. */
static inline Real x87_multiply(Real a, Real b)
{
    if (isnan(a) && isnan(b)) {
        uint64_t a_payload = double_to_bits((double)a) << 1;
        uint64_t b_payload = double_to_bits((double)b) << 1;
        return a_payload > b_payload || (a_payload == b_payload && !signbit(a)) ? a : b;
    }
    if (isnan(a) || isnan(b))
        return isnan(a) ? a : b;
    return isnan(a * b) ? copysignl(NAN, -1) : x87_round(a * b);
}
