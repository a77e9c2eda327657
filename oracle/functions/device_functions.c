/* The `cuda` column is what NVIDIA documents. The `opencl` column is this project's own, as
 * generous as OpenCL is to the nearest function that it has, and above each figure that AMD
 * publishes. */
#include "oracle/functions/device_functions.h"

#include "oracle/functions/conversions.h"
#include "oracle/functions/estimates.h"
#include "oracle/functions/references.h"
#include "oracle/functions/special_functions.h"

#include <glib.h>
#include <math.h>

static int round_half_away(mpfr_ptr y, mpfr_srcptr x, G_GNUC_UNUSED mpfr_rnd_t rounding)
{
    mpfr_round(y, x);
    return 0;
}

static int round_half_even(mpfr_ptr y, mpfr_srcptr x, G_GNUC_UNUSED mpfr_rnd_t rounding)
{
    mpfr_roundeven(y, x);
    return 0;
}

static int scale(mpfr_ptr y, const MathCall *call)
{
    long exponent = mpfr_get_si(call->x[1], MPFR_RNDN);
    return mpfr_mul_2si(y, call->x[0], CLAMP(exponent, -100000, 100000), call->rounding);
}

static int sine_and_cosine_pi(mpfr_ptr y, const MathCall *call)
{
    return (call->result ? mpfr_cospi : mpfr_sinpi)(y, call->x[0], call->rounding);
}

static int saturate(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    if (mpfr_nan_p(x) || mpfr_sgn(x) <= 0)
        return mpfr_set_ui(y, 0, rounding);
    return mpfr_cmp_ui(x, 1) >= 0 ? mpfr_set_ui(y, 1, rounding) : mpfr_set(y, x, rounding);
}

/* A row's `data` names the outcomes for which its predicate holds. */
static int classify(mpfr_ptr y, const MathCall *call)
{
    int outcome = mpfr_nan_p(call->x[0]) ? 'n' : mpfr_inf_p(call->x[0]) ? 'i' : 'f';
    return mpfr_set_ui(y, strchr(call->operation->function->data, outcome) != NULL, MPFR_RNDN);
}

static int compare(mpfr_ptr y, const MathCall *call)
{
    /* With whole vectors, the relation must hold in every lane. */
    unsigned span = call->operation->operands[0].span;
    bool holds = true;
    for (unsigned i = 0; i < span; i++) {
        mpfr_srcptr a = call->x[i], b = call->x[span + i];
        int outcome = mpfr_unordered_p(a, b) ? '?'
                      : mpfr_less_p(a, b)    ? '<'
                      : mpfr_equal_p(a, b)   ? '='
                                             : '>';
        holds = holds && strchr(call->operation->function->data, outcome);
    }
    return mpfr_set_ui(y, holds, MPFR_RNDN);
}

static int sign_bit(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return mpfr_set_ui(y, mpfr_signbit(x) != 0, rounding);
}

/* `data` is the operator, or "f" for fma. The working precision holds any such result of halves. */
static int saturating(mpfr_ptr y, const MathCall *call)
{
    char symbol = *(const char *)call->operation->function->data;
    if (symbol == 'f')
        mpfr_fma(y, call->x[0], call->x[1], call->x[2], MPFR_RNDN);
    else
        (symbol == '+'   ? mpfr_add
         : symbol == '-' ? mpfr_sub
                         : mpfr_mul)(y, call->x[0], call->x[1], MPFR_RNDN);
    return saturate(y, y, MPFR_RNDN);
}

static int bessel_j(mpfr_ptr y, const MathCall *call)
{
    return special_jn(y, order_of(call->operation), call->x[0], call->rounding);
}

static int bessel_y(mpfr_ptr y, const MathCall *call)
{
    return special_yn(y, order_of(call->operation), call->x[0], call->rounding);
}

static int quadrature_of_j(mpfr_ptr y, const MathCall *call)
{
    MPFR_DECL_INIT(size, LDBL_MANT_DIG);
    mpfr_abs(size, call->x[0], MPFR_RNDN);
    int order = order_of(call->operation), ternary = special_yn(y, order, size, MPFR_RNDN);
    int sign = mpfr_signbit(call->x[0]) && order % 2 == 0 ? -1 : 1;
    mpfr_mul_si(y, y, sign, MPFR_RNDN);
    return ternary * sign;
}

static int quadrature_of_y(mpfr_ptr y, const MathCall *call)
{
    int ternary = bessel_j(y, call);
    mpfr_neg(y, y, MPFR_RNDN);
    return -ternary;
}

