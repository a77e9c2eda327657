#include "oracle/functions/special_functions.h"

#include "oracle/functions/estimates.h"

#include <math.h>

enum { WORKING_BITS = 160, NEWTON_STEPS = 2 };

static int set_exactly(mpfr_ptr y, double value)
{
    return mpfr_set_d(y, value, MPFR_RNDN);
}

/* For a value that is known to be inexact, even if its working bits happen to fit. */
static int set_inexactly(mpfr_ptr y, mpfr_srcptr value, mpfr_rnd_t rounding)
{
    int ternary = mpfr_set(y, value, rounding);
    return ternary ? ternary : 1;
}

/* A finite value that overflows or underflows every type. */
static int set_far(mpfr_ptr y, int sign, bool huge)
{
    mpfr_set_si_2exp(y, sign, huge ? 100000 : -100000, MPFR_RNDN);
    return 1;
}

/* Solves erf(z) = value for |value| <= 1/2, or erfc(z) = value for 0 < value <= 1/2; those are the
 * ranges in which each is well conditioned. Newton's steps leave nothing of the guess's error. */
static void solve(mpfr_ptr z, mpfr_srcptr value, bool complement)
{
    MPFR_DECL_INIT(miss, WORKING_BITS);
    MPFR_DECL_INIT(scale, WORKING_BITS);
    MPFR_DECL_INIT(root_pi, WORKING_BITS);
    mpfr_const_pi(root_pi, MPFR_RNDN);
    mpfr_sqrt(root_pi, root_pi, MPFR_RNDN);
    const MathEstimate *guess = complement ? &estimate_erfcinv : &estimate_erfinv;
    mpfr_set_ld(z, guess->wide(&(Real){mpfr_get_ld(value, MPFR_RNDN)}, NULL, 0), MPFR_RNDN);
    for (int step = 0; step < NEWTON_STEPS; step++) {
        (complement ? mpfr_erfc : mpfr_erf)(miss, z, MPFR_RNDN);
        mpfr_sub(miss, miss, value, MPFR_RNDN);
        mpfr_sqr(scale, z, MPFR_RNDN);
        mpfr_exp(scale, scale, MPFR_RNDN);
        mpfr_mul(scale, scale, root_pi, MPFR_RNDN);
        mpfr_div_si(scale, scale, complement ? 2 : -2, MPFR_RNDN);
        mpfr_fma(z, miss, scale, z, MPFR_RNDN);
    }
}

int special_erfinv(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    if (mpfr_nan_p(x) || mpfr_cmpabs_ui(x, 1) > 0)
        return set_exactly(y, NAN);
    if (mpfr_zero_p(x))
        return mpfr_set(y, x, rounding);
    if (mpfr_cmpabs_ui(x, 1) == 0)
        return set_exactly(y, mpfr_signbit(x) ? -INFINITY : INFINITY);
    MPFR_DECL_INIT(z, WORKING_BITS);
    MPFR_DECL_INIT(value, WORKING_BITS);
    mpfr_abs(value, x, MPFR_RNDN);
    bool complement = mpfr_cmp_d(value, 0.5) > 0;
    if (complement)
        mpfr_ui_sub(value, 1, value, MPFR_RNDN);
    solve(z, value, complement);
    mpfr_copysign(z, z, x, MPFR_RNDN);
    return set_inexactly(y, z, rounding);
}

int special_erfcinv(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    MPFR_DECL_INIT(z, WORKING_BITS);
    if (mpfr_regular_p(x) && mpfr_sgn(x) < 0)
        return set_exactly(y, NAN);
    if (mpfr_regular_p(x) && mpfr_cmp_d(x, 0.5) < 0) {
        solve(z, x, true);
        return set_inexactly(y, z, rounding);
    }
    mpfr_ui_sub(z, 1, x, MPFR_RNDN);
    return special_erfinv(y, z, rounding);
}

/* (1 - 1/(2x^2) + 3/(2x^2)^2 - ...) / (x sqrt(pi)), whose terms from x = 12 on fall below 2^-200
 * before they grow. */
