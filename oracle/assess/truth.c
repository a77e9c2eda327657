#include "oracle/assess/truth.h"

#include <math.h>
#include <stdlib.h>

enum { ARGUMENT_BITS = 64, RESULT_BITS = 113, STICKY_BIT = 120, FAR_EXPONENT = 8000 };
#define GREATEST_MARGIN 0x1p-8

static TrueValue split(mpfr_ptr y, int ternary)
{
    Real sign = mpfr_signbit(y) ? -1 : 1;
    if (mpfr_nan_p(y))
        return (TrueValue){NAN};
    if (!mpfr_regular_p(y) && ternary == 0)
        return (TrueValue){mpfr_zero_p(y) ? sign * 0 : sign * INFINITY};
    mpfr_exp_t exponent = mpfr_regular_p(y) ? mpfr_get_exp(y)
                          : mpfr_zero_p(y)  ? -FAR_EXPONENT
                                            : FAR_EXPONENT;
    if (labs(exponent) >= FAR_EXPONENT)
        return (TrueValue){ldexpl(sign, exponent < 0 ? -FAR_EXPONENT : FAR_EXPONENT)};

    /* Three doubles hold all the bits, and MPFR converts to those far faster than to a Real. */
    Real parts[3];
    mpfr_set_exp(y, 0);
    for (size_t i = 0; i < 3; i++) {
        double part = mpfr_get_d(y, MPFR_RNDN);
        mpfr_sub_d(y, y, part, MPFR_RNDN);
        parts[i] = part;
    }
    Real high = parts[0] + parts[1];
    Real low = (parts[0] - high) + parts[1] + parts[2];
    if (ternary)
        low += ldexpl(ternary > 0 ? -1 : 1, -STICKY_BIT);
    return (TrueValue){ldexpl(high, (int)exponent), ldexpl(low, (int)exponent)};
}

static TrueValue from_mpfr(const MathOperation *operation, const Real *x, unsigned result)
{
    const MathFunction *function = operation->function;
    MathCall call = {.operation = operation, .result = result, .rounding = function->rounding};
    mp_limb_t limbs[MAX_VALUES][ARGUMENT_BITS / GMP_NUMB_BITS];
    for (unsigned i = 0; i < operation->input_count; i++) {
        mpfr_custom_init_set(call.x[i], MPFR_NAN_KIND, 0, ARGUMENT_BITS, limbs[i]);
        if (isnan(x[i]))
            mpfr_setsign(call.x[i], call.x[i], signbit(x[i]), MPFR_RNDN);
        else if (x[i] == (double)x[i])
            mpfr_set_d(call.x[i], (double)x[i], MPFR_RNDN);
        else
            mpfr_set_ld(call.x[i], x[i], MPFR_RNDN);
    }
    MPFR_DECL_INIT(y, RESULT_BITS);
    int ternary = function->unary    ? function->unary(y, call.x[0], call.rounding)
                  : function->binary ? function->binary(y, call.x[0], call.x[1], call.rounding)
                                     : function->reference(y, &call);
    return split(y, ternary);
}

Real estimate_margin(const MathOperation *operation)
{
    const MathEstimate *estimate = operation->function->estimate;
    Real margin = operation->narrow ? NARROW_MARGIN : WIDE_MARGIN;
    return estimate->exact ? 0 : estimate->loose ? LOOSENESS * margin : margin;
}

static Real estimated(const MathOperation *operation, const Real *x, unsigned result)
{
    const MathEstimate *estimate = operation->function->estimate;
    if (!operation->narrow)
        return estimate->wide(x, operation, result);
    double narrow[MAX_VALUES];
    for (unsigned i = 0; i < operation->input_count; i++)
        narrow[i] = (double)x[i];
    return estimate->narrow(narrow, operation, result);
}

TrueValue truth_of(const MathOperation *operation, TruthSource source, const Real *x,
                   unsigned result)
{
    const MathEstimate *estimate = operation->function->estimate;
    if (source == BY_MPFR || !estimate)
        return from_mpfr(operation, x, result);
    TrueValue truth = {estimated(operation, x, result), 0, estimate_margin(operation)};
    Real envelope = estimate->envelope ? estimate->envelope((double)x[0], operation) : 0;
    if (envelope > fabsl(truth.high))
        truth.margin *= envelope / fabsl(truth.high);
    /* So close to a zero of the function, even the sign is in doubt. */
    return truth.margin < GREATEST_MARGIN ? truth : from_mpfr(operation, x, result);
}
