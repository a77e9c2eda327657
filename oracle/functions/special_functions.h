/* Functions that MPFR lacks, in its own calling convention. Each is good to the last bits of a
 * result of up to 128 bits, and returns 0 only for an exact one. */
#pragma once

#include "oracle/functions/function.h"

int special_erfinv(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_erfcinv(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_erfcx(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_normcdf(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_normcdfinv(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_bessel_i0(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_bessel_i1(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);
/* MPFR has these two, but at a high order it takes milliseconds for some arguments. */
int special_jn(mpfr_ptr y, long order, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_yn(mpfr_ptr y, long order, mpfr_srcptr x, mpfr_rnd_t rounding);
int special_rcbrt(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding);

/* The length of all the call's values, and its reciprocal. An infinity outweighs a NaN. */
MathReference special_norm, special_rnorm;