#define HOOK(name)                                                                                 \
    static void name(MathTerms *terms, G_GNUC_UNUSED const Real *x,                                \
                     G_GNUC_UNUSED const MathOperation *operation, G_GNUC_UNUSED unsigned result)

/* The oracle does not carry the sign of a NaN. */
HOOK(not_for_nan)
{
    terms->undefined = isnan(x[0]);
}

HOOK(zero_of_any_sign)
{
    terms->any_zero = true;
}

HOOK(sign_of_zero_at_zero)
{
    terms->any_zero = x[0] != 0;
}

/* Only CUDA promises lengths without undue overflow or underflow, and that an infinity outweighs a
 * NaN. */
HOOK(length_terms)
{
    const ScalarInfo *info = &scalar_types[operation->type];
    Real squares = 0;
    bool infinite = false;
    for (unsigned i = 0; i < operation->input_count; i++) {
        squares += x[i] * x[i];
        infinite = infinite || isinf(x[i]);
    }
    bool out_of_range = isfinite(squares) && squares != 0 &&
                        (squares > info->highest / 2 || squares < info->min_normal / info->epsilon);
    terms->undefined =
        !operation->conditions.cuda_bounds && (out_of_range || (infinite && isnan(squares)));
    /* A zero coordinate does not make the rest exact. */
    terms->prescribed = squares == 0 || !isfinite(squares);
}

static Real bessel_tolerance(const MathOperation *operation)
{
    return operation->type == SCALAR_F32 ? 2.2e-6L : 5e-12L;
}

/* Beside a zero of the function, only an absolute error makes sense. CUDA grants it from 8 on. */
HOOK(bessel_terms)
{
    terms->any_zero = isinf(x[0]);
    /* Nothing promises that j0(0) is exactly 1. */
    terms->prescribed = !isfinite(x[0]);
    if (isfinite(x[0]) && (fabsl(x[0]) >= 8 || !operation->conditions.cuda_bounds))
        terms->absolute = bessel_tolerance(operation);
}

HOOK(jn_terms)
{
    terms->any_zero = x[0] != 0;
    terms->absolute = bessel_tolerance(operation);
}

HOOK(yn_terms)
{
    int order = order_of(operation);
    bool single = operation->type == SCALAR_F32;
    terms->any_zero = isinf(x[0]);
    if (single ? x[0] >= order : x[0] > 1.5L * order)
        terms->absolute = bessel_tolerance(operation);
    else if (single)
        terms->ulp = 2.5 * order + (operation->conditions.cuda_bounds ? 2.5 : 16);
    else
        terms->ulp = UNBOUNDED;
}

#define BOUNDS(own, f32, f64)                                                                      \
    .opencl = {0, own, own}, .opencl_source = OWN_BOUND, .cuda = {0, f32, f64}
#define EXACT_IN_CUDA .cuda = {ROUNDED, ROUNDED, ROUNDED}, .cuda_source = CUDA_MATH_API
#define EXACT_IN_C .cuda = {ROUNDED, ROUNDED, ROUNDED}, .cuda_source = "ISO C"
#define TO_I64 .results = "o", .other = SCALAR_I64, .terms = in_range_only, .terms_by_range = true
#define FAST(name) .estimate = (&estimate_##name)
#define LENGTH(name)                                                                               \
    .reference = special_##name, FAST(name), .terms = length_terms, .terms_by_range = true
#define BESSEL(kind, order, hook)                                                                  \
    .reference = bessel_##kind, FAST(bessel_##kind), .quadrature = quadrature_of_##kind,           \
    .data = GINT_TO_POINTER(order), .terms = (hook), .terms_by_range = true
#define LOW_ORDER(kind, order)                                                                     \
    BESSEL(kind, order, bessel_terms), .edges = {8, 2.404825557695773, 3.8317059702075125}
/* CUDA states no bound for these, so theirs is that of OpenCL's `length` in double precision. */
#define ANY_DIMENSION                                                                              \
    .operands = "T", .opencl = {0, 5.5, 5.5}, .per_component = {0, 1, 1},                          \
    .opencl_source = OWN_BOUND, .widths = WIDTH(MAX_WIDTH + 1) - WIDTH(1)

