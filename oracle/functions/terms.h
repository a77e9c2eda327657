/* What the OpenCL C specification says of single functions beyond a bound. */
#pragma once

#include "oracle/functions/function.h"

MathTermsHook terms_any_zero, terms_copysign, terms_frexp, terms_ilogb, terms_lgamma, terms_mad,
    terms_nextafter, terms_pow, terms_remquo, terms_rsqrt;

MathTermsHook terms_clamp, terms_min_max, terms_mix, terms_smoothstep, terms_sign;

MathTermsHook terms_dot, terms_cross, terms_length, terms_normalize, terms_fast_length,
    terms_fast_normalize;