static void erfcx_asymptotic(mpfr_ptr sum, mpfr_srcptr x)
{
    MPFR_DECL_INIT(term, WORKING_BITS);
    MPFR_DECL_INIT(ratio, WORKING_BITS);
    mpfr_sqr(ratio, x, MPFR_RNDN);
    mpfr_d_div(ratio, -0.5, ratio, MPFR_RNDN);
    mpfr_set_ui(term, 1, MPFR_RNDN);
    mpfr_set_ui(sum, 1, MPFR_RNDN);
    for (unsigned odd = 1; mpfr_get_exp(term) > -WORKING_BITS; odd += 2) {
        mpfr_mul(term, term, ratio, MPFR_RNDN);
        mpfr_mul_ui(term, term, odd, MPFR_RNDN);
        mpfr_add(sum, sum, term, MPFR_RNDN);
    }
    mpfr_const_pi(term, MPFR_RNDN);
    mpfr_sqrt(term, term, MPFR_RNDN);
    mpfr_mul(term, term, x, MPFR_RNDN);
    mpfr_div(sum, sum, term, MPFR_RNDN);
}

int special_erfcx(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    if (!mpfr_regular_p(x))
        return set_exactly(y, mpfr_nan_p(x)     ? NAN
                              : mpfr_zero_p(x)  ? 1
                              : mpfr_signbit(x) ? INFINITY
                                                : 0);
    if (mpfr_cmp_si(x, -64) < 0)
        return set_far(y, 1, true);
    MPFR_DECL_INIT(value, WORKING_BITS);
    MPFR_DECL_INIT(growth, WORKING_BITS);
    if (mpfr_cmp_si(x, 12) >= 0) {
        erfcx_asymptotic(value, x);
    } else {
        mpfr_sqr(growth, x, MPFR_RNDN);
        mpfr_exp(growth, growth, MPFR_RNDN);
        mpfr_erfc(value, x, MPFR_RNDN);
        mpfr_mul(value, value, growth, MPFR_RNDN);
    }
    return set_inexactly(y, value, rounding);
}

int special_normcdf(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    if (!mpfr_regular_p(x))
        return set_exactly(y, mpfr_nan_p(x) ? NAN : mpfr_zero_p(x) ? 0.5 : mpfr_signbit(x) ? 0 : 1);
    if (mpfr_cmp_si(x, -128) < 0)
        return set_far(y, 1, false);
    MPFR_DECL_INIT(value, WORKING_BITS);
    mpfr_sqrt_ui(value, 2, MPFR_RNDN);
    mpfr_div(value, x, value, MPFR_RNDN);
    mpfr_neg(value, value, MPFR_RNDN);
    mpfr_erfc(value, value, MPFR_RNDN);
    mpfr_div_2ui(value, value, 1, MPFR_RNDN);
    return set_inexactly(y, value, rounding);
}

int special_normcdfinv(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    MPFR_DECL_INIT(twice, WORKING_BITS);
    MPFR_DECL_INIT(value, WORKING_BITS);
    MPFR_DECL_INIT(root_two, WORKING_BITS);
    mpfr_mul_2ui(twice, x, 1, MPFR_RNDN);
    bool exact = special_erfcinv(value, twice, MPFR_RNDN) == 0;
    mpfr_sqrt_ui(root_two, 2, MPFR_RNDN);
    mpfr_mul(value, value, root_two, MPFR_RNDN);
    mpfr_ui_sub(value, 0, value, MPFR_RNDN);
    return exact ? mpfr_set(y, value, rounding) : set_inexactly(y, value, rounding);
}

/* The sum of (x/2)^(2k + order) / (k! (k + order)!), whose terms all have one sign. */
static int bessel_i(mpfr_ptr y, mpfr_srcptr x, unsigned order, mpfr_rnd_t rounding)
{
    if (!mpfr_regular_p(x))
        return order ? mpfr_set(y, x, rounding)
                     : set_exactly(y, mpfr_nan_p(x)    ? NAN
                                      : mpfr_zero_p(x) ? 1
                                                       : INFINITY);
    if (mpfr_cmpabs_ui(x, 800) > 0)
        return set_far(y, order && mpfr_signbit(x) ? -1 : 1, true);
    MPFR_DECL_INIT(square, WORKING_BITS);
    MPFR_DECL_INIT(term, WORKING_BITS);
    MPFR_DECL_INIT(sum, WORKING_BITS);
    mpfr_div_2ui(square, x, 1, MPFR_RNDN);
    mpfr_pow_ui(term, square, order, MPFR_RNDN);
    mpfr_sqr(square, square, MPFR_RNDN);
    mpfr_set(sum, term, MPFR_RNDN);
    for (unsigned long k = 1; mpfr_get_exp(term) > mpfr_get_exp(sum) - WORKING_BITS; k++) {
        mpfr_mul(term, term, square, MPFR_RNDN);
        mpfr_div_ui(term, term, k * (k + order), MPFR_RNDN);
        mpfr_add(sum, sum, term, MPFR_RNDN);
    }
    return set_inexactly(y, sum, rounding);
}