/* clang-type off */
const MathFunction device_functions[] = {
    {"nearbyint", .hip = "nearbyint$f(a)", .unary = round_half_even, FAST(rint), EXACT_IN_C},
    {"lrint", .hip = "lrint$f(a)", TO_I64, .unary = round_half_even, FAST(rint), EXACT_IN_C},
    {"llrint", .hip = "llrint$f(a)", TO_I64, .unary = round_half_even, FAST(rint), EXACT_IN_C},
    {"lround", .hip = "lround$f(a)", TO_I64, .unary = round_half_away, FAST(round), EXACT_IN_C},
    {"llround", .hip = "llround$f(a)", TO_I64, .unary = round_half_away, FAST(round), EXACT_IN_C},
    {"scalbn", "ti", .hip = "scalbn$f(a, b)", .reference = scale, FAST(ldexp), EXACT_IN_C,
     .domain = {{-16, 16}, {-300, 300}}},
    {"scalbln", "to", .other = SCALAR_I64, .hip = "scalbln$f(a, b)", .reference = scale,
     FAST(ldexp), EXACT_IN_C, .domain = {{-16, 16}, {-300, 300}}},
    {"isfinite", .results = "i", .hip = "isfinite(a) != 0", .reference = classify, .data = "f",
     FAST(isfinite), EXACT_IN_C},
    {"isinf", .results = "i", .hip = "isinf(a) != 0", .reference = classify, .data = "i",
     FAST(isinf), EXACT_IN_C},
    {"isnan", .results = "i", .hip = "isnan(a) != 0", .reference = classify, .data = "n",
     FAST(isnan), EXACT_IN_C},
    {"signbit", .results = "i", .hip = "signbit(a) != 0", .unary = sign_bit, FAST(signbit),
     .terms = not_for_nan, .terms_by_range = true, EXACT_IN_C},
    {"saturatef", .hip = "__saturatef(a)", .unary = saturate, FAST(saturate), EXACT_IN_CUDA,
     .edge_terms = zero_of_any_sign, .types = TYPE(SCALAR_F32), .domain = {{-1, 2}}},
    {"sincospi", .results = "tt", .hip = "sincospi$f(in0[i], out0 + i, out1 + i);",
     .reference = sine_and_cosine_pi, FAST(sincospi), .edge_terms = sign_of_zero_at_zero,
     BOUNDS(4, 1, 2)},
    {"rcbrt", .hip = "rcbrt$f(a)", .unary = special_rcbrt, FAST(rcbrt), BOUNDS(4, 1, 1)},

    {"rhypot", "tt", .hip = "rhypot$f(a, b)", LENGTH(rnorm), BOUNDS(6, 2, 1)},
    {"norm3d", "ttt", .hip = "norm3d$f(a, b, c)", LENGTH(norm), BOUNDS(8.5, 3, 2)},
    {"rnorm3d", "ttt", .hip = "rnorm3d$f(a, b, c)", LENGTH(rnorm), BOUNDS(8.5, 2, 1)},
    {"norm4d", "tttt", .hip = "norm4d$f(a, b, c, d)", LENGTH(norm), BOUNDS(9.5, 3, 2)},
    {"rnorm4d", "tttt", .hip = "rnorm4d$f(a, b, c, d)", LENGTH(rnorm), BOUNDS(9.5, 2, 1)},
    {"norm", .hip = "norm$f($N, a)", LENGTH(norm), ANY_DIMENSION},
    {"rnorm", .hip = "rnorm$f($N, a)", LENGTH(rnorm), ANY_DIMENSION},

    {"erfinv", .hip = "erfinv$f(a)", .unary = special_erfinv, FAST(erfinv), BOUNDS(16, 2, 5),
     .domain = {{-1, 1}}},
    {"erfcinv", .hip = "erfcinv$f(a)", .unary = special_erfcinv, FAST(erfcinv), BOUNDS(16, 4, 6),
     .edge_terms = zero_of_any_sign, .domain = {{0, 2}}},
    {"erfcx", .hip = "erfcx$f(a)", .unary = special_erfcx, FAST(erfcx), BOUNDS(16, 4, 4),
     .domain = {{-27, 40}}, .edges = {9.382414, 26.628735713751490}},
    {"normcdf", .hip = "normcdf$f(a)", .unary = special_normcdf, FAST(normcdf), BOUNDS(16, 5, 5),
     .domain = {{-39, 9}}, .edges = {12.95, 14.17, 37.52, 38.48}},
    {"normcdfinv", .hip = "normcdfinv$f(a)", .unary = special_normcdfinv, FAST(normcdfinv),
     BOUNDS(16, 5, 8), .edge_terms = zero_of_any_sign, .domain = {{0, 1}}},

    {"j0", .hip = "j0$f(a)", LOW_ORDER(j, 0), BOUNDS(16, 9, 7), .domain = {{-40, 40}}},
    {"j1", .hip = "j1$f(a)", LOW_ORDER(j, 1), BOUNDS(16, 9, 7), .domain = {{-40, 40}}},
    {"y0", .hip = "y0$f(a)", LOW_ORDER(y, 0), BOUNDS(16, 9, 7), .domain = {{0, 40}}},
    {"y1", .hip = "y1$f(a)", LOW_ORDER(y, 1), BOUNDS(16, 9, 7), .domain = {{0, 40}}},
    {"cyl_bessel_i0", .hip = "cyl_bessel_i0$f(a)", .unary = special_bessel_i0, FAST(bessel_i0),
     BOUNDS(16, 6, 6), .hip_unsupported = true, .domain = {{-100, 100}}, .edges = {91.9, 713.98}},
    {"cyl_bessel_i1", .hip = "cyl_bessel_i1$f(a)", .unary = special_bessel_i1, FAST(bessel_i1),
     BOUNDS(16, 6, 6), .hip_unsupported = true, .domain = {{-100, 100}}, .edges = {91.9, 713.98}},

    {"nan", .hip = "nan$f(\"\")", .reference = reference_nan, FAST(nan), EXACT_IN_C},
    /* Without a fast-math option this is plain division. */
    {"fdivide", "tt", .hip = "fdividef(a, b)", .binary = mpfr_div, FAST(div), .opencl = {0, 2.5},
     .cuda = {0, ROUNDED}, .cuda_source = CUDA_MATH_API, .types = TYPE(SCALAR_F32)},
    {0},
};

