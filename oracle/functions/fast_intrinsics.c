/* HIP's fast intrinsics, such as __sinf. Only CUDA bounds their errors, and only over a range: the
 * figures are from the Programming Guide's table of single-precision intrinsic functions. Elsewhere
 * they are like OpenCL's native_ functions, whose error is measured and not judged. */
#include "oracle/functions/device_functions.h"

#include "oracle/functions/estimates.h"
#include "oracle/functions/references.h"

#include <glib.h>
#include <math.h>

/* A row's `data`. */
typedef struct {
    double low, high;           /* the range of the last operand that has a bound */
    double growth;              /* more ULP for each unit of the argument */
    double absolute_log2[2];    /* of each result's tolerance, or 0 */
    double near_low, near_high; /* where that tolerance applies */
    bool by_magnitude;          /* the range is of the operand's magnitude */
} FastPromise;

static void promised_terms(MathTerms *terms, const Real *x, const MathOperation *operation,
                           unsigned result)
{
    if (!operation->conditions.cuda_bounds)
        return;
    const FastPromise *promise = operation->function->data;
    Real last = x[operation->input_count - 1], at = promise->by_magnitude ? fabsl(last) : last;
    terms->undefined = !isfinite(x[0]) || !(at >= promise->low && at <= promise->high);
    if (terms->undefined)
        return;
    if (promise->growth != 0)
        terms->ulp += floor(promise->growth * fabs((double)at));
    /* CUDA counts from the correctly rounded result, which is at most 1 here. */
    if (promise->absolute_log2[result] != 0 && at >= promise->near_low && at <= promise->near_high)
        terms->absolute = exp2(promise->absolute_log2[result]) + 0x1p-25;
}

#define FAST(bound)                                                                                \
    .opencl = {0, UNDEFINED}, .opencl_source = OWN_BOUND, .cuda = {0, bound},                      \
    .types = TYPE(SCALAR_F32), .may_flush = true, .exactness = EXACT_NOWHERE
#define PROMISE(bound, ...)                                                                        \
    FAST(bound), .terms = promised_terms, .terms_by_range = true,                                  \
                 .data = (&(const FastPromise){__VA_ARGS__})
#define UNARY(name, fast)                                                                          \
    .hip = "__" #name "f(a)", .unary = mpfr_##name, .estimate = &estimate_##fast
#define WAVE(...) PROMISE(ABSOLUTE, -M_PI, M_PI, 0, {__VA_ARGS__}, -M_PI, M_PI), .domain = {{-4, 4}}
/* The limit keeps the result normal. */
#define EXPONENTIAL(limit, growth)                                                                 \
    PROMISE(2, -(limit), limit, growth), .domain = {{-(limit), limit}}
#define LOGARITHM(bound, absolute)                                                                 \
    PROMISE(bound, FLT_MIN, FLT_MAX, 0, {absolute}, 0.5, 2), .domain = {{0, 4}}

const MathFunction fast_intrinsics[] = {
    {"sinf", UNARY(sin, sincos), WAVE(-21.41)},
    {"cosf", UNARY(cos, cos), WAVE(-21.19)},
    {"sincosf", .results = "tt", .hip = "__sincosf(in0[i], out0 + i, out1 + i);",
     .reference = reference_sincos, .estimate = &estimate_sincos, WAVE(-21.41, -21.19)},
    {"tanf", UNARY(tan, tan), FAST(UNDEFINED)},
    {"expf", UNARY(exp, exp), EXPONENTIAL(87, 1.173)},
    {"exp10f", UNARY(exp10, exp10), EXPONENTIAL(37, 2.97)},
    {"logf", UNARY(log, log), LOGARITHM(3, -21.41)},
    {"log2f", UNARY(log2, log2), LOGARITHM(2, -22)},
    {"log10f", UNARY(log10, log10), LOGARITHM(3, -24)},
    {"powf", "tt", .hip = "__powf(a, b)", .binary = mpfr_pow, .estimate = &estimate_pow,
     FAST(UNDEFINED), .domain = {{0, 16}, {-32, 32}}},
    {"fdividef", "tt", .hip = "__fdividef(a, b)", .binary = mpfr_div, .estimate = &estimate_div,
     PROMISE(2, 0x1p-126, 0x1p126, .by_magnitude = true)},
    {0},
};