int special_bessel_i0(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return bessel_i(y, x, 0, rounding);
}

int special_bessel_i1(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return bessel_i(y, x, 1, rounding);
}

typedef int Bessel(mpfr_ptr y, long order, mpfr_srcptr x, mpfr_rnd_t rounding);

/* Between the order and its square, MPFR sums a series with thousands of bits. There the recurrence
 * f[k + 1] = f[k] 2k / x - f[k - 1] is stable. The extra bits are for arguments beside a zero. */
static int bessel_of_order(Bessel *bessel, mpfr_ptr y, long order, mpfr_srcptr x,
                           mpfr_rnd_t rounding)
{
    enum { BITS = WORKING_BITS + 64 };
    if (mpfr_nan_p(x) || mpfr_cmpabs_ui(x, order) <= 0 || mpfr_cmpabs_ui(x, order * order) >= 0)
        return bessel(y, order, x, rounding);
    MPFR_DECL_INIT(before, BITS);
    MPFR_DECL_INIT(now, BITS);
    MPFR_DECL_INIT(step, BITS);
    MPFR_DECL_INIT(factor, BITS);
    bessel(before, 0, x, MPFR_RNDN);
    bessel(now, 1, x, MPFR_RNDN);
    mpfr_ui_div(step, 2, x, MPFR_RNDN);
    for (long k = 1; k < order; k++) {
        mpfr_mul_si(factor, step, k, MPFR_RNDN);
        mpfr_fms(before, now, factor, before, MPFR_RNDN);
        mpfr_swap(before, now);
    }
    return mpfr_nan_p(now) ? set_exactly(y, NAN) : set_inexactly(y, now, rounding);
}

int special_jn(mpfr_ptr y, long order, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return bessel_of_order(mpfr_jn, y, order, x, rounding);
}

int special_yn(mpfr_ptr y, long order, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return bessel_of_order(mpfr_yn, y, order, x, rounding);
}

static int reciprocal(mpfr_ptr y, mpfr_srcptr value, bool exact, mpfr_rnd_t rounding)
{
    int ternary = mpfr_ui_div(y, 1, value, rounding);
    return ternary || exact ? ternary : 1;
}

int special_rcbrt(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    MPFR_DECL_INIT(root, WORKING_BITS);
    bool exact = mpfr_cbrt(root, x, MPFR_RNDN) == 0;
    return reciprocal(y, root, exact, rounding);
}

/* Returns whether the length is exact. */
static bool find_length(mpfr_ptr length, const MathCall *call)
{
    MPFR_DECL_INIT(square, WORKING_BITS);
    bool exact = true;
    mpfr_set_zero(length, 1);
    for (unsigned i = 0; i < call->operation->input_count; i++) {
        if (mpfr_inf_p(call->x[i]))
            return set_exactly(length, INFINITY) == 0;
        mpfr_sqr(square, call->x[i], MPFR_RNDN);
        exact &= mpfr_add(length, length, square, MPFR_RNDN) == 0;
    }
    exact &= mpfr_sqrt(length, length, MPFR_RNDN) == 0;
    return exact;
}

int special_norm(mpfr_ptr y, const MathCall *call)
{
    MPFR_DECL_INIT(length, WORKING_BITS);
    return find_length(length, call) ? mpfr_set(y, length, call->rounding)
                                     : set_inexactly(y, length, call->rounding);
}

int special_rnorm(mpfr_ptr y, const MathCall *call)
{
    MPFR_DECL_INIT(length, WORKING_BITS);
    bool exact = find_length(length, call);
    return reciprocal(y, length, exact, call->rounding);
}
