#include "oracle/conversions.h"

#include <math.h>

static Real wrapped(Real x, Format to)
{
    return (x < 0 ? (uint64_t)(int64_t)x : (uint64_t)x) & format_mask(to);
}

static Real wrap_estimate(const Real *x, const Operation *operation, unsigned result)
{
    return wrapped(x[0], operation->outputs[result]);
}

static int wrap_reference(mpfr_ptr y, const Call *call)
{
    MPFR_DECL_INIT(modulus, 2);
    mpfr_set_ui_2exp(modulus, 1, 8 * formats[call->operation->outputs[0]].size, MPFR_RNDN);
    mpfr_fmod(y, call->x[0], modulus, MPFR_RNDN);
    return mpfr_sgn(y) < 0 ? mpfr_add(y, y, modulus, MPFR_RNDN) : mpfr_abs(y, y, MPFR_RNDN);
}

void in_range_only(Terms *terms, const Real *x, const Operation *operation, unsigned result)
{
    const FormatInfo *to = &formats[operation->outputs[result]];
    terms->undefined = x[0] < to->lowest || x[0] > to->highest;
}

Function conversion_row(Format from, Format to, mpfr_rnd_t rounding, bool saturates)
{
    static const Estimate wrap = {.wide = wrap_estimate, .exact = true, .exact_zeros = true};
    bool wraps =
        !saturates && !format_is_float(from) && !format_is_float(to) && formats[to].lowest == 0;
    return (Function){
        .results = "o",
        .other = to,
        .unary = wraps ? NULL : mpfr_set,
        .reference = wraps ? wrap_reference : NULL,
        .estimate = wraps ? &wrap : &estimate_identity,
        .opencl = {ROUNDED, ROUNDED, ROUNDED},
        .rounding = rounding,
        .saturates = saturates,
        .terms = !saturates && format_is_float(from) && !format_is_float(to) ? in_range_only : NULL,
        .terms_by_range = !saturates && format_is_float(from) && !format_is_float(to),
        .types = TYPE(from),
    };
}

bool conversion_rounds(Format from, Format to)
{
    if (!format_is_float(to))
        return format_is_float(from);
    if (format_is_float(from))
        return formats[from].precision > formats[to].precision;
    return formats[from].highest > ldexpl(1, formats[to].precision);
}