#define ORDER(kind, n)                                                                             \
#kind "n", .hip = #kind "n$f(" #n ", a)", BESSEL(kind, n, kind##n_terms),                      \
               .edges = {n, 1.5 * (n) }
#define TOLERANCE .cuda = {0, ABSOLUTE, ABSOLUTE}

/* CUDA documents jn at order 128 only, and the same tolerance serves the lower order. */
const MathFunction bessel_functions_of_order[] = {
    {ORDER(j, 2), TOLERANCE, .cuda_source = OWN_BOUND, .domain = {{-40, 40}}},
    {ORDER(j, 128), TOLERANCE, .domain = {{-300, 300}}},
    {ORDER(y, 2), TOLERANCE, .domain = {{0, 40}}},
    {ORDER(y, 10), TOLERANCE, .domain = {{0, 60}}},
    {0},
};

#define RELATION(name, outcomes)                                                                   \
    {                                                                                              \
        name, "tt", "i", .hip = "__" name "(a, b)", .reference = compare, .data = (outcomes),      \
                         FAST(relation), EXACT_IN_CUDA                                             \
    }
#define SATURATING(name, letters, arguments, symbol)                                               \
    {                                                                                              \
        "h" #name "_sat", letters, .hip = "__h" #name "_sat" arguments, .reference = saturating,   \
                                   .data = (symbol), FAST(saturating_##name),                      \
                                   .edge_terms = zero_of_any_sign, EXACT_IN_CUDA, .domain = {      \
                                       {-1.5, 1.5},                                                \
                                       {-1.5, 1.5},                                                \
                                       {-1.5, 1.5}                                                 \
                                   }                                                               \
    }

const MathFunction half_functions[] = {
    RELATION("heq", "="),
    RELATION("hequ", "=?"),
    RELATION("hne", "<>"),
    RELATION("hneu", "<>?"),
    RELATION("hlt", "<"),
    RELATION("hltu", "<?"),
    RELATION("hle", "<="),
    RELATION("hleu", "<=?"),
    RELATION("hgt", ">"),
    RELATION("hgtu", ">?"),
    RELATION("hge", ">="),
    RELATION("hgeu", ">=?"),
    {"hisnan", .results = "i", .hip = "__hisnan(a)", .reference = classify, .data = "n",
     FAST(isnan), EXACT_IN_CUDA},
    {"hisinf", .results = "i", .hip = "__hisinf(a) != 0", .reference = classify, .data = "i",
     FAST(isinf), EXACT_IN_CUDA},
    {"hneg", .hip = "__hneg(a)", .unary = mpfr_neg, FAST(negate), EXACT_IN_CUDA},
    SATURATING(add, "tt", "(a, b)", "+"),
    SATURATING(sub, "tt", "(a, b)", "-"),
    SATURATING(mul, "tt", "(a, b)", "*"),
    SATURATING(fma, "ttt", "(a, b, c)", "f"),
    {0},
};
/* clang-type on */
